// SPDX-License-Identifier: GPL-3.0-or-later
#include "packetfolder.h"

#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/base/util/outputfiles.h"
#include "core/porting/compare/portscan.h"
#include "core/porting/compile/currentchecks.h"
#include "core/porting/translate/translatedtree.h"
#include "core/results/benchmarks/run.h"
#include "core/results/validation/records.h"
#include "core/review/decisions/testrun.h"
#include "core/review/masking/masker.h"
#include "exports.h"
#include "packetdatabase.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace portside {

namespace {

const QString checksumsName = "SHA256SUMS";
const QString pdfName = "packet.pdf";

QString diagnosticsOf(const Snapshot& project)
{
    const CurrentChecks checks(project.scan, project.log);
    QStringList lines;
    for (const Unit& unit : project.scan.units) {
        lines << unit.file + (unit.configuration.isEmpty() ? "" : " [" + unit.configuration + ']') + ": " +
                     nameOf(unit.state);
        for (const QString& line :
             mapped(unit.reasons, &Message::english) + mapped(unit.diagnostics, &Diagnostic::toString))
            lines << "  " + line;
        for (const QString& target : project.scan.info.targets) {
            const UnitCheck check = checks.of(unit.id, target);
            lines << ("  " + target + ": " + nameOf(check.state) +
                      (check.reason.isEmpty() ? "" : ". " + check.reason.english()));
            for (const Message& note : check.notes)
                lines << "    " + note.english();
            for (const CompileError& error : check.errors)
                lines << "    " + Diagnostic{error.file, error.line, error.column, error.text}.toString();
        }
    }
    return lines.join('\n') + '\n';
}

QByteArray maskedCopy(const QByteArray& bytes, Masker& masker)
{
    const std::optional<QByteArray> masked = masker.file(bytes);
    if (!masked)
        throw Error(
            Message::tr("It is a binary file, which cannot be masked, and it contains: %1.").with(masker.takeReport()));
    return *masked;
}

/// Returns the names of the imported and attached files, by their SHA-256.
QMap<QString, QString> originalsOf(const Snapshot& project)
{
    QMap<QString, QString> names;
    for (const Run& run : Run::allIn(project.log)) {
        for (const ResultFile& file : run.files)
            names.insert(file.sha256, file.name);
    }
    for (const TestRun& run : TestResults::of(project.log).runs())
        names.insert(run.sha256, run.file);
    for (const Record& record : Record::allIn(project.log)) {
        for (const RecordEntry& entry : record.entriesIn(project.log)) {
            if (entry.item.kind == RecordItem::Kind::KeptFile)
                names.insert(entry.event.value.section(' ', 0, 0), entry.event.value.section("  ", 1));
        }
    }
    for (const ListedFinding& entry : project.findings()) {
        for (const Proof& proof :
             mapped(entry.decision.evidence, [](const Event& item) { return Proof::fromJson(item.value); }))
            names.insert(proof.sha256, proof.fileName());
    }
    names.remove({});
    return names;
}

/// Returns the name of a file that was added or changed since a packet was written to the folder, if there is one.
QString foreignFileIn(const QString& folder)
{
    if (!QFileInfo::exists(folder))
        return {};
    if (!QFileInfo(folder).isDir())
        throw Error(Message::tr("Cannot write the packet to %1: it is a file.").with(folder));
    const QString list = folder + '/' + checksumsName;
    const QStringList listed = QFileInfo(list).isFile() && QFileInfo::exists(folder + '/' + pdfName)
                                   ? readText(list).split('\n')
                                   : QStringList();
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden | QDir::System,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QString name = QDir(folder).relativeFilePath(entries.next());
        const QFileInfo entry = entries.fileInfo();
        const bool isOwn = !listed.isEmpty() && !entry.isSymLink() &&
                           (entry.isDir() || name == checksumsName ||
                            listed.contains(sha256Of(readBytes(entry.filePath())) + "  " + name));
        if (!isOwn)
            return name;
    }
    return {};
}

/// Fills a temporary folder next to the target, and then moves it into place.
class StagedFolder {
public:
    explicit StagedFolder(const QString& target) : m_target(target), m_scratch(withParent(target) + ".XXXXXX")
    {
        if (!m_scratch.isValid())
            throw Error(Message::tr("Cannot write %1: %2.").with(target, m_scratch.errorString()));
    }

    void add(const QString& name, const QByteArray& bytes)
    {
        writeAtomically(m_scratch.filePath("new/" + name), bytes);
        m_names << name;
        m_checksums << sha256Of(bytes) + "  " + name + '\n';
    }

    /// Copies the files into the target, and keeps the target's other files.
    void mergeIntoTarget()
    {
        QList<OutputFile> files{{checksumsName, checksums()}};
        for (const QString& name : std::as_const(m_names))
            files.append({.path = name, .copyOf = m_scratch.filePath("new/" + name)});
        OutputRecord(m_target).write(files, Force::Yes);
    }

