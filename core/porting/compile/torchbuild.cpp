// SPDX-License-Identifier: GPL-3.0-or-later
#include "torchbuild.h"

#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/source/lexer/edits.h"
#include "core/source/lexer/sourcetext.h"
#include "core/source/pytorch/torchstandin.h"
#include "core/source/pytorch/torchunits.h"

#include "core/base/util/programs.h"
#include <QDirIterator>
#include <QTemporaryDir>

namespace portside {
namespace {

QStringList rocmMacrosOfTorch(bool isExtension, bool hasDeviceCode)
{
    QStringList macros{"-DUSE_ROCM=1", "-DHIPBLAS_V2"};
    if (isExtension && hasDeviceCode)
        macros << "-DCUDA_HAS_FP16=1" << "-D__HIP_NO_HALF_OPERATORS__=1" << "-D__HIP_NO_HALF_CONVERSIONS__=1"
               << "-DHIP_ENABLE_WARP_SYNC_BUILTINS=1";
    return macros;
}

void addRenamedFile(TorchCompilation& compilation, const QString& path, const SourceText& text,
                    const QList<Edit>& edits)
{
    const EditedText renamed = applyEdits(text.bytes(), edits);
    const LineIndex lines(renamed.bytes);
    compilation.renamedFiles.insert(path, renamed.bytes);
    for (qsizetype index = 0; index < edits.size(); ++index) {
        const int end = renamed.ranges[index].end;
        compilation.shifts[{path, lines.lineOf(end)}].append(
            {lines.columnOf(end), lines.columnOf(end) - text.lines().columnOf(edits[index].range.end)});
    }
}

} // namespace

void TorchCompilation::restoreColumns(CompilerOutput& output) const
{
    const auto restore = [this](Diagnostic& location) {
        int moved = 0;
        for (const auto& [column, shift] : shifts.value({location.file, location.line}))
            moved = column <= location.column ? shift : moved;
        location.column -= moved;
    };
    for (ReportedError& reported : output.errors) {
        restore(reported.error);
        std::ranges::for_each(reported.context, restore);
        std::ranges::for_each(reported.related, restore);
    }
}

TorchBuild::TorchBuild(const ScanResult& scan, const ScanOptions& options, QString scratch, QString cacheFolder)
    : m_inputs(scan.inputs), m_options(options), m_scratch(std::move(scratch)), m_cacheFolder(std::move(cacheFolder))
{
}

// The project may have been scanned on another machine, and the stand-in then takes the place of what is missing here.
void TorchBuild::load()
{
    const std::scoped_lock lock(m_mutex);
    if (m_renaming)
        return;
    m_python = findPython(pythonAsScanned(m_inputs, m_options));
    m_python.torch = TorchInstallation::at(torchAsScanned(m_inputs, m_options.repository));
    m_renaming.emplace(m_python.torch);
}

const QStringList& TorchBuild::torchFolders()
{
    const std::scoped_lock lock(m_mutex);
    const TorchInstallation& torch = m_python.torch;
    if (m_torchFolders.isEmpty() && torch.isFound()) {
        if (!torch.hasRocmHeaders)
            m_torchFolders = TorchInstallation{writeRenamedHeaders()}.includeFolders();
        m_torchFolders += torch.includeFolders();
    }
    return m_torchFolders;
}

// It holds only the headers that differ, and is searched before the installed ones.
QString TorchBuild::writeRenamedHeaders() const
{
    const TorchInstallation& torch = m_python.torch;
    const QString key = hashOfParts(
        {hashOfTorchHeaders(torch.includeFolder), hashOfBytes(bytesOrNothing(torch.mappingFile)), buildId()});
    const bool canKeep =
        !m_cacheFolder.isEmpty() && QDir().mkpath(m_cacheFolder) && QFileInfo(m_cacheFolder).isWritable();
    const QString parent = realPath(canKeep ? m_cacheFolder : m_scratch);
    QString folder = parent + "/pytorch-rocm-" + key;
    if (QFileInfo::exists(folder))
        return folder;

    const QTemporaryDir draft(parent + "/pytorch-draft");
    const QString root = pathOf(draft) + "/include";
    QDir().mkpath(root);
    for (const char* name : {"/ATen", "/c10", "/THC", "/torch"}) {
        for (QDirIterator files(torch.includeFolder + name, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next().mid(torch.includeFolder.size() + 1);
            const QString renamedPath = TorchRenaming::rocmPathOf(path);
            if (renamedPath == path && !path.startsWith("torch/"))
                continue;
            const QByteArray bytes = bytesOrNothing(files.filePath());
            const QList<Edit> edits = m_renaming->editsOfHeader(path, bytes);
            if (renamedPath != path || !edits.isEmpty())
                writeAtomically(root + '/' + renamedPath, applyEdits(bytes, edits).bytes);
        }
    }
    // If another process was first, its folder has the same contents.
    QDir().rename(root, folder);
    return folder;
}

Message TorchBuild::note() const
{
    const TorchInstallation& torch = m_python.torch;
    if (!torch.isFound())
        return Message::tr("PyTorch was not found, so Portside's stand-in took the place of its headers. Scan with a "
                           "Python environment that has PyTorch to use the real ones.");
    return (torch.hasRocmHeaders
                ? Message::tr("The ROCm headers of PyTorch %1 were used.")
                : Message::tr("PyTorch %1 is not built for ROCm, so a renamed copy of its CUDA headers was used."))
        .with(torch.version);
}

TorchCompilation TorchBuild::prepare(const Unit& unit, const QStringList& files, const QString& root,
                                     CompilerFlags& flags)
{
    const bool isExtension = isTorchExtension(unit);
    const bool usesTorch = unit.torch != TorchHeaders::None;
    QMap<QString, SourceText> texts;
    QStringList headers = flags.forcedIncludes;
    for (const QString& path : files) {
        const SourceText& text = *texts.insert(path, SourceText(bytesOrNothing(root + '/' + path)));
        headers += mapped(text.includes(), &IncludeLine::header);
    }
    headers.removeIf([&](const QString& header) {
        const auto isOwnCopy = [&](const QString& path) { return QString('/' + path).endsWith('/' + header); };
        return !isPythonHeader(header) || (isTorchHeader(header) && !usesTorch && !isExtension) ||
               std::ranges::any_of(files, isOwnCopy);
    });
    if (headers.isEmpty() && !isExtension)
        return {};

    load();
    TorchCompilation compilation;
    const bool namesTorch = std::ranges::any_of(headers, isTorchHeader);
    const QStringList folders =
        namesTorch || !m_python.torch.isFound() ? torchFolders() : m_python.torch.includeFolders();
    usePythonHeaders(flags, headers, m_python, folders);
    flags.packageFolders = preparePackageFolders(flags, m_scratch);
    if (!isExtension && !usesTorch)
        return {};

    flags.macros = rocmMacrosOfTorch(isExtension, unit.hasDeviceCode()) + flags.macros;
    for (const auto& [path, text] : texts.asKeyValueRange()) {
        if (const QList<Edit> edits = m_renaming->editsOfSource(path, text.bytes()); !edits.isEmpty())
            addRenamedFile(compilation, path, text, edits);
    }
    if (usesTorch) {
        compilation.headers = folders.isEmpty() ? TorchHeaders::StandIn : TorchHeaders::Installed;
        compilation.folders = folders.isEmpty() ? flags.packageFolders.first(1) : folders;
        compilation.notes.append(note());
    }
    if (!isExtension && !compilation.renamedFiles.isEmpty()) {
        compilation.notes.append(
            Message::tr("PyTorch's own names were renamed as its extension builder renames them. A build that does not "
                        "use that builder must run torch.utils.hipify itself."));
    }
    return compilation;
}

} // namespace portside
