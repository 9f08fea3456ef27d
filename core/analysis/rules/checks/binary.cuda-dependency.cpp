// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/rules/scriptclaims.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"

#include <QRegularExpression>

namespace portside {
namespace {

// A program that loads or bundles libraries also names those that it leaves alone.
bool isInListToSkip(const Place& name)
{
    static const QRegularExpression skips(R"((?i)skip|ignore|exclude|(black|block|deny)_?list)");
    const QByteArray& bytes = name.file->text().bytes();
    const qsizetype line = bytes.lastIndexOf('\n', name.range.begin) + 1;
    return QString::fromUtf8(bytes.sliced(line, name.range.begin - line)).contains(skips);
}

} // namespace

void checkBinaryCudaDependency(const RuleInputs& inputs, Reporter& reporter)
{
    for (const auto& [path, file] : inputs.program.surveyedFiles()) {
        const std::optional<Binary>& binary = file.surveyed->binary;
        if (!binary || binary->ties.isEmpty())
            continue;
        reporter.report(
            {.key = path,
             .title = Message::tr("%1 is a binary that needs CUDA").with(fileNameOf(path)),
             .suggestedClass = RemediationClass::Blocked,
             .failsAs = Failure::FailsAtRunTime,
             .outcome = HipifyOutcome::NotScannable,
             .dependency = path,
             .proposal = Message::tr("Get its source or a ROCm build from its supplier, or remove the dependency.")},
            {{&file, {}},
             binary->libraries.isEmpty() ? "device code" : binary->libraries.join(", "),
             mapped(binary->ties, [](const Message& tie) { return Step{tie}; })});
    }
    for (const ScriptUse& use : inputs.scriptUses.of("binary.cuda-dependency")) {
        if (isInListToSkip(use.place))
            continue;
        const Library& library = *use.library;
        reporter.report(
            {.key = "load " + library.name,
             .title = Message::tr("%1 is loaded by file name at run time").with(library.name),
             .suggestedClass = RemediationClass::Blocked,
             .failsAs = Failure::FailsAtRunTime,
             .dependency = library.name,
             .proposal = library.candidate.isEmpty()
                             ? Message::tr("ROCm has no equivalent library.")
                             : Message::tr("Load %1 instead, and change the symbol names that are looked up.")
                                   .with(library.candidate)},
            locationOf(use));
    }
}

} // namespace portside
