// SPDX-License-Identifier: GPL-3.0-or-later
#include "leftoverswitches.h"

#include "core/base/util/files.h"
#include "core/source/lexer/platformguards.h"
#include "core/source/pytorch/torchstandin.h"
#include "core/source/scripts/filekind.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace portside {
namespace {

constexpr qint64 largestBuildFile = qint64{1} << 20;

// A library's own headers define its switches, as Kokkos's do `KOKKOS_ENABLE_HIP`.
bool mayDefineSwitch(const QString& outsideHeader, const QString& name)
{
    const QStringList words = name.split('_', Qt::SkipEmptyParts);
    return words.size() > 2 && outsideHeader.contains(words.first(), Qt::CaseInsensitive);
}

// An include behind a switch proves nothing about the switch.
QStringList includesForNvidia(const SourceText& text)
{
    const QList<Range> behindSwitch = amdSwitchesIn(text).isEmpty() ? QList<Range>() : platformRanges(text).amdOnly;
    QStringList headers;
    for (const IncludeLine& include : text.includes()) {
        if (!anyContains(behindSwitch, include.start))
            headers << include.header;
    }
    return headers;
}

// What such a project says about PyTorch says nothing about the repository's own build.
bool isInAnotherProject(const QString& path, const SourceTree& tree)
{
    const QString tool = path.section('/', 0, 1);
    return !vendorFolderOf(path).isEmpty() ||
           (path.startsWith("tools/") && (tree.has(tool + "/setup.py") || tree.has(tool + "/pyproject.toml")));
}

// A build may put the name together, as in `${PROJECT}_USE_HIP` or `USE_${BACKEND}`.
QRegularExpression mentionOfSwitch(const QString& name)
{
    const QStringList words = name.split('_', Qt::SkipEmptyParts);
    if (!isAmdBuildMacro(name))
        return QRegularExpression(name);
    return QRegularExpression(
        QString(R"((?i:%1[_-]%2)|%1_[$"'{@%]|[})@]_%2\b)").arg(words[words.size() - 2], words.last()) +
        (name == "__HIP_PLATFORM_HCC__" ? "|hipconfig" : ""));
}

// PyTorch's builder defines USE_ROCM.
bool isRocmSwitchSetByPyTorch(SourceTree& tree)
{
    const auto testsIt = [&](const QString& path) {
        return isSourceOrHeader(path) && isInAnotherProject(path, tree) &&
               tree.file(path).text.bytes().contains("USE_ROCM");
    };
    const bool isTestedInCopy = std::ranges::any_of(tree.paths(), testsIt);
    return std::ranges::any_of(tree.paths(), [&](const QString& path) {
        if (!isTestedInCopy && isInAnotherProject(path, tree))
            return false;
        if (!isSourceOrHeader(path))
            return QFileInfo(tree.absolutePath(path)).size() <= largestBuildFile &&
                   bytesOrNothing(tree.absolutePath(path)).contains("cpp_extension");
        return std::ranges::any_of(includesForNvidia(tree.file(path).text), [&](const QString& header) {
            return isTorchHeader(header) && tree.pathsEndingIn(fileNameOf(header)).isEmpty();
        });
    });
}

QSet<QString> switchesThatNoSourceDefines(SourceTree& tree)
{
    // Such code also tests for kinds of GPU, as with `CDNA3` or `AMD_MFMA_AVAILABLE`.
    static const QRegularExpression architecture(R"(^(AMD_\w+|([RC]DNA|GCN)[\d_]*)$)");
    static const QRegularExpression option(R"(-D ?(\w*(HIP|ROCM)\w*))");
    QSet<QString> tested;
    QSet<QString> defined;
    for (const QString& path : tree.paths()) {
        if (!isSourceOrHeader(path))
            continue;
        const SourceText& text = tree.file(path).text;
        QStringList names = amdSwitchesIn(text);
        const bool isTested = !names.isEmpty();
        for (const Branch& branch : text.branches())
            names += namesTestedBy(text, branch).filter(architecture);
        tested.unite({names.cbegin(), names.cend()});
        for (const Directive& directive : text.directives()) {
            if (directive.kind == DirectiveKind::Define)
                defined << text.text(directive.operand());
        }
        // A comment may give the option.
        for (const QRegularExpressionMatch& match :
             option.globalMatch(isTested ? QString::fromLatin1(text.bytes()) : QString()))
            defined << match.captured(1);
    }
    if (std::ranges::none_of(tested, isAmdBuildMacro))
        return {};
    QSet<QString> headers;
    for (const QString& path : tree.paths()) {
        for (const QString& header : isSourceOrHeader(path) ? includesForNvidia(tree.file(path).text) : QStringList())
            headers << header;
    }
    if (tested.contains("USE_ROCM") && isRocmSwitchSetByPyTorch(tree))
        defined << "USE_ROCM";
    tested.removeIf([&](const QString& name) {
        return defined.contains(name) || std::ranges::any_of(headers, [&](const QString& header) {
                   return mayDefineSwitch(header, name) && tree.pathsEndingIn(fileNameOf(header)).isEmpty();
               });
    });
    return std::ranges::any_of(tested, isAmdBuildMacro) ? tested : QSet<QString>();
}

} // namespace

QSet<QString> leftoverAmdSwitches(SourceTree& tree, const QString& database, const QByteArray& extraOptions)
{
    QHash<QString, QRegularExpression> mentions;
    for (const QString& name : switchesThatNoSourceDefines(tree))
        mentions.insert(name, mentionOfSwitch(name));
    if (mentions.isEmpty())
        return {};
    bool buildsCuda = false;
    const auto read = [&](const QByteArray& bytes, bool isScript) {
        static const QRegularExpression ofCudaBuild(R"(nvcc|\.cu\b)");
        QString text = bytes.contains('\0') ? QString() : QString::fromLatin1(bytes);
        // The dual build's own switch defines no other.
        if (!tree.dualBuildFiles().isEmpty())
            text.remove("BUILD_WITH_HIP").remove("BuildWithHIP");
        buildsCuda = buildsCuda || (isScript && text.contains(ofCudaBuild));
        mentions.removeIf([&](auto each) { return text.contains(each.value()); });
    };
    read(bytesOrNothing(database) + extraOptions, false);
    for (const QString& path : tree.paths()) {
        if (!mentions.isEmpty() && !isSourceOrHeader(path) &&
            QFileInfo(tree.absolutePath(path)).size() <= largestBuildFile)
            read(bytesOrNothing(tree.absolutePath(path)), kindOfFile(path, {}).has_value());
    }
    // Where no build is in view, any switch may be set. A database shows only one configuration.
    return buildsCuda && std::any_of(mentions.keyBegin(), mentions.keyEnd(), isAmdBuildMacro)
               ? QSet(mentions.keyBegin(), mentions.keyEnd())
               : QSet<QString>();
}

} // namespace portside
