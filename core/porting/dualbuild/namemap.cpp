// SPDX-License-Identifier: GPL-3.0-or-later
#include "namemap.h"

#include "core/analysis/program/replacements.h"
#include "core/base/util/files.h"
#include "core/base/util/programs.h"
#include "core/source/catalog/supportheaders.h"
#include "core/source/lexer/callsyntax.h"
#include "core/source/lexer/declarednames.h"
#include "core/source/lexer/edits.h"

namespace portside {
namespace {

const QString warpSizeName = "warpSize";
// With a qualifier, the macro would break a project's own variables and members of that name.
const QString globalWarpSize = "hip_compat_warpSize";

bool isSupportName(const QString& replacement)
{
    return replacement.startsWith("hip_compat");
}

bool isInCondition(const SourceText& text, int token)
{
    const Directive* directive = text.directiveOf(token);
    return directive && (directive->kind == DirectiveKind::If || directive->kind == DirectiveKind::Elif);
}

// In an `#if`, a macro has the effect of the rename, unless the question is whether the name is defined. Other
// libraries' headers test the compiler's macros and the versions too.
bool isTestedAsMacro(const SourceText& text, int token)
{
    const QString name = text.text(token);
    const int before = token - (text.spelling(token - 1) == "(" ? 2 : 1);
    return isInCondition(text, token) &&
           (text.spelling(before) == "defined" || text.spelling(before).ends_with("def") || name.startsWith('_') ||
            name.contains("VER"));
}

bool isDefinedAt(const SourceText& text, int token)
{
    const Directive* directive = text.directiveOf(token);
    return directive && directive->operand() == token &&
           (directive->kind == DirectiveKind::Define || text.spelling(token - 1) == "undef");
}

bool isPasted(const SourceText& text, int token)
{
    return text.spelling(token - 1) == "##" || text.spelling(token + 1) == "##";
}

// The translation replaces some built-ins only where the types ask for it, but their replacements suit every call.
bool isReplacedInPart(const QString& name)
{
    const std::optional<BuiltinReplacement> builtin = replacementOfBuiltin(name);
    return name == "__syncwarp" || (builtin && builtin->scope != BuiltinReplacement::Scope::Everywhere);
}

// These support functions pass what they do not deal with on to HIP's.
bool passesThrough(const QString& name)
{
    return name.contains("Memcpy") || name.endsWith("GetAttribute") || name.endsWith("SetLimit");
}

QString mostCommon(const QMap<QString, int>& counts)
{
    const auto most = std::max_element(counts.begin(), counts.end());
    return most == counts.end() ? QString() : most.key();
}

/// What the translation makes of one name throughout the repository.
struct NameUses {
    QMap<QString, int> renames;
    QMap<QString, int> replacements;
    /// The project tests or defines it as a macro.
    bool isOwnMacro = false;
    /// The project declares a function of this name.
    bool isOverloaded = false;
    /// Some use must not get the support header's meaning.
    bool hasOtherMeaning = false;
};

class NameMapper {
public:
    NameMapper(QList<SharedSource>& sources, const TorchRenames& torch, const QHash<QString, QString>& merged)
        : m_sources(sources), m_torch(torch), m_merged(merged)
    {
    }

    NameMap run()
    {
        for (const SharedSource& source : std::as_const(m_sources))
            countEdits(source);
        for (const SharedSource& source : std::as_const(m_sources))
            examineOtherUses(source);
        for (const auto& [name, uses] : m_uses.asKeyValueRange())
            choose(name, uses);
        for (SharedSource& source : m_sources) {
            source.edits.removeIf([&](const Edit& edit) { return take(source, edit); });
            for (Edit& edit : source.edits)
                keep(source, edit);
        }
        return m_map;
    }

private:
    /// The token of a name that a macro could replace as the edit does, or -1.
    int macroSiteOf(const SharedSource& source, const Edit& edit) const
    {
        static const QRegularExpression oneName(R"(^((hip_compat::)?[A-Za-z_]\w*)?\z)");
        const SourceText& text = source.text;
        const int token = source.nameReplacedBy(edit);
        const QString replacement = QString::fromUtf8(edit.replacement);
        if (token < 0 || !replacement.contains(oneName) || isPasted(text, token) || isTestedAsMacro(text, token) ||
            m_torch.renamesName(source, token))
            return -1;
        // Any other edit of a name is a person's, or renames an argument that a macro pastes.
        const QString name = text.text(token);
        const std::optional<BuiltinReplacement> builtin = replacementOfBuiltin(name);
        const bool isCudasName =
            edit.isRename || isSupportName(replacement) || (builtin && builtin->becomes == replacement);
        const bool isInCLibrary = isReplacedInPart(name) && !name.startsWith("__");
        return isCudasName && name != "cuda" && !isInCLibrary ? token : -1;
    }

