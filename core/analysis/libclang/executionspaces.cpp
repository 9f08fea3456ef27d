// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/lists.h"
#include "core/source/lexer/statementbounds.h"
#include "core/source/lexer/tokenspans.h"
#include "dialectfinders.h"

#include <QSet>

namespace portside {
namespace {

using Specifiers = QSet<QString>;

QString specifierOf(CXCursor attribute)
{
    switch (attribute.kind) {
    case CXCursor_CUDAHostAttr: return "__host__";
    case CXCursor_CUDADeviceAttr: return "__device__";
    case CXCursor_CUDAGlobalAttr: return "__global__";
    default: return {};
    }
}

Specifiers specifiersOf(CXCursor function)
{
    const QStringList words = mapped(childrenOf(function), specifierOf);
    return Specifiers(words.begin(), words.end()) - Specifiers{QString()};
}

/// The first token of a function's declaration that follows its template headers, linkage and attributes.
int afterHeaders(const SourceText& text, int index)
{
    while (true) {
        const std::string_view word = text.spelling(index);
        if (word == "template" && text.spelling(index + 1) == "<")
            index = std::max(index, text.tokenAt(templateArgumentsAt(text, index + 1).end)) + 1;
        else if (word == "[")
            index = std::max(index, text.closerOf(index)) + 1;
        else if (word == "template" || word == "extern" || text.token(index).kind == TokenKind::String)
            ++index;
        else
            return index;
    }
}

class ExecutionSpaceRepairer {
public:
    ExecutionSpaceRepairer(const DeclaredFunctions& functions, FileTable& files)
        : m_functions(functions), m_files(files)
    {
    }

    bool run(const QList<ClangDiagnostic>& diagnostics)
    {
        QHash<std::pair<const void*, QString>, QList<CXCursor>> bySignature;
        for (const CXCursor function : m_functions.all()) {
            if (clang_Cursor_getNumTemplateArguments(function) <= 0 || function.kind == CXCursor_FunctionTemplate)
                bySignature[signatureOf(function)].append(function);
        }
        for (const QList<CXCursor>& declarations : std::as_const(bySignature))
            unify(declarations);
        for (const ClangDiagnostic& diagnostic : diagnostics) {
            const auto note = std::ranges::find_if(diagnostic.notes, [&](const ClangDiagnostic& each) {
                return each.text.endsWith("target attributes do not match") ||
                       (diagnostic.text.contains("' cannot overload __") && each.text.startsWith("previous"));
            });
            if (note != diagnostic.notes.end())
                matchTemplate(diagnostic.location, note->location);
        }
        return m_hasRepaired;
    }

private:
    static std::pair<const void*, QString> signatureOf(CXCursor function)
    {
        CXCursor scope = clang_getCursorSemanticParent(function);
        while (scope.kind == CXCursor_LinkageSpec)
            scope = clang_getCursorSemanticParent(scope);
        const auto typeOf = [](CXCursor cursor) { return toString(clang_getTypeSpelling(canonicalTypeOf(cursor))); };
        QStringList words{spellingOf(function), typeOf(function)};
        for (const CXCursor child :
             function.kind == CXCursor_FunctionTemplate ? childrenOf(function) : QList<CXCursor>()) {
            if (child.kind == CXCursor_TemplateTypeParameter || child.kind == CXCursor_NonTypeTemplateParameter)
                words << typeOf(child);
        }
        return {clang_getCanonicalCursor(scope).data[0], words.join(' ')};
    }

    // nvcc merges the specifiers of all declarations. To Clang each is another overload, and code with two
    // definitions was written for Clang.
    void unify(const QList<CXCursor>& declarations)
    {
        const qsizetype definitions = std::ranges::count_if(declarations, clang_isCursorDefinition);
        if (declarations.size() < 2 || definitions > 1 ||
            (definitions == 0 && std::ranges::none_of(declarations, clang_isInvalidDeclaration)))
            return;
        Specifiers wanted;
        for (const CXCursor declaration : declarations)
            wanted += specifiersOf(declaration);
        if (specifiersOf(declarations.first()).isEmpty() && wanted.contains("__device__"))
            wanted << "__host__";
        for (const CXCursor declaration : declarations)
            complete(declaration, wanted, declarations.first());
    }

