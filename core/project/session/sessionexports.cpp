// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/lists.h"
#include "core/project/export/exportfile.h"
#include "core/project/export/packetfolder.h"
#include "core/project/export/pullrequest.h"
#include "session.h"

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

void Session::preparePatch(bool isDualBuild, QObject* receiver, const std::function<void(const PreparedPatch&)>& use)
{
    m_exports.start([this, isDualBuild, use, alive = QPointer(receiver), project = snapshot()] {
        PreparedPatch patch{.isDualBuild = isDualBuild};
        try {
            patch.tree = translateProject(project, FixChoice::Accepted, isDualBuild);
            patch.size = sizeOf(patch.tree);
            if (isDualBuild)
                patch.description = describePullRequest(project, patch.tree, FixChoice::Accepted);
        } catch (const Error& error) {
            patch.error = error.message();
        }
        post([alive, use, patch] {
            if (alive)
                use(patch);
        });
    });
}

void Session::exportPatch(const PreparedPatch& patch, const QString& path)
{
    runExport(path, [path, patch](Force force) {
        writeExport(path, patch.tree.patch(), force);
        if (patch.isDualBuild)
            writeExport(descriptionPathFor(path), patch.description, force);
        return patch.tree.notes;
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
