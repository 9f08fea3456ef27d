// SPDX-License-Identifier: GPL-3.0-or-later
#include "recordedresults.h"

#include "core/base/model/storedjson.h"
#include "core/base/util/lists.h"
#include "core/review/decisions/fields.h"
#include "evidencescope.h"
#include "gpuname.h"

#include <QRegularExpression>

namespace portside::recordedResults {

namespace {

// The members of `ResultFile` that indicate a failure.
struct FileOutcome {
    Message whyInvalid;
    QStringList failures;
    PORTSIDE_FIELDS(whyInvalid, failures)
};

BenchmarkRun benchmarkRunUnder(const QString& subject, const DecisionLog& log)
{
    const QMap<QString, QList<Event>> heads = log.headsOf(subject);
    const auto valueOf = [&](RunField field) { return heads.value(nameOf(field)).value(0).value; };
    const auto tellsOfFailure = [](const Event& file) {
        return stored::fromText<FileOutcome>(file.value) != FileOutcome();
    };
    const QString accuracy = valueOf(RunField::AccuracyResult);
    return {heads.value(runName).value(0).value, valueOf(RunField::Gpu),
            parseName<Vendor>(valueOf(RunField::Vendor)).value_or(GpuName::of(valueOf(RunField::Gpu)).vendor),
            (!accuracy.isEmpty() && !isPassingAccuracy(accuracy)) ||
                std::ranges::any_of(field::itemsOf(heads, fileList), tellsOfFailure)};
}

bool hasAsWord(const QString& text, const QString& word)
{
    const auto joins = [&](qsizetype at) {
        return at >= 0 && at < text.size() && (text[at].isLetterOrNumber() || text[at] == '_');
    };
    const auto next = [&](qsizetype from) { return text.indexOf(word, from, Qt::CaseInsensitive); };
    for (qsizetype at = word.isEmpty() ? -1 : next(0); at >= 0; at = next(at + 1)) {
        if (!joins(at - 1) && !joins(at + word.size()))
            return true;
    }
    return false;
}

} // namespace

QList<BenchmarkRun> benchmarkRunsOf(const Proof& proof, const DecisionLog& log)
{
    const bool isFile = !proof.sha256.isEmpty();
    if (!isFile && proof.kind != ProofKind::Benchmark)
        return {};
    const QString field = isFile ? fileList + '/' + proof.sha256 : runName;
    QStringList subjects = log.subjectsWith(field);
    subjects.removeIf([&](const QString& subject) {
        const QString value = log.valueOf(subject, field);
        return value.isEmpty() || (!isFile && !proof.names(value));
    });
    return mapped(subjects, [&](const QString& subject) { return benchmarkRunUnder(subject, log); });
}

QList<ComparedOutput> comparedOutputsOf(const Proof& proof, const DecisionLog& log)
{
    static const QRegularExpression ofArrays(R"(validat|workload|toleran|array|compar|\.npy|\.csv)",
                                             QRegularExpression::CaseInsensitiveOption);
    if (!log.hasAny(comparisonList))
        return {};
    const bool isFile = !proof.sha256.isEmpty();
    const QString ownSubject = workloadPrefix + proof.fileName().toCaseFolded();
    const bool mayNameAny = isFile || proof.text.contains(ofArrays);
    QList<ComparedOutput> outputs;
    for (const QString& subject : mayNameAny ? log.subjectsWith(workloadDefinition) : QStringList{ownSubject}) {
        const bool namesWorkload =
            !isFile && (subject == ownSubject || hasAsWord(proof.text, subject.mid(workloadPrefix.size())));
        for (const Event& item : field::itemsOf(log.headsOf(subject), comparisonList)) {
            const auto comparison = stored::fromText<ComparedOutput>(item.value);
            const bool namesOutput =
                isFile ? comparison.outputSha256 == proof.sha256 : hasAsWord(proof.text, comparison.output);
            if (namesWorkload || namesOutput)
                outputs << comparison;
        }
    }
    return outputs;
}

} // namespace portside::recordedResults
