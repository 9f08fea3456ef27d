// SPDX-License-Identifier: GPL-3.0-or-later
#include "benchmarks.h"

#include "core/base/model/terms.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/results/benchmarks/merging.h"
#include "core/results/readers/dispatchlog.h"
#include "core/results/readers/results.h"
#include "core/review/evidence/evidencescope.h"
#include "core/review/evidence/fileorigin.h"
#include "core/review/evidence/gpuname.h"

#include <QFileInfo>

namespace portside {
namespace {

struct Incoming {
    RunPart part;
    QByteArray original;
    /// Whether the file holds several runs.
    bool isShared = false;
    QString path;
};

class RunImport {
public:
    RunImport(const ImportRequest& request, const DecisionLog& log)
        : m_request(request), m_log(log), m_before(Run::allIn(log))
    {
    }

    /// Adds the file to a run, and returns the name of that run.
    QString add(Incoming file, const QString& companion)
    {
        const QString name = companion.isEmpty() ? nameFor(file) : companion;
        const QList<Run> runs = Run::allIn(m_log);
        const Run run = runNamed(name, runs) ? *runNamed(name, runs) : Run::named(name, m_log);
        Run remaining = run;
        remaining.files.removeIf([&](const ResultFile& each) { return each.sha256 == file.part.sha256; });
        file.part.origin = originOf(file.path);
        QList<Change> changes = replaceEarlierResults(file.part, remaining);
        file.part.name = distinctNameOf(file.path, mapped(remaining.files, &ResultFile::name));
        refuseClashes(remaining, file.part);
        changes << fieldChanges(remaining, file.part) << run.rename(name) << run.add(file.part, file.original, m_log);
        m_log.record(changes, {});
        m_import.changes += changes;
        if (!m_import.runs.contains(name))
            m_import.runs << name;

        const RunPart& part = file.part;
        m_import.report
            << (part.measurements.isEmpty()
                    ? Message::tr("Imported %1 (%2) into the run \"%3\".").with(part.name, termFor(part.format), name)
                    : Message::tr("Imported %n benchmark(s) from %1 (%2) into the run \"%3\".", nullptr,
                                  part.measurements.size())
                          .with(part.name, termFor(part.format), name));
        m_import.report += part.notes;
        if (!part.whyInvalid.isEmpty())
            m_import.report << part.whyInvalid;
        return name;
    }

    Import finish(const EvidenceScope& scope)
    {
        const QList<Run> runs = Run::allIn(m_log);
        for (const QString& name : std::as_const(m_import.runs)) {
            const Run& run = requireRun(name, runs);
            if (const Message mismatch = run.vendor() == Vendor::Amd ? scope.otherGpu(run.gpu()) : Message();
                !mismatch.isEmpty())
                m_import.report << mismatch;
            if (!run.measurements.isEmpty() && !run.missingFields().isEmpty())
                m_import.report << Message::tr("The run \"%1\" cannot be compared until these fields are set: %2.")
                                       .with(name, mapped(run.missingFields(), labelOf<RunField>).join(", "));
        }
        return m_import;
    }

private:
    QString nameFor(const Incoming& file) const
    {
        const RunPart& part = file.part;
        const QString given = m_request.run.trimmed();
        const QString suffix = file.isShared ? " (" + part.label + ')' : QString();
        if (!given.isEmpty() || part.isNamed)
            return given.isEmpty() ? part.label : given + suffix;
        // Tools give every result the same file name, so a name that is taken gets a number and replaces nothing.
        const QList<Run> runs = Run::allIn(m_log);
        const QString stem = QFileInfo(part.name).completeBaseName() + suffix;
        QString name = stem.isEmpty() ? part.name : stem;
        for (const Run& run : runs) {
            const auto isSame = [&](const ResultFile& each) {
                return each.sha256 == part.sha256 && (!file.isShared || each.measurements == part.measurements);
            };
            if (!part.measurements.isEmpty() && std::ranges::any_of(run.files, isSame))
                return run.name;
        }
        for (int number = 2; runNamed(name, runs); ++number)
            name = stem + ' ' + QString::number(number);
        return name;
    }

    // A file from the same path replaces its earlier results. A file of the same name from another folder does not.
    QList<Change> replaceEarlierResults(const RunPart& part, Run& run)
    {
        QList<Change> changes;
        const Run* before = runNamed(run.name, m_before);
        for (const ResultFile& earlier : before ? before->files : QList<ResultFile>()) {
            const bool isSamePlace =
                earlier.origin.isEmpty() ? earlier.name == part.name : earlier.origin == part.origin;
            const std::optional<ResultFile> rest = isSamePlace ? remainderOf(earlier, part) : earlier;
            if (rest == earlier || !run.files.removeOne(earlier))
                continue;
            if (rest) {
                changes << run.add(*rest, {}, m_log);
                changes.last().attachment = {};
                run.files << *rest;
                m_import.report
                    << Message::tr("In the run \"%1\", the earlier %2 now counts only for what was not measured again.")
                           .with(run.name, earlier.name);
                continue;
            }
            changes << run.remove(earlier);
            // Remove the fields that came from that file too.
            run.fields.removeIf(
                [&](const auto& field) { return earlier.stated.value(nameOf(field.key())) == field.value(); });
            m_import.report << Message::tr("%1 replaces the earlier file of that name in the run \"%2\".")
                                   .with(earlier.name, run.name);
        }
        return changes;
    }

