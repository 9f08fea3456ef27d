// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/project/export/exports.h"
#include "core/project/pdf/document.h"
#include "core/project/status/gate.h"
#include "core/review/decisions/closure.h"
#include "core/review/decisions/reviewedfixes.h"
#include "tests/support/simulated.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace portside::testing {
namespace {

QJsonValue entryWith(const QJsonValue& list, const QString& key, const QString& value)
{
    for (const QJsonValue entry : list.toArray()) {
        if (entry[key] == value)
            return entry;
    }
    return {};
}

QString plainTextOf(const Listing& listing)
{
    return mapped(listing.rows, [](const Listing::Row& row) { return mapped(row.cells, &Cell::text).join('|'); })
        .join('\n');
}

QString plainTextOf(const Document& document)
{
    QStringList parts;
    for (const Block& block : document.blocks) {
        if (const auto* paragraph = std::get_if<Paragraph>(&block))
            parts << paragraph->text;
        else if (const auto* listing = std::get_if<Listing>(&block))
            parts << plainTextOf(*listing);
    }
    return parts.join('\n');
}

/// The state of the gate, then its lines.
QString simulationGateOf(HandSimulated& team, const QStringList& guards = {"simulation"})
{
    const Snapshot project = team.snapshot();
    const QList<CriterionResult> results =
        mapped(runGuards(project, {.failOn = guards, .leastCoverage = 0}), &GateLine::result);
    return '[' + nameOf(stateOf(results)) + "] " +
           mapped(results, [](const CriterionResult& each) { return each.text.english(); }).join('\n');
}

} // namespace

class SimulationReportsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void jsonGivesEveryKernelASimulation()
    {
        HandSimulated team;
        const QJsonValue before = QJsonDocument::fromJson(jsonExport(team.snapshot()))["kernels"][0]["simulation"];
        QCOMPARE(before["state"].toString(), "not run");
        QCOMPARE(before["trials"].toInt(-1), 0);
        QVERIFY(before["reason"].isString() && before["reference"].isNull() && before["counterexample"].isNull());

        team.store({team.same("fill"), team.differing("spread")});
        const QJsonDocument json = QJsonDocument::fromJson(jsonExport(team.snapshot()));
        const QJsonValue same = entryWith(json["kernels"], "name", "fill")["simulation"];
        QCOMPARE(same["state"].toString(), "same");
        QCOMPARE(same["trials"].toInt(), 4);
        QCOMPARE(same["reference"].toString(), "sm_80");
        QVERIFY(same["counterexample"].isNull());

        const QJsonValue example = entryWith(json["kernels"], "name", "spread")["simulation"]["counterexample"];
        QCOMPARE(example["element"].toString(), "out[32]");
        QCOMPARE(example["thread"][0].toInt(), 32);
        QCOMPARE(example["divergence"]["location"]["line"].toInt(), 2);
        const QJsonValue confirmation = entryWith(json["findings"], "id", team.shuffle().id)["confirmed_by"][0];
        QCOMPARE(confirmation["kernel"].toString(), "spread");
        QCOMPARE(confirmation["counterexample"], example);
    }

    void secretsAreMaskedInEveryReport()
    {
        HandSimulated team;
        Simulation broken = team.unsupported("fill");
        Simulation wrong = team.differing("spread");
        broken.verdict.reason = wrong.verdict.reason = Message::verbatim("-DAPI_KEY=hunter2hunter2 in /home/ada/a.h");
        team.store(team.allSame());
        team.store({broken, wrong});
        const Snapshot project = team.snapshot();
        for (const QString& text :
             {QString(jsonExport(project)), QString(sarifExport(project)), plainTextOf(packetReport(project)),
              plainTextOf(summaryReport(project)), plainTextOf(workList(project))}) {
            VERIFY_CONTAINS(text, "API_KEY=***");
            QVERIFY(!text.contains("hunter2") && !text.contains("/home/ada"));
        }
    }

    void countsAnInstantiationOnce()
    {
        HandSimulated team;
        QCOMPARE(team.project.lastScan().kernels.size(), 5);
        QCOMPARE(plainTextOf(Overview(team.snapshot()).simulations), "MI300X (gfx942)|4|0|0|0|0|4");

        team.store({team.same("total<2>"), team.differing("spread"), team.unsupported("fill")});
        const Overview overview(team.snapshot());
        QCOMPARE(plainTextOf(overview.simulations), "MI300X (gfx942)|4|1|1|0|0|2");
        QCOMPARE(plainTextOf(overview.counterexamples),
                 "spread\na.cu:7|MI300X (gfx942)|differs|out[32] is 33 in CUDA and 0 in HIP.");
        VERIFY_CONTAINS(plainTextOf(overview.notSimulated), "fill|MI300X (gfx942)|1|tex2D is not supported");
        VERIFY_CONTAINS(plainTextOf(overview.notSimulated), "total<3>|MI300X (gfx942)|1|It has not been simulated");
        VERIFY_CONTAINS(plainTextOf(overview.obstacles), "Confirmed by a simulation|1|1|1");
        VERIFY_CONTAINS(plainTextOf(packetReport(team.snapshot())), "fill|MI300X (gfx942)|1|tex2D is not supported");
        VERIFY_CONTAINS(plainTextOf(summaryReport(team.snapshot())), "Not the same when simulated: spread");

        Simulation unlisted = team.same("total<2>");
        unlisted.kernel = "total<9>";
        team.store({team.same("total<3>"), unlisted});
        QCOMPARE(plainTextOf(Overview(team.snapshot()).simulations), "MI300X (gfx942)|5|3|1|0|0|1");
    }

    void targetsThatFailAlikeShareARow()
    {
        HandSimulated team;
        ScanOptions options = team.repository.options();
        options.targets = {"gfx90a", "gfx942"};
        team.project.storeScan(options, *scanRepository(options));
        team.store(team.allSame());
        for (Simulation simulation : {team.differing("spread"), team.unsupported("fill")}) {
            for (const QString& target : std::as_const(options.targets)) {
                simulation.target = target;
                team.store({simulation});
            }
        }
        const Overview overview(team.snapshot());
        QCOMPARE(plainTextOf(overview.simulations), "MI250X (gfx90a)|4|2|1|0|0|1\nMI300X (gfx942)|4|2|1|0|0|1");
        VERIFY_CONTAINS(plainTextOf(overview.counterexamples), "|MI250X (gfx90a), MI300X (gfx942)|differs|");
        VERIFY_CONTAINS(plainTextOf(overview.notSimulated), "fill|MI250X (gfx90a), MI300X (gfx942)|1|");
    }

    void aSimulationCanOnlyCountAgainstTheChecklist()
    {
        HandSimulated team;
        const QString before = plainTextOf(Overview(team.snapshot()).checklist);
        team.store(team.allSame());
        QCOMPARE(plainTextOf(Overview(team.snapshot()).checklist), before);
        team.store({team.differing("spread")});
        VERIFY_CONTAINS(plainTextOf(Overview(team.snapshot()).checklist),
                        "Declared tolerances met|not met|In the simulation, spread differs on gfx942.");
    }

    void theWorkListAndSarifGiveTheCounterexample()
    {
        HandSimulated team;
        team.store({team.differing("spread"), team.differing("total<3>")});
        const QString list = plainTextOf(workList(team.snapshot()));
        VERIFY_CONTAINS(list, "out[32] is 33 in CUDA and 0 in HIP.");
        VERIFY_CONTAINS(list, "total<3> differs on gfx942");

        const auto linesOfFirstFlow = [](const Snapshot& project) {
            const QJsonValue result = entryWith(QJsonDocument::fromJson(sarifExport(project))["runs"][0]["results"],
                                                "ruleId", "wave.sync-mask");
            return mapped(result["codeFlows"][0]["threadFlows"][0]["locations"].toArray(), [](const QJsonValue& step) {
                return step["location"]["physicalLocation"]["region"]["startLine"].toInt();
            });
        };
        Snapshot project = team.snapshot();
        QCOMPARE(linesOfFirstFlow(project), (QList{7, 2, 8}));
        // A port's lines are not those of the repository.
        project.scan.simulations.first().isOfPort = true;
        QCOMPARE(linesOfFirstFlow(project), (QList{7, 7, 7}));
    }

    void theGateNeedsACurrentSimulationOfEveryKernel()
    {
        HandSimulated team;
        VERIFY_CONTAINS(simulationGateOf(team), "[no evidence]");
        team.store({team.same("fill")});
        VERIFY_CONTAINS(simulationGateOf(team), "[no evidence]");
        VERIFY_CONTAINS(simulationGateOf(team), "no current simulation for 3");
        team.store(team.allSame({2}, FixChoice::All));
        VERIFY_CONTAINS(simulationGateOf(team), "[no evidence]");
        team.store(team.allSame());
        VERIFY_CONTAINS(simulationGateOf(team), "[met] Simulated for MI300X (gfx942): 4 of 4 kernels");

        team.project.record({team.editOfShuffle()}, "lead");
        VERIFY_CONTAINS(simulationGateOf(team), "[no evidence]");
        team.store(team.allSame());
        team.checkOut({{"a.cu", HandSimulated::source + "int other;\n"}});
        VERIFY_CONTAINS(simulationGateOf(team), "[no evidence]");
    }

    void theGateNamesWhatTheSimulatorCannotRun()
    {
        HandSimulated team;
        team.store(mapped(team.allSame(), [&](const Simulation& each) { return team.unsupported(each.kernel); }));
        VERIFY_CONTAINS(simulationGateOf(team), "[no evidence]");
        team.store({team.same("fill")});
        VERIFY_CONTAINS(simulationGateOf(team), "[met]");
        VERIFY_CONTAINS(simulationGateOf(team), "could not run 3");
    }

    void theGateFailsOnACounterexampleUnlessItIsExcused()
    {
        HandSimulated team;
        const QString byDefault = simulationGateOf(team, GateRequest().failOn);
        team.store(team.allSame());
        for (const SimulationState state : {SimulationState::Hangs, SimulationState::Traps, SimulationState::Differs}) {
            Simulation simulation = team.differing("spread");
            simulation.verdict.state = state;
            team.store({simulation});
            VERIFY_CONTAINS(simulationGateOf(team), "[not met]");
            VERIFY_CONTAINS(simulationGateOf(team), "spread " + nameOf(state) + " on gfx942");
        }
        QCOMPARE(simulationGateOf(team, GateRequest().failOn), byDefault);

        for (const auto& [status, expected] : {std::pair(Status::Closed, "[not met]"),
                                               {Status::FalsePositive, "[met]"},
                                               {Status::AcceptedRisk, "[met]"}}) {
            team.project.record(changeStatus(status, team.shuffle(), {{Proof{"test_swap"}}, "Never launched so"},
                                             team.project.decisions()),
                                "lead");
            VERIFY_CONTAINS(simulationGateOf(team), expected);
        }
    }
};

PORTSIDE_SUITE(SimulationReportsTest)

} // namespace portside::testing

#include "simulationreports.moc"
