// SPDX-License-Identifier: GPL-3.0-or-later
#include "testrun.h"

#include "core/base/hash.h"
#include "core/base/lists.h"
#include "core/model/storedjson.h"
#include "fields.h"

namespace portside {

namespace {

const QString list = "test_run";

QString fieldOf(const TestRun& run)
{
    return list + '/' + hashOfParts({run.sha256, run.gpu.toCaseFolded(), nameOf(run.vendor)});
}

// Qt Test, GoogleTest and pytest each join a suite and a name in their own way.
QString spellingOf(QString name)
{
    return name.replace(".py::", ".").replace("::", ".").replace('/', '.').simplified();
}

// The runs come oldest first.
QMap<QString, TestResult> standingIn(const QList<const TestRun*>& runs)
{
    QHash<QString, QMap<QString, TestResult>> byGpu;
    for (const TestRun* run : runs) {
        const QString gpu = run->vendor == Vendor::Unknown ? QString() : '+' + run->gpu.toCaseFolded().remove(' ');
        for (const TestCase& test : run->cases) {
            QMap<QString, TestResult>& results = byGpu[test.fullName()];
            const TestResult earlier = results.value(gpu);
            results.remove({});
            // A run that repeats a test has passed it only if it always did.
            results.insert(gpu, earlier.run == run && earlier.test->outcome < test.outcome ? earlier
                                                                                           : TestResult{run, &test});
        }
    }
    QMap<QString, TestResult> standing;
    for (auto test = byGpu.begin(); test != byGpu.end(); ++test) {
        standing.insert(test.key(), std::ranges::min(test->values(), {}, [](const TestResult& each) {
                            return std::pair(each.test->outcome, each.run->vendor == Vendor::Unknown);
                        }));
    }
    return standing;
}

} // namespace

Change TestRun::record(const QByteArray& original) const
{
    return {subject, fieldOf(*this), stored::toColumn(*this).toString(), {}, {sha256, original}};
}

Change TestRun::removal() const
{
    return {subject, fieldOf(*this)};
}

QString TestRun::tally() const
{
    QStringList parts;
    for (const TestOutcome outcome :
         {TestOutcome::Passed, TestOutcome::Failed, TestOutcome::Skipped, TestOutcome::Disabled}) {
        if (const auto count = std::ranges::count(cases, outcome, &TestCase::outcome); count > 0)
            parts << QString::number(count) + ' ' + labelOf(outcome);
    }
    return parts.join(", ");
}

Message TestResult::description() const
{
    const Message pattern = test->outcome == TestOutcome::Passed ? Message::tr("The test %1 passed in the run \"%2\".")
                            : test->outcome == TestOutcome::Failed
                                ? Message::tr("The test %1 failed in the run \"%2\".")
                            : test->outcome == TestOutcome::Skipped
                                ? Message::tr("The test %1 was skipped in the run \"%2\", which is no pass.")
                                : Message::tr("The test %1 was disabled in the run \"%2\", which is no pass.");
    return pattern.with(test->fullName(), run->name);
}

TestResults::TestResults(QList<TestRun> runs) : m_runs(std::move(runs))
{
    std::ranges::stable_sort(m_runs, {}, &TestRun::time);
    QList<const TestRun*> port;
    QList<const TestRun*> fallback;
    for (const TestRun& run : std::as_const(m_runs))
        (run.vendor == Vendor::Nvidia ? fallback : port).append(&run);
    m_ofPort = standingIn(port);
    m_ofFallback = standingIn(fallback);
    for (const TestResult& result : m_ofPort.values() + m_ofFallback.values()) {
        const TestCase& test = *result.test;
        // A name without its parameters stands for all of its cases.
        for (const QString& name : {test.name, test.fullName()}) {
            m_spellings[spellingOf(name)].append(test.fullName());
            m_spellings[spellingOf(name.section('[', 0, 0))].append(test.fullName());
        }
    }
    m_spellings.remove({});
}

// Every closed finding asks, and a run may hold thousands of tests.
const TestResults& TestResults::of(const DecisionLog& log)
{
    thread_local QStringList readFrom;
    thread_local std::unique_ptr<const TestResults> results;
    if (const QStringList ids = mapped(log.historyOf(TestRun::subject), &Event::id); !results || ids != readFrom) {
        const auto runIn = [](const Event& event) { return stored::fromText<TestRun>(event.value); };
        results.reset(new TestResults(mapped(field::itemsOf(log.headsOf(TestRun::subject), list), runIn)));
        readFrom = ids;
    }
    return *results;
}

QStringList TestResults::namedIn(const QString& evidence) const
{
    static const QRegularExpression kind(R"(^\s*test\s*:(?!:))", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression word(R"(\w[^\s,;"'`()]*[\w\]])");
    // A test that is called "sum" is not meant by every sentence with that word.
    static const QRegularExpression signOfAName(R"([_.:/\d]|\p{Ll}\p{Lu})");
    const QString text = QString(evidence).remove(kind);
    QStringList names = m_spellings.value(spellingOf(text));
    for (const QRegularExpressionMatch& match : word.globalMatch(names.isEmpty() ? text : QString())) {
        if (match.captured().contains(signOfAName))
            names += m_spellings.value(spellingOf(match.captured()));
    }
    return sortedUnique(names);
}

Message TestResults::objectionTo(const QList<Proof>& proofs, const Finding& finding) const
{
    Message objection;
    bool isClosable = false;
    for (const Proof& proof : m_runs.isEmpty() ? QList<Proof>() : proofs) {
        bool counts = fits(proof.kind, finding);
        for (const QString& name : namedIn(proof.text)) {
            const TestResult result = m_ofPort.value(name);
            if (result.test && result.test->outcome == TestOutcome::Failed)
                return result.description();
            if (result.test && result.passed())
                continue;
            counts = false;
            objection = result.test ? result.description()
                                    : Message::tr("The test %1 has only been run on NVIDIA's GPUs.").with(name);
        }
        isClosable = isClosable || counts;
    }
    return isClosable ? Message() : objection;
}

} // namespace portside
