// SPDX-License-Identifier: GPL-3.0-or-later
#include "mentions.h"

#include "core/base/util/lists.h"

namespace portside {
namespace {

struct Pattern {
    Feature feature;
    QRegularExpression names;
    /// `name`, `call`, or the namespace that it must be in: `groups` or `wmma`.
    QString context;
};

const QList<Pattern>& patterns()
{
    static const QList<Pattern> all = mapped(readCatalogTable("features.csv"), [](const CsvRecord& row) {
        return Pattern{{row["rule"], row["feature"], row["replaces"] == "yes", row["rocm"], row["hip"], row["advice"]},
                       QRegularExpression(QRegularExpression::anchoredPattern(row["pattern"])),
                       row["context"]};
    });
    return all;
}

class Matcher {
public:
    Matcher(const Program& program) : m_program(program)
    {
        for (const auto& [path, file] : program.files())
            readAliases(file.text());
    }

    const Pattern* patternFor(const QString& name)
    {
        static const QRegularExpression any(
            mapped(patterns(), [](const Pattern& pattern) { return pattern.names.pattern(); }).join('|'));
        auto known = m_patternOf.find(name);
        if (known == m_patternOf.end()) {
            const auto matches = [&](const Pattern& pattern) { return pattern.names.match(name).hasMatch(); };
            known = m_patternOf.insert(name, any.match(name).hasMatch() ? &*std::ranges::find_if(patterns(), matches)
                                                                        : nullptr);
        }
        return *known;
    }

    bool refersToFeature(const Pattern& pattern, const ProgramFile& file, int index) const
    {
        const SourceText& text = file.text();
        const QString name = text.text(index);
        if (text.spelling(index - 1) == "." || text.spelling(index - 1) == "->" || text.spelling(index - 1) == "define")
            return false;
        const QList<ToolkitUse> resolved =
            file.facts ? file.facts->toolkitUses.values(text.token(index).range.begin) : QList<ToolkitUse>();
        if (m_namespaces.contains(pattern.context)) {
            const QSet<QString> spellings = m_namespaces[pattern.context];
            const auto isInside = [&](const ToolkitUse& use) {
                return spellings.contains(use.scope.section("::", -1));
            };
            return (text.spelling(index - 1) == "::" && spellings.contains(text.text(index - 2))) ||
                   std::ranges::any_of(resolved, isInside);
        }
        if (pattern.context == "call" && text.spelling(index + 1) != "(" && text.spelling(index + 1) != "<")
            return false;
        return !resolved.isEmpty() || name.startsWith("__") || !isOwn(name, file);
    }

private:
    // Records namespace aliases such as `namespace cg = cooperative_groups;`.
    void readAliases(const SourceText& text)
    {
        for (int index = 0; index < text.tokenCount(); ++index) {
            if (text.spelling(index) != "namespace" || text.spelling(index + 2) != "=")
                continue;
            for (QSet<QString>& spellings : m_namespaces) {
                if (spellings.contains(text.text(text.argumentEnd(index + 3))))
                    spellings.insert(text.text(index + 1));
            }
        }
    }

    bool isOwn(const QString& name, const ProgramFile& file) const
    {
        return std::ranges::any_of(file.units, [&](const PlannedUnit* unit) {
            return std::ranges::any_of(m_program.filesParsedIn(*unit), [&](const QString& path) {
                const JoinedFile* facts = m_program.file(path)->facts;
                return facts && facts->ownNames.contains(name);
            });
        });
    }

    const Program& m_program;
    QHash<QString, const Pattern*> m_patternOf;
    QHash<QString, QSet<QString>> m_namespaces{{"groups", {"cooperative_groups", "cg"}},
                                               {"wmma", {"wmma", "precision"}}};
};

// Such code borrows CUDA's names, and is not what is ported.
bool isSyclBackEnd(const ProgramFile& file)
{
    return file.path().contains("sycl", Qt::CaseInsensitive) &&
           std::ranges::none_of(file.units, [](const PlannedUnit* each) { return each->unit.hasDeviceCode(); });
}

} // namespace

Mentions::Mentions(const Program& program, const OwnNames& ownNames)
{
    Matcher matcher(program);
    for (const auto& [path, file] : program.files()) {
        if (isSyclBackEnd(file))
            continue;
        const SourceText& text = file.text();
        for (const IncludeLine& include : text.includes()) {
            const Pattern* pattern = include.header.endsWith(".h") ? matcher.patternFor(include.header) : nullptr;
            if (pattern && !file.includeTargets.contains(include.range.begin))
                add({&pattern->feature, {&file, {include.range.begin + 1, include.range.end - 1}}, include.header});
        }
        for (int index = 0; index < text.tokenCount(); ++index) {
            const QString name = text.isIdentifier(index) ? text.text(index) : QString();
            const Pattern* pattern = name.isEmpty() ? nullptr : matcher.patternFor(name);
            if (pattern && !ownNames.isShimmed(name, file) && matcher.refersToFeature(*pattern, file, index))
                add({&pattern->feature, {&file, text.token(index).range}, name});
        }
    }
}

void Mentions::add(const Mention& mention)
{
    if (!mention.place.isCompiledForAmd() || mention.place.file->selectsNvccWorkaround(mention.name))
        return;
    m_byRule[mention.feature->rule].append(mention);
    if (mention.feature->replacesNameFinding)
        m_explained.insert(mention.place);
}

} // namespace portside
