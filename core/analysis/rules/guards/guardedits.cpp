// SPDX-License-Identifier: GPL-3.0-or-later
#include "guardedits.h"

#include "guardconditions.h"

namespace portside {

bool isOperandOfDefined(const Place& macro)
{
    const SourceText& text = macro.file->text();
    const int before = macro.token() - (text.spelling(macro.token() - 1) == "(" ? 2 : 1);
    return text.spelling(before) == "defined" ||
           (text.spelling(before - 1) == "#" && text.spelling(before).ends_with("def"));
}

void translateCondition(const Directive& condition, const QList<GuardValue>& values, Reporter& reporter)
{
    const ProgramFile* file = values.first().place.file;
    const SourceText& text = file->text();
    const QString standIn = values.first().standIn;
    const auto withValues = [&](const QString& name) {
        const auto given = std::ranges::find(values, name, [](const GuardValue& each) { return each.place.text(); });
        return given == values.end() ? cudaMacros()(name) : MacroState::definedAs(given->value);
    };
    const std::optional<bool> truth =
        condition.kind == DirectiveKind::Define ? std::nullopt : evaluateCondition(text, condition, withValues);
    const bool hasOneStandIn = std::ranges::count(values, standIn, &GuardValue::standIn) == values.size();
    if (truth && hasOneStandIn && truth == evaluateCondition(text, condition, cudaMacros()))
        return;

    // Where the result is certain, the original condition stays readable.
    if (truth && hasOneStandIn && !std::ranges::all_of(values, isOperandOfDefined, &GuardValue::place)) {
        const Range range = text.rangeOf(condition.operand(), condition.end - 1);
        const QString space = text.token(condition.operand() - 1).range.end == range.begin ? " " : "";
        reporter.translateForBoth({file, {range.begin, range.begin}},
                                  space + QString(*truth ? "defined(%1) || (" : "!defined(%1) && (").arg(standIn));
        reporter.translateForBoth({file, {range.end, range.end}}, ")");
        return;
    }
    for (const GuardValue& each : values) {
        const QString factor = each.standIn == "__HIP_PLATFORM_AMD__" ? "defined(" + each.standIn + ')' : each.standIn;
        reporter.translate(each.place, isOperandOfDefined(each.place)
                                           ? each.standIn
                                           : QString("(%1 * %2)").arg(factor).arg(each.value));
    }
}

} // namespace portside
