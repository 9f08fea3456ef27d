// SPDX-License-Identifier: GPL-3.0-or-later
#include "filetable.h"

#include "core/base/util/files.h"
#include "core/source/pytorch/torchstandin.h"

#include <QRegularExpression>

namespace portside {

namespace {

constexpr int maxNameLength = 100;

// The most specific folder wins, as one include folder may be inside another.
std::optional<QString> pathInNearest(const QStringList& folders, const QString& path)
{
    std::optional<QString> shortest;
    for (const QString& folder : folders) {
        if (const auto inside = pathInside(folder, path); inside && (!shortest || inside->size() < shortest->size()))
            shortest = inside;
    }
    return shortest;
}

} // namespace

// clang_getFileContents is slow: it searches every macro expansion, and loads those of the precompiled headers to do
// so. It is used only for the repository's files, which may be overlaid. Other files are read from disk.
QByteArray FileTable::contentsOf(CXTranslationUnit unit, CXFile file)
{
    if (identify(file).provenance != Provenance::Repository)
        return bytesOrNothing(toString(clang_getFileName(file)));
    size_t size = 0;
    const char* bytes = clang_getFileContents(unit, file, &size);
    return QByteArray::fromRawData(bytes, bytes ? qsizetype(size) : 0);
}

/// Up to `reach` bytes after a location, or before it when `reach` is negative.
QString FileTable::textAt(CXCursor cursor, CXSourceLocation location, int reach)
{
    CXFile file = nullptr;
    unsigned offset = 0;
    clang_getSpellingLocation(location, &file, nullptr, nullptr, &offset);
    const auto [known, isNew] = m_contents.try_emplace(file);
    if (isNew && file)
        known->second = contentsOf(clang_Cursor_getTranslationUnit(cursor), file);
    const QByteArrayView text = known->second;
    const qsizetype begin = std::clamp<qsizetype>(qsizetype(offset) + std::min(reach, 0), 0, text.size());
    const qsizetype end = std::clamp<qsizetype>(qsizetype(offset) + std::max(reach, 0), 0, text.size());
    return QString::fromLatin1(text.sliced(begin, end - begin));
}

QString FileTable::nameSpelledAt(CXCursor cursor, CXSourceLocation location)
{
    static const QRegularExpression name(R"(^[A-Za-z_]\w*)");
    const QString text = textAt(cursor, location, maxNameLength);
    return text.isEmpty() || text[0].isDigit() ? QString() : name.match(text).captured();
}

QString FileTable::calleeSpelledAt(CXCursor cursor, CXSourceLocation location)
{
    static const QRegularExpression callee(R"(^([A-Za-z_][\w:]*)\s*(<[^();]*>)?\s*\()");
    return callee.match(textAt(cursor, location, maxNameLength)).captured(1);
}

std::optional<std::pair<QString, Range>> FileTable::writtenRangeOf(CXCursor expression)
{
    const SourcePosition begin = writtenAt(startOf(expression));
    const SourcePosition end = writtenAt(endOf(expression));
    if (!begin.inRepository() || end.file != begin.file || end.offset <= begin.offset ||
        !isSpelledInPlace(startOf(expression)))
        return std::nullopt;
    return std::pair(begin.file->path, Range{begin.offset, end.offset});
}

QString FileTable::nameEndingAt(CXCursor cursor)
{
    static const QRegularExpression name(R"(\w+$)");
    return name.match(textAt(cursor, endOf(cursor), -maxNameLength)).captured();
}

// An expression that ends in a macro's body is said to end with the macro's use, so there only its start helps.
QString FileTable::memberSpelledIn(CXCursor access, CXCursor object)
{
    static const QRegularExpression afterVariable(R"(^\w+\s*(?:\.|->)\s*(?:template\s+)?(\w+))");
    const CXSourceLocation end = endOf(access);
    unsigned spelled = 0;
    unsigned expanded = 0;
    clang_getSpellingLocation(end, nullptr, nullptr, nullptr, &spelled);
    clang_getExpansionLocation(end, nullptr, nullptr, nullptr, &expanded);
    const bool endsInArgument = spelled != expanded;
    const QString name = object.kind == CXCursor_DeclRefExpr && !endsInArgument
                             ? afterVariable.match(textAt(object, startOf(object), maxNameLength)).captured(1)
                             : QString();
    return name.isEmpty() ? nameEndingAt(access) : name;
}

const FileIdentity& FileTable::identify(CXFile file)
{
    const auto [found, isNew] = m_files.try_emplace(file);
    if (isNew && file)
        found->second = identifyPath(realPath(toString(clang_getFileName(file))));
    return found->second;
}

FileIdentity FileTable::identifyPath(const QString& path) const
{
    const std::optional<QString> header = pathInNearest(m_request.toolkitFolders, path);
    const std::optional<QString> ofPackage = pathInNearest(m_request.packageFolders, path);
    if (header && (!ofPackage || header->size() <= ofPackage->size()))
        return {Provenance::Toolkit, *header};
    if (ofPackage && isTorchHeader(*ofPackage))
        return {Provenance::Torch, *ofPackage};
    if (const auto relative = pathInside(m_request.repository, path); relative && !ofPackage)
        return {Provenance::Repository, *relative};
    // These are Clang's wrappers for toolkit headers, and NVIDIA's headers in a distribution's include folder.
    static const QRegularExpression nvidia(
        R"((?:^|/)(__clang_(cuda|hip)_\w+\.h|(cuda|cudnn|cublas|cufft|curand|cusparse|cusolver|cutensor|nccl|nvml|nvrtc)\w*\.h)$)");
    if (const auto match = nvidia.match(path); match.hasMatch())
        return {Provenance::Toolkit, match.captured(1)};
    return {Provenance::Other, path};
}

SourcePosition FileTable::positionOf(CXFile file, unsigned offset)
{
    const FileIdentity& identity = identify(file);
    return {&identity, identity.provenance == Provenance::Repository
                           ? m_repairs.originalOffsetOf(identity.path, int(offset))
                           : int(offset)};
}

bool FileTable::isSpelledInPlace(CXSourceLocation location)
{
    const SourcePosition spelled = spelledAt(location);
    const SourcePosition written = writtenAt(location);
    return spelled.file == written.file && spelled.offset == written.offset;
}

SourcePosition FileTable::spelledAt(CXSourceLocation location)
{
    CXFile file = nullptr;
    unsigned offset = 0;
    clang_getSpellingLocation(location, &file, nullptr, nullptr, &offset);
    return positionOf(file, offset);
}

SourcePosition FileTable::writtenAt(CXSourceLocation location)
{
    CXFile file = nullptr;
    unsigned offset = 0;
    clang_getFileLocation(location, &file, nullptr, nullptr, &offset);
    return positionOf(file, offset);
}

} // namespace portside
