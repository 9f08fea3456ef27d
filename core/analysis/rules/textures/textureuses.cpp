// SPDX-License-Identifier: GPL-3.0-or-later
#include "textureuses.h"

#include "core/base/util/lists.h"

namespace portside {
namespace {

struct TextureRow {
    QRegularExpression names;
    TextureUse use;
};

TextureRow textureRowOf(const CsvRecord& row)
{
    static const QStringList kinds{"fetch", "create", "handle", "object", "array", "copy", "uncovered", "interop"};
    return {QRegularExpression(QRegularExpression::anchoredPattern(row["cuda"])),
            {.kind = TextureUse::Kind(kinds.indexOf(row["kind"])),
             .supportName = row["name"],
             .hasIntegerForm = row["integer_handles"] == "yes"}};
}

std::optional<TextureUse> textureUseAt(const ProgramFile& file, int index)
{
    static const QList<TextureRow> rows = mapped(readCatalogTable("textures.csv"), textureRowOf);
    static const QRegularExpression any(
        mapped(rows, [](const TextureRow& row) { return row.names.pattern(); }).join('|'));
    const QString name = file.text().text(index);
    if (!any.match(name).hasMatch())
        return std::nullopt;
    const TextureRow& row =
        *std::ranges::find_if(rows, [&](const TextureRow& each) { return each.names.match(name).hasMatch(); });
    TextureUse use = row.use;
    use.place = {&file, file.text().token(index).range};
    use.name = name;
    use.supportName = QString(name).replace(row.names, use.supportName);
    return use;
}

// A header that describes a copy ties together all the units that include it.
void dropCopiesWithoutArrays(QList<TextureUse>& uses)
{
    QSet<const PlannedUnit*> units;
    QSet<const ProgramFile*> files;
    for (qsizetype known = -1; known != files.size();) {
        known = files.size();
        for (const TextureUse& use : std::as_const(uses)) {
            const ProgramFile* file = use.place.file;
            const bool joins = use.kind == TextureUse::Kind::Copy
                                   ? std::ranges::any_of(file->units, [&](auto* unit) { return units.contains(unit); })
                                   : use.kind == TextureUse::Kind::Array;
            if (joins && !files.contains(file)) {
                files << file;
                units.unite({file->units.begin(), file->units.end()});
            }
        }
    }
    // Nothing tells what a file that no unit reaches is used with.
    uses.removeIf([&](const TextureUse& use) {
        return use.kind == TextureUse::Kind::Copy && !files.contains(use.place.file) &&
               !use.place.file->units.isEmpty();
    });
}

} // namespace

QList<TextureUse> findTextureUses(const RuleInputs& inputs)
{
    QMap<std::pair<QString, int>, TextureUse> found;
    const auto add = [&](const Place& place) {
        if (const std::optional<TextureUse> use = textureUseAt(*place.file, place.token()))
            found.insert({place.file->path(), place.range.begin}, *use);
    };
    for (const ApiUse& use : inputs.apiUses) {
        if (use.kind == ApiKind::Name && use.verdict != ApiMapping::Pasted && !(use.entry && use.entry->isTeamMapping))
            add({use.file, use.range});
    }
    // Device functions have no prefix of NVIDIA's, and Clang resolves them only with a toolkit.
    for (const Mention& mention : inputs.mentions.of("api.texture"))
        add(mention.place);
    QList<TextureUse> uses = found.values();
    dropCopiesWithoutArrays(uses);
    return uses;
}

QSet<QString> textureReferencesIn(const Program& program)
{
    QSet<QString> names;
    for (const auto& [path, file] : program.files()) {
        const SourceText& text = file.text();
        for (int index = 0; index < text.tokenCount(); ++index) {
            if (text.spelling(index) != "texture" || text.spelling(index + 1) != "<")
                continue;
            while (index < text.tokenCount() && !text.spelling(index).starts_with('>') && text.spelling(index) != ";")
                ++index;
            for (bool more = text.spelling(index) != ";"; more && text.isIdentifier(index + 1); index += 2) {
                names << text.text(index + 1);
                more = text.spelling(index + 2) == ",";
            }
        }
    }
    return names;
}

} // namespace portside
