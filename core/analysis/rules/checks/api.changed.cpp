// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/dataflow/arithmetic.h"
#include "core/analysis/rules/blocktransposes.h"
#include "core/analysis/rules/builtinfindings.h"
#include "core/analysis/rules/computetypes.h"
#include "core/analysis/rules/hipequivalents.h"
#include "core/analysis/rules/hosttypes.h"
#include "core/analysis/rules/lanes.h"
#include "core/analysis/rules/pythonbindings.h"
#include "core/analysis/rules/rawhalves.h"
#include "core/analysis/rules/reportedvalues.h"
#include "core/analysis/rules/writtencalls.h"
#include "core/source/lexer/statementbounds.h"
#include "core/source/lexer/tokenspans.h"

namespace portside {

namespace {

void reportLogicalReduction(const RuleInputs& inputs, const ApiUse& use, Reporter& reporter)
{
    reportWarpSizeHazard(
        inputs, reporter,
        {.key = use.name,
         .title = Message::tr("%1 differs from its HIP equivalent").with(use.name),
         .failsAs = Failure::SilentlyWrong,
         .outcome = HipifyOutcome::Warnings,
         .dependency = use.library,
         .proposal = Message::tr("Combine the lanes' values with shuffles.")},
        locationOf(use,
                   {Message::tr(
                        "If the mask has gaps, HIP's %1 is a logical operation, and gives 0 or 1 in place of the bits.")
                        .with(use.name)}));
}

// Nobody can depend on the sequence of a seed that differs in each run.
bool isSeededByChance(const ApiUse& use)
{
    static const QRegularExpression chance(R"(\b(time|clock(64)?|now|random_device|getpid)\b)");
    const WrittenCall call({use.file, use.range});
    const Place seed = call.argument(use.name == "curand_init" ? 0 : 1);
    return use.name.startsWith("curand") && seed.file && seed.text().contains(chance);
}

// HIP's version numbers are larger than all of CUDA's, so a test for a least version goes as with the newest toolkit.
bool isVersionHarmless(const ApiUse& use, const Program& program)
{
    static const QRegularExpression query("^cu(da)?(Driver|Runtime)GetVersion$");
    if (!use.name.contains(query))
        return false;
    const WrittenCall call({use.file, use.range});
    const SourceText& text = call.text();
    const int variable = call.variableOf(0);
    bool isUsed = false;
    for (int index = call.end(); variable >= 0 && index < call.function().second; ++index) {
        if (text.spelling(index) != text.spelling(variable))
            continue;
        // Zero means that there is no driver, in HIP too.
        const bool isTestedForZero =
            (text.spelling(index + 1) == "==" || text.spelling(index + 1) == "!=") && text.spelling(index + 2) == "0";
        const bool isTestedForAge =
            (text.spelling(index + 1).starts_with('<') || text.spelling(index + 1).starts_with('>')) &&
            isComparison(text.text(index + 1)) && integerLiteral(text.spelling(index + 2));
        if (!isTestedForZero && !isTestedForAge && !isPrinted(text, index) &&
            !isStoredForPrinting(text, index, program))
            return false;
        isUsed = true;
    }
    return isUsed;
}

// Projects name the kernel that seeds their generators after the function that it calls.
bool isOwnKernel(const ApiUse& use)
{
    const SourceText& text = use.file->text();
    const int name = text.tokenAt(use.range.begin);
    return text.spelling(name - 1) == "void" || text.startsLaunch(name + 1);
}

// Such a call succeeds in HIP, and changes only the speed in CUDA.
bool isIgnoredHint(const ApiUse& use)
{
    return use.name.endsWith("SetCacheConfig") || use.name.endsWith("SetSharedMemConfig");
}

// HIP ignores the flags of a graph, and here there are none.
bool instantiatesWithoutFlags(const ApiUse& use)
{
    if (!use.name.endsWith("GraphInstantiate"))
        return false;
    const WrittenCall call({use.file, use.range});
    return call.argumentCount() == 2 ||
           (call.argumentCount() == 3 && integerLiteral(call.argument(2).text().toStdString()) == 0);
}

bool isPlainInt(const WrittenCall& call, qsizetype index)
{
    static const QRegularExpression declaration(R"(^(const |constexpr |static )*(int|(std::)?int32_t) [\w\s,]*$)");
    static const QRegularExpression literal(R"(^-?\d{1,9}$)");
    const Place argument = call.argument(index);
    if (!argument.file || argument.text().contains(literal))
        return argument.file != nullptr;
    // The variable is declared where its function first names it, among the parameters or in a statement.
    const SourceText& text = call.text();
    int first = call.function().first;
    while (first < argument.token() && text.text(first) != argument.text())
        ++first;
    int start = startOfStatement(text, first);
    for (int token = start; token < first; ++token) {
        if (text.spelling(token) == "(" || (text.spelling(token) == "," && text.isIdentifier(token + 2)))
            start = token + 1;
    }
    return first < argument.token() && text.text(text.rangeOf(start, first)).simplified().contains(declaration);
}

bool skipPrintfLimit(const ApiUse& use, Reporter& reporter)
{
    const SourceText& text = use.file->text();
    const int callee = startOfQualifiedName(text, text.tokenAt(use.range.begin)) - 2;
    return hipNameOf(use) == "hipLimitPrintfFifoSize" &&
           (text.spelling(callee) == "cudaDeviceSetLimit" || text.spelling(callee) == "cuCtxSetLimit") &&
           reporter.translate({use.file, text.token(callee).range}, "hip_compat::deviceSetLimit");
}

// PyTorch replaces the text `std::max(`, and so passes over the same call in brackets.
void keepStandardMinAndMax(const RuleInputs& inputs, Reporter& reporter)
{
    for (const Place& name : inputs.torchUses.standardMinAndMax()) {
        // Both arguments have one type, and HIP's function is right for an int.
        const WrittenCall call(
            {name.file, name.file->text().token(name.file->text().tokenAt(name.range.end - 1)).range});
        if (call.argumentCount() == 2 && (isPlainInt(call, 0) || isPlainInt(call, 1)))
            continue;
        const bool isHandled = reporter.translateForBoth({name.file, {name.range.begin, name.range.begin}}, "(") &&
                               reporter.translateForBoth({name.file, {name.range.end, name.range.end}}, ")");
        reporter.report({.key = "std::min and std::max",
                         .title = Message::tr("PyTorch replaces std::min and std::max when it builds for ROCm"),
                         .failsAs = Failure::SilentlyWrong,
                         .dependency = "PyTorch",
                         .proposal = Message::tr("Put the name in brackets, as in (std::max)(a, b)."),
                         .isHandled = isHandled},
                        {name,
                         name.text(),
                         {{Message::tr("It calls HIP's global function instead, which cuts its arguments to int in "
                                       "host code, and treats a NaN differently in device code.")}}});
    }
}

} // namespace

void checkApiChanged(const RuleInputs& inputs, Reporter& reporter)
{
    static const QRegularExpression bitwiseReduction("^__reduce_(and|or|xor)_sync$");
    reportBuiltinUses("api.changed", inputs, reporter);
    checkHostTypes(inputs, reporter);
    checkPythonBindings(inputs.program, reporter);
    for (const auto& [path, file] : inputs.program.files()) {
        keepBitsOfRawHalves(file, reporter);
        transposeByBlock(file, reporter);
    }
    convertComputeTypes(inputs, reporter);
    keepStandardMinAndMax(inputs, reporter);
    for (const ApiUse& use : inputs.apiUses) {
        if (use.name.startsWith("__reduce_") && bitwiseReduction.match(use.name).hasMatch())
            reportLogicalReduction(inputs, use, reporter);
        const std::optional<EquivalentCaveat> caveat = caveatOf(use, inputs.program);
        if (!caveat || inputs.builtinUses.explains(use) || isSeededByChance(use) || isIgnoredHint(use) ||
            isOwnKernel(use) || instantiatesWithoutFlags(use) || isVersionHarmless(use, inputs.program))
            continue;
        QList<Message> steps{caveat->reason};
        if (use.verdict == ApiMapping::Mapped)
            steps.prepend(Message::tr("%1 becomes %2.").with(use.name, hipNameOf(use)));
        const bool isSkipped = skipPrintfLimit(use, reporter);
        if (isSkipped)
            steps << Message::tr("HIP's printf has no buffer to enlarge, so the translation lets the call succeed.");

        reporter.report({.key = use.name,
                         .title = Message::tr("%1 differs from its HIP equivalent").with(use.name),
                         .suggestedClass = RemediationClass::Warnings,
                         .failsAs = caveat->failsAs,
                         .outcome = HipifyOutcome::Warnings,
                         .dependency = use.library,
                         .proposal = Message::verbatim(hipNameOf(use)),
                         .targets = caveat->targets,
                         .isHandled = isSkipped || caveat->isHandled || inputs.warps.replaces(use.file, use.range)},
                        locationOf(use, steps));
    }
}

} // namespace portside
