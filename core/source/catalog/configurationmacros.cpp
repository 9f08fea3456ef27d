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

QString withHipMacros(const QString& option)
{
    QStringList parts = option.mid(2).split('=');
    for (QString& part : parts) {
        if (const auto macro = configurationMacroNamed(part); macro && !macro->hipName.isEmpty())
            part = macro->hipName;
    }
    return option.left(2) + parts.join('=');
}

} // namespace portside
