// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/review/decision.h"
#include "tests/support/fixtures.h"

namespace portside::testing {

class ReviewTest : public QObject {
    Q_OBJECT

    const Finding m_finding{.id = "f", .basis = {"code", "flags", "stack"}};

    QList<Event> set(DecisionLog& log, const QString& field, const QString& value, const QString& author = "lead") const
    {
        return log.record({changeOf(m_finding, field, value)}, author);
    }

private Q_SLOTS:
    void undoAppends()
    {
        DecisionLog log;
        set(log, field::owner, "kernels");
        const QList<Change> changes{changeOf(m_finding, field::owner, "platform"),
                                    changeOf(m_finding, field::status, "closed")};
        const QList<Change> inverse = log.inverseOf(changes);
        log.record(changes, "lead");
        log.record(inverse, "lead");
        QCOMPARE(decisionOf(m_finding, log).owner, "kernels");
        QCOMPARE(decisionOf(m_finding, log).status, Status::Open);
        QCOMPARE(log.historyOf("f").size(), 5);
        QCOMPARE(set(log, field::owner, "kernels"), {});
    }

    void clocksNeverDecide()
    {
        DecisionLog log;
        const Event first = set(log, field::owner, "kernels").first();
        Event second = set(log, field::owner, "platform").first();
        second.time = first.time.addYears(-1);
        QCOMPARE(decisionOf(m_finding, DecisionLog({second, first})).owner, "platform");
    }

    void twoHeadsAreAConflictUntilSettled()
    {
        DecisionLog mine;
        DecisionLog theirs;
        const QList<Event> events =
            set(mine, field::status, "closed") + set(theirs, field::status, "false positive", "reviewer") +
            set(mine, field::newItemOf(field::comment), "one") + set(theirs, field::newItemOf(field::comment), "two");
        DecisionLog merged(events + events);
        QCOMPARE(decisionOf(m_finding, merged).conflicts.keys(), QStringList{field::status});
        QCOMPARE(decisionOf(m_finding, merged).comments.size(), 2);
        QVERIFY(!decisionOf(m_finding, merged).isResolved());

        QCOMPARE(set(merged, field::status, "closed").first().supersedes.size(), 2);
        QCOMPARE(decisionOf(m_finding, merged).status, Status::Closed);
    }

    void reopensWhenItsBasisChanges_data()
    {
        QTest::addColumn<QString>("status");
        for (const char* status : {"closed", "accepted risk", "false positive"})
            QTest::newRow(status) << status;
    }

    void reopensWhenItsBasisChanges()
    {
        QFETCH(QString, status);
        DecisionLog log;
        set(log, field::status, status);
        for (QString Basis::* part : {&Basis::code, &Basis::flags, &Basis::stack}) {
            Finding changed = m_finding;
            changed.basis.*part = "other";
            QCOMPARE(decisionOf(changed, log).status, Status::Open);
            QVERIFY(!decisionOf(changed, log).reopenedBecause.isEmpty());
        }
        QCOMPARE(nameOf(decisionOf(m_finding, log).status), status);
    }
};

PORTSIDE_SUITE(ReviewTest)

} // namespace portside::testing

#include "review.moc"
