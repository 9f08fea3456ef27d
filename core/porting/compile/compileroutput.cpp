// SPDX-License-Identifier: GPL-3.0-or-later
#include "compileroutput.h"

#include "core/base/model/kernel.h"
#include "core/base/model/kernelname.h"

#include <QDir>
#include <QRegularExpression>

namespace portside {
namespace {

void readRemark(const Diagnostic& remark, QList<KernelResources>& kernels)
{
    static const QHash<QString, std::optional<int> KernelResources::*> figures{
        {"VGPRs", &KernelResources::vgprs},
        {"AGPRs", &KernelResources::agprs},
        {"SGPRs", &KernelResources::sgprs},
        {"TotalSGPRs", &KernelResources::sgprs},
        {"VGPRs Spill", &KernelResources::vgprSpills},
        {"SGPRs Spill", &KernelResources::sgprSpills},
        {"ScratchSize [bytes/lane]", &KernelResources::scratchBytesPerLane},
        {"LDS Size [bytes/block]", &KernelResources::ldsBytes}};
    const QString name = remark.text.section(':', 0, 0).trimmed();
    const QString value = remark.text.section(':', 1).trimmed();
    bool isNumber = false;
    const int number = value.toInt(&isNumber);
    if (name == "Function Name")
        kernels.append({kernelNameOf(value), remark.file, remark.line});
    else if (isNumber && figures.contains(name) && !kernels.isEmpty())
        kernels.last().*figures[name] = number;
}

bool isBacktraceNote(const QString& note)
{
    static const QRegularExpression backtrace("^(in |while |expanded from |called by )");
    return backtrace.match(note).hasMatch();
}

} // namespace

CompilerOutput parseCompilerOutput(const QString& text)
{
    static const QRegularExpression included(R"(^In file included from (.*):(\d+):$)");
    // The driver, the linker and parts of the back end print no location.
    static const QRegularExpression diagnostic(
        R"(^(?:(.+?):(\d+):(\d+): |[\w.+-]+: )?(?:fatal )?(error|note|remark|warning): (.*?)(?: \[(-[WR][^ \]]*)\])?$)");
    static const QStringList losingCode{"-Wreturn-type",
                                        "-Wnull-dereference",
                                        "-Winvalid-noreturn",
                                        "-Wshift-count-overflow",
                                        "-Wshift-count-negative",
                                        "-Wundefined-bool-conversion",
                                        "-Wtautological-undefined-compare"};
    static const QRegularExpression summary("command failed (with|due to)");
    CompilerOutput output;
    // Clang prints the include stack only when it differs from that of the diagnostic before.
    QList<Diagnostic> includes;
    QList<Diagnostic> announced;
    QString fileOfIncludes;
    QList<QList<Diagnostic>> includesOfErrors;
    bool takesNotes = false;
    for (const QString& line : text.split('\n')) {
        if (const QRegularExpressionMatch match = included.match(line); match.hasMatch()) {
            announced.prepend({QDir::cleanPath(match.captured(1)), match.captured(2).toInt(), 1});
            continue;
        }
        const QRegularExpressionMatch match = diagnostic.match(line);
        if (!match.hasMatch())
            continue;
        const QString kind = match.captured(4);
        const Diagnostic read{QDir::cleanPath(match.captured(1)), match.captured(2).toInt(), match.captured(3).toInt(),
                              match.captured(5)};
        if (kind == "note") {
            if (takesNotes)
                (isBacktraceNote(read.text) ? output.errors.last().context : output.errors.last().related).append(read);
            continue;
        }
        if (!announced.isEmpty() || read.file != fileOfIncludes)
            includes = std::exchange(announced, {});
        fileOfIncludes = read.file;
        takesNotes = kind == "error" && (output.errors.isEmpty() || !summary.match(read.text).hasMatch());
        if (takesNotes) {
            output.errors.append({read});
            includesOfErrors.append(includes);
        } else if (kind == "remark") {
            readRemark(read, output.kernels);
        } else if (losingCode.contains(match.captured(6))) {
            output.lostCode.append(read);
        }
    }
    for (qsizetype index = 0; index < output.errors.size(); ++index)
        output.errors[index].related += includesOfErrors[index];
    // Functions that were not inlined get remarks too, but none about LDS.
    output.kernels.removeIf([](const KernelResources& function) { return !function.ldsBytes; });
    return output;
}

QString unknownNameIn(const QString& errorText)
{
    static const QRegularExpression unknown("^(?:use of undeclared identifier|unknown type name|call to undeclared "
                                            "function|no (?:member|type|template|namespace) named) '(\\w+)'");
    return unknown.match(errorText).captured(1);
}

} // namespace portside
