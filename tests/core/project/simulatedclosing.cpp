// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/model/storedjson.h"
#include "core/project/session/reviewstate.h"
#include "core/project/status/simulationstatus.h"
#include "core/review/decisions/closure.h"
#include "core/review/decisions/reviewedfixes.h"
#include "tests/app/shell.h"
#include "tests/support/simulated.h"

#include <QJsonArray>

namespace portside::testing {
namespace {

/// Returns the objection, if there is one.
QString closeBySimulation(HandSimulated& team, const Finding& finding)
{
    return errorOf([&] {
        const Snapshot project = team.snapshot();
        const Justification justification =
            Justification::bySimulation(simulationEvidenceOf(project.scan, project.log));
        team.project.record(changeStatus(Status::Closed, finding, justification, project.log), team.name);
    });
}

QString closeBySimulation(HandSimulated& team)
{
    return closeBySimulation(team, team.shuffle());
}

} // namespace

class SimulatedClosingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void needsEveryInstantiationOfEveryKernel()
    {
        HandSimulated team;
        VERIFY_CONTAINS(closeBySimulation(team), "Nothing has been simulated");
        team.store({team.same("total<2>"), team.same("spread")});
        VERIFY_CONTAINS(closeBySimulation(team), "total<3> has no simulated verdict for gfx942");
        team.store({team.unsupported("total<3>")});
        VERIFY_CONTAINS(closeBySimulation(team), "tex2D is not supported");
        team.store({team.differing("total<3>")});
        VERIFY_CONTAINS(closeBySimulation(team), "total<3> differs on gfx942");

        team.store({team.same("total<3>"), team.differing("fill")});
        QCOMPARE(closeBySimulation(team), "");
        QCOMPARE(team.decision(team.shuffle()).status, Status::Closed);
        QCOMPARE(team.decision(team.shuffle()).evidenceTexts(),
                 QStringList{"simulated: same on gfx942 as on the reference sm_80, in 12 trials of 3 kernels (the "
                             "translation with the accepted fixes)"});
        VERIFY_CONTAINS(closeBySimulation(team, *findingOf(team.project.lastScan(), "api.unsupported")), "only wave.*");
    }

    void needsEveryTarget()
    {
        HandSimulated team;
        ScanOptions options = team.repository.options();
        options.targets = {"gfx90a", "gfx942"};
        team.project.storeScan(options, *scanRepository(options));
        QList<Simulation> ofOne = team.allSame();
        ofOne.removeIf([](const Simulation& each) { return each.target == "gfx90a"; });
        team.store(ofOne);
        VERIFY_CONTAINS(closeBySimulation(team), "no simulated verdict for gfx90a");
        team.store(team.allSame());
        QCOMPARE(closeBySimulation(team), "");
        QCOMPARE(team.decision(team.shuffle()).status, Status::Closed);
    }

    void needsTheCodeThatWillBeShipped()
    {
        HandSimulated team;
        team.store(team.allSame({2}, FixChoice::All));
        VERIFY_CONTAINS(closeBySimulation(team), "with the accepted fixes");
        team.store(team.allSame());
        team.project.record({team.editOfShuffle()}, "lead");
        VERIFY_CONTAINS(closeBySimulation(team), "Its fixes have changed");

        QList<Simulation> ofPort = team.allSame();
        for (Simulation& simulation : ofPort)
            simulation.isOfPort = true;
        team.store(ofPort);
        QCOMPARE(closeBySimulation(team), "");
        VERIFY_CONTAINS(team.decision(team.shuffle()).evidenceTexts().value(0), "the team's port");
    }

    void needsTrialsThatReachedItsLines()
    {
        HandSimulated team;
        team.store(team.allSame({5, 8}));
        VERIFY_CONTAINS(closeBySimulation(team), "reached any of its lines");
        Simulation skipping = team.same("spread");
        skipping.verdict.linesReached = {{"a.cu", 8}};
        skipping.verdict.linesMissed = {{"a.cu", 2}};
        team.store({team.same("total<2>"), team.same("total<3>"), skipping});
        VERIFY_CONTAINS(closeBySimulation(team), "No trial of spread on gfx942 reached a.cu:2");
    }

    void aConstantNeedsNoInstructionButHostCodeIsNotSimulated()
    {
        const QByteArray kernel = "#define WARP_SIZE 32\n"
                                  "__global__ void k(int* out) {\n"
                                  "  __shared__ int sums[WARP_SIZE];\n"
                                  "  sums[threadIdx.x / WARP_SIZE] = __shfl_sync(~0u, *out, WARP_SIZE - 1);\n"
                                  "}\n";
        for (const auto& [host, objection] :
             {std::pair("void f(int* p) { k<<<1, 64>>>(p); }\n", ""),
              {"void f(int* p) { k<<<1, 2 * WARP_SIZE>>>(p); }\n", "a.cu:6 is in host"}}) {
            HandSimulated team(kernel + host);
            team.store(team.allSame({4, 5}));
            const QString answer = closeBySimulation(team, *findingOf(team.project.lastScan(), "wave.size-constant"));
            QVERIFY2(*objection ? answer.contains(objection) : answer.isEmpty(), qPrintable(answer));
        }
    }

    void typedTextIsNotTakenOnTrust()
    {
        HandSimulated team;
        const auto objectionToTyped = [&](const QString& typed) {
            return objectionTo(Status::Closed, team.shuffle(), {{Proof::read(typed, {})}}, team.project.decisions())
                .english();
        };
        for (const char* typed : {"simulation", " Simulated ", "test: simulation", "portside simulate says same",
                                  "simulation: same", "simulated: same on gfx942 as on the reference sm_80"}) {
            VERIFY_CONTAINS(objectionToTyped(typed), "only once Portside has checked it");
            VERIFY_CONTAINS(errorOf([&] { addEvidence(team.shuffle(), {Proof::read(typed, {})}, DecisionLog()); }),
                            "only once Portside has checked it");
        }
        for (const char* typed : {"simulation_test", "simulated annealing passed", "ocean simulation passed on MI300X"})
            QCOMPARE(objectionToTyped(typed), "");
    }

