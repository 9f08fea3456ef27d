// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/source/lexer/statementbounds.h"
#include "core/source/lexer/tokenspans.h"
#include "dialectfinders.h"

#include <QRegularExpression>

namespace portside {
namespace {

/// The token after the specifier at `index`, or `index` itself if it belongs to the type.
int afterSpecifier(const SourceText& text, int index)
{
    static const QRegularExpression word("^(static|__shared__|__device__)$");
    static const QRegularExpression attribute("^(__align__|alignas|__attribute__)$");
    if (text.text(index).contains(attribute))
        return std::max(index, text.closerOf(index + 1)) + 1;
    return index + int(text.text(index).contains(word));
}

/// The tokens of one variable in a declaration: its name, and the comma or semicolon after its extents.
struct Declarator {
    int name = 0;
    int end = 0;
};

/// Empty unless each declarator is a name with or without extents.
QList<Declarator> declaratorsFrom(const SourceText& text, int first)
{
    QList<Declarator> declarators;
    for (int index = first; index < text.tokenCount() && (index == first || text.spelling(index - 1) != ";"); ++index) {
        const std::string_view word = text.spelling(index);
        if (word == "<") {
            index = std::max(index, text.tokenAt(templateArgumentsAt(text, index).end));
        } else if (word == "(" || word == "[") {
            index = std::max(index, text.closerOf(index));
        } else if (word == "," || word == ";") {
            int name = index - 1;
            while (text.spelling(name) == "]")
                name = openerOf(text, name) - 1;
            if (!text.isIdentifier(name) || (!declarators.isEmpty() && declarators.last().end != name - 1))
                return {};
            declarators.append({name, index});
        } else if (word == "=" || word == "{" || word == "*") {
            return {};
        }
    }
    return declarators;
}

// `__shared__ T x[N];` becomes `__shared__ Uninitialized<T[N]> x_storage; static constexpr auto& x = x_storage.value;`.
// As the reference is a constant, lambdas need not capture it.
QList<Edit> storageEdits(const SourceText& text, int first, const QList<Declarator>& declarators)
{
    int type = first;
    while (afterSpecifier(text, type) > type)
        type = afterSpecifier(text, type);
    QList<Edit> edits;
    QByteArray moved;
    for (int index = type; index < declarators.first().name; ++index) {
        const int next = std::max(index + 1, afterSpecifier(text, index));
        const Range range{text.token(index).range.begin, text.token(next).range.begin};
        const bool isSpecifier = afterSpecifier(text, index) > index;
        if (isSpecifier) {
            moved += text.bytes().mid(range.begin, range.size());
            edits.append({range, {}});
        }
        index = next - 1;
    }
    const QByteArray opening = moved + "hip_compat::Uninitialized<";
    const int typeStart = text.token(type).range.begin;
    const QByteArray specifiers = text.text(Range{text.token(first).range.begin, typeStart}).toUtf8();
    edits.prepend({{typeStart, typeStart}, opening.simplified()});
    // A copy of the type's text would miss its renames.
    QByteArray elementType;
    for (const Declarator& declarator : declarators) {
        const QByteArray name = text.text(declarator.name).toUtf8();
        QByteArray storage = name + "_storage";
        while (text.bytes().contains(storage))
            storage += '_';
        Range replaced = text.token(declarator.name).range;
        const bool isFirst = &declarator == &declarators.first();
        if (isFirst && text.bytes()[replaced.begin - 1] == ' ' && edits.last().range.end < replaced.begin)
            --replaced.begin;
        edits.append({replaced, isFirst ? QByteArray() : (specifiers + opening + elementType).simplified()});
        elementType = isFirst ? "typename decltype(" + storage + ")::Element" : elementType;
        edits.append({text.token(declarator.end).range,
                      "> " + storage + "; static constexpr auto& " + name + " = " + storage + ".value;"});
    }
    return edits;
}

bool holdsRandomState(CXType type)
{
    type = clang_getCanonicalType(type);
    if (const CXType element = clang_getArrayElementType(type); element.kind != CXType_Invalid)
        return holdsRandomState(element);
    const CXCursor record = clang_getCursorDefinition(clang_getTypeDeclaration(type));
    const auto holdsOne = [](CXCursor member) {
        return member.kind == CXCursor_FieldDecl && holdsRandomState(clang_getCursorType(member));
    };
    return type.kind == CXType_Record &&
           (spellingOf(record).startsWith("curandState") || std::ranges::any_of(childrenOf(record), holdsOne));
}

bool declareAsStorage(const SourcePosition& name, FileTable& files)
{
    if (!name.inRepository())
        return false;
    const SourceText& text = files.repairs().originalOf(name.file->path);
    const int first = startOfStatement(text, text.tokenAt(name.offset));
    const QList<Declarator> declarators = declaratorsFrom(text, first);
    if (declarators.isEmpty() || declarators.first().name == first)
        return false;
    const Range range = text.rangeOf(first, declarators.last().end);
    // The reference would change what `decltype` gives.
    const auto isAskedForType = [&](const Declarator& declarator) {
        const QString name = QRegularExpression::escape(text.text(declarator.name));
        return QString::fromLatin1(text.bytes())
            .contains(QRegularExpression(R"(decltype\s*\(\s*)" + name + R"(\s*\))"));
    };
    return text.text(range).contains("__shared__") && std::ranges::none_of(declarators, isAskedForType) &&
           files.repairs().add(name.file->path,
                               {DialectUse::Kind::SharedInitialiser, range, storageEdits(text, first, declarators)});
}

} // namespace

bool repairSharedVariable(const ClangDiagnostic& diagnostic, FileTable& files)
{
    return diagnostic.text.startsWith("initialization is not supported for __shared__") &&
           declareAsStorage(files.spelledAt(diagnostic.location), files);
}

void repairSharedState(CXCursor variable, FileTable& files)
{
    if (sharedBytesOf(variable) >= 0 && clang_Cursor_getStorageClass(variable) != CX_SC_Extern &&
        holdsRandomState(clang_getCursorType(variable)))
        declareAsStorage(files.spelledAt(clang_getCursorLocation(variable)), files);
}

} // namespace portside
