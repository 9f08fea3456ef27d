// SPDX-License-Identifier: GPL-3.0-or-later
#include "teamnames.h"

#include "core/base/util/csv.h"
#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/base/util/message.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace portside {
namespace {

using Pairs = QList<std::pair<QString, QString>>;

Pairs pairsInJson(const QString& text, const QString& path)
{
    QJsonParseError error;
    QJsonObject object = QJsonDocument::fromJson(text.toUtf8(), &error).object();
    if (error.error != QJsonParseError::NoError)
        throw Error(Message::tr("%1 is not valid JSON: %2 at byte %3.").with(path, error.errorString(), error.offset));
    object = object.value("custom_map").toObject(object);
    return mapped(object.keys(),
                  [&](const QString& name) { return std::pair(name.trimmed(), object[name].toString().trimmed()); });
}

Pairs pairsInTable(const QString& text, const QString& path)
{
    static const QRegularExpression cudaTitle("^(cuda|nvidia|from)([ _-](name|symbol|api))?$",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression hipTitle("^(hip|rocm|amd|to)([ _-](name|symbol|api))?$",
                                             QRegularExpression::CaseInsensitiveOption);
    const QList<CsvRow> rows = parseUsersTable(text);
    const auto header = std::ranges::find_if(
        rows, [](const CsvRow& row) { return row.indexOf(cudaTitle) >= 0 && row.indexOf(hipTitle) >= 0; });
    if (header == rows.end())
        throw Error(Message::tr("%1 needs a header row with the columns cuda and hip.").with(path));
    Pairs pairs;
    for (const CsvRow& row : std::ranges::subrange(header + 1, rows.end())) {
        const std::pair pair(row.value(header->indexOf(cudaTitle)), row.value(header->indexOf(hipTitle)));
        if (row != *header && !(pair.first + pair.second).isEmpty() && !row.first().startsWith('#'))
            pairs.append(pair);
    }
    return pairs;
}

} // namespace

QMap<QString, QString> readTeamNames(const QStringList& paths)
{
    static const QRegularExpression nameOrHeader(R"(^([A-Za-z_]\w*|[\w/.+-]+\.[a-z]+|\w+(/[\w.+-]+)+)$)");
    static const QRegularExpression hipName(R"(^[\w:/.+-]+\z)");
    QMap<QString, QString> mappings;
    for (const QString& path : paths) {
        const QString text = readText(path).trimmed();
        const bool isJson = text.startsWith('{') || path.endsWith(".json", Qt::CaseInsensitive);
        const Pairs pairs = isJson ? pairsInJson(text, path) : pairsInTable(text, path);
        if (pairs.isEmpty())
            throw Error(Message::tr("%1 contains no mappings.").with(path));
        for (const auto& [cuda, hip] : pairs) {
            if (!nameOrHeader.match(cuda).hasMatch() || !hipName.match(hip).hasMatch())
                throw Error(Message::tr("%1 maps \"%2\" to \"%3\". Each must be one name or one header.")
                                .with(path, cuda, hip));
            if (mappings.value(cuda, hip) != hip)
                throw Error(
                    Message::tr("%1 maps %2 to both %3 and %4. Keep one.").with(path, cuda, mappings[cuda], hip));
            mappings.insert(cuda, hip);
        }
    }
    return mappings;
}

} // namespace portside