    void countEdits(const SharedSource& source)
    {
        static const QRegularExpression unqualifiedName(R"((?<!hip_compat::)\b[A-Za-z_]\w*)");
        for (const Edit& edit : source.edits) {
            const QString replacement = QString::fromUtf8(edit.replacement);
            for (const QRegularExpressionMatch& name : unqualifiedName.globalMatch(replacement))
                m_writtenNames << name.captured();
            const int token = macroSiteOf(source, edit);
            if (token < 0)
                continue;
            NameUses& uses = m_uses[source.text.text(token)];
            ++(isSupportName(replacement) ? uses.replacements : uses.renames)[replacement];
        }
    }

    void examineOtherUses(const SharedSource& source)
    {
        const SourceText& text = source.text;
        for (int token = 0; token < text.tokenCount(); ++token) {
            const Range range = text.token(token).range;
            const auto uses = text.isIdentifier(token) ? m_uses.find(text.text(token)) : m_uses.end();
            if (uses == m_uses.end() || !source.isCompiledForAmd(range.begin) || isPasted(text, token))
                continue;
            // A definition that no unit sees is for an older toolkit.
            if (isDefinedAt(text, token))
                uses->isOwnMacro |= !anyContains(source.record->skipped, range.begin);
            else if (isTestedAsMacro(text, token))
                uses->isOwnMacro = true;
            else if (!uses->replacements.isEmpty() && roleOfName(text, token) == NameRole::Function &&
                     replacementOfBuiltin(uses.key()))
                uses->isOverloaded = true;
            else if (!uses->replacements.isEmpty() && !overlapsAny(range, source.edits))
                uses->hasOtherMeaning |= !toleratesReplacement(source, token);
        }
    }

    bool toleratesReplacement(const SharedSource& source, int token) const
    {
        const SourceText& text = source.text;
        const QString name = text.text(token);
        if (name != warpSizeName)
            return m_torch.renamesName(source, token) ||
                   (isReplacedInPart(name) && roleOfName(text, token) == NameRole::Call);
        const auto declaresIt = [](const SharedSource& each) {
            return each.text.bytes().contains("warpSize") &&
                   std::ranges::any_of(declaringTokens(each.text),
                                       [&](int declared) { return each.text.spelling(declared) == "warpSize"; });
        };
        return roleOfName(text, token) == NameRole::Foreign ? std::ranges::any_of(m_sources, declaresIt)
                                                            : declaresIt(source);
    }

    bool isUsedByProject(const QString& name) const
    {
        const QRegularExpression word("(?<!hip_compat::)\\b" + name + "\\b");
        return std::ranges::any_of(m_sources, [&](const SharedSource& source) {
            return QString::fromLatin1(source.text.bytes()).contains(word);
        });
    }

    void choose(const QString& name, const NameUses& uses)
    {
        const auto merged = m_merged.constFind(name);
        const bool isMerged = merged != m_merged.cend();
        if (uses.isOverloaded)
            m_map.overloadedByProject << name;
        if (isMerged && isSupportName(*merged)) {
            m_map.replacements.insert(name, *merged);
            return;
        }
        if (uses.isOwnMacro && !isMerged)
            return;
        const QString rename = isMerged ? *merged : mostCommon(uses.renames);
        const QString replacement = mostCommon(uses.replacements);
        if (isMerged || !uses.renames.isEmpty())
            m_map.renames.insert(name, rename);
        const bool isWritten = m_writtenNames.contains(name) && !isReplacedInPart(name);
        const bool collides = uses.isOverloaded && isUsedByProject(replacement.section("::", -1));
        if (!replacement.isEmpty() && !uses.hasOtherMeaning && !isWritten && !collides &&
            (passesThrough(name) || uses.replacements[replacement] >= uses.renames.value(rename)))
            m_map.replacements.insert(name, name == warpSizeName ? globalWarpSize : replacement);
    }

