// SPDX-License-Identifier: GPL-3.0-or-later
#include "dialectfinders.h"

#include "vectortypes.h"
#include <QRegularExpression>

namespace portside {
namespace {

bool holdsVector(CXType written, FileTable& files)
{
    const CXType type = clang_getCanonicalType(written);
    if (type.kind == CXType_ConstantArray)
        return holdsVector(clang_getArrayElementType(type), files);
    return type.kind == CXType_Record &&
           (vectorSizeOf(type, files) > 0 ||
            std::ranges::any_of(fieldTypesOf(type), [&](CXType field) { return holdsVector(field, files); }));
}

bool startsWithMemberOf(CXType aggregate, CXType member)
{
    const CXType first = clang_getCanonicalType(aggregate.kind == CXType_Record ? fieldTypesOf(aggregate).value(0)
                                                                                : clang_getArrayElementType(aggregate));
    return first.kind != CXType_Invalid &&
           (clang_equalTypes(withoutQualifiers(first), withoutQualifiers(member)) || startsWithMemberOf(first, member));
}

/// Follows the values of one list in braces into the members that they initialise, as C++ does where inner braces are
/// left out.
class InitialiserList {
public:
    InitialiserList(CXCursor list, const SourceText& text, int open, FileTable& files)
        : m_text(text), m_open(open), m_files(files), m_values(expressionsIn(list))
    {
        for (int index = open + 1, first = index; index <= text.closerOf(open); ++index) {
            if (text.spelling(index) == "," || index == text.closerOf(open)) {
                if (first < index)
                    m_tokens.append({first, index - 1});
                first = index + 1;
            }
            index = std::max(index, text.closerOf(index));
        }
    }

    bool isZero() const
    {
        static const QRegularExpression zero(R"(^0\.?0*[fFuU]?$)");
        return m_text.closerOf(m_open) == m_open + 2 && m_text.text(m_open + 1).contains(zero);
    }

    /// The edits that give every vector braces of its own, with a value for each member.
    QList<Edit> editsFor(CXType type)
    {
        // A macro or a pack may stand for several values.
        if (m_values.isEmpty() || m_values.size() != m_tokens.size() ||
            std::ranges::count(m_values, CXCursor_PackExpansionExpr, &CXCursor::kind) > 0)
            return {};
        if (const int size = vectorSizeOf(type, m_files); size == 0)
            takeMembers(type);
        else if (m_text.spelling(m_open + 1) == ".")
            removeDesignators(size);
        else if (!takesWhole(type) && m_values.size() < size)
            m_after[m_values.size() - 1] += zeros(size - m_values.size());
        for (const auto& [value, braces] : m_before.asKeyValueRange()) {
            // This replaces the token before, so that a cast of the value comes after the braces.
            const int first = m_tokens[value].first;
            const Range before{m_text.token(first - 1).range.begin, m_text.token(first).range.begin};
            m_edits.append({before, m_text.bytes().mid(before.begin, before.size()) + braces});
        }
        for (const auto& [value, text] : m_after.asKeyValueRange()) {
            const int end = m_text.token(m_tokens[value].second).range.end;
            m_edits.append({{end, end}, text});
        }
        return m_edits;
    }

private:
    static QByteArray zeros(qsizetype count) { return QByteArray(", 0").repeated(count); }

    void removeDesignators(int size)
    {
        qsizetype next = 0;
        for (const auto& [first, last] : std::as_const(m_tokens)) {
            const qsizetype member = QString("xyzw").indexOf(m_text.text(first + 1));
            if (member < next || m_text.spelling(first + 2) != "=") {
                m_edits.clear();
                return;
            }
            m_edits.append({{m_text.token(first).range.begin, m_text.token(first + 3).range.begin},
                            QByteArray("0, ").repeated(member - next)});
            next = member + 1;
        }
        if (next < size)
            m_after[m_values.size() - 1] += zeros(size - next);
    }

    bool takesWhole(CXType type) const
    {
        const CXCursor value = m_values[m_next];
        const CXType given = canonicalTypeOf(withoutWrappers(value));
        const CXType converted = canonicalTypeOf(value);
        return value.kind == CXCursor_InitListExpr || m_text.spelling(m_tokens[m_next].first) == "." ||
               withoutWrappers(value).kind == CXCursor_StringLiteral ||
               clang_equalTypes(withoutQualifiers(converted), withoutQualifiers(type)) ||
               (given.kind == CXType_Record && type.kind == CXType_Record && !startsWithMemberOf(type, given)) ||
               (type.kind != CXType_Record && type.kind != CXType_ConstantArray) ||
               (type.kind == CXType_Record && hasChild(clang_getTypeDeclaration(type), CXCursor_Constructor));
    }

    void take(CXType written)
    {
        const CXType type = clang_getCanonicalType(written);
        if (takesWhole(type)) {
            ++m_next;
            return;
        }
        const qsizetype bracedBefore = m_after.size();
        const int size = vectorSizeOf(type, m_files);
        const qsizetype first = m_next;
        takeMembers(type);
        // What holds a vector with new braces needs its own too, or it would take those.
        if (size > 0 || m_after.size() > bracedBefore) {
            m_before[first] += '{';
            m_after[m_next - 1] += zeros(std::max<qsizetype>(0, size - (m_next - first))) + '}';
        }
    }

