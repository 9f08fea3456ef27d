// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "builtinuses.h"
#include "core/analysis/dataflow/flow.h"
#include "core/analysis/dataflow/kernelruns.h"
#include "core/analysis/program/apiuses.h"
#include "core/analysis/program/warpplan.h"
#include "groupplan.h"
#include "mentions.h"
#include "scriptuses.h"
#include "torchuses.h"

#include <future>

namespace portside {

/// Matches the qualified names of the outside functions whose arguments some rule examines.
QRegularExpression callsThatRulesRead();

/// The rules' input, computed once from the program.
struct RuleInputs {
    RuleInputs(const Program& scanned, const TorchInstallation& torch, int allowedThreads)
        : program(scanned), threads(allowedThreads), torchUses(scanned, torch)
    {
    }

    const Program& program;
    /// The number of threads that may run at once.
    int threads;
    /// Data-flow analysis runs on another thread while the other members are computed.
    std::future<Flow> tracing = std::async(threads > 1 ? std::launch::async : std::launch::deferred, traceValues,
                                           std::cref(program), callsThatRulesRead());
    OwnNames ownNames{program};
    QList<ApiUse> apiUses = findApiUses(program, ownNames);
    WarpPlan warps{program};
    Mentions mentions{program, ownNames};
    BuiltinUses builtinUses{program, ownNames, apiUses};
    ScriptUses scriptUses{program};
    TorchUses torchUses;
    Flow flow = tracing.get();
    GroupPlan groups{program, mentions, warps, flow};
    QList<KernelRun> kernelRuns = kernelRunsOf(flow, warps);
};

class Reporter;

/// A rule is one file in checks/, one help text in resources/rules/ and at least one case in tests/cases/.
struct Rule {
    QString id;
    Layer layer;
    void (*check)(const RuleInputs&, Reporter&);
    /// Whether it runs after the others, so that it can read their findings.
    bool runsLast = false;
};

const QList<Rule>& allRules();

/// The sorted ids of all rules, including those that only the target check reports.
QStringList documentedRules();

/// A rule's help text as Markdown, in the user's language. It is empty for an unknown rule.
QString ruleHelp(const QString& id);

struct RuleResults {
    /// In review order.
    QList<Finding> findings;
    /// The rules' part of the default translation, by path, in order and without overlaps.
    QHash<QString, QList<Edit>> edits;
    QList<Fix> sharedFixes;
    /// Code that does not build, in branches that the translation does not take and does not miss.
    QList<Place> leftOut;
};

RuleResults runRules(const RuleInputs& inputs);

} // namespace portside