    bool isMapped(const SharedSource& source, const QString& name, const QString& replacement) const
    {
        const bool isReplaced = m_map.replacements.contains(name);
        // A person may have changed a merged macro, or the patch may have been made with other fixes.
        if (const auto merged = m_merged.constFind(name);
            merged != m_merged.cend() && (isSupportName(*merged) || !isSupportName(replacement)) &&
            (isSupportName(*merged) || replacement == mostCommon(m_uses[name].renames)))
            return true;
        if (isSupportName(replacement))
            return isReplaced && (name == warpSizeName || m_map.replacements[name] == replacement);
        return m_map.renames.contains(name) && m_map.renames[name] == replacement &&
               (!isReplaced || passesThrough(name) || source.record->path.endsWith(".c"));
    }

    bool take(const SharedSource& source, const Edit& edit)
    {
        const QString original = source.text.text(edit.range).trimmed();
        const QString replacement = QString::fromUtf8(edit.replacement);
        const bool isQualifiedOnly = replacement == "hip_compat::" + original;
        if (isQualifiedOnly && original.section("::", 0, 0) == "cuda") {
            m_map.aliasesLibcudacxx = true;
        } else if (isQualifiedOnly && !overloadsOf(original).isEmpty()) {
            m_map.overloads << original;
        } else if (macroSiteOf(source, edit) < 0 || !isMapped(source, original, replacement)) {
            return false;
        }
        needSupportFor(source, edit.range.begin,
                       m_map.replacements.contains(original) && original != warpSizeName
                           ? m_map.replacements[original].toUtf8()
                           : edit.replacement);
        return true;
    }

    // In the text of an edit, a macro would also replace the name after `hip_compat::`.
    void keep(const SharedSource& source, Edit& edit)
    {
        static const QRegularExpression qualified(R"(\bhip_compat::(\w+))");
        static const QRegularExpression defaultArgument(R"(, hip(Memcpy\w+)$)");
        // nvcc reads this edit too, so it gets CUDA's spelling.
        if (const QRegularExpressionMatch kind = defaultArgument.match(QString::fromUtf8(edit.replacement));
            edit.suitsNvcc && kind.hasMatch()) {
            m_map.renames.insert("cuda" + kind.captured(1), "hip" + kind.captured(1));
            edit.replacement.replace("hipMemcpy", "cudaMemcpy");
        }
        needSupportFor(source, edit.range.begin, edit.replacement);
        for (const QRegularExpressionMatch& match : qualified.globalMatch(QString::fromUtf8(edit.replacement))) {
            const QString name = match.captured(1);
            if (m_map.replacements.contains(name)) {
                const QRegularExpression whole(match.captured() + R"(\b)");
                edit.replacement = QString::fromUtf8(edit.replacement)
                                       .replace(whole, name == warpSizeName ? globalWarpSize : name)
                                       .toUtf8();
            }
        }
    }

    void needSupportFor(const SharedSource& source, int offset, const QByteArray& code)
    {
        for (const QString& header : supportHeadersDeclaring(supportNamesIn(code))) {
            m_map.supportHeaders << header;
            if (source.isSeenByHostCompiler(offset) ||
                (source.isInHostUnit && !readBytes(resourcePath(supportFolder + '/' + header)).contains("__device__")))
                m_map.hostSupportHeaders << header;
        }
    }

    QList<SharedSource>& m_sources;
    const TorchRenames& m_torch;
    const QHash<QString, QString>& m_merged;
    QMap<QString, NameUses> m_uses;
    /// The names that the translation itself writes, and means as HIP's.
    QSet<QString> m_writtenNames;
    NameMap m_map;
};

} // namespace

bool NameMap::hidesBuiltin(const QString& name)
{
    const CatalogEntry* entry = Catalog::bundled().find(name);
    return !entry || entry->hip.name.isEmpty() || entry->hip.name == name;
}

NameMap takeNames(QList<SharedSource>& sources, const TorchRenames& torch, const QHash<QString, QString>& merged)
{
    return NameMapper(sources, torch, merged).run();
}

QByteArray overloadsOf(const QString& name)
{
    static const QStringList paragraphs =
        QString::fromUtf8(readBytes(resourcePath("hip_build/overloads.h"))).trimmed().split("\n\n");
    using enum BuiltinReplacement::Scope;
    if (const auto builtin = replacementOfBuiltin(name);
        builtin && (builtin->scope == Host || builtin->scope == HostOrFloat))
        return paragraphs.filter("@NAME@").join("").replace("@NAME@", name).toUtf8();
    return paragraphs.filter("hip_compat::" + name + '(').join("\n\n").toUtf8();
}

} // namespace portside
