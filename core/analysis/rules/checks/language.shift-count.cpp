// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"
#include "core/source/lexer/callsyntax.h"

namespace portside {
namespace {

/// The only shift operator outside brackets, if the whole expression is written there; else -1.
int operatorOfShift(const SourceText& text, int first, int last)
{
    int found = -1;
    for (int index = first; index <= last; index = std::max(index, text.closerOf(index)) + 1) {
        if ((text.spelling(index) == "<<" || text.spelling(index) == ">>") && std::exchange(found, index) >= 0)
            return -1;
    }
    const bool isWhole = found > first && found < last && isWholeOperand(text, first, found - 1) &&
                         isWholeOperand(text, found + 1, last);
    return isWhole ? found : -1;
}

// Only a plain variable can be named twice without a second evaluation.
bool translateAssigningShift(const Place& shift, Reporter& reporter)
{
    const SourceText& text = shift.file->text();
    const int variable = shift.token();
    const int last = text.tokenAt(shift.range.end - 1);
    const Range op{text.token(variable + 1).range.begin, text.token(variable + 2).range.begin};
    const QString function = text.spelling(variable + 1) == "<<=" ? "shift_left" : "shift_right";
    return text.isIdentifier(variable) && isWholeOperand(text, variable + 2, last) && !text.text(op).contains('\n') &&
           reporter.translate({shift.file, op}, "= hip_compat::" + function + '(' + text.text(variable) + ", ") &&
           reporter.translate({shift.file, {shift.range.end, shift.range.end}}, ")");
}

bool translateShift(const Place& shift, Reporter& reporter)
{
    const SourceText& text = shift.file->text();
    if (const std::string_view second = text.spelling(shift.token() + 1); second == "<<=" || second == ">>=")
        return translateAssigningShift(shift, reporter);
    const auto [begin, end] = shift.range;
    const int last = text.tokenAt(end - 1);
    const int op = operatorOfShift(text, shift.token(), last);
    if (op < 0)
        return false;
    const QString function = text.spelling(op) == "<<" ? "hip_compat::shift_left(" : "hip_compat::shift_right(";
    // The count's own bracket can close the call.
    const bool hasBrackets = text.closerOf(op + 1) == last;
    const Range between{text.token(op - 1).range.end, text.token(op + 1 + int(hasBrackets)).range.begin};
    return !text.text(between).contains('\n') && reporter.translate({shift.file, {begin, begin}}, function) &&
           reporter.translate({shift.file, between}, ", ") &&
           (hasBrackets || reporter.translate({shift.file, {end, end}}, ")"));
}

} // namespace

void checkLanguageShiftCount(const RuleInputs& inputs, Reporter& reporter)
{
    QHash<Place, bool> translated;
    for (const Trace& trace : inputs.flow.traces) {
        for (const auto& [site, isCertain] : trace.fullShifts) {
            // Code on the wavefront's real size has other lanes and masks, which `wave.mask-width` examines.
            if (!inputs.warps.keepsCudaWarps(site.place.file))
                continue;
            if (!translated.contains(site.place))
                translated.insert(site.place, translateShift(site.place, reporter));
            const bool isHandled = translated[site.place];
            reporter.report(
                {.key = functionKey(site.place, site.function),
                 .title = Message::tr("%1 may shift a 32-bit value by 32").with(site.function),
                 .failsAs = isCertain ? Failure::SilentlyWrong : Failure::NeedsConfirming,
                 .dependency = "undefined behaviour",
                 .proposal = isHandled ? Message::tr("The translation shifts all bits out, as NVIDIA's GPUs do.")
                                       : Message::tr("Shift a value of 64 bits, or shift in two steps."),
                 .isHandled = isHandled},
                locationIn(
                    trace, site.place, site.place.text(),
                    {stepAt(isCertain
                                ? Message::tr("The count is 32 in the first or the last lane of a warp.")
                                : Message::tr("The count can reach 32, unless a condition or the data rules that out."),
                            site.place),
                     {Message::tr("NVIDIA's GPUs then shift all bits out. AMD's take the count modulo 32, and "
                                  "leave the value as it is.")}}));
        }
    }
}

} // namespace portside
