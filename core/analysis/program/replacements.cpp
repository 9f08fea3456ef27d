// SPDX-License-Identifier: GPL-3.0-or-later
#include "replacements.h"

#include "core/base/util/lists.h"
#include "core/source/catalog/catalog.h"

namespace portside {
namespace {

struct BuiltinRow {
    QRegularExpression names;
    BuiltinReplacement replacement;
};

BuiltinRow builtinRowOf(const CsvRecord& row)
{
    using Scope = BuiltinReplacement::Scope;
    static const QHash<QString, Scope> scopes{{"", Scope::Everywhere},
                                              {"host", Scope::Host},
                                              {"host or float", Scope::HostOrFloat},
                                              {"operands", Scope::Operands},
                                              {"sign", Scope::Sign},
                                              {"fast math", Scope::FastMath},
                                              {"signed 64 bits", Scope::SignedLong}};
    return {QRegularExpression(QRegularExpression::anchoredPattern(row["cuda"])),
            {.becomes = row["becomes"],
             .scope = scopes.value(row["where"], Scope::Types),
             .types = QRegularExpression(QRegularExpression::anchoredPattern(row["where"])),
             .failsAs = valueNamed<Failure>(row["fails_as"], "builtins.csv"),
             .difference = Message::phrase(row["difference"]),
             .fixDiffers = row["fix_differs"].isEmpty() ? Message() : Message::phrase(row["fix_differs"])}};
}

} // namespace

std::optional<BuiltinReplacement> replacementOfBuiltin(const QString& name)
{
    static const QList<BuiltinRow> rows = mapped(readCatalogTable("builtins.csv"), builtinRowOf);
    static const QRegularExpression any(
        mapped(rows, [](const BuiltinRow& row) { return row.names.pattern(); }).join('|'));
    if (!any.match(name).hasMatch())
        return std::nullopt;
    const BuiltinRow& row =
        *std::ranges::find_if(rows, [&](const BuiltinRow& each) { return each.names.match(name).hasMatch(); });
    BuiltinReplacement replacement = row.replacement;
    replacement.becomes = QString(name).replace(row.names, replacement.becomes);
    return replacement;
}

} // namespace portside
