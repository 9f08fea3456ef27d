// SPDX-License-Identifier: GPL-3.0-or-later
#include "toolkitobstacles.h"

#include "core/analysis/program/unitfiles.h"
#include "core/source/lexer/definitions.h"

namespace portside {
namespace {

QList<Range> branchesGained(const IfChain& chain, const MacroLookup& before, const MacroLookup& after)
{
    QList<Range> bodies;
    for (const Branch* branch : chain.branches) {
        if (isBranchTaken(chain.file->text(), *branch, after) != false &&
            isBranchTaken(chain.file->text(), *branch, before) != true)
            bodies << branch->body;
    }
    return bodies;
}

QList<Range> branchesOfRecentToolkit(const IfChain& chain)
{
    return branchesGained(chain, cudaMacros(), cudaMacros(0, &ToolkitVersions::recent));
}

/// The functions and macros that the file defines only there.
QSet<QString> namesDefinedOnlyIn(const SourceText& text, const QList<Range>& bodies)
{
    QSet<QString> inside;
    QSet<QString> outside;
    const auto note = [&](int name) {
        (anyContains(bodies, text.token(name).range.begin) ? inside : outside) << text.text(name);
    };
    for (const Definition& function : definitionsIn(text)) {
        if (!function.name.startsWith("operator"))
            note(function.nameToken);
    }
    for (const Directive& macro : text.directives()) {
        if (macro.kind == DirectiveKind::Define)
            note(macro.operand());
    }
    return inside - outside;
}

bool usesAnyOf(const QSet<QString>& names, const IfChain& chain)
{
    const SourceText& text = chain.file->text();
    for (const Range body : branchesOfRecentToolkit(chain)) {
        for (int index = text.tokenAt(body.begin), end = text.tokenAt(body.end); index < end; ++index) {
            if (text.isIdentifier(index) && names.contains(text.text(index)))
                return true;
        }
    }
    return false;
}

} // namespace

QList<Place> obstaclesGained(const Obstacles& obstacles, const IfChain& chain, const MacroLookup& before,
                             const MacroLookup& after)
{
    QList<Place> gained;
    for (const Range body : branchesGained(chain, before, after))
        gained += obstacles.within({chain.file, body});
    return gained;
}

ToolkitObstacles::ToolkitObstacles(const Obstacles& obstacles, const QList<CudaCondition>& conditions)
{
    QList<IfChain> chains;
    QList<IfChain> leftOut;
    const auto leaveOut = [&](const IfChain& chain, const Place& obstacle) {
        m_ofChain.insert({chain.file, chain.range()}, obstacle);
        // The choice of an architecture avoids the obstacle there.
        if (!chain.names(architectureMacro))
            leftOut << chain;
    };
    for (const CudaCondition& condition : conditions) {
        const IfChain& chain = condition.chain;
        if (!chain.tests([](const QString& name) { return versionsOfMacro(name).has_value(); }))
            continue;
        chains << chain;
        const QList<Place> own =
            obstaclesGained(obstacles, chain, cudaMacros(), cudaMacros(0, &ToolkitVersions::recent));
        if (!own.isEmpty())
            leaveOut(chain, own.first());
    }
    while (!leftOut.isEmpty()) {
        const IfChain lost = leftOut.takeFirst();
        const QSet<QString> names = namesDefinedOnlyIn(lost.file->text(), branchesOfRecentToolkit(lost));
        for (const IfChain& chain : names.isEmpty() ? QList<IfChain>() : chains) {
            if (!of(chain).file && mayShareAUnit(*chain.file, *lost.file) && usesAnyOf(names, chain))
                leaveOut(chain, of(lost));
        }
    }
}

} // namespace portside
