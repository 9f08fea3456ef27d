// SPDX-License-Identifier: GPL-3.0-or-later
#include "factcollector.h"
#include "dialectfinders.h"
#include "enumerationuses.h"

#include "core/base/util/hash.h"
#include "core/base/util/lists.h"

#include <QMap>
#include <set>

namespace portside {
namespace {

class FactCollector {
public:
    FactCollector(CXTranslationUnit unit, FileTable& files, QList<CXCursor>& functions)
        : m_unit(unit), m_files(files), m_functions(functions)
    {
    }

    QList<FileFacts> run()
    {
        noteFile(clang_getFile(m_unit, toString(clang_getTranslationUnitSpelling(m_unit)).toUtf8()));
        visitChildren(clang_getTranslationUnitCursor(m_unit), [&](CXCursor top) {
            if (top.kind == CXCursor_InclusionDirective)
                noteFile(clang_getIncludedFile(top));
            if (m_files.fileOf(top).provenance == Provenance::Repository) {
                m_isInInstantiation = isInstantiation(top);
                note(top);
                visitChildren(top, [&](CXCursor cursor) { return note(cursor); });
            }
            return CXChildVisit_Continue;
        });
        noteSkippedRanges();
        for (FileFacts& facts : m_facts)
            facts.ownNames = sortedUnique(facts.ownNames);
        return m_facts.values();
    }

private:
    FileFacts& factsOf(const FileIdentity& file)
    {
        FileFacts& facts = m_facts[file.path];
        facts.path = file.path;
        return facts;
    }

    void noteFile(CXFile file)
    {
        const FileIdentity& identity = m_files.identify(file);
        if (identity.provenance != Provenance::Repository || !factsOf(identity).hash.isEmpty())
            return;
        size_t size = 0;
        const char* bytes = clang_getFileContents(m_unit, file, &size);
        if (bytes)
            factsOf(identity).hash = hashOfBytes(QByteArray::fromRawData(bytes, qsizetype(size)));
    }

    void noteSkippedRanges()
    {
        CXSourceRangeList* ranges = clang_getAllSkippedRanges(m_unit);
        for (const CXSourceRange& range : std::span(ranges->ranges, ranges->count)) {
            const SourcePosition begin = m_files.writtenAt(clang_getRangeStart(range));
            if (begin.inRepository())
                factsOf(*begin.file).skipped.append({begin.offset, m_files.writtenAt(clang_getRangeEnd(range)).offset});
        }
        clang_disposeSourceRangeList(ranges);
    }

    static bool isWarpLevelMember(const QString& name)
    {
        return name == "warpSize" || name == "ballot" || name.startsWith("match_") || name.contains("WarpStriped");
    }

    CXChildVisitResult note(CXCursor cursor)
    {
        switch (cursor.kind) {
        case CXCursor_InclusionDirective: noteInclude(cursor); break;
        case CXCursor_MacroDefinition: noteOwnName(cursor); break;
        case CXCursor_MacroExpansion:
        case CXCursor_TypeRef:
        case CXCursor_TemplateRef:
        case CXCursor_NamespaceRef:
        case CXCursor_DeclRefExpr: noteUse(cursor, clang_getCursorReferenced(cursor)); break;
        case CXCursor_MemberRefExpr:
            // Other members are as portable as their classes.
            if (isWarpLevelMember(spellingOf(cursor)))
                noteUse(cursor, clang_getCursorReferenced(cursor));
            break;
        case CXCursor_OverloadedDeclRef:
            for (unsigned index = 0; index < clang_getNumOverloadedDecls(cursor); ++index)
                noteUse(cursor, clang_getOverloadedDecl(cursor, index));
            break;
        default:
            noteTypesThatDiffer(cursor);
            if (clang_isDeclaration(cursor.kind))
                noteDeclaration(cursor);
            m_enumerations.examine(cursor);
        }
        return CXChildVisit_Recurse;
    }

    void noteTypesThatDiffer(CXCursor cursor)
    {
        const Dialect dialect = m_files.request().dialect;
        if (dialect == Dialect::Hip || !m_files.request().wantsBodies || m_isInInstantiation)
            return;
        if (cursor.kind == CXCursor_FunctionTemplate || cursor.kind == CXCursor_ClassTemplate ||
            cursor.kind == CXCursor_ClassTemplatePartialSpecialization || cursor.kind == CXCursor_LambdaExpr ||
            isFunction(cursor) || cursor.kind == CXCursor_InitListExpr || cursor.kind == CXCursor_ReturnStmt)
            updateScopesAt(cursor);
        if (cursor.kind == CXCursor_InitListExpr && dialect != Dialect::C)
            repairVectorInitialiser(cursor, m_files, std::ranges::any_of(m_scopes, isInTemplate));
        repairMemberOrder(cursor, m_files);
        if (cursor.kind == CXCursor_VarDecl)
            repairSharedState(cursor, m_files);
        if (cursor.kind == CXCursor_CallExpr) {
            repairDim3(cursor, m_files);
            repairVectorOperand(cursor, m_files);
        }
        const CXCursor function = m_scopes.value(m_scopes.size() - 1, clang_getNullCursor());
        repairDevicePointer(cursor, function, m_files);
        repairFloatConversion(cursor, function, m_files);
        repairFftPlan(cursor, function, m_files);
    }