    void replaceTarget()
    {
        writeAtomically(m_scratch.filePath("new/" + checksumsName), checksums());
        const bool hadOne = QFileInfo::exists(m_target);
        if (hadOne)
            QFile::setPermissions(m_scratch.filePath("new"), QFile::permissions(m_target));
        const bool isFree = !hadOne || QDir().rename(m_target, m_scratch.filePath("old"));
        if (isFree && QDir().rename(m_scratch.filePath("new"), m_target))
            return;
        m_scratch.setAutoRemove(!isFree || !hadOne || QDir().rename(m_scratch.filePath("old"), m_target));
        throw Error(Message::tr("Cannot replace %1 with the new packet.").with(m_target));
    }

private:
    QByteArray checksums() const { return m_checksums.join(QString()).toUtf8(); }

    static QString withParent(const QString& path)
    {
        QDir().mkpath(QFileInfo(path).absolutePath());
        return path;
    }

    QString m_target;
    QTemporaryDir m_scratch;
    QStringList m_names;
    QStringList m_checksums;
};

} // namespace

QList<Message> writePacket(const Snapshot& project, const QByteArray& pdf, const AttachmentReader& attachment,
                           const QString& folder, Force force)
{
    static const QRegularExpression unsafe(R"([^\p{L}\d._-]+)");
    const QString target = realPath(folder);
    const QString foreignFile = foreignFileIn(target);
    if (!foreignFile.isEmpty() && force == Force::No)
        throw Refusal(
            Message::tr("%1 contains %2, which is not an unchanged file of an earlier packet. Nothing was written.")
                .with(target, foreignFile));
    StagedFolder packet(target);
    Masker masker(project.scan, project.log);
    QList<Message> gaps;
    QStringList masked;
    const auto add = [&](const QString& name, const QByteArray& bytes) {
        packet.add(name, bytes);
        if (const QString report = masker.takeReport(); !report.isEmpty())
            masked << "  " + name + ": " + report;
    };
    const auto addIfAvailable = [&](const QString& name, const std::function<QByteArray()>& read) {
        std::optional<QByteArray> bytes;
        try {
            bytes = read();
        } catch (const Error& error) {
            gaps << Message::tr("%1 is left out. %2").with(name, error.message());
        }
        if (bytes)
            add(name, *bytes);
    };
    add(pdfName, pdf);
    add("inventory.csv", csvMaskedBy(masker, project));
    add("export.json", jsonMaskedBy(masker, project));
    add("diagnostics.txt", masker.text(diagnosticsOf(project)).toUtf8());
    addIfAvailable("hip.patch", [&] {
        requireCurrentScanWithPort(project.scan, project.options);
        const TranslatedTree tree =
            translateTree(project.scan, Translation(project.scan, project.log), project.options.repository);
        const QByteArray whole = tree.patch();
        QByteArray patch = maskedCopy(whole, masker);
        gaps += tree.notes;
        if (patch != whole)
            gaps << Message::tr("hip.patch cannot be applied, because source lines in it were masked. For a patch that "
                                "applies, run portside translate --patch.");
        return patch;
    });
    addIfAvailable("compile_commands.json", [&] { return maskedDatabase(project.options, masker); });
    const QMap<QString, QString> originals = originalsOf(project);
    for (auto original = originals.begin(); original != originals.end(); ++original) {
        const QString name = original.key().left(12) + '-' + masker.text(*original).right(60);
        addIfAvailable("originals/" + QString(name).replace(unsafe, "_"), [&] {
            const QByteArray kept = attachment(original.key());
            if (kept.startsWith("SQLite format 3") && kept.contains("rocpd_info_process"))
                throw Error(Message::tr(
                    "It is a rocpd database, which contains all environment variables of the profiled program."));
            if (!canBeSearched(kept))
                throw Error(Message::tr("It is or embeds an image, an archive or another binary file, which cannot be "
                                        "searched for secrets. Look through it, and hand it over yourself."));
            return maskedCopy(kept, masker);
        });
    }
    QStringList readMe{
        Message::tr("This is the evidence packet of %1. Start with %2. To verify the files, run: sha256sum -c %3")
            .with(project.name, pdfName, checksumsName)
            .text()};
    if (!project.filter.isEmpty())
        readMe << Message::tr("Filtered: %1. The patch and the diagnostics cover the whole project.")
                      .with(project.filter)
                      .text();
    readMe = mapped(readMe + mapped(gaps, &Message::text), [&](const QString& text) { return masker.text(text); });
    readMe << Message::tr(
                  "Keys, tokens, passwords and the environment variables of commands are masked as *** or left out, "
                  "and home folders are masked as ~. This includes %1. A masked original no longer has the SHA-256 "
                  "that its name starts with.")
                  .with(pdfName)
                  .text();
    readMe << (masked.isEmpty() ? Message::tr("Nothing needed masking in the other files.").text()
                                : Message::tr("What was masked in the other files:").text() + '\n' + masked.join('\n'));
    packet.add("README.txt", (readMe.join("\n\n") + '\n').toUtf8());
    foreignFile.isEmpty() ? packet.replaceTarget() : packet.mergeIntoTarget();
    return gaps;
}

} // namespace portside
