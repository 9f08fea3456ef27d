// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/rules/scriptclaims.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"

#include <QRegularExpression>

namespace portside {
namespace {

// A program also names the libraries that it leaves alone, looks for in a text, or loads in place of ROCm's.
bool isOnlyNamed(const Place& name)
{
    static const QRegularExpression skips("(?i)skip|ignore|exclude|(black|block|deny)_?list");
    static const QRegularExpression harmless(R"(\.so[.\d]*["'] (not )?in |lib(amdhip|hip[a-z]|roc[a-z]|rccl|amd_smi))");
    const QByteArray& bytes = name.file->text().bytes();
    const qsizetype start = bytes.lastIndexOf('\n', name.range.begin) + 1;
    const QString line = QString::fromLatin1(bytes.mid(start, bytes.indexOf('\n', start) - start));
    return line.left(name.range.begin - start).contains(skips) || line.contains(harmless);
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
        if (isOnlyNamed(use.place))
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
