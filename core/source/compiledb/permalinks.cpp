// SPDX-License-Identifier: GPL-3.0-or-later
#include "permalinks.h"

#include "core/base/util/files.h"
#include <QRegularExpression>
#include <QUrl>

namespace portside {

QString webAddressOf(const QString& remote)
{
    // A password may hold any character, so all up to the last @ goes before the rest is read.
    static const QRegularExpression form(
        R"(^(?:(https?|ssh|git|git\+ssh)://(?:[^?#]*@)?([\w.-]+)(:\d+)?/|(?:[^/]*@)?([\w.-]+):(?!//)/?)([^?#@]+?)(?:\.git)?/*(?:[?#][^@]*)?$)");
    const QRegularExpressionMatch match = form.match(remote.trimmed());
    if (!match.hasMatch())
        return {};
    const bool isWeb = match.captured(1).startsWith("http");
    const QString site = isWeb ? match.captured(1) + "://" + match.captured(2) + match.captured(3)
                               : "https://" + match.captured(2) + match.captured(4);
    return site + '/' + QString::fromLatin1(QUrl::toPercentEncoding(match.captured(5), "/%"));
}

Permalinks::Permalinks(const ScanResult& scan, const QString& repository)
    : m_scan(scan), m_repository(repository), m_git(repository),
      m_address(repository.isEmpty() ? QString() : webAddressOf(m_git.remoteUrl()))
{
}

QString Permalinks::pathOf(const QString& file) const
{
    return m_git.workTree().isEmpty() ? file : pathInside(m_git.workTree(), m_repository + '/' + file).value_or(file);
}

// Git may have changed the line ends on checkout.
bool Permalinks::isInCommit(const QString& file, const QString& hash) const
{
    std::optional<QByteArray> committed = m_git.fileInCommit(m_scan.info.commit, m_repository + '/' + file);
    if (!committed || !m_scan.texts.contains(hash))
        return committed && !m_scan.info.dirty;
    return committed->replace("\r\n", "\n") == m_scan.texts.value(hash).replace("\r\n", "\n");
}

QString Permalinks::to(const Occurrence& occurrence)
{
    if (m_address.isEmpty())
        return {};
    const std::pair key(occurrence.file, occurrence.fileHash);
    if (!m_committed.contains(key))
        m_committed.insert(key, isInCommit(occurrence.file, occurrence.fileHash));
    if (!m_committed[key])
        return {};
    const QString host = QUrl(m_address).host();
    const QString file =
        m_scan.info.commit + '/' + QString::fromLatin1(QUrl::toPercentEncoding(pathOf(occurrence.file), "/"));
    const QString line = QString::number(occurrence.line);
    if (host == "bitbucket.org")
        return m_address + "/src/" + file + "#lines-" + line;
    if (host == "codeberg.org" || host.contains("gitea") || host.contains("forgejo"))
        return m_address + "/src/commit/" + file + "#L" + line;
    return m_address + (host.contains("gitlab") ? "/-/blob/" : "/blob/") + file + "#L" + line;
}

} // namespace portside
