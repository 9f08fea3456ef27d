// SPDX-License-Identifier: GPL-3.0-or-later
#include "fixtures.h"

#include "core/review/decisions/ownedit.h"
#include "core/source/compiledb/toolkit.h"
#include "core/source/lexer/edits.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace portside::testing {

QString sourcePath(const QString& relative)
{
    return PORTSIDE_SOURCE_DIR "/" + relative;
}

bool hasCudaToolkit()
{
    return findCudaToolkit({}).isFound();
}

QString rocmPath()
{
    static const QString path = findRocm({}).path;
    return path;
}

TestRepository::TestRepository(const Files& files)
{
    QDir().mkpath(root());
    for (auto file = files.begin(); file != files.end(); ++file)
        write(file.key(), file.value());
}

bool TestRepository::run(const QString& program, const QStringList& arguments) const
{
    QProcess process;
    process.setWorkingDirectory(root());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    const bool succeeded = process.waitForFinished(-1) && process.exitCode() == 0;
    if (!succeeded)
        qWarning().noquote() << program << arguments << process.readAll();
    return succeeded;
}

bool TestRepository::git(const QStringList& arguments) const
{
    return run("git",
               QStringList{"-c", "user.name=test", "-c", "user.email=test", "-c", "commit.gpgsign=false"} + arguments);
}

void TestRepository::writeDatabase(const QStringList& commands) const
{
    QJsonArray entries;
    for (const QString& command : commands)
        entries.append(QJsonObject{{"directory", root()}, {"file", command.section(' ', -1)}, {"command", command}});
    write("compile_commands.json", QJsonDocument(entries).toJson());
}

QByteArray TestRepository::translated(const ScanResult& scan, const QString& relative) const
{
    return applyEdits(readBytes(path(relative)), scan.files[relative].edits).bytes;
}

Reviewer::Reviewer(const Files& files, QString author) : name(std::move(author))
{
    checkOut(files);
}

ScanResult Reviewer::checkOut(const Files& files)
{
    for (const QString& path : filesIn(repository.root()).keys())
        QFile::remove(repository.path(path));
    for (const QString& path : files.keys())
        repository.write(path, files[path]);
    return project.storeScan(repository.options(), repository.scan());
}

Finding Reviewer::finding(const QString& rule, const QString& key)
{
    const ScanResult scan = project.lastScan();
    if (const Finding* found = scan.finding(findingId(rule, key)))
        return *found;
    throw Error("There is no finding " + rule + ' ' + key);
}

void Reviewer::set(const Finding& finding, const QString& field, const QString& value)
{
    project.record({changeOf(finding, field, value)}, name);
}

Change ownEditOf(const Finding& finding, const QString& file, const QByteArray& text, int line,
                 const QString& replacement)
{
    return changeOf(finding, field::newItemOf(field::edit), OwnEdit::of(file, text, line, line, replacement).toJson());
}

Files filesIn(const QString& folder)
{
    Files files;
    for (QDirIterator walk(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); walk.hasNext();) {
        const QString path = walk.next();
        files.insert(*pathInside(folder, path), readBytes(path));
    }
    return files;
}

const Finding* findingOf(const ScanResult& scan, const QString& rule, const QString& key)
{
    const auto found = std::ranges::find_if(scan.findings, [&](const Finding& finding) {
        return finding.rule == rule && (key.isEmpty() || finding.key == key);
    });
    return found == scan.findings.end() ? nullptr : &*found;
}

QStringList keysOf(const ScanResult& scan, const QString& rule)
{
    QStringList keys;
    for (const Finding& finding : scan.findings) {
        if (finding.rule == rule)
            keys.append(finding.key);
    }
    return sortedUnique(keys);
}

QList<int> linesOf(const ScanResult& scan, const QString& rule, const QString& file)
{
    QList<int> lines;
    for (const Finding& finding : scan.findings) {
        for (const Occurrence& occurrence : finding.occurrences) {
            if (finding.rule == rule && (file.isEmpty() || occurrence.file == file))
                lines.append(occurrence.line);
        }
    }
    return sortedUnique(lines);
}

QString errorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

} // namespace portside::testing
