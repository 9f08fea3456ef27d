// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/ptx/asmstatement.h"
#include "core/analysis/rules/reporter.h"

namespace portside {
namespace {

/// `withLoop` are the targets on which the addition may be a compare-and-swap loop. Without those nothing is left to
/// decide, as the order varies from run to run in CUDA too.
Claim floatAtomicClaim(const QStringList& withLoop)
{
    const bool isNative = withLoop.isEmpty();
    return {.key = "project",
            .title = isNative ? Message::tr("Sums of floating-point atomics differ in their last bits")
                              : Message::tr("Floating-point atomics differ in order and speed"),
            .suggestedClass = RemediationClass::Warnings,
            .outcome = HipifyOutcome::Converted,
            .dependency = "floating-point atomics",
            .proposal =
                isNative
                    ? Message::tr("Compare sums within a tolerance.")
                    : Message::tr(
                          "Compare sums within a tolerance. Use -munsafe-fp-atomics only on ordinary device memory."),
            .isHandled = isNative};
}

QList<Step> floatAtomicSteps(const QString& name, const QStringList& withLoop)
{
    QList<Step> steps{{Message::tr("%1 adds floating-point values, in an order that differs between GPUs.").with(name)},
                      {Message::tr("For a float, NVIDIA flushes subnormal numbers to zero, and AMD keeps them.")}};
    if (!withLoop.isEmpty())
        steps << Step{Message::tr("On %1, it may compile to a compare-and-swap loop. The faster hardware instruction "
                                  "can give wrong results on managed or host memory.")
                          .with(withLoop.join(", "))};
    return steps;
}

} // namespace

void checkNumericFloatAtomic(const RuleInputs& inputs, Reporter& reporter)
{
    const QStringList withLoop = inputs.program.targetsWhere([](const Target& each) { return !each.hasFloatAtomics; });
    for (const Trace& trace : inputs.flow.traces) {
        for (const OutsideCall& call : trace.calls) {
            if (call.name.contains("tomicAdd") && call.firstLeadsToFloat)
                reporter.report(floatAtomicClaim(withLoop),
                                locationIn(trace, call.site.place, call.name, floatAtomicSteps(call.name, withLoop)));
        }
    }

    static const QRegularExpression addition(R"(\b(atom|red)\.[\w.:]*\badd\.[\w.:]*\bb?f(16|32|64)\w*)");
    for (const auto& [path, file] : inputs.program.files()) {
        if (!file.text().bytes().contains(".add."))
            continue;
        for (const AsmStatement& statement : findAsmStatements(file.text())) {
            if (const QString name = addition.match(statement.assembly).captured(); !name.isEmpty())
                reporter.report(floatAtomicClaim(withLoop),
                                {{&file, statement.range}, name, floatAtomicSteps(name, withLoop)});
        }
    }
}

} // namespace portside