    void takeMembers(CXType type)
    {
        const qsizetype before = m_next;
        const QList<CXType> fields = type.kind == CXType_Record ? fieldTypesOf(type) : QList<CXType>();
        const qint64 count = type.kind == CXType_ConstantArray ? clang_getArraySize(type) : fields.size();
        for (qint64 index = 0; index < count && m_next < m_values.size(); ++index)
            take(fields.value(index, clang_getArrayElementType(type)));
        m_next = std::max(m_next, before + 1);
    }

    const SourceText& m_text;
    int m_open;
    FileTable& m_files;
    QList<CXCursor> m_values;
    /// The first and last token of each value.
    QList<std::pair<int, int>> m_tokens;
    qsizetype m_next = 0;
    /// What to insert around each value.
    QMap<qsizetype, QByteArray> m_before;
    QMap<qsizetype, QByteArray> m_after;
    QList<Edit> m_edits;
};

bool namesVectorType(const SourceText& text, int open)
{
    static const QRegularExpression head(
        R"(\b((u?(char|short|int|long|longlong)|float|double)[1-4]|cu\w*Complex)(\s+\w+)?\s*(\[[^\]]*\]\s*)*[=)]?\s*$)");
    constexpr int longestHead = 16;
    return text.text(text.rangeOf(std::max(0, open - longestHead), open - 1)).contains(head);
}

} // namespace

void repairDim3(CXCursor call, FileTable& files)
{
    static const QRegularExpression plain(R"(^\w+(\.\w+|->\w+)*$)");
    const bool makesVector = spellingOf(call) == "operator uint3";
    if (!makesVector && (clang_Cursor_getNumArguments(call) != 1 || spellingOf(call) != "dim3"))
        return;
    const CXCursor value = makesVector ? call : clang_Cursor_getArgument(call, 0);
    const SourcePosition begin = files.writtenAt(startOf(value));
    const SourcePosition end = files.writtenAt(endOf(value));
    if (vectorSizeOf(clang_getCursorType(value), files) != 3 || !begin.inRepository() || end.file != begin.file)
        return;
    const SourceText& text = files.repairs().originalOf(begin.file->path);
    DialectUse use{DialectUse::Kind::Dim3FromVector, {begin.offset, std::max(end.offset, begin.offset + 1)}};
    const int first = text.tokenAt(begin.offset);
    if (text.spelling(first) == "make_uint3")
        use.edits = {{text.token(first).range, "dim3"}};
    else if (const QString name = text.text(use.range); name.contains(plain) && files.isSpelledInPlace(startOf(value)))
        use.edits = {
            {use.range, QString("%1(%2.x, %2.y, %2.z)").arg(makesVector ? "make_uint3" : "dim3", name).toUtf8()}};
    if (!use.edits.isEmpty())
        files.repairs().add(begin.file->path, use);
}

void repairVectorInitialiser(CXCursor list, FileTable& files, bool isInTemplate)
{
    const CXType type = canonicalTypeOf(list);
    const SourcePosition brace = files.spelledAt(startOf(list));
    if (!brace.inRepository() || !holdsVector(type, files))
        return;
    const SourceText& text = files.repairs().originalOf(brace.file->path);
    const int open = text.tokenAt(brace.offset);
    if (text.spelling(open) != "{" || text.closerOf(open) < 0)
        return;
    InitialiserList values(list, text, open, files);
    DialectUse use{DialectUse::Kind::VectorInitialiser, text.rangeOf(open, text.closerOf(open)), values.editsFor(type)};
    // Without `=`, HIP accepts a single value. Before ROCm 7, it gives that to every member.
    const bool broadcasts = vectorSizeOf(type, files) > 0 && expressionsIn(list).size() == 1 &&
                            text.spelling(open + 1) != "." && text.spelling(open - 1) != "return" &&
                            (text.isIdentifier(open - 1) || text.spelling(open - 1) == ")");
    if (use.edits.isEmpty() || (broadcasts && values.isZero()))
        return;
    if (broadcasts)
        use.kind = DialectUse::Kind::VectorBroadcast;
    if (values.isZero())
        use.edits = {{{use.range.begin + 1, use.range.end - 1}, {}}};
    else if (text.token(open).inDirective
                 ? !namesVectorType(text, open)
                 : (isInTemplate && !namesVectorType(text, open)) || text.text(use.range).contains('#'))
        use.edits.clear();
    files.repairs().add(brace.file->path, use);
}

void repairVectorsIn(const QList<CXCursor>& instantiations, FileTable& files)
{
    QList<SourcePosition> constructed;
    for (const CXCursor function : instantiations) {
        visitChildren(function, [&](CXCursor cursor) {
            if (cursor.kind == CXCursor_InitListExpr)
                repairVectorInitialiser(cursor, files, true);
            else if (cursor.kind == CXCursor_CallExpr && clang_Cursor_getNumArguments(cursor) == 1 &&
                     clang_getCursorReferenced(cursor).kind == CXCursor_Constructor &&
                     !clang_CXXConstructor_isCopyConstructor(clang_getCursorReferenced(cursor)) &&
                     !clang_CXXConstructor_isMoveConstructor(clang_getCursorReferenced(cursor)))
                constructed << files.writtenAt(endOf(cursor));
            return CXChildVisit_Recurse;
        });
    }
    // Where `{0}` calls a constructor for another type, `{}` would call another one.
    for (const SourcePosition& end : std::as_const(constructed))
        files.repairs().dropEdits(end.file->path, DialectUse::Kind::VectorInitialiser, end.offset);
}

} // namespace portside
