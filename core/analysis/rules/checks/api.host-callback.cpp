// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"
#include "core/analysis/rules/writtencalls.h"
#include "core/source/lexer/tokenspans.h"

namespace portside {
namespace {

/// The code of a callback: a lambda in place, or the functions of that name in the same units.
QList<Place> codeOfCallback(const WrittenCall& call, const Program& program)
{
    const Place given = call.argument(1);
    if (!given.file || given.text().startsWith('['))
        return {given};
    const int last = call.text().tokenAt(given.range.end - 1);
    const QString name = call.text().text(call.text().rangeOf(startOfQualifiedName(call.text(), last), last));
    // Through an alias or a derived class, the scope that is written is not the function's own.
    QList<Place> inScope;
    QList<Place> namesakes;
    for (const auto& [path, file] : program.files()) {
        if (!file.facts || std::ranges::find_first_of(file.units, given.file->units) == file.units.end())
            continue;
        for (const FunctionExtent& function : file.facts->functions) {
            if (function.name.section("::", -1) == call.text().text(last))
                (function.name.endsWith(name) ? inScope : namesakes).append({&file, function.range});
        }
    }
    return inScope.isEmpty() ? namesakes : inScope;
}

} // namespace

void checkApiHostCallback(const RuleInputs& inputs, Reporter& reporter)
{
    for (const Mention& mention : inputs.mentions.of("api.host-callback")) {
        for (const Place& code : codeOfCallback(WrittenCall(mention.place), inputs.program)) {
            for (const ApiUse& use : inputs.apiUses) {
                const bool callsRuntime = use.isCall && use.name.startsWith("cu") && use.library != "cuComplex" &&
                                          !use.name.contains("GetError");
                if (use.file != code.file || !code.range.contains(use.range.begin) || !callsRuntime)
                    continue;
                const Place place{use.file, use.range};
                reporter.report(
                    {.key = functionKey(place, functionAround(place)),
                     .title = Message::tr("%1 calls the runtime from a stream's callback").with(functionAround(place)),
                     .failsAs = Failure::FailsAtRunTime,
                     .dependency = "stream callbacks",
                     .proposal = Message::tr("Hand that work to another thread.")},
                    {place,
                     use.name,
                     {stepAt(Message::tr("The stream is given the callback here."), mention.place),
                      {Message::tr("CUDA forbids such a call, and may return an error. HIP has deadlocked.")}}});
            }
        }
    }
}

} // namespace portside
