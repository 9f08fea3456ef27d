// SPDX-License-Identifier: GPL-3.0-or-later
#include "architectureguards.h"

#include "core/analysis/dataflow/arithmetic.h"
#include "core/base/util/lists.h"
#include "harmlessbranches.h"

namespace portside {
namespace {

Message sameBranchAs()
{
    return Message::tr("The translation takes the same branch as the build does for %1.");
}

QString smNameOf(int architecture)
{
    return QString("sm_%1").arg(architecture / 10);
}

// A chain that does not spell the macro depends on it through the project's own macros, wherever those are defined.
const IfChain* lossAt(const Place& place, const ArchitectureChoice& choice)
{
    const auto found = std::ranges::find_if(choice.chainsThatLoseWork, [&](const IfChain& chain) {
        const auto isOwn = [&](const Branch* branch) {
            return branch->directive.first < place.token() && place.token() < branch->directive.end;
        };
        return (chain.file == place.file && std::ranges::any_of(chain.branches, isOwn)) ||
               !chain.names(architectureMacro);
    });
    return found == choice.chainsThatLoseWork.end() ? nullptr : &*found;
}

bool isComparedWithNumber(const Place& macro)
{
    const SourceText& text = macro.file->text();
    return std::ranges::any_of(std::array{-1, 1}, [&](int side) {
        return isComparison(text.text(macro.token() + side)) &&
               text.token(macro.token() + 2 * side).kind == TokenKind::Number;
    });
}

} // namespace

void reportArchitectureGuard(const Mention& mention, const ArchitectureChoice& choice, Reporter& reporter)
{
    const Directive* directive = mention.place.file->text().directiveOf(mention.place.token());
    const bool isValue = !directive || directive->kind == DirectiveKind::Define;
    const int newest = choice.built.last();
    QList<Step> steps{{(isValue ? Message::tr("HIP leaves %1 undefined, but this code uses its value.")
                                : Message::tr("HIP leaves %1 undefined, which can silently change the result of this "
                                              "condition."))
                           .with(mention.name)}};
    if (choice.obstacle) {
        const Message why =
            choice.value == newest
                ? Message::tr("The code for %1 uses %2, which cannot be translated, and no other branch "
                              "can take its place.")
                : Message::tr("The code for %1 uses %2, which cannot be translated.");
        steps << stepAt(why.with(smNameOf(newest), choice.obstacle.use.text()), choice.obstacle.use);
        if (const Place& code = choice.obstacle.code; code != choice.obstacle.use)
            steps << stepAt(Message::tr("It needs %1.").with(nameOfObstacle(code)), code);
    }
    if (choice.value == 0)
        steps << Step{Message::tr("The translation leaves the macro undefined, and so takes the host's branch.")};
    else if (choice.alike.isEmpty())
        steps << Step{Message::tr("The translation takes the branch for %1, which the build does not compile for.")
                          .with(smNameOf(choice.value))};
    else
        steps << Step{sameBranchAs().with(mapped(isValue ? QList{choice.value} : choice.alike, smNameOf).join(", "))};
    const IfChain* loss = lossAt(mention.place, choice);
    if (loss)
        steps << stepAt(Message::tr("No other branch does this work, so it is left out."), {loss->file, loss->range()});

    // A function or a template may compare the value with ranges, and the host may pick a kernel for another one.
    const bool isHandedOn = !directive && choice.built.size() > 1 && !isComparedWithNumber(mention.place);
    if (isHandedOn)
        steps << Step{Message::tr("Code that is written for the build's other architectures may then do nothing.")};

    const bool isHandled = !loss && !isHandedOn && (directive || choice.value > 0);
    reporter.report({.key = functionKey(mention.place, mention.name),
                     .title = loss && choice.obstacle
                                  ? titleOfLostBranch(choice.obstacle.code)
                                  : Message::tr("%1 selects a different #if branch under HIP").with(mention.name),
                     .failsAs = directive ? failureOfBranches(mention.place) : Failure::DoesNotBuild,
                     .dependency = "CUDA macros",
                     .proposal = isHandled ? Message::tr("The translation takes the branch of the newest architecture "
                                                         "that can be translated. Check that it suits AMD GPUs.")
                                           : Message::phrase(mention.feature->advice),
                     .isHandled = isHandled},
                    {mention.place, mention.name, steps});
}

QList<int> architecturesLikeHipAt(const Occurrence& occurrence)
{
    for (const Step& step : occurrence.steps) {
        if (step.text.id == sameBranchAs().id)
            return mapped(step.text.arguments.value(0).split(", "),
                          [](const QString& name) { return name.section('_', 1).toInt() * 10; });
    }
    return {};
}

} // namespace portside
