// SPDX-License-Identifier: GPL-3.0-or-later
#include "headermap.h"

#include "core/base/util/files.h"
#include "core/source/pytorch/torchstandin.h"

namespace portside {
namespace {

QString hipHeaderFor(const QString& header)
{
    return Catalog::bundled().findHeader(header).value_or(HeaderPair()).hip;
}

bool isOwnHeader(const SharedSource& source, const IncludeLine& include)
{
    return std::ranges::any_of(source.record->inclusions,
                               [&](const Inclusion& own) { return include.range.contains(own.range.begin); });
}

void addOnce(QStringList& list, const QString& item)
{
    if (!list.contains(item))
        list << item;
}

} // namespace

void HeaderMap::takeFrom(SharedSource& source, const TorchRenames& torch)
{
    source.edits.removeIf([&](const Edit& edit) {
        if (edit.range.size() == 0)
            return takeInsertion(source, edit, torch);
        static const QRegularExpression headerName(R"(^"?[\w./+-]*"?$)");
        const LineIndex& lines = source.text.lines();
        const IncludeLine* previous = nullptr;
        for (const IncludeLine& include : source.text.includes()) {
            // The header that replaces the line above stands for this one too.
            if (const IncludeLine* above = std::exchange(previous, &include);
                above && edit.range == Range{above->range.end, include.range.end} && edit.replacement.isEmpty() &&
                forwarded.contains(above->header)) {
                forwarded.insert(include.header, forwarded.value(above->header));
                return true;
            }
            // The translation deletes the line of a header that it has included already.
            if (include.range.overlaps(edit.range) && !isOwnHeader(source, include) &&
                lines.lineOf(edit.range.begin) == lines.lineOf(edit.range.end - 1) &&
                QString::fromUtf8(edit.replacement).contains(headerName)) {
                takeReplacement(source, include, edit, torch);
                return true;
            }
        }
        return false;
    });
    noteLibraries(source, torch);
}

void HeaderMap::takeReplacement(const SharedSource& source, const IncludeLine& include, const Edit& edit,
                                const TorchRenames& torch)
{
    const QString written = QString::fromUtf8(edit.replacement);
    const QString supportHeader = written.startsWith('"') ? fileNameOf(written.chopped(1)) : QString();
    if (torch.renamesHeader(source, include.header)) {
        if (!supportHeader.isEmpty())
            addOnce(support, supportHeader);
        return;
    }
    QStringList& headers = forwarded[include.header];
    if (!supportHeader.isEmpty())
        addOnce(headers, '"' + supportHeader + '"');
    else if (const QString hip = written.isEmpty() ? hipHeaderFor(include.header) : written; !hip.isEmpty())
        addOnce(headers, '<' + hip + '>');
}

// The support headers follow from the names that are mapped. Any other header goes where the translation has it.
bool HeaderMap::takeInsertion(const SharedSource& source, const Edit& edit, const TorchRenames& torch)
{
    static const QRegularExpression line(R"((?:#ifdef __HIPCC__\r?\n)?#include ([<"][^>"]+[>"])\r?\n(?:#endif\r?\n)?)");
    const QString inserted = QString::fromUtf8(edit.replacement);
    if (!QString(inserted).remove(line).isEmpty())
        return false;
    const auto next = std::ranges::find(source.text.includes(), edit.range.begin, &IncludeLine::start);
    const bool precedesCudaHeader = next != source.text.includes().end() && !isOwnHeader(source, *next) &&
                                    hipHeaderFor(next->header).startsWith("hip") &&
                                    !torch.renamesHeader(source, next->header);
    QStringList headers;
    for (const QRegularExpressionMatch& match : line.globalMatch(inserted))
        headers << match.captured(1);
    const auto isOwn = [](const QString& header) { return header.startsWith('"') && !header.contains("hip_compat/"); };
    if (std::ranges::any_of(headers, isOwn))
        return false;
    for (const QString& header : std::as_const(headers)) {
        if (header.startsWith('"'))
            needsHostTypes |= header.endsWith("/host_types.h\"");
        else if (header.startsWith("<hip/") && precedesCudaHeader)
            addOnce(forwarded[next->header], header);
        else if (header != "<hip/hip_runtime.h>")
            addOnce(implicit, header);
    }
    return true;
}

void HeaderMap::noteLibraries(const SharedSource& source, const TorchRenames& torch)
{
    static const QRegularExpression usesBuiltins(
        R"(^(thrust|hip\w*|roc\w+|(unsupported/)?Eigen|eigen3|RAJA|alpaka)/(?!hip_runtime(_api)?\.h)|^Kokkos_)");
    for (const IncludeLine& include : source.text.includes()) {
        if (isOwnHeader(source, include) || !source.isCompiledForAmd(include.start))
            continue;
        const bool isRenamed = torch.renamesHeader(source, include.header);
        const QString header = isRenamed ? hipHeaderFor(include.header) : include.header;
        if (isTorchHeader(include.header))
            addOnce(libraries, TorchRenaming::rocmPathOf(include.header));
        else if (header.contains(usesBuiltins) && !forwarded.contains(header))
            addOnce(libraries, header);
    }
}

} // namespace portside
