// SPDX-License-Identifier: GPL-3.0-or-later
#include "installedheaders.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/catalog/catalog.h"
#include "toolkit.h"

#include <QDir>
#include <QStandardPaths>

namespace portside {
namespace {

struct InstallablePackage {
    QRegularExpression headers;
    CsvRecord row;
};

const CsvRecord* packageOf(const QString& header)
{
    static const QList<InstallablePackage> packages =
        mapped(readCatalogTable("installs.csv"), [](const CsvRecord& row) {
            return InstallablePackage{QRegularExpression(QRegularExpression::anchoredPattern(row["headers"])), row};
        });
    const auto found =
        std::ranges::find_if(packages, [&](const InstallablePackage& each) { return header.contains(each.headers); });
    return found == packages.end() || header.contains("..") ? nullptr : &found->row;
}

// The newest release comes first, where a folder's name has its number.
QStringList foldersMatching(const QString& prefix, const QString& pattern)
{
    QStringList folders{prefix};
    for (const QString& part : pattern.split('/')) {
        for (const QString& parent : std::exchange(folders, {})) {
            for (const QString& name : part.contains('*')
                                           ? QDir(parent).entryList({part}, QDir::Dirs, QDir::Name | QDir::Reversed)
                                           : QStringList{part})
                folders.append(parent + '/' + name);
        }
    }
    return folders;
}

Message howToInstall(const CsvRecord& package, const QString& header)
{
    const QString apt = "apt install " + package["debian"];
    const QString conda = "conda install -c conda-forge " + package["conda"];
    if (!package["source"].isEmpty())
        return Message::tr("%1 belongs to %2, which was not found. Get it from %3, and add its folder with -I as an "
                           "extra option.")
            .with(header, package["package"], package["source"]);
    if (package["debian"].isEmpty() || package["conda"].isEmpty())
        return Message::tr("%1 belongs to %2, which was not found. Install it: %3.")
            .with(header, package["package"], package["debian"].isEmpty() ? conda : apt);
    return Message::tr("%1 belongs to %2, which was not found. Install it: %3, or %4.")
        .with(header, package["package"], apt, conda);
}

// Whether the header's path, or the name of its package, has the submodule's name in it.
bool isNamedAfter(const QString& submodule, const QString& header, const CsvRecord* package)
{
    static const QRegularExpression separator("[^a-z0-9]+");
    const QString name = fileNameOf(submodule).toLower();
    const QStringList words = header.toLower().split(separator)
                              << (package ? (*package)["package"].toLower() : QString());
    return ('/' + header.toLower()).contains('/' + name + '/') || words.contains(QString(name).remove(separator)) ||
           (words.first().size() > 2 && name.split(separator).contains(words.first()));
}

} // namespace

QStringList InstalledHeaders::usualPrefixes()
{
    QStringList prefixes{qEnvironmentVariable("VIRTUAL_ENV"), qEnvironmentVariable("CONDA_PREFIX")};
    prefixes += qEnvironmentVariable("CMAKE_PREFIX_PATH").split(':');
    prefixes << folderOf(folderOf(QStandardPaths::findExecutable("mpicc"))) << "/usr/local" << "/usr";
    prefixes.removeIf([](const QString& prefix) { return !prefix.startsWith('/'); });
    prefixes.removeDuplicates();
    return prefixes;
}

QList<IncludeFolder> InstalledHeaders::foldersFor(const QStringList& headers)
{
    QStringList folders;
    for (const QString& header : headers)
        folders += foldersOf(header);
    folders.removeDuplicates();
    folders.removeIf([system = systemIncludeFolders()](const QString& folder) { return system.contains(folder); });
    return mapped(folders, [](const QString& folder) { return IncludeFolder{IncludeFolder::Kind::After, folder}; });
}

QStringList InstalledHeaders::foldersOf(const QString& header)
{
    if (m_folders.contains(header))
        return m_folders[header];
    m_folders.insert(header, {});
    const CsvRecord* package = packageOf(header);
    if (!package)
        return {};
    QStringList places;
    for (const QString& prefix : std::as_const(m_prefixes)) {
        for (const QString& pattern : ("include " + (*package)["folders"]).split(' ', Qt::SkipEmptyParts))
            places += foldersMatching(prefix, pattern);
    }
    const auto found =
        std::ranges::find_if(places, [&](const QString& folder) { return QFileInfo(folder + '/' + header).isFile(); });
    if (found == places.end())
        return {};
    QStringList folders{*found};
    for (const QString& needed : (*package)["needs"].split(' ', Qt::SkipEmptyParts))
        folders += foldersOf(needed);
    return *m_folders.insert(header, folders);
}

QList<Message> adviceForMissingHeaders(const QStringList& headers, const SourceTree& tree,
                                       const QList<IncludeFolder>& folders)
{
    QStringList absent = tree.submodules();
    absent.removeIf([hidden = mapped(tree.outOfView(), &HiddenPath::path)](const QString& each) {
        return !hidden.contains(each + '/');
    });
    const auto isSearched = [&](const QString& submodule) {
        return std::ranges::any_of(folders, [&](const IncludeFolder& folder) {
            return pathInside(tree.absolutePath(submodule), folder.path).has_value();
        });
    };
    QMap<QString, Message> advice;
    for (const QString& header : headers) {
        const CsvRecord* package = packageOf(header);
        const auto named =
            std::ranges::find_if(absent, [&](const QString& each) { return isNamedAfter(each, header, package); });
        const auto searched = std::ranges::find_if(absent, isSearched);
        const QString submodule = named != absent.end()                  ? *named
                                  : !package && searched != absent.end() ? *searched
                                                                         : QString();
        if (!submodule.isEmpty() && !advice.contains(submodule)) {
            advice.insert(
                submodule,
                Message::tr("%1 is probably in the submodule %2, which is not checked out. Run %3.")
                    .with(header, submodule, joinCommand({"git", "submodule", "update", "--init", "--", submodule})));
        } else if (submodule.isEmpty() && package && !advice.contains((*package)["package"])) {
            advice.insert((*package)["package"], howToInstall(*package, header));
        }
    }
    return advice.values();
}

} // namespace portside
