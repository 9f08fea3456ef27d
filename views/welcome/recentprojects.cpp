// SPDX-License-Identifier: GPL-3.0-or-later
#include "recentprojects.h"

#include "core/base/files.h"

#include <QFile>
#include <QSettings>

namespace portside {
namespace {

constexpr QLatin1String key{"recentProjects"};
constexpr int remembered = 12;

} // namespace

QStringList recentProjects()
{
    QStringList paths = QSettings().value(key).toStringList();
    paths.removeIf([](const QString& path) { return !QFile::exists(path); });
    return paths;
}

void rememberProject(const QString& path)
{
    QSettings settings;
    QStringList paths = QStringList{realPath(path)} + settings.value(key).toStringList();
    paths.removeDuplicates();
    settings.setValue(key, paths.mid(0, remembered));
}

} // namespace portside