    void refuseClashes(const Run& run, const RunPart& part) const
    {
        const QString stated = part.fields.value(RunField::Gpu);
        const bool namesGpus = GpuName::of(stated).isSpecific() && GpuName::of(run.gpu()).isSpecific();
        for (const ResultFile& other : run.files) {
            Message clash = clashBetween(other, part);
            for (const RunField field : other.measurements.isEmpty() ? QList<RunField>() : conditionFields()) {
                if (clash.isEmpty())
                    clash = disagreement(field, run.field(field), m_request.fields.value(field));
            }
            if (clash.isEmpty() && namesGpus && !other.measurements.isEmpty())
                clash = disagreement(RunField::Gpu, run.gpu(), stated);
            if (!clash.isEmpty())
                throw Error(
                    Message::tr("%1 cannot be added to the run \"%3\", which has %2. %4 Import it into a separate run.")
                        .with(part.name, other.name, run.name, clash.text()));
        }
    }

    QList<Change> fieldChanges(const Run& run, const RunPart& part)
    {
        QMap<RunField, QString> fields = part.fields;
        fields.removeIf([&](const auto& field) { return run.fields.contains(field.key()); });
        fields.insert(m_request.fields);
        // Typing "A100" must not overwrite the more exact "A100 40GB".
        const GpuName known = GpuName::of(run.field(RunField::Gpu));
        if (const GpuName typed = GpuName::of(fields.value(RunField::Gpu));
            !run.files.isEmpty() && known.saysMoreThan(typed))
            fields.remove(RunField::Gpu);
        const Vendor writer = Run{.fields = part.fields}.vendor();
        if (writer != Vendor::Unknown && run.vendor() != Vendor::Unknown && writer != run.vendor())
            throw Error(Message::tr("%1 has %2 results, but the run \"%3\" has %4 results. Import each GPU's results "
                                    "into a separate run.")
                            .with(part.name, nameOf(writer), run.name, nameOf(run.vendor())));
        const QString gpu = m_request.fields.value(RunField::Gpu);
        if (part.fields.contains(RunField::Vendor) && GpuName::of(gpu).vendor != Vendor::Unknown &&
            GpuName::of(gpu).vendor != writer)
            m_import.report << Message::tr("%1 comes from a profiler for %2 GPUs, so the run counts as %2, although "
                                           "its GPU is given as %3.")
                                   .with(part.name, nameOf(writer), gpu);
        for (const RunField field : conditionFields()) {
            if (!disagreement(field, part.fields.value(field), m_request.fields.value(field)).isEmpty())
                m_import.report << Message::tr(
                                       "%1 gives its %2 as \"%3\". The run uses the value that you gave, \"%4\".")
                                       .with(part.name, labelOf(field), part.fields[field], m_request.fields[field]);
        }
        return mapped(fields.keys(), [&](RunField field) { return run.set(field, fields[field]); });
    }

    const ImportRequest& m_request;
    DecisionLog m_log;
    QList<Run> m_before;
    Import m_import;
};

} // namespace

Import importBenchmarks(const ImportRequest& request, const ImportTarget& project)
{
    const QList<Run> runs = Run::allIn(project.log);
    const Run* joined = runNamed(request.run.trimmed(), runs);
    QString gpu = request.fields.value(RunField::Gpu, joined ? joined->field(RunField::Gpu) : QString());
    // Some counters mean something else on gfx950, and are not taken at face value if they may be from there.
    if (!GpuName::of(gpu).isSpecific() && EvidenceScope::of(project.scan).architectures.contains("gfx950"))
        gpu = "gfx950";
    QList<Incoming> timings;
    QList<Incoming> descriptions;
    for (const QString& path : request.paths) {
        const QByteArray bytes = readBytes(path, largestResultFile);
        const QList<RunPart> parts = readResults(path, bytes, request.columns, gpu);
        for (const RunPart& part : parts)
            (part.measurements.isEmpty() ? descriptions : timings).append({part, bytes, parts.size() > 1, path});
    }
    QList<RunPart*> ofOneRun;
    for (Incoming& file : timings)
        ofOneRun << &file.part;
    if (!request.run.trimmed().isEmpty())
        joinCounterPasses(ofOneRun);
    RunImport import(request, project.log);
    // Roofline ceilings and system data join the AMD runs that are imported with them, preferably from their folder.
    QMap<QString, QStringList> companions;
    const auto folderHolding = [](const Incoming& file) { return folderOf(realPath(file.path)); };
    const auto accompany = [&](const Incoming& file, const QString& name) {
        for (const QString& folder : {folderHolding(file), QString()})
            companions[folder] = sortedUnique(companions[folder] << name);
    };
    for (const Incoming& file : std::as_const(timings)) {
        const QString name = import.add(file, {});
        if (Run{.fields = file.part.fields}.vendor() == Vendor::Amd)
            accompany(file, name);
    }
    for (const Incoming& file : std::as_const(descriptions)) {
        const QStringList names = companions.value(folderHolding(file), companions.value({}));
        if (names.isEmpty())
            accompany(file, import.add(file, {}));
        for (const QString& name : names)
            import.add(file, name);
    }
    return import.finish(EvidenceScope::of(project.scan));
}

} // namespace portside
