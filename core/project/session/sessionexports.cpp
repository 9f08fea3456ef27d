// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/lists.h"
#include "core/project/export/exportfile.h"
#include "core/project/export/packetfolder.h"
#include "session.h"
#include "core/project/export/pullrequest.h"

namespace portside {

QByteArray Session::attachment(const QString& sha256)
{
    QByteArray bytes;
    access()([&](Project& project) { bytes = project.attachment(sha256); });
    return bytes;
}

void Session::exportAttachment(const QString& sha256, const QString& path)
{
    runExport(path, [this, sha256, path](Force force) {
        writeExport(path, attachment(sha256), force);
        return QList<Message>();
    });
}

void Session::exportPatch(const QString& path, bool isDualBuild)
{
    runExport(path, [path, isDualBuild, project = snapshot()](Force force) {
        const TranslatedTree tree = translateProject(project, FixChoice::Accepted, isDualBuild);
        writeExport(path, tree.patch(), force);
        if (isDualBuild)
            writeExport(descriptionPathFor(path), describePullRequest(project, tree, FixChoice::Accepted), force);
        return tree.notes;
    });
}

void Session::exportTo(const ExportFormat& format, const QString& filter, const QString& path)
{
    Snapshot project = snapshot();
    project.filter = filter;
    runExport(path, [render = format.render, project, path](Force force) {
        writeExport(path, render(project), force);
        return QList<Message>();
    });
}

void Session::exportBytes(const QByteArray& bytes, const QString& path)
{
    runExport(path, [bytes, path](Force force) {
        writeExport(path, bytes, force);
        return QList<Message>();
    });
}

void Session::exportPacket(const Snapshot& project, const QByteArray& pdf, const QString& folder)
{
    runExport(folder, [this, project, pdf, folder](Force force) {
        return writePacket(project, pdf, [this](const QString& sha256) { return attachment(sha256); }, folder, force);
    });
}

void Session::runExport(const QString& path, const std::function<QList<Message>(Force)>& write, Force force)
{
    m_exports.start([this, path, write, force] {
        try {
            post([this, path, notes = mapped(write(force), &Message::text)] { Q_EMIT exported(path, notes); });
        } catch (const Refusal& refusal) {
            post([this, path, write, reason = refusal.message()] {
                Q_EMIT refused(reason, tr("Replace"), [this, path, write] { runExport(path, write, Force::Yes); });
            });
        } catch (const Error& error) {
            post([this, message = error.message()] { Q_EMIT failed(message); });
        }
    });
}

} // namespace portside
