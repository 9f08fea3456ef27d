// SPDX-License-Identifier: GPL-3.0-or-later
#include "pullrequest.h"

#include "core/base/model/target.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/porting/compile/currentchecks.h"
#include "core/project/status/simulationstatus.h"
#include "core/project/status/tally.h"
#include "core/results/benchmarks/run.h"
#include "core/review/decisions/testrun.h"
#include "core/review/evidence/testreport.h"
#include "core/review/masking/masker.h"
#include "core/source/catalog/supportheaders.h"
#include "markdown.h"

namespace portside {
namespace {

QString counted(qsizetype count, const QString& noun)
{
    return QString("%1 %2%3").arg(QString::number(count), noun, count == 1 ? "" : "s");
}

QString bulletList(const QStringList& items)
{
    return items.isEmpty() ? QString() : "- " + items.join("\n- ");
}

QString headingOf(Failure failure)
{
    switch (failure) {
    case Failure::SilentlyWrong: return "May give other results, with no error";
    case Failure::DoesNotBuild: return "Does not build, in a configuration that uses it";
    case Failure::FailsAtRunTime: return "May fail at run time";
    case Failure::Slower: return "May be slower";
    default: return "To be confirmed";
    }
}

class PullRequest {
public:
    PullRequest(const Snapshot& project, const TranslatedTree& patch, FixChoice fixes)
        : m_project(project), m_scan(project.scan), m_patch(patch), m_translation(m_scan, project.log, fixes),
          m_fixesHashes(fixesHashes(m_scan, m_translation)), m_size(sizeOf(patch))
    {
    }

    QString text() const
    {
        QStringList paragraphs = introduction();
        paragraphs << "## What changed" << changes() << reasons() << "## What was tested" << bulletList(tests())
                   << "## What is still open" << openPoints();
        paragraphs.removeAll(QString());
        return paragraphs.join("\n\n") + '\n';
    }

private:
    QStringList introduction() const
    {
        if (m_scan.info.hasDualBuild)
            return {"# Update the HIP build", "This adds what the build for AMD GPUs needs for newer CUDA code."};
        return {"# Build for AMD GPUs with HIP, from the same sources",
                "The sources stay CUDA, and the NVIDIA build stays the default. The HIP build finds the CUDA names in "
                "`hip_compat/`, which the NVIDIA build does not compile. `hip_compat/README.md` says how to build."};
    }

    QStringList changes() const
    {
        QStringList rows;
        int ownFiles = 0;
        int ownLines = 0;
        for (const PatchSize::File& file : m_size.files) {
            if (file.isNew && pathInside(supportFolder, file.path)) {
                ++ownFiles;
                ownLines += file.added;
            } else {
                rows << QString("| %1 | %2 | %3 |")
                            .arg(markdown::code(file.path), QString::number(file.added), QString::number(file.removed));
            }
        }
        if (ownFiles > 0)
            rows << QString("| `hip_compat/` (%1) | %2 | 0 |").arg(counted(ownFiles, "new file")).arg(ownLines);
        if (rows.isEmpty())
            return {"Nothing."};
        return {QString("It changes %1 of the %2 of existing sources.")
                    .arg(m_size.changedSourceLines)
                    .arg(counted(m_size.sourceLines, "line")),
                "| File | Lines added | Lines removed |\n|---|--:|--:|\n" + rows.join('\n')};
    }

    bool isHandled(const Finding& finding) const
    {
        return std::ranges::all_of(finding.occurrences,
                                   [&](const Occurrence& each) { return m_translation.handles(finding.id, each); });
    }

    static QString itemOf(const Finding& finding)
    {
        const Occurrence& first = finding.occurrences.first();
        const qsizetype others = finding.occurrences.size() - 1;
        return markdown::text(finding.title.english()) + ": " +
               markdown::code(first.file + ':' + QString::number(first.line)) +
               (others > 0 ? " and " + counted(others, "other place") : QString());
    }