    void matchTemplate(CXSourceLocation specialisation, CXSourceLocation primary)
    {
        const std::optional<CXCursor> declared = m_functions.namedAt(primary);
        if (!declared)
            return;
        const CXCursor pattern = *declared;
        const std::optional<CXCursor> special = m_functions.namedAt(specialisation);
        if (!special) {
            completeInstantiation(m_files.spelledAt(specialisation), specifiersOf(pattern));
            return;
        }
        Specifiers wanted = specifiersOf(pattern) + specifiersOf(*special);
        if (specifiersOf(pattern).isEmpty() && wanted.contains("__device__"))
            wanted << "__host__";
        complete(*special, wanted, pattern);
        complete(pattern, wanted, pattern);
    }

    // An explicit instantiation has no cursor, so only the specifiers that it spells out are known.
    void completeInstantiation(const SourcePosition& name, Specifiers wanted)
    {
        if (!name.inRepository())
            return;
        const SourceText& text = m_files.repairs().originalOf(name.file->path);
        const int start = startOfStatement(text, text.tokenAt(name.offset));
        for (int index = start; index < text.tokenAt(name.offset); ++index)
            wanted.remove(text.text(index));
        insert(name, start, spell(wanted));
    }

    static QString spell(const Specifiers& specifiers)
    {
        QStringList words{"__host__", "__device__", "__global__"};
        words.removeIf([&](const QString& word) { return !specifiers.contains(word); });
        return words.join(' ');
    }

    // A header that a host compiler reads too can have the specifiers only through the project's own macro.
    QString macrosFor(CXCursor donor)
    {
        QStringList words;
        for (const CXCursor child : childrenOf(donor)) {
            const SourcePosition position = m_files.writtenAt(clang_getCursorLocation(child));
            if (specifierOf(child).isEmpty() || !position.inRepository())
                continue;
            const SourceText& text = m_files.repairs().originalOf(position.file->path);
            if (text.spelling(text.tokenAt(position.offset) + 1) == "(")
                return {};
            words << text.text(text.tokenAt(position.offset));
        }
        words.removeDuplicates();
        return words.join(' ');
    }

    void complete(CXCursor function, const Specifiers& wanted, CXCursor donor)
    {
        const Specifiers own = specifiersOf(function);
        const SourcePosition name = m_files.spelledAt(clang_getCursorLocation(function));
        if (own == wanted || wanted == Specifiers{"__host__"} || (wanted.contains("__global__") && wanted.size() > 1) ||
            !name.inRepository())
            return;
        const SourceText& text = m_files.repairs().originalOf(name.file->path);
        const int nameToken = text.tokenAt(name.offset);
        const SourcePosition start = m_files.writtenAt(startOf(function));
        const int first = text.token(nameToken).inDirective || start.file != name.file
                              ? startOfStatement(text, nameToken)
                              : text.tokenAt(start.offset);
        const bool copies = own.isEmpty() && specifiersOf(donor) == wanted && !name.file->path.endsWith(".cu");
        const QString macros = copies ? macrosFor(donor) : QString();
        insert(name, first, macros.isEmpty() ? spell(wanted - own) : macros);
    }

    void insert(const SourcePosition& name, int first, const QString& words)
    {
        const SourceText& text = m_files.repairs().originalOf(name.file->path);
        const int offset = text.token(afterHeaders(text, first)).range.begin;
        if (!words.isEmpty() && offset <= name.offset) {
            m_hasRepaired |= m_files.repairs().add(name.file->path, {DialectUse::Kind::ExecutionSpace,
                                                                     text.token(text.tokenAt(name.offset)).range,
                                                                     {{{offset, offset}, words.toUtf8() + ' '}}});
        }
    }

    const DeclaredFunctions& m_functions;
    FileTable& m_files;
    bool m_hasRepaired = false;
};

} // namespace

bool repairExecutionSpaces(const QList<ClangDiagnostic>& diagnostics, const DeclaredFunctions& functions,
                           FileTable& files)
{
    return ExecutionSpaceRepairer(functions, files).run(diagnostics);
}

} // namespace portside
