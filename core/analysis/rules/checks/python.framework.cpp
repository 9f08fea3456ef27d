// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/rules/scriptclaims.h"
#include "core/base/util/files.h"

namespace portside {
namespace {

// A folder beside the script counts if it has the module that is imported from it.
bool isOwnPackage(const ScriptUse& use, const Program& program)
{
    static const QRegularExpression submodule(R"(^\w+\.(\w+))");
    const QString name = use.text.toLower();
    const QString beside = joinPath(folderOf(use.place.file->path()), name);
    const QString module =
        submodule.match(Place{use.place.file, {use.place.range.begin, use.place.range.end + 50}}.text()).captured(1);
    return program.file(joinPath(beside, module + ".py")) ||
           std::ranges::any_of(QStringList{"", "src/", "python/"},
                               [&](const QString& folder) { return program.file(folder + name + "/__init__.py"); });
}

// The program does without a package whose import may fail, unless the handler raises or exits.
bool isOptionalImport(const Place& place)
{
    static const QRegularExpression tryBlock(
        R"(^([ \t]*)try:.*\n((?:\1[ \t].*\n|[ \t\r]*\n)+)\1except(?: *:|\b.*(?:ImportError|ModuleNotFoundError|\bException\b)).*\n((?:\1[ \t].*\n)*))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression givesUp(R"(\b(raise|exit)\b)");
    // Latin-1 keeps the offsets of the bytes.
    for (const QRegularExpressionMatch& match :
         tryBlock.globalMatch(QString::fromLatin1(place.file->text().bytes()) + '\n')) {
        if (match.capturedStart(2) <= place.range.begin && place.range.begin < match.capturedEnd(2))
            return !match.captured().mid(match.capturedEnd(2) - match.capturedStart()).contains(givesUp);
    }
    return false;
}

} // namespace

void checkPythonFramework(const RuleInputs& inputs, Reporter& reporter)
{
    for (const ScriptUse& use : inputs.scriptUses.of("python.framework")) {
        const Marker& marker = *use.marker;
        // A package that installs on ROCm and then fails is still imported.
        if (isOwnPackage(use, inputs.program) ||
            (marker.failsAs == Failure::NeedsConfirming && isOptionalImport(use.place)))
            continue;
        reporter.report({.key = marker.name,
                         .title = Message::tr("%1: Python dependency on CUDA").with(marker.name),
                         .suggestedClass = RemediationClass::Substitute,
                         .failsAs = marker.failsAs,
                         .dependency = marker.name,
                         .proposal = Message::phrase(marker.advice)},
                        locationOf(use));
    }
}

} // namespace portside