    void aRecordedSimulationDoesNotCloseAgainUnchecked()
    {
        HandSimulated team;
        team.store(team.allSame());
        QCOMPARE(closeBySimulation(team), "");
        team.set(team.shuffle(), field::status, "open");
        VERIFY_CONTAINS(objectionTo(Status::Closed, team.shuffle(), {}, team.project.decisions()).english(), "lapsed");
    }

    void neverOutweighsAFailedRun()
    {
        HandSimulated team;
        team.store(team.allSame());
        const Proof log{.text = "run.log", .sha256 = "1", .failure = "test_swap"};
        team.project.record({changeOf(team.shuffle(), field::newItemOf(field::evidence), log.toJson())}, "lead");
        VERIFY_CONTAINS(closeBySimulation(team), "reports a failure");
        QCOMPARE(team.snapshot("simulation:closable rule:wave").findings().size(), 0);
    }

    void reopensForEveryoneWhenALaterSimulationDiffers()
    {
        HandSimulated team;
        HandSimulated colleague(HandSimulated::source, "colleague");
        const auto statusOfColleague = [&] {
            team.project.sync(team.repository.beside("sync"), team.name);
            colleague.project.sync(team.repository.beside("sync"), colleague.name);
            return colleague.decision(colleague.shuffle()).status;
        };
        team.store(team.allSame());
        QCOMPARE(closeBySimulation(team), "");
        QCOMPARE(statusOfColleague(), Status::Closed);

        Simulation withAllFixes = team.differing("spread");
        withAllFixes.fixes = FixChoice::All;
        withAllFixes.fixesHash = team.allSame({}, FixChoice::All).first().fixesHash;
        team.store({withAllFixes});
        QCOMPARE(statusOfColleague(), Status::Closed);

        team.store({team.differing("spread")});
        VERIFY_CONTAINS(team.decision(team.shuffle()).reopenedBecause.english(), "spread differs on gfx942");
        QCOMPARE(statusOfColleague(), Status::Open);

        team.store({team.same("spread")});
        QCOMPARE(statusOfColleague(), Status::Open);
        QCOMPARE(closeBySimulation(team), "");
        QCOMPARE(statusOfColleague(), Status::Closed);
        QCOMPARE(team.decision(team.shuffle()).evidence.size(), 1);
    }

    void reopensWhenItsCodeChanges()
    {
        HandSimulated team;
        team.store(team.allSame());
        QCOMPARE(closeBySimulation(team), "");
        team.checkOut({{"a.cu", QByteArray(HandSimulated::source).replace("v, 1)", "v, 2)")}});
        QCOMPARE(team.decision(team.shuffle()).status, Status::Open);
        VERIFY_CONTAINS(closeBySimulation(team), "have changed since it was simulated");
    }

    void isStoredInTheMembersThatFormat1Has()
    {
        const QString json = Proof{.text = "simulated: same", .isSimulation = true}.toJson();
        QCOMPARE(QJsonDocument::fromJson(json.toUtf8()).object().keys(),
                 (QStringList{"failure", "kind", "sha256", "shows_no_pass", "shows_passes", "text"}));
        QCOMPARE(stored::fromText<Proof>(json).kind, ProofKind::Test);
        QVERIFY(Proof::fromJson(json).isSimulation);
    }

    void theWindowsTableFollowsTheFixes()
    {
        HandSimulated team;
        team.store(team.allSame());
        ReviewState state;
        state.follow({}, std::make_shared<const ScanResult>(team.project.lastScan()));
        const Finding shuffle = team.shuffle();
        QVERIFY(state.table.at(state.table.rowOf(shuffle.id)).isClosable);
        state.follow(state.log.record({team.editOfShuffle()}, "lead"));
        QVERIFY(!state.table.at(state.table.rowOf(shuffle.id)).isClosable);
    }

    void closesWhatTheFilterListsFromTheCommandLine()
    {
        HandSimulated team;
        Shell shell;
        shell.project = team.project.path();
        const QString id = team.shuffle().id;
        const QStringList closing{id, "--status", "closed", "--evidence", "simulation"};
        const QStringList gating{"--fail-on", "simulation", "--min-coverage", "0"};
        QCOMPARE(shell.onProject("gate", gating).status, 3);

        team.store(team.allSame());
        team.store({team.differing("spread")});
        QCOMPARE(shell.onProject("gate", gating).status, 2);
        QVERIFY(shell.onProject("list", {"simulation:confirmed"}).out.startsWith(id.toUtf8()));
        QCOMPARE(shell.onProject("list", {"simulation:closable"}).out, "");
        VERIFY_CONTAINS(shell.onProject("review", closing).err, "spread differs on gfx942");

        team.store(team.allSame());
        QCOMPARE(shell.onProject("gate", gating).status, 0);
        VERIFY_CONTAINS(shell.onProject("list", {"simulation:closable"}).out, id);
        QCOMPARE(shell.onProject("review", closing).status, 0);
        QVERIFY(!shell.onProject("list", {"simulation:closable"}).out.contains(id.toUtf8()));
        VERIFY_CONTAINS(shell.onProject("export", {"--format", "json"}).out, R"("kind": "simulation")");
    }
};

PORTSIDE_SUITE(SimulatedClosingTest)

} // namespace portside::testing

#include "simulatedclosing.moc"
