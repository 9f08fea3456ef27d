// SPDX-License-Identifier: GPL-3.0-or-later
#include "fileoverlay.h"

#include "core/base/util/files.h"
#include "core/base/util/hash.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace portside {

QStringList writeFileOverlay(const QMap<QString, QByteArray>& files, const QString& root, const QString& scratch)
{
    QJsonArray entries;
    QStringList names;
    for (const auto& [path, bytes] : files.asKeyValueRange()) {
        names.append(hashOfParts({path.mid(root.size()), hashOfBytes(bytes)}));
        const QString copy = scratch + "/generated/" + names.last();
        writeAtomically(copy, bytes);
        entries.append(QJsonObject{{"type", "file"}, {"name", path}, {"external-contents", copy}});
    }
    if (entries.isEmpty())
        return {};
    const QString overlay = scratch + "/generated/" + hashOfParts(names) + ".json";
    writeAtomically(
        overlay,
        QJsonDocument(QJsonObject{{"version", 0}, {"use-external-names", false}, {"roots", entries}}).toJson());
    return {"-ivfsoverlay", overlay};
}

} // namespace portside