    // A reader learns more from a few findings of each rule than from all of one.
    static QString listOf(const QList<const Finding*>& findings)
    {
        constexpr qsizetype mostOfOneRule = 3;
        QMap<QString, QStringList> byRule;
        for (const Finding* finding : findings)
            byRule[finding->rule] << itemOf(*finding);
        QStringList lines;
        for (QStringList& items : byRule) {
            if (const qsizetype more = items.size() - mostOfOneRule; more > 1) {
                items.resize(mostOfOneRule);
                items.last() += QString(". There are %1 more findings like these").arg(more);
            }
            lines += items;
        }
        return bulletList(lines);
    }

    QStringList reasons() const
    {
        QList<const Finding*> items;
        QStringList titles;
        for (const Finding& finding : m_scan.findings) {
            if (!finding.isReported() || finding.rule == "api.mapped" || finding.occurrences.isEmpty() ||
                !isHandled(finding) || titles.contains(finding.title.english()))
                continue;
            titles << finding.title.english();
            items << &finding;
        }
        if (items.isEmpty() || m_scan.info.hasDualBuild)
            return {};
        const QStringList fixes = sortedUnique(
            mapped(m_translation.applied(), [](const ReviewedFix& fix) { return fix.fix.title.english(); }));
        return {"## Why", "Renaming alone would not compile, or would give other results. The patch deals with these:",
                listOf(items), fixes.isEmpty() ? "" : "These changes are choices, and need a review:",
                bulletList(mapped(fixes, markdown::text))};
    }

    /// Whether a check or a simulation is of this patch.
    template <typename Result>
    bool isOfPatch(const Result& result) const
    {
        return result.isDualBuild && result.fixesHash == m_fixesHashes.value(result.unit);
    }

    QString compiledOn(const QString& target, const CurrentChecks& checks) const
    {
        QMap<CheckState, QStringList> files;
        UnitCheck made;
        QStringList notes;
        for (const Unit& unit : m_scan.units) {
            if (!unit.isRequired || unit.state == UnitState::Excluded)
                continue;
            const UnitCheck check = checks.of(unit.id, target);
            const CheckState state = isOfPatch(check) ? check.state : CheckState::NotRun;
            files[state] << markdown::code(unit.file);
            if (state != CheckState::NotRun) {
                made = check;
                notes += mapped(check.notes, [](const Message& note) { return markdown::text(note.english()); });
            }
        }
        const qsizetype passed = files[CheckState::Passed].size();
        const qsizetype failed = files[CheckState::Failed].size();
        const qsizetype all = passed + failed + files[CheckState::NotRun].size();
        if (passed + failed == 0)
            return QString("This patch was not compiled for %1.").arg(markdown::text(targetLabel(target)));
        QStringList sentences{
            QString("For %1, %2 of %3 compiled, with %4 and the headers of ROCm %5. Portside called the "
                    "compiler itself, and linked nothing.")
                .arg(markdown::text(targetLabel(target)), QString::number(passed), counted(all, "translation unit"),
                     markdown::text(made.compiler), markdown::text(made.rocm))};
        if (failed > 0)
            sentences << "These failed: " + sortedUnique(files[CheckState::Failed]).join(", ") + '.';
        if (passed + failed < all)
            sentences << QString("Not compiled: %1.").arg(all - passed - failed);
        return (sentences + sortedUnique(notes)).join(' ');
    }

