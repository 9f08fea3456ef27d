// SPDX-License-Identifier: GPL-3.0-or-later
#include "configurationmacros.h"

#include "catalog.h"
#include "core/base/util/lists.h"

namespace portside {
namespace {

const QList<std::pair<QRegularExpression, CsvRecord>>& configurationMacroRows()
{
    static const auto rows = mapped(readCatalogTable("macros.csv"), [](const CsvRecord& row) {
        return std::pair(QRegularExpression(QRegularExpression::anchoredPattern(row["cuda"])), row);
    });
    return rows;
}

} // namespace

QString configurationMacroPattern()
{
    return "(?:" + mapped(configurationMacroRows(), [](const auto& row) { return row.second["cuda"]; }).join('|') + ')';
}

std::optional<ConfigurationMacro> configurationMacroNamed(const QString& name)
{
    for (const auto& [names, row] : configurationMacroRows()) {
        if (names.match(name).hasMatch())
            return {{QString(name).replace(names, row["hip"]),
                     parseName<Failure>(row["fails_as"]).value_or(Failure::NeedsConfirming), row["effect"]}};
    }
    return std::nullopt;
}

QMap<QString, QString> renamesInValueOf(const QString& option)
{
    // A plain word, such as `cub` or `cuda`, is the name of a back end.
    static const QRegularExpression word(R"(\b[a-z]*[A-Z_]\w*)");
    const Catalog& catalog = Catalog::bundled();
    const QString value = option.startsWith("-D") && !option.contains('"') ? option.section('=', 1) : QString();
    QMap<QString, QString> renames;
    for (const QRegularExpressionMatch& match : word.globalMatch(value)) {
        const QString name = match.captured();
        const CatalogEntry* entry = catalog.find(name);
        const Library* library = entry ? catalog.library(entry->library) : nullptr;
        if (library && library->translated && !entry->hip.name.isEmpty() && entry->hip.name != name)
            renames.insert(name, entry->hip.name);
    }
    return renames;
}

QString withHipMacros(const QString& option)
{
    QStringList parts = option.mid(2).split('=');
    for (QString& part : parts) {
        if (const auto macro = configurationMacroNamed(part); macro && !macro->hipName.isEmpty())
            part = macro->hipName;
    }
    QString renamed = option.left(2) + parts.join('=');
    for (const auto& [cuda, hip] : renamesInValueOf(renamed).asKeyValueRange())
        renamed.replace(QRegularExpression("\\b" + cuda + "\\b"), hip);
    return renamed;
}

} // namespace portside
