// SPDX-License-Identifier: GPL-3.0-or-later
#include "translatorrun.h"

#include "core/base/model/storedjson.h"
#include "core/base/util/files.h"
#include "core/base/util/hash.h"

#include <QDir>

namespace portside {
namespace {

/// The scanned paths that a path in the translator's output could refer to. The translator may have run on another
/// machine or in a subfolder of the repository.
QStringList pathsMeantBy(const QString& given, const QMultiHash<QString, QString>& pathsByName)
{
    static const QRegularExpression parents(R"(^(\.\./)+)");
    const QString path = '/' + QDir::cleanPath(QString(given).replace('\\', '/')).remove(parents);
    QString longestTail;
    QStringList longer;
    for (const QString& known : pathsByName.values(fileNameOf(path))) {
        if (path.endsWith('/' + known) && known.size() > longestTail.size())
            longestTail = known;
        else if (known.endsWith(path))
            longer.append(known);
    }
    longer.sort();
    return longestTail.isEmpty() ? longer : QStringList{longestTail};
}

ReconciledFile judge(const FileStatistics& statistics, const TranslatorRun& run)
{
    if (!statistics.isValid || !statistics.converted)
        return {.note = Message::tr("The translator failed on this file, so its statistics are ignored.")};
    ReconciledFile file{.outcome = HipifyOutcome::Converted,
                        .method = run.parses ? Method::Ast : Method::Lexical,
                        .statistics = statistics};
    if (statistics.unconverted > 0)
        file.outcome = HipifyOutcome::Unsupported;
    else if (statistics.warnings > 0)
        file.outcome = HipifyOutcome::Warnings;
    return file;
}

// hipify-perl prints nothing for a file in which it finds nothing, so its silence shows only that it skipped a file
// with a name to translate.
ReconciledFile unmentioned(const FileRecord& file, const TranslatorRun& run)
{
    if (run.parses || std::ranges::any_of(file.edits, &Edit::isRename))
        return {.note = Message::tr("The translator's output does not mention this file.")};
    return {.outcome = HipifyOutcome::NotCaptured,
            .note = Message::tr(
                "It has no name to translate, and hipify-perl prints nothing for a file that it leaves unchanged.")};
}

} // namespace

Change TranslatorRun::record() const
{
    return {subject, hashOfParts({name}), stored::toColumn(*this).toString()};
}

Change TranslatorRun::removal() const
{
    return {subject, hashOfParts({name})};
}

QList<TranslatorRun> TranslatorRun::allIn(const DecisionLog& log)
{
    QList<TranslatorRun> runs;
    for (const QList<Event>& heads : log.headsOf(subject)) {
        if (!heads.first().value.isEmpty())
            runs.append(stored::fromText<TranslatorRun>(heads.first().value));
    }
    std::ranges::sort(runs, {}, &TranslatorRun::name);
    return runs;
}

QList<ReconciledFile> reconcile(const TranslatorRun& run, const ScanResult& scan)
{
    QMultiHash<QString, QString> pathsByName;
    QMap<QString, ReconciledFile> files;

    for (const FileRecord& file : scan.files) {
        pathsByName.insert(fileNameOf(file.path), file.path);
        if (file.kind == FileKind::Source && !file.edits.isEmpty())
            files.insert(file.path, unmentioned(file, run));
    }
    for (const Unit& unit : scan.units) {
        if (unit.isRequired && unit.dialect == Dialect::Cuda && unit.state != UnitState::Excluded)
            files.insert(unit.file, unmentioned(scan.files.value(unit.file), run));
    }

    QSet<QString> failed;
    for (const FileStatistics& statistics : run.files) {
        const QStringList paths = pathsMeantBy(statistics.file, pathsByName);
        ReconciledFile file = judge(statistics, run);
        file.isInManifest = paths.size() == 1;
        if (!file.isInManifest)
            file.note = paths.isEmpty()
                            ? Message::tr("The repository has no such file.")
                            : Message::tr("The path is ambiguous. It could be any of %1.").with(paths.join(", "));
        const QString path = file.isInManifest ? paths.first() : statistics.file;
        // A failure under one configuration is not cancelled by a success under another.
        if (!failed.contains(path))
            files.insert(path, file);
        if (!file.method)
            failed.insert(path);
    }
    for (auto file = files.begin(); file != files.end(); ++file) {
        file->file = file.key();
        file->replacements = int(scan.files.value(file.key()).edits.size());
    }
    return files.values();
}

Message summaryOf(const TranslatorRun& run, const QList<ReconciledFile>& files)
{
    const auto known = std::ranges::count_if(files, &ReconciledFile::isInManifest);
    const auto covered =
        std::ranges::count_if(files, [](const ReconciledFile& file) { return file.isInManifest && file.method; });
    Message coverage =
        run.exitCode
            ? Message::tr("%1 (%2, exit code %3): valid statistics for %4 of %n file(s).", nullptr, known)
                  .with(run.name, run.tool, *run.exitCode, covered)
            : Message::tr("%1 (%2, exit code not given): valid statistics for %3 of %n file(s).", nullptr, known)
                  .with(run.name, run.tool, covered);
    const qsizetype unmatched = files.size() - known;
    if (unmatched == 0)
        return coverage;
    return Message::tr("%1 %n file(s) could not be matched to the repository.", nullptr, unmatched).with(coverage);
}

} // namespace portside
