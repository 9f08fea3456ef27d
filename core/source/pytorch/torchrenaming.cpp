// SPDX-License-Identifier: GPL-3.0-or-later
#include "torchrenaming.h"

#include "core/base/util/files.h"
#include "torchstandin.h"

#include <map>

namespace portside {
namespace {

using NameMap = std::map<QByteArray, QByteArray>;
using NameRows = std::vector<std::pair<QByteArray, QByteArray>>;

struct MappingRow {
    QByteArray cuda;
    QByteArray hip;
    /// Version 1 says here which parts of PyTorch the row is for.
    QString tags;
};

/// The rows of all dictionaries that the file's last list names, in the order of that list.
QList<MappingRow> readMappingRows(const QString& file)
{
    static const QRegularExpression comment(R"(^\s*#.*)", QRegularExpression::MultilineOption);
    static const QRegularExpression assignment(R"(^(?=[A-Z]\w* *[=:]))", QRegularExpression::MultilineOption);
    static const QRegularExpression row(R"re(\(\s*"([^"\n]+)",\s*\(*\s*"([^"\n]+)"([^()]*)\))re");
    static const QRegularExpression word(R"(\w+)");
    QHash<QString, QString> values;
    for (const QString& part : QString::fromUtf8(bytesOrNothing(file)).remove(comment).split(assignment))
        values.insert(word.match(part).captured(), part.section('=', 1));
    QList<MappingRow> rows;
    for (const QRegularExpressionMatch& name : word.globalMatch(values.value("CUDA_TO_HIP_MAPPINGS"))) {
        for (const QRegularExpressionMatch& match : row.globalMatch(values.value(name.captured())))
            rows.append({match.captured(1).toUtf8(), match.captured(2).toUtf8(), match.captured(3)});
    }
    return rows;
}

bool isWordByte(QByteArrayView text, qsizetype at)
{
    return at >= 0 && at < text.size() && (std::isalnum(uchar(text[at])) || text[at] == '_' || text[at] < 0);
}

/// The longest name of the table that starts at `start`. Null if there is none.
const NameRows::value_type* longestMatch(const NameRows& table, QByteArrayView text, qsizetype start, bool endsWord)
{
    const NameRows::value_type* longest = nullptr;
    std::ranges::subrange candidates(table);
    for (qsizetype size = 0; start + size < text.size() && !candidates.empty(); ++size) {
        const auto byteOf = [size](const auto& row) { return size < row.first.size() ? uchar(row.first[size]) : -1; };
        candidates = std::ranges::equal_range(candidates, int(uchar(text[start + size])), {}, byteOf);
        if (!candidates.empty() && candidates.front().first.size() == size + 1 &&
            !(endsWord && isWordByte(text, start + size + 1)))
            longest = &candidates.front();
    }
    return longest;
}

QString replacementIn(const NameRows& table, const QString& name)
{
    const QByteArray bytes = name.toUtf8();
    const auto* row = longestMatch(table, bytes, 0, true);
    return row && row->first == bytes ? QString::fromUtf8(row->second) : QString();
}

// In .cu and .cuh files, PyTorch turns calls of these functions in `std` into calls of the global ones.
const NameRows& mathCalls()
{
    static const NameRows rows = [] {
        NameRows sorted;
        for (const QByteArray& name : QByteArray("ceil exp fabs floor fmod frexp log max min pow remainder").split(' '))
            sorted.emplace_back("std::" + name + '(', "::" + name + '(');
        return sorted;
    }();
    return rows;
}

} // namespace

TorchRenaming::TorchRenaming(const TorchInstallation& torch) : m_renamesPaths(torch.isFound())
{
    NameMap names{{"CUDA_VERSION", "TORCH_HIP_VERSION"}, {"USE_CUDA", "USE_ROCM"}};
    NameMap namesInC10;
    bool hasTableForC10 = false;
    for (const MappingRow& row :
         torch.mappingFile.isEmpty() ? QList<MappingRow>() : readMappingRows(torch.mappingFile)) {
        const bool isSpecial = row.tags.contains("API_SPECIAL");
        m_hasTable = true;
        if (row.tags.contains("API_CAFFE2"))
            hasTableForC10 = true;
        else if (!isSpecial || !names.contains(row.cuda))
            names[row.cuda] = row.hip;
        if (!isSpecial && !row.tags.contains("API_PYTORCH"))
            namesInC10[row.cuda] = row.hip;
    }
    m_names.assign(names.begin(), names.end());
    if (hasTableForC10)
        m_namesInC10.assign(namesInC10.begin(), namesInC10.end());
    if (m_hasTable || !torch.isFound())
        return;
    for (const NamePair& pair : Catalog::tableOf({}).pairs) {
        if (const CatalogEntry* entry = Catalog::bundled().find(pair.cuda); entry && !entry->hip.name.isEmpty())
            names.emplace(pair.cuda.toUtf8(), entry->hip.name.toUtf8());
    }
    names.emplace("__CUDACC__", "__HIPCC__");
    m_catalogNames.assign(names.begin(), names.end());
}

bool TorchRenaming::renames(const QString& name, const CatalogEntry* entry) const
{
    if (name == "cuda.h")
        return true;
    if (m_hasTable)
        return !replacementIn(m_names, name).isEmpty();
    static const QRegularExpression common(
        R"(^(cooperative_groups|cublas_v2|cuda_(bf16|fp16|runtime|runtime_api))\.h$)"
        R"(|^cub/(cub|block/block_(load|reduce|scan|store))\.cuh$|^cub::(Block(Load|Reduce|Scan|Store)|WarpReduce)$)");
    constexpr int lastOldRocm = 3;
    return name.contains(common) || (entry && entry->library == "CUDA runtime" && !entry->hip.added.isEmpty() &&
                                     entry->hip.added.section('.', 0, 0).toInt() <= lastOldRocm);
}

bool TorchRenaming::hasRuleFor(const QString& name) const
{
    return !replacementIn(m_names, name).isEmpty();
}

QString TorchRenaming::rocmPathOf(const QString& header)
{
    static const QRegularExpression moves(R"(^(THC|c10/cuda|ATen/(native/(\w+/)?)?cuda)/)");
    return header.contains(moves) ? QString(header).replace("cuda", "hip").replace("CUDA", "HIP").replace("THC", "THH")
                                  : header;
}

QList<Edit> TorchRenaming::editsOfSource(const QString& path, const QByteArray& text) const
{
    return editsOf(path, text, m_names, Matching::Words, false);
}

QList<Edit> TorchRenaming::editsOfHeader(const QString& path, const QByteArray& text) const
{
    if (path.startsWith("c10/cuda/") && !m_namesInC10.empty())
        return editsOf(path, text, m_namesInC10, Matching::Anywhere, true);
    return editsOf(path, text, m_hasTable ? m_names : m_catalogNames, Matching::Words, true);
}

QList<Edit> TorchRenaming::editsOf(const QString& path, const QByteArray& text, const Table& table, Matching matching,
                                   bool isOwnHeader) const
{
    // The translation has dealt with the toolkit's headers in a source, and the project's own keep their names.
    const auto headerFor = [&](const QString& header) {
        if (!m_renamesPaths || !(isOwnHeader || isTorchHeader(header)))
            return header;
        if (const QString listed = replacementIn(table, header); !listed.isEmpty())
            return listed;
        const QString known = Catalog::bundled().findHeader(header).value_or(HeaderPair()).hip;
        return known.isEmpty() ? rocmPathOf(header) : known;
    };
    static const QRegularExpression include(R"(^#\s*include\s*[<"]([^>"]+))");
    const bool renamesMath = path.endsWith(".cu") || path.endsWith(".cuh");
    QList<Edit> edits;
    for (int at = 0; at < text.size(); ++at) {
        if (text[at] == '#') {
            const QRegularExpressionMatch match =
                include.match(QString::fromLatin1(text.mid(at, text.indexOf('\n', at) - at)));
            if (const QString header = match.captured(1); match.hasMatch()) {
                const Range name{at + int(match.capturedStart(1)), at + int(match.capturedEnd(1))};
                if (const QString renamed = headerFor(header); renamed != header)
                    edits.append({name, renamed.toLatin1()});
                at = name.end;
                continue;
            }
        }
        if (matching == Matching::Words && (isWordByte(text, at - 1) || !isWordByte(text, at)))
            continue;
        const auto* row = longestMatch(table, text, at, matching == Matching::Words);
        if (!row && renamesMath)
            row = longestMatch(mathCalls(), text, at, false);
        if (row) {
            edits.append({{at, at + int(row->first.size())}, row->second});
            at += int(row->first.size()) - 1;
        }
    }
    edits.removeIf([&](const Edit& edit) { return text.mid(edit.range.begin, edit.range.size()) == edit.replacement; });
    return edits;
}

} // namespace portside
