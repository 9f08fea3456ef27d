// SPDX-License-Identifier: GPL-3.0-or-later
#include "pastednames.h"

#include "core/base/util/lists.h"

namespace portside {
namespace {

/// A token of a file.
using PastedPiece = std::pair<const ProgramFile*, int>;

QString textOfPiece(const PastedPiece& piece)
{
    return piece.first->text().text(piece.second);
}

QString pastedSpellingOf(const QList<PastedPiece>& pieces)
{
    return mapped(pieces, textOfPiece).join(QString());
}

/// One name that a `##` chain builds.
struct Paste {
    PastedPiece chain;
    QList<PastedPiece> pieces;
    /// What it must spell after the translation.
    QString wanted;
    bool hasEquivalent = true;
};

/// Follows a macro's parameters to the arguments of its uses, also through other macros.
class PasteFinder {
public:
    explicit PasteFinder(const Program& program) : m_program(program) {}

    void addChainsOf(const ProgramFile& file, QList<Paste>& pastes)
    {
        const SourceText& text = file.text();
        if (!text.bytes().contains("##"))
            return;
        for (int index = 0; index < text.tokenCount(); ++index) {
            if (text.spelling(index + 1) != "##" || !text.isIdentifier(index) || !text.directiveOf(index) ||
                !file.isCompiledForAmd(text.token(index).range.begin))
                continue;
            QList<PastedPiece> chain{{&file, index}};
            for (; text.spelling(index + 1) == "##"; index += 2)
                chain.append({&file, index + 2});
            for (const QList<PastedPiece>& pieces : bind(chain, chain.first(), 0))
                pastes.append({chain.first(), pieces});
        }
    }

private:
    const QList<PastedPiece>& usesOf(const QString& macro)
    {
        const auto [uses, isNew] = m_uses.try_emplace(macro);
        const QByteArray name = macro.toUtf8();
        for (const auto& [path, file] : m_program.files()) {
            const SourceText& text = file.text();
            for (qsizetype at = isNew ? text.bytes().indexOf(name) : -1; at >= 0;
                 at = text.bytes().indexOf(name, at + 1)) {
                const int index = text.tokenAt(int(at));
                if (text.token(index).range == Range{int(at), int(at + name.size())} &&
                    text.spelling(index + 1) == "(" && text.spelling(index - 1) != "define" &&
                    file.isCompiledForAmd(int(at)))
                    uses->second.append({&file, index});
            }
        }
        return uses->second;
    }

    /// Replaces the parameters of the macro that holds `inside`.
    QList<QList<PastedPiece>> bind(const QList<PastedPiece>& pieces, const PastedPiece& inside, int depth)
    {
        constexpr int deepestMacro = 6;
        constexpr int mostNames = 2000;
        const SourceText& text = inside.first->text();
        const Directive* macro = text.directiveOf(inside.second);
        const auto isParameter = [&](const PastedPiece& piece) {
            return macro && piece.first == inside.first && text.directiveOf(piece.second) == macro &&
                   text.isMacroParameter(piece.second);
        };
        if (std::ranges::none_of(pieces, isParameter))
            return {pieces};
        const QStringList parameters =
            mapped(text.argumentsAt(macro->operand() + 1), [&](int first) { return text.text(first); });
        QList<QList<PastedPiece>> bound;
        for (const PastedPiece& use :
             depth < deepestMacro ? usesOf(text.text(macro->operand())) : QList<PastedPiece>()) {
            const QList<int> arguments = use.first->text().argumentsAt(use.second + 1);
            const auto argumentFor = [&](const PastedPiece& piece) {
                return isParameter(piece)
                           ? PastedPiece{use.first, arguments.value(parameters.indexOf(textOfPiece(piece)), -1)}
                           : piece;
            };
            if (bound.size() < mostNames)
                bound += bind(mapped(pieces, argumentFor), use, depth + 1);
        }
        return bound;
    }

    const Program& m_program;
    std::map<QString, QList<PastedPiece>> m_uses;
};

/// Chooses a new text for each piece, so that as many pastes as possible spell what they must.
class PieceRenamer {
public:
    explicit PieceRenamer(const QList<Paste>& pastes)
    {
        for (const Paste& paste : pastes) {
            for (const PastedPiece& piece : paste.pieces)
                m_pastesOf[piece].append(&paste);
        }
        // Most names differ only in their prefix. The others, such as hipHostFree, also need another last piece.
        for (const Paste& paste : pastes)
            renameFirstPiece(paste);
        for (const Paste& paste : pastes)
            renameLastPiece(paste);
    }

    bool isRight(const Paste& paste) const { return renamed(paste.pieces) == paste.wanted; }
    const QHash<PastedPiece, QString>& texts() const { return m_texts; }

private:
    QString renamed(const QList<PastedPiece>& pieces) const
    {
        return mapped(pieces, [this](const PastedPiece& piece) { return m_texts.value(piece, textOfPiece(piece)); })
            .join(QString());
    }

    // A piece stays if the project's own names are built from it too.
    void renameFirstPiece(const Paste& paste)
    {
        const PastedPiece& first = paste.pieces.first();
        const QString rest = renamed(paste.pieces.mid(1));
        if (isRight(paste) || m_texts.contains(first) || !paste.wanted.endsWith(rest) || paste.wanted == rest)
            return;
        const auto isOwnName = [](const Paste* other) {
            return other->hasEquivalent && other->wanted == pastedSpellingOf(other->pieces);
        };
        if (std::ranges::none_of(m_pastesOf[first], isOwnName))
            m_texts.insert(first, paste.wanted.chopped(rest.size()));
    }

    void renameLastPiece(const Paste& paste)
    {
        const PastedPiece& last = paste.pieces.last();
        const QString start = renamed(paste.pieces.first(paste.pieces.size() - 1));
        const auto needsTheSame = [&](const Paste* other) { return other->wanted == paste.wanted; };
        if (!isRight(paste) && paste.hasEquivalent && paste.wanted.startsWith(start) && paste.wanted != start &&
            std::ranges::all_of(m_pastesOf[last], needsTheSame))
            m_texts.insert(last, paste.wanted.mid(start.size()));
    }

    QHash<PastedPiece, QList<const Paste*>> m_pastesOf;
    QHash<PastedPiece, QString> m_texts;
};

} // namespace

PastedNames::PastedNames(const Program& program)
{
    QList<Paste> pastes;
    PasteFinder finder(program);
    for (const auto& [path, file] : program.files())
        finder.addChainsOf(file, pastes);
    const Catalog& catalog = program.catalog();
    for (Paste& paste : pastes) {
        const QString name = pastedSpellingOf(paste.pieces);
        const CatalogEntry* entry = catalog.find(name);
        const Library* library = entry ? catalog.library(entry->library) : nullptr;
        const bool isRenamed = library && library->translated && !entry->hip.name.isEmpty();
        paste.wanted = isRenamed ? entry->hip.name : name;
        paste.hasEquivalent = isRenamed || !entry;
    }
    const PieceRenamer renamer(pastes);
    for (const auto& [piece, text] : renamer.texts().asKeyValueRange())
        m_renames.append({piece.first, piece.first->text().token(piece.second).range, text});
    for (const Paste& paste : std::as_const(pastes)) {
        const bool isRight = paste.hasEquivalent && renamer.isRight(paste);
        const std::pair chain(paste.chain.first, paste.chain.first->text().token(paste.chain.second).range.begin);
        (isRight ? m_translated : m_left) << pastedSpellingOf(paste.pieces);
        m_chains.insert(chain, m_chains.value(chain, true) && isRight);
    }
}

} // namespace portside
