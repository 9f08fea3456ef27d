// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"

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

} // namespace

void checkLaunchBounds(const RuleInputs& inputs, Reporter& reporter)
{
    for (const Mention& mention : inputs.mentions.of("launch.bounds")) {
        const SourceText& text = mention.place.file->text();
        const int open = mention.place.token() + 1;
        const QList<int> arguments = text.argumentsAt(open);
        if (arguments.size() < 2)
            continue;
        const QString kernel = kernelAfter(mention.place, text.closerOf(open));
        const Place second{mention.place.file, text.rangeOf(arguments[1], text.argumentEnd(arguments[1]))};
        // A minimum of one asks for nothing, whatever it counts.
        if (arguments.size() == 2 && (second.text() == "1" || second.text() == "0"))
            continue;
        QList<Step> steps{{Message::tr("CUDA reads the second argument, %1, as the minimum blocks per multiprocessor. "
                                       "HIP reads it as the minimum wavefronts per execution unit.")
                               .with(second.text())}};
        const QString leading = text.text(text.rangeOf(open + 1, text.argumentEnd(arguments[1]))).remove("<<");
        if (arguments.size() > 2 && leading.count('<') > leading.count('>'))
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
