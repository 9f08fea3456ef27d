// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/ptx/optimiserbarriers.h"
#include "core/analysis/ptx/ptxtranslation.h"
#include "core/analysis/rules/macrobodies.h"
#include "core/analysis/rules/reporter.h"
#include "core/source/lexer/statementbounds.h"

#include <set>
#include <unordered_map>

namespace portside {
namespace {

QList<Step> stepsOf(const TranslatedPtx& ptx, const PtxOperation& operation)
{
    QList<Step> steps{{operation.meaning.isEmpty()
                           ? Message::tr("%1 is an instruction for NVIDIA GPUs.").with(operation.spelling)
                           : Message::tr("%1 %2.").with(operation.spelling, Message::phrase(operation.meaning))}};
    if (operation.needsRedesign)
        return steps << Step{Message::tr("AMD GPUs have no instruction that works like %1.").with(operation.spelling)};
    if (!ptx.obstacle.isEmpty())
        return steps << Step{ptx.obstacle};
    QSet<QString> said;
    for (const Message& difference : ptx.differences) {
        if (!said.contains(difference.id))
            steps << Step{Message::tr("The fix comes close to the PTX. %1").with(difference)};
        said << difference.id;
    }
    return steps;
}

Message proposalFor(const TranslatedPtx& ptx, const PtxOperation& operation)
{
    if (ptx.edits.isEmpty())
        return operation.equivalent.isEmpty() ? Message::tr("No replacement is known.")
                                              : Message::phrase(operation.equivalent);
    if (ptx.differences.isEmpty())
        return Message::tr("The translation replaces the statement with C++ that has the same effect.");
    return Message::tr("The fix comes close to the PTX. %1").with(ptx.differences.first());
}

bool translateAll(const ProgramFile* file, const QList<Edit>& edits, Reporter& reporter)
{
    return !edits.isEmpty() &&
           std::ranges::all_of(edits, [&](const Edit& edit) { return reporter.translate(file, edit); });
}

void reportBarrier(const ProgramFile* file, const OptimiserBarrier& barrier, Reporter& reporter)
{
    const bool isHandled = translateAll(file, barrier.edits, reporter);
    reporter.report(
        {.key = "constraints",
         .title = Message::tr("An empty asm statement has NVIDIA's register constraints"),
         .failsAs = Failure::DoesNotBuild,
         .dependency = "PTX",
         .proposal = Message::tr("The translation uses the constraint \"v\", which is a register of each lane."),
         .isHandled = isHandled},
        {{file, barrier.range},
         "asm",
         {{Message::tr("On AMD, \"r\" is a register that all lanes share, and the other constraints do not exist.")}}});
}

// Clang assembles an inline function only for a caller. It checks the constraints at once, and AMD has "r" and "n".
// Empty if the statement stops the build whether or not it is called.
std::string_view inlineFunctionAround(const TranslatedPtx& ptx)
{
    static const QRegularExpression isInline(R"((?i)inline|\bstatic\b)");
    static const QRegularExpression onlyForNvidia(R"("[=+&]*[fdlhcq]"\s*\()");
    const SourceText& text = ptx.file->text();
    const int name = text.guessFunctionAround(text.tokenAt(ptx.statement.range.begin));
    if (name < 0 || !text.isIdentifier(name) || text.text(ptx.statement.range).contains(onlyForNvidia))
        return {};
    const QString head = text.text(text.rangeOf(startOfStatement(text, name), name));
    return head.contains(isInline) && !head.contains("__global__") && !head.contains("operator") ? text.spelling(name)
                                                                                                 : "";
}

/// Those of the inline functions with PTX that nothing but their definition names.
std::set<std::string_view> uncalledFunctions(const PtxTranslation& translation, const Program& program)
{
    std::unordered_map<std::string_view, int> counts;
    for (const TranslatedPtx& ptx : translation.statements) {
        if (ptx.edits.isEmpty() || !ptx.differences.isEmpty())
            counts[inlineFunctionAround(ptx)] = 0;
    }
    counts.erase("");
    for (const auto& [path, file] : program.files()) {
        for (int index = 0; !counts.empty() && index < file.text().tokenCount(); ++index) {
            if (const auto known = counts.find(file.text().spelling(index)); known != counts.end())
                ++known->second;
        }
    }
    std::set<std::string_view> names;
    for (const auto& [name, count] : counts) {
        if (count == 1)
            names.insert(name);
    }
    return names;
}

void reportPtx(const TranslatedPtx& ptx, bool isUncalled, Reporter& reporter)
{
    const bool isHandled = ptx.differences.isEmpty() && translateAll(ptx.file, ptx.edits, reporter);
    for (const PtxOperation& operation : ptx.statement.operations) {
        QList<Step> steps = stepsOf(ptx, operation);
        if (isUncalled)
            steps << Step{Message::tr("Nothing here calls its function, so the build fails only once something does.")};
        reporter.report(
            {.key = operation.name,
             .title = Message::tr("%1 in inline PTX does not compile for AMD").with(operation.name),
             .suggestedClass = operation.needsRedesign ? RemediationClass::Redesign : RemediationClass::Manual,
             .failsAs = isUncalled ? Failure::NeedsConfirming : Failure::DoesNotBuild,
             .dependency = "PTX",
             .proposal = proposalFor(ptx, operation),
             .isHandled = isHandled},
            {{ptx.file, ptx.statement.range}, operation.spelling, steps});
        for (const Edit& edit : ptx.differences.isEmpty() ? QList<Edit>() : ptx.edits) {
            reporter.offer(operation.name, Message::tr("Replace the PTX with C++ that comes close"),
                           {ptx.file, edit.range}, QString::fromUtf8(edit.replacement));
        }
    }
}

} // namespace

void checkPtxInline(const RuleInputs& inputs, Reporter& reporter)
{
    const PtxTranslation translation = translateInlinePtx(inputs.program, inputs.warps);
    const std::set<std::string_view> uncalled = uncalledFunctions(translation, inputs.program);
    for (const TranslatedPtx& ptx : translation.statements) {
        if (!ptx.edits.isEmpty() || !isInUnusedMacro({ptx.file, ptx.statement.range}, inputs.program))
            reportPtx(ptx, !uncalled.empty() && uncalled.contains(inlineFunctionAround(ptx)), reporter);
    }
    for (const auto& [file, edit] : translation.declarations)
        translateAll(file, {edit}, reporter);
    for (const auto& [path, file] : inputs.program.files()) {
        for (const OptimiserBarrier& barrier : findOptimiserBarriers(file))
            reportBarrier(&file, barrier, reporter);
    }
}

} // namespace portside
