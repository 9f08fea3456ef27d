// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"
#include "core/analysis/rules/writtencalls.h"
#include "core/source/lexer/statementbounds.h"

namespace portside {
namespace {

// Literals, `sizeof` and names in capitals. Clang has folded it too, so no such name is a variable of unknown value.
bool isSpelledAsConstant(const Place& size)
{
    const SourceText& text = size.file->text();
    for (int index = size.token(); index < text.tokenAt(size.range.end); ++index) {
        if (text.spelling(index) == "sizeof" && text.closerOf(index + 1) > 0)
            index = text.closerOf(index + 1);
        else if (text.isIdentifier(index) && text.text(index) != text.text(index).toUpper())
            return false;
    }
    return true;
}

// An array lives as long as memory from alloca only if it is declared in the function's outermost block.
bool isInOutermostBlock(const WrittenCall& call, int statement)
{
    int depth = 0;
    for (int index = call.function().first; index < statement; ++index)
        depth += int(call.text().spelling(index) == "{") - int(call.text().spelling(index) == "}");
    return depth == 1;
}

void offerArray(const OutsideCall& alloca, const QString& key, Reporter& reporter)
{
    static const QRegularExpression declaration(R"(^[\w:\s]+[\s*]+(\w+)\s*=[^=,]*$)");
    const Place& place = alloca.site.place;
    const SourceText& text = place.file->text();
    const WrittenCall call(place);
    const Value size = alloca.arguments.value(0);
    if (!text.text(place.token()).endsWith("alloca") || call.argumentCount() != 1 || !size.fixed() ||
        size.has(Trait::Passed | Trait::Changing) || !isSpelledAsConstant(call.argument(0)))
        return;
    const int statement = startOfStatement(text, place.token());
    const QRegularExpressionMatch declared = declaration.match(text.text(text.rangeOf(statement, place.token() - 1)));
    if (!declared.hasMatch() || !isInOutermostBlock(call, statement))
        return;
    const Message title = Message::tr("Use an array of a fixed size");
    const QString array = declared.captured(1) + "_storage";
    const int start = text.token(statement).range.begin;
    reporter.offer(key, title, {place.file, {start, start}},
                   "alignas(16) char " + array + '[' + text.text(call.argument(0).range) + "]; ");
    reporter.offer(key, title, {place.file, text.rangeOf(place.token(), call.end())},
                   "static_cast<void*>(" + array + ')');
}

} // namespace

void checkMemoryDeviceAlloca(const RuleInputs& inputs, Reporter& reporter)
{
    for (const Trace& trace : inputs.flow.traces) {
        for (const OutsideCall& call : trace.calls) {
            const Site& site = call.site;
            if (!call.name.endsWith("alloca") || !(trace.isKernel || trace.body->isDeviceFunction))
                continue;
            const QString key = functionKey(site.place, site.function);
            const Message why = Message::tr("Memory from alloca has overlapped between the wavefronts of a block "
                                            "with more than about 200 threads.");
            if (reporter.report({.key = key,
                                 .title = Message::tr("%1 calls alloca in device code").with(site.function),
                                 .failsAs = Failure::SilentlyWrong,
                                 .dependency = "device stack",
                                 .proposal = Message::tr("Use an array of a fixed size")},
                                locationIn(trace, site.place, "alloca", {{why}})))
                offerArray(call, key, reporter);
        }
    }
}

} // namespace portside