    QString simulatedOn(const QString& target, const QList<KernelSimulation>& kernels) const
    {
        qsizetype all = 0;
        QStringList references;
        QStringList failures;
        for (const KernelSimulation& kernel : kernels) {
            const Simulation& simulation = kernel.simulation;
            all += int(simulation.target == target);
            if (simulation.target != target || !isOfPatch(simulation) ||
                simulation.verdict.state == SimulationState::NotRun)
                continue;
            references << simulation.reference;
            if (simulation.verdict.state != SimulationState::Same)
                failures << markdown::code(simulation.kernel) + ' ' + nameOf(simulation.verdict.state);
        }
        if (references.isEmpty())
            return all == 0 ? QString()
                            : QString("No kernel was simulated for %1.").arg(markdown::text(targetLabel(target)));
        return QString("For %1, %2 of %3 ran in a simulation on the CPU, beside the same code for %4. %5 gave the same "
                       "results on the inputs that were tried.")
                   .arg(markdown::text(targetLabel(target)), QString::number(references.size()), counted(all, "kernel"),
                        sortedUnique(references).join(", "), QString::number(references.size() - failures.size())) +
               (failures.isEmpty() ? QString() : " Of the others, " + failures.join(", ") + '.');
    }

    QString ranOnHardware() const
    {
        const qsizetype runs = std::ranges::count_if(Run::allIn(m_project.log), [](const Run& run) {
            return run.vendor() == Vendor::Amd && !run.measurements.isEmpty();
        });
        const qsizetype reports = TestResults::of(m_project.log).ofPort().size();
        if (runs + reports == 0)
            return "**Nothing ran on an AMD GPU.**";
        return QString("The review records %1 on AMD GPUs and %2 for the port. Portside did not run them, and cannot "
                       "tell whether they were of this patch.")
            .arg(counted(runs, "benchmark run"), counted(reports, "test result"));
    }

    QStringList tests() const
    {
        const CurrentChecks checks(m_scan, m_project.log);
        const QList<KernelSimulation> kernels = kernelSimulationsOf(m_scan, m_project.log);
        QStringList items;
        for (const QString& target : m_scan.info.targets)
            items << compiledOn(target, checks) << simulatedOn(target, kernels);
        items.removeAll(QString());
        return items << "Portside ran neither the NVIDIA build nor the project's own tests." << ranOnHardware();
    }

    // The switch in the build files deals with nvcc's options.
    QStringList openPoints() const
    {
        Snapshot whole = m_project;
        whole.filter.clear();
        QMap<Failure, QList<const Finding*>> items;
        for (const ListedFinding& entry : whole.findings(filters::open)) {
            const Finding& finding = *entry.finding;
            const bool isOption = finding.rule == "build.nvcc-flag" || finding.rule == "build.cuda-arch";
            // A fix of a library's header deals with its calls too.
            const bool isFixed = finding.rule == "library.substitute" &&
                                 mapped(m_translation.applied(), &ReviewedFix::finding).contains(finding.id);
            if (!finding.occurrences.isEmpty() && finding.rule != "api.mapped" && !isOption && !isFixed &&
                (entry.isConfirmed || !isHandled(finding)))
                items[finding.failsAs] << &finding;
        }
        QStringList paragraphs{
            bulletList(mapped(m_patch.notes, [](const Message& note) { return markdown::text(note.english()); }))};
        for (const auto& [failure, ofKind] : items.asKeyValueRange())
            paragraphs << "### " + headingOf(failure) << listOf(ofKind);
        const Coverage coverage = coverageOf(m_scan.units);
        return paragraphs << QString("Clang's analysis examined %1 of %2 in full, and the findings cover no more. Line "
                                     "numbers are those before this patch.")
                                 .arg(coverage.examined)
                                 .arg(counted(coverage.required, "translation unit"));
    }

    const Snapshot& m_project;
    const ScanResult& m_scan;
    const TranslatedTree& m_patch;
    const Translation m_translation;
    const QHash<QString, QString> m_fixesHashes;
    const PatchSize m_size;
};

} // namespace

QByteArray describePullRequest(const Snapshot& project, const TranslatedTree& patch, FixChoice fixes)
{
    return Masker(project.scan, project.log).text(PullRequest(project, patch, fixes).text()).toUtf8();
}

QString descriptionPathFor(const QString& patchPath)
{
    return patchPath + ".md";
}

} // namespace portside
