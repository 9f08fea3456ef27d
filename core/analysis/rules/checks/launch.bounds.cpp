// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/macrobodies.h"
#include "core/analysis/rules/namedconstants.h"
#include "core/analysis/rules/reporter.h"
#include "core/analysis/rules/writtencalls.h"
#include "core/base/util/lists.h"

namespace portside {
namespace {

// The kernel is the next name that has a parameter list and is not an attribute.
QString kernelAfter(const Place& bounds, int closer)
{
    const SourceText& text = bounds.file->text();
    if (text.token(closer).inDirective || bounds.file->functionAt(bounds.range.begin))
        return functionAround(bounds);
    int index = closer + 1;
    while (index < text.tokenCount() && (text.spelling(index + 1) != "(" || text.spelling(index).starts_with("__")))
        ++index;
    return text.text(index);
}

// A minimum of one asks for nothing, whatever it counts. For a macro's parameter, every use of the macro counts.
bool asksForNothing(const Place& minimum, const Program& program)
{
    const auto isOne = [&](const Place& value) { return constantValueOf(value, program).value_or(2) <= 1; };
    const SourceText& text = minimum.file->text();
    const int token = minimum.token();
    if (text.text(token) != minimum.text() || !text.isMacroParameter(token))
        return isOne(minimum);
    const int macro = text.directiveOf(token)->operand();
    const qsizetype position =
        mapped(text.argumentsAt(macro + 1), [&](int each) { return text.text(each); }).indexOf(minimum.text());
    return std::ranges::all_of(callsOfMacro(text.spelling(macro), program), [&](const Place& use) {
        const Place given = WrittenCall(use).argument(position);
        return given.file && isOne(given);
    });
}

// A macro that passes all its arguments on gives the bounds where it is used.
QList<Mention> boundsIn(const RuleInputs& inputs)
{
    QList<Mention> bounds = inputs.mentions.of("launch.bounds");
    for (const Mention& mention : inputs.mentions.of("launch.bounds")) {
        const SourceText& text = mention.place.file->text();
        const int token = mention.place.token();
        const Directive* macro = text.directiveOf(token);
        if (!macro || text.spelling(token + 2) != "__VA_ARGS__" || text.spelling(macro->operand() + 2) != "...")
            continue;
        for (const Place& use : callsOfMacro(text.spelling(macro->operand()), inputs.program))
            bounds.append({mention.feature, use, mention.name});
    }
    return bounds;
}

} // namespace

void checkLaunchBounds(const RuleInputs& inputs, Reporter& reporter)
{
    for (const Mention& mention : boundsIn(inputs)) {
        const SourceText& text = mention.place.file->text();
        const int open = mention.place.token() + 1;
        const QList<int> arguments = text.argumentsAt(open);
        if (arguments.size() < 2)
            continue;
        const QString kernel = kernelAfter(mention.place, text.closerOf(open));
        const Place second{mention.place.file, text.rangeOf(arguments[1], text.argumentEnd(arguments[1]))};
        if (arguments.size() == 2 && asksForNothing(second, inputs.program))
            continue;
        QList<Step> steps{{Message::tr("CUDA reads the second argument, %1, as the minimum blocks per multiprocessor. "
                                       "HIP reads it as the minimum wavefronts per execution unit.")
                               .with(second.text())}};
        const auto endsInTemplate = [&](int argument) {
            const QString leading = text.text(text.rangeOf(open + 1, text.argumentEnd(argument))).remove("<<");
            return leading.count('<') > leading.count('>');
        };
        if (arguments.size() > 2 && (endsInTemplate(arguments[0]) || endsInTemplate(arguments[1])))
            steps = {{Message::tr("HIP's __launch_bounds__ is a macro, so a comma between template arguments starts a "
                                  "third argument. Put the expression in parentheses.")}};
        else if (arguments.size() > 2)
            steps << Step{Message::tr("HIP's __launch_bounds__ takes no third argument.")};
        reporter.report({.key = functionKey(mention.place, kernel),
                         .title = Message::tr("%1 has launch bounds that HIP reads differently").with(kernel),
                         .suggestedClass = RemediationClass::Warnings,
                         .failsAs = arguments.size() > 2 ? Failure::DoesNotBuild : Failure::Slower,
                         .dependency = "kernel launch",
                         .proposal = Message::tr(
                             "Remove the second argument, or for Instinct GPUs set it to blocks × threads / 256.")},
                        {{mention.place.file, text.rangeOf(open - 1, text.closerOf(open))}, mention.name, steps});
    }
}

} // namespace portside
