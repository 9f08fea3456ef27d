// SPDX-License-Identifier: GPL-3.0-or-later
#include "validation.h"

#include "core/base/model/storedjson.h"
#include "core/base/util/error.h"
#include "core/base/util/glob.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/base/util/numbers.h"
#include "core/review/decisions/fields.h"
#include "core/review/decisions/stack.h"
#include "core/review/decisions/testrun.h"
#include "core/review/evidence/fileorigin.h"
#include "core/review/evidence/gpuname.h"
#include "core/review/evidence/recordedresults.h"

namespace portside {

namespace {

using recordedResults::comparisonList;
const QString& definition = recordedResults::workloadDefinition;

// A pass under other pinned versions is no evidence for the current ones. A failure stands until something newer
// passes.
CriterionResult unlessOutdated(const CriterionResult& evidence, const QMap<QString, QString>& pins,
                               const DecisionLog& log, const QString& side = stack::subject)
{
    const Message change = evidence.state == CriterionState::Met ? stack::changeSince(pins, log, side) : Message();
    return change.isEmpty() ? evidence
                            : CriterionResult{CriterionState::NoEvidence, stack::outdated(evidence.text, change)};
}

// The conditions under which a result was stated or compared: the targets, the pinned versions, and what the workload
// declared.
Fingerprint fingerprintFor(const Workload& workload, ValidationCategory category, const EvidenceScope& scope,
                           const DecisionLog& log)
{
    Fingerprint fingerprint{.targets = scope.architectures, .pins = stack::pinsIn(log)};
    fingerprint.pins.insert({{"reference", workload.reference}, {"precision mode", workload.precision}});
    if (category == ValidationCategory::Tolerance && workload.tolerance.isDeclared())
        fingerprint.pins.insert("tolerance", QString("%1 and %2")
                                                 .arg(workload.tolerance.absolute.value_or(0))
                                                 .arg(workload.tolerance.relative.value_or(0)));
    fingerprint.pins.removeIf([](const auto& pin) { return pin.value().isEmpty(); });
    return fingerprint;
}

CriterionResult unlessOutdated(const CriterionResult& evidence, const Event& event, const Workload& workload,
                               const EvidenceScope& scope, const DecisionLog& log)
{
    const QMap<QString, QString> now = fingerprintFor(workload, ValidationCategory::Tolerance, scope, log).pins;
    for (const auto& [declared, doubt] :
         {std::pair("tolerance", Message::tr("%1 That was with a different tolerance: %2.")),
          {"reference", Message::tr("%1 That was with a different reference: %2.")},
          {"precision mode", Message::tr("%1 That was with a different precision mode: %2.")}}) {
        if (const QString then = event.fingerprint.pins.value(declared);
            evidence.state == CriterionState::Met && !then.isEmpty() && then != now.value(declared))
            return {CriterionState::NoEvidence, doubt.with(evidence.text, then)};
    }
    return unlessOutdated(evidence, event.fingerprint.pins, log);
}

CriterionResult unlessTargetsWereAdded(const CriterionResult& evidence, const Event& event, const EvidenceScope& scope)
{
    const QStringList& targets = event.fingerprint.targets;
    for (const QString& architecture : scope.architectures) {
        if (evidence.state == CriterionState::Met && !targets.isEmpty() && !targets.contains(architecture))
            return {CriterionState::NoEvidence, Message::tr("%1 That was for the target %2, not for %3.")
                                                    .with(evidence.text, targets.join(", "), architecture)};
    }
    return evidence;
}

CriterionResult evidenceOf(const TestResult& result, const DecisionLog& log, const QString& side = stack::subject)
{
    if (!result.passed())
        return {result.failed() ? CriterionState::NotMet : CriterionState::NoEvidence, result.description()};
    return unlessOutdated({CriterionState::Met, result.description()}, result.run->pins, log, side);
}

CriterionResult evidenceOfTest(const QString& name, const QString& architecture, const DecisionLog& log)
{
    const TestResults& results = TestResults::of(log);
    const TestResult result = results.resultFor(name, architecture);
    if (!result.test)
        return {CriterionState::NoEvidence, results.whyNoResult(name, architecture)};
    if (result.passed() && result.run->vendor != Vendor::Amd)
        return {CriterionState::NoEvidence,
                Message::tr("%1 That run does not name an AMD GPU.").with(result.description())};
    if (result.passed() && fitOfGpu(result.run->gpu, architecture) != GpuFit::Fits)
        return {CriterionState::NoEvidence,
                Message::tr("%1 That run does not say that its GPU is %2.").with(result.description(), architecture)};
    return evidenceOf(result, log);
}

CriterionResult worstOfTests(const QList<CriterionResult>& evidence, const QString& subject)
{
    CriterionResult worst = std::ranges::min(evidence, {}, &CriterionResult::state);
    const Message tally =
        Message::tr("%1: %2 of %n test(s) passed.", nullptr, evidence.size())
            .with(subject, std::ranges::count(evidence, CriterionState::Met, &CriterionResult::state));
    if (evidence.size() == 1)
        return worst;
    return {worst.state,
            worst.state == CriterionState::Met ? tally : Message::tr("%1 %2").with(tally.text(), worst.text.text())};
}

CriterionResult evidenceOfTests(const QString& typed, const EvidenceScope& scope, const DecisionLog& log)
{
    const NamePattern pattern(typed);
    const TestResults& results = TestResults::of(log);
    const QStringList named = typed.contains('*') ? QStringList() : results.namedIn(typed);
    const auto isMeant = [&](const TestResult& result) {
        return pattern.matches(result.test->name) || pattern.matches(result.test->fullName()) ||
               named.contains(result.test->fullName());
    };
    QStringList names;
    for (const TestResult& result : results.ofPort().values() + results.ofFallback().values()) {
        if (isMeant(result))
            names << result.test->fullName();
    }
    const QList<CriterionResult> evidence = mapped(sortedUnique(names), [&](const QString& name) {
        const auto evidenceOn = [&](const QString& architecture) { return evidenceOfTest(name, architecture, log); };
        return std::ranges::min(mapped(scope.architecturesOrAny(), evidenceOn), {}, &CriterionResult::state);
    });
    return evidence.isEmpty()
               ? CriterionResult{CriterionState::NoEvidence, Message::tr("No imported test is named %1.").with(typed)}
               : worstOfTests(evidence, typed);
}

CriterionResult evidenceOfComparison(const Event& event, const Workload& workload, const EvidenceScope& scope,
                                     const DecisionLog& log)
{
    const auto comparison = stored::fromText<ArrayComparison>(event.value);
    if (!comparison.tolerance.admitsTheSameAs(workload.tolerance))
        return {CriterionState::NoEvidence, Message::tr("%1 was compared with a different tolerance (%2).")
                                                .with(comparison.output, comparison.tolerance.text())};
    return unlessOutdated(
        {comparison.outside == 0 ? CriterionState::Met : CriterionState::NotMet, comparison.summary()}, event, workload,
        scope, log);
}

// An output that names no GPU is from the project's only target. The first release recorded neither, and its
// comparisons count for every target, as they did then.
bool isComparedOn(const QString& architecture, const Event& event)
{
    const QString gpu = stored::fromText<ArrayComparison>(event.value).gpu;
    const QStringList& targets = event.fingerprint.targets;
    return gpu.isEmpty() ? targets.isEmpty() || targets == QStringList{architecture}
                         : fitOfGpu(gpu, architecture) == GpuFit::Fits;
}

/// Each reference must have been compared with an output of each target.
QList<CriterionResult> missingComparisons(const QList<Event>& events, const EvidenceScope& scope)
{
    QMap<std::pair<QString, QString>, QStringList> lacking;
    for (const Event& event : events) {
        const auto comparison = stored::fromText<ArrayComparison>(event.value);
        const std::pair reference(comparison.reference, comparison.referenceSha256);
        QStringList architectures = lacking.value(reference, scope.architectures);
        architectures.removeIf([&](const QString& each) { return isComparedOn(each, event); });
        lacking.insert(reference, architectures);
    }
    QList<CriterionResult> missing;
    for (const auto& [reference, architectures] : lacking.asKeyValueRange()) {
        if (!architectures.isEmpty())
            missing.append(
                {CriterionState::NoEvidence, Message::tr("%1 has not been compared with an output that is known to be "
                                                         "from %2. Compare one, and name its GPU.")
                                                 .with(reference.first, architectures.join(", "))});
    }
    return missing;
}

} // namespace

CriterionState stateOf(const QList<CriterionResult>& evidence)
{
    return evidence.isEmpty() ? CriterionState::NoEvidence
                              : std::ranges::min(evidence, {}, &CriterionResult::state).state;
}

QList<Workload> Workload::allIn(const DecisionLog& log)
{
    QList<Workload> all = mapped(log.subjectsWith(definition), [&](const QString& subject) {
        auto workload = stored::fromText<Workload>(log.valueOf(subject, definition));
        workload.subject = subject;
        return workload;
    });
    all.removeIf([](const Workload& each) { return each.name.isEmpty(); });
    std::ranges::stable_sort(all, {}, [](const Workload& each) { return each.name.toCaseFolded(); });
    return all;
}

Workload Workload::named(const QString& name, const DecisionLog& log)
{
    Workload fresh{.name = name.simplified(),
                   .subject = recordedResults::workloadPrefix + name.simplified().toCaseFolded()};
    for (const Workload& known : allIn(log)) {
        if (known.name.compare(fresh.name, Qt::CaseInsensitive) == 0)
            return known;
    }
    while (!log.valueOf(fresh.subject, definition).isEmpty())
        fresh.subject += '\'';
    return fresh;
}

Validation Workload::validationOf(ValidationCategory category, const DecisionLog& log) const
{
    return stored::fromText<Validation>(log.valueOf(subject, nameOf(category)));
}

QList<ArrayComparison> Workload::comparisonsIn(const DecisionLog& log) const
{
    return mapped(field::itemsOf(log.headsOf(subject), comparisonList),
                  [](const Event& event) { return stored::fromText<ArrayComparison>(event.value); });
}

QList<CriterionResult> Workload::criterionResultsOf(ValidationCategory category, const EvidenceScope& scope,
                                                    const DecisionLog& log) const
{
    const QMap<QString, QList<Event>> heads = log.headsOf(subject);
    if (isConflict(heads.value(nameOf(category))))
        return {{CriterionState::NoEvidence,
                 Message::tr("Two people have filled this in differently. Settle the conflict.")}};
    const Validation validation = validationOf(category, log);
    QList<CriterionResult> evidence =
        mapped(validation.tests, [&](const QString& typed) { return evidenceOfTests(typed, scope, log); });
    if (validation.stated != CriterionState::NoEvidence) {
        const Event statement = heads[nameOf(category)].first();
        const CriterionResult stated{validation.stated,
                                     Message::tr("Stated by %1: %2").with(statement.author, validation.note)};
        evidence << unlessOutdated(unlessTargetsWereAdded(stated, statement, scope), statement, *this, scope, log);
    }
    if (category != ValidationCategory::Tolerance)
        return evidence;
    QList<Event> comparisons;
    for (const Event& item : field::itemsOf(heads, comparisonList)) {
        // Where two people compared their own outputs, both count.
        for (const Event& version : isConflict(heads[item.field]) ? heads[item.field] : QList{item}) {
            if (!version.value.isEmpty())
                comparisons << version;
        }
    }
    for (const Event& comparison : std::as_const(comparisons))
        evidence << evidenceOfComparison(comparison, *this, scope, log);
    evidence += missingComparisons(comparisons, scope);
    if (!tolerance.isDeclared() && stateOf(evidence) == CriterionState::Met)
        evidence.append({CriterionState::NoEvidence, Message::tr("The workload declares no tolerance.")});
    return evidence;
}

Change Workload::record() const
{
    if (name.isEmpty())
        throw Error(Message::tr("A workload needs a name."));
    return {subject, definition, stored::toColumn(*this).toString()};
}

QList<Change> Workload::removal(const DecisionLog& log) const
{
    return mapped(log.headsOf(subject).keys(), [this](const QString& field) { return Change{subject, field}; });
}

Change Workload::set(ValidationCategory category, const Validation& validation, const EvidenceScope& scope,
                     const DecisionLog& log) const
{
    Validation tidy{mapped(validation.tests, [](const QString& test) { return test.trimmed(); }), validation.stated,
                    validation.note.trimmed()};
    tidy.tests.removeAll({});
    if (tidy.stated != CriterionState::NoEvidence && tidy.note.isEmpty())
        throw Error(Message::tr("Stating \"%1\" needs a note with the justification.").with(labelOf(tidy.stated)));
    // Adding a test does not reconfirm a result that was stated earlier.
    const Validation before = validationOf(category, log);
    const bool isRestated = tidy.tests == before.tests || tidy.stated != before.stated || tidy.note != before.note;
    return {subject, nameOf(category), tidy == Validation() ? QString() : stored::toColumn(tidy).toString(),
            isRestated ? fingerprintFor(*this, category, scope, log)
                       : log.headsOf(subject).value(nameOf(category)).value(0).fingerprint};
}

Change Workload::add(ArrayComparison comparison, const QString& gpu, const EvidenceScope& scope,
                     const DecisionLog& log) const
{
    comparison.gpu = gpu.simplified();
    const GpuName name = GpuName::of(comparison.gpu);
    if (!comparison.gpu.isEmpty() && name.architectures.size() != 1)
        throw Error(Message::tr("\"%1\" is not one AMD GPU of a known architecture. Name the GPU that wrote the port's "
                                "output, such as MI300X or gfx942.")
                        .with(gpu));
    QString item = comparisonList + '/' +
                   hashOfParts(QStringList{comparison.referenceSha256, comparison.origin} + name.architectures);
    // A comparison that named no GPU keeps its field when one is given later.
    while (!log.valueOf(subject, item).isEmpty())
        item += '\'';
    QStringList otherOutputs;
    for (const Event& event : field::itemsOf(log.headsOf(subject), comparisonList)) {
        const auto earlier = stored::fromText<ArrayComparison>(event.value);
        const bool isSamePlace =
            earlier.origin.isEmpty() ? earlier.output == comparison.output : earlier.origin == comparison.origin;
        if (!isSamePlace || (!earlier.gpu.isEmpty() && GpuName::of(earlier.gpu).architectures != name.architectures))
            otherOutputs << earlier.output;
        else if (earlier.referenceSha256 == comparison.referenceSha256)
            item = event.field;
    }
    comparison.output = distinctNameOf(comparison.outputPath, otherOutputs);
    return {subject, item, stored::toColumn(comparison).toString(),
            fingerprintFor(*this, ValidationCategory::Tolerance, scope, log)};
}

QList<Change> Workload::dropComparisons(const DecisionLog& log) const
{
    return mapped(field::itemsOf(log.headsOf(subject), comparisonList),
                  [this](const Event& event) { return Change{subject, event.field}; });
}

std::optional<double> typedTolerance(const QString& typed, const QString& place)
{
    if (typed.trimmed().isEmpty())
        return std::nullopt;
    const double value = typedNumber(typed.trimmed(), place);
    if (value < 0)
        throw Error(Message::tr("%1 cannot be negative.").with(place));
    return value;
}

CriterionResult fallbackTests(const DecisionLog& log)
{
    const QList<CriterionResult> evidence = mapped(TestResults::of(log).ofFallback(), [&](const TestResult& result) {
        return evidenceOf(result, log, stack::nvidiaSubject);
    });
    return evidence.isEmpty()
               ? CriterionResult{CriterionState::NoEvidence, Message::tr("No test run names an NVIDIA GPU.")}
               : worstOfTests(evidence, Message::tr("On NVIDIA's GPUs").text());
}

} // namespace portside