    // The visit does not say when it leaves a function, so that is told from the positions.
    void updateScopesAt(CXCursor cursor)
    {
        const SourcePosition position = m_files.writtenAt(startOf(cursor));
        m_scopes.removeIf([&](CXCursor scope) {
            const SourcePosition end = m_files.writtenAt(endOf(scope));
            return end.file != position.file || end.offset <= position.offset;
        });
        if (cursor.kind != CXCursor_InitListExpr && cursor.kind != CXCursor_ReturnStmt)
            m_scopes.append(cursor);
    }

    void noteInclude(CXCursor directive)
    {
        const SourcePosition position = m_files.writtenAt(clang_getCursorLocation(directive));
        const FileIdentity& target = m_files.identify(clang_getIncludedFile(directive));
        const bool own = target.provenance == Provenance::Repository;
        if (position.inRepository())
            factsOf(*position.file)
                .includes.append({position.offset, target.provenance, own ? target.path : QString()});
    }

    void noteDeclaration(CXCursor declaration)
    {
        if (isFunction(declaration) && clang_isCursorDefinition(declaration))
            noteFunction(declaration);
        const CXCursor first = clang_getCanonicalCursor(declaration);
        if (m_files.fileOf(first).provenance == Provenance::Toolkit)
            noteUse(declaration, first);
        else if (!clang_isInvalidDeclaration(declaration) && !forwardDeclaresHandle(declaration))
            noteOwnName(declaration);
    }

    // Clang lists instantiations among the unit's declarations. Unlike a specialisation, one has its template's place.
    static bool isInstantiation(CXCursor declaration)
    {
        const CXCursor pattern = clang_getSpecializedCursorTemplate(declaration);
        const CXCursor defined = clang_getCursorDefinition(pattern);
        return !clang_Cursor_isNull(pattern) && clang_equalLocations(endOf(declaration), endOf(defined));
    }

    // To avoid including the toolkit, a header may forward-declare `struct CUstream_st;` and repeat the typedef of a
    // pointer to it.
    static bool forwardDeclaresHandle(CXCursor declaration)
    {
        CXCursor type = declaration;
        if (isTypeAlias(declaration)) {
            const CXType aliased = clang_getCanonicalType(clang_getTypedefDeclUnderlyingType(declaration));
            type = clang_getTypeDeclaration(clang_getPointeeType(aliased));
        }
        return type.kind == CXCursor_StructDecl && clang_Cursor_isNull(clang_getCursorDefinition(type));
    }

    void noteOwnName(CXCursor declaration)
    {
        if (const FileIdentity& file = m_files.fileOf(declaration); file.provenance == Provenance::Repository)
            factsOf(file).ownNames.append(spellingOf(declaration));
    }

    void noteFunction(CXCursor function)
    {
        m_functions.append(function);
        const CXSourceRange extent = clang_getCursorExtent(function);
        const SourcePosition begin = m_files.writtenAt(clang_getRangeStart(extent));
        const SourcePosition end = m_files.writtenAt(clang_getRangeEnd(extent));
        const bool onDevice =
            hasChild(function, CXCursor_CUDAGlobalAttr) ||
            (hasChild(function, CXCursor_CUDADeviceAttr) && !hasChild(function, CXCursor_CUDAHostAttr));
        if (begin.inRepository() && begin.file == end.file)
            factsOf(*begin.file).functions.append({qualifiedNameOf(function), {begin.offset, end.offset}, onDevice});
    }

    void noteUse(CXCursor reference, CXCursor target)
    {
        const FileIdentity& header =
            m_files.fileOf(target.kind == CXCursor_Namespace ? clang_getCanonicalCursor(target) : target);
        if (header.provenance != Provenance::Toolkit)
            return;
        const CXSourceLocation location = clang_getCursorLocation(reference);
        SourcePosition position = m_files.spelledAt(location);
        const bool pasted = position.file->provenance == Provenance::Missing;
        if (pasted)
            position = m_files.writtenAt(location);
        const QString name = spellingOf(target);
        if (!position.inRepository() || !m_seen.emplace(position.file, position.offset, name).second)
            return;
        factsOf(*position.file).toolkitUses.append({position.offset, name, scopeOf(target), header.path, pasted});
    }

    CXTranslationUnit m_unit;
    FileTable& m_files;
    QList<CXCursor>& m_functions;
    QMap<QString, FileFacts> m_facts;
    /// The templates, functions and lambdas around the current cursor, the outermost first.
    QList<CXCursor> m_scopes;
    bool m_isInInstantiation = false;
    EnumerationUseFinder m_enumerations{m_files, [this](const FileIdentity& file, const EnumerationUse& use) {
                                            factsOf(file).enumerationUses.append(use);
                                        }};
    std::set<std::tuple<const FileIdentity*, int, QString>> m_seen;
};

} // namespace

QList<FileFacts> collectFileFacts(CXTranslationUnit unit, FileTable& files, QList<CXCursor>& functions)
{
    return FactCollector(unit, files, functions).run();
}

} // namespace portside
