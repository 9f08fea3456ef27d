// SPDX-License-Identifier: GPL-3.0-or-later
#include "sharedalignment.h"

#include "core/analysis/program/unitfiles.h"
#include "core/source/lexer/statementbounds.h"

namespace portside {
namespace {

struct DynamicArray {
    QString name;
    /// Its `__shared__`.
    Place specifier;
};

/// Those that have no alignment of their own.
QList<DynamicArray> dynamicArraysIn(const ProgramFile& file)
{
    static const QRegularExpression declaration(R"(^(?!.*(?i:align)).*\b(\w+) ?\[ ?\] ?;$)");
    const SourceText& text = file.text();
    QList<DynamicArray> arrays;
    for (int index = text.bytes().contains("__shared__") ? 0 : text.tokenCount(); index < text.tokenCount(); ++index) {
        if (text.spelling(index) != "__shared__" || text.token(index).inDirective)
            continue;
        int end = index;
        while (end + 1 < text.tokenCount() && text.spelling(end) != ";")
            ++end;
        const QString name =
            declaration.match(text.text(text.rangeOf(startOfStatement(text, index), end)).simplified()).captured(1);
        if (!name.isEmpty())
            arrays.append({name, {&file, text.token(index).range}});
    }
    return arrays;
}

bool isCastToPointer(const DynamicArray& array)
{
    const SourceText& text = array.specifier.file->text();
    const int function = text.guessFunctionAround(array.specifier.token());
    for (int index = array.specifier.token(); index < text.tokenCount(); ++index) {
        if (text.text(index) != array.name || (function >= 0 && text.guessFunctionAround(index) != function))
            continue;
        int before = index - 1;
        while (text.spelling(before) == "(" || text.spelling(before) == "&")
            --before;
        if ((text.spelling(before) == ")" || text.spelling(before) == ">") && text.spelling(before - 1) == "*")
            return true;
    }
    return false;
}

/// The first static variable that may leave the end of its kernel's static memory unaligned; null if there is none.
const SharedVariable* unevenVariableOf(const Trace& trace)
{
    const auto found = std::ranges::find_if(
        trace.sharedVariables, [](const SharedVariable& each) { return each.place.file && each.bytes % 16 != 0; });
    return trace.isKernel && found != trace.sharedVariables.end() ? &*found : nullptr;
}

} // namespace

void alignDynamicSharedMemory(const RuleInputs& inputs, Reporter& reporter)
{
    QList<DynamicArray> arrays;
    for (const auto& [path, file] : inputs.program.files())
        arrays += dynamicArraysIn(file);
    QHash<Place, bool> aligned;
    // The declarations of one name are one variable, which any of them may create.
    const auto alignAllOf = [&](const DynamicArray& array) {
        for (const auto& [name, specifier] : std::as_const(arrays)) {
            const int end = specifier.range.end;
            if (name == array.name && mayShareAUnit(*array.specifier.file, *specifier.file) &&
                !aligned.contains(specifier))
                aligned.insert(specifier, reporter.translateForBoth({specifier.file, {end, end}}, " __align__(16)"));
        }
        return aligned.value(array.specifier);
    };
    for (const Trace& trace : inputs.flow.traces) {
        const SharedVariable* uneven = unevenVariableOf(trace);
        for (const DynamicArray& array : uneven ? arrays : QList<DynamicArray>()) {
            const auto isIt = [&](const SharedVariable& each) {
                return each.name == array.name && each.place.file == array.specifier.file &&
                       each.place.file->text().lines().lineOf(each.place.range.begin) ==
                           each.place.file->text().lines().lineOf(array.specifier.range.begin) &&
                       each.bytes == 0;
            };
            if (std::ranges::none_of(trace.sharedVariables, isIt) || !isCastToPointer(array))
                continue;
            reporter.report(
                {.key = "dynamic shared memory",
                 .title = Message::tr("Dynamic shared memory is aligned only for its declared type"),
                 .dependency = "shared memory",
                 .proposal = Message::tr("Add %1.").with("__align__(16)"),
                 .isHandled = alignAllOf(array)},
                locationIn(trace, array.specifier, array.name,
                           {stepAt(Message::tr("nvcc aligns it to 16 bytes. Clang puts it right after %1, where a "
                                               "wider type can be misaligned.")
                                       .with(uneven->name),
                                   uneven->place)}));
        }
    }
}

} // namespace portside
