// SPDX-License-Identifier: GPL-3.0-or-later
#include "sidecompiler.h"
#include "referencearchitecture.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/porting/compile/currentchecks.h"
#include "core/porting/translate/hipoptions.h"
#include "core/review/decisions/simulationresult.h"
#include "core/source/compiledb/databaseunits.h"
#include "core/source/compiledb/fileoverlay.h"
#include "core/source/lexer/edits.h"
#include "core/source/pytorch/torchunits.h"

namespace portside {
namespace {

/// The files whose `#include` lines do not spell a name as the disk does, with those names corrected.
QMap<QString, QByteArray> respelledFiles(const CompilerFlags& flags, const QString& root)
{
    QMap<QString, QByteArray> files;
    for (const auto& [path, names] : flags.respelledIncludes.asKeyValueRange()) {
        QByteArray bytes = bytesOrNothing(path);
        for (const auto& [offset, name] : names.asKeyValueRange())
            bytes.replace(offset, name.size(), name);
        if (const std::optional<QString> inside = pathInside(root, path))
            files.insert(*inside, bytes);
    }
    return files;
}

/// For a header that no unit includes.
PlannedUnit planHeader(const Unit& unit, SourceTree& tree, const Catalog& catalog, const ScanOptions& options,
                       const ScanPlan& plan)
{
    PlannedUnit planned{.unit = unit, .flags = {.dialect = Dialect::Cuda, .nvcc = {.isCompiler = true}}};
    addExtraArguments(planned.flags, unit.file, options);
    planned.closure = includeClosure(tree, catalog, unit.file, planned.flags, Guessing::On);
    planned.flags.includeFolders += planned.closure.guessedFolders;
    planned.unit.options = relativeArguments(planned.flags, tree.root());
    addPythonOptions(planned, plan, tree);
    return planned;
}

} // namespace

Message CompiledSide::obstacle() const
{
    return code.bitcode.isEmpty()
               ? Message::tr("Its unit could not be compiled for %1. %2").with(architecture, code.failure)
               : Message();
}

Message CompiledSide::describe(const LeftOutCode& leftOut) const
{
    return Message::tr("%1 does not compile for %2 and was left out. At %3, Clang says: %4")
        .with(leftOut.what, architecture, leftOut.location.toString(), leftOut.error);
}

QList<Message> CompiledSide::notes() const
{
    constexpr int mostNamed = 5;
    QList<Message> sentences = substitution.isEmpty() ? QList<Message>() : QList{substitution};
    sentences += torchNotes;
    if (!code.missingHeaders.isEmpty())
        sentences << Message::tr("For %1, these headers were not found and were taken as empty: %2.")
                         .with(architecture, code.missingHeaders.join(", "));
    sentences += mapped(code.leftOut.mid(0, mostNamed), [this](const LeftOutCode& each) { return describe(each); });
    if (code.leftOut.size() > mostNamed)
        sentences << Message::tr("For %1, code was left out in %n more place(s).", nullptr,
                                 code.leftOut.size() - mostNamed)
                         .with(architecture);
    return sentences;
}

SideCompiler::SideCompiler(const ScanResult& scan, const Translation& translation, const ScanOptions& options,
                           const SimulationControl& control, const Toolchain& toolchain, const QList<Unit>& units)
    : m_scan(scan), m_control(control), m_toolchain(toolchain), m_repository(realPath(options.repository)),
      m_sourcesHashes(scan.sourcesHashes()), m_fixesHashes(fixesHashes(scan, translation)),
      m_filesByUnit(scan.filesByUnit()),
      m_originalCompiler(toolchain, m_repository, m_cudaCommand.scratchFolder(), control.cacheFolder,
                         control.compilerLimits, control.stopToken),
      m_translatedTree(scan, translation, options.repository, control.runsDualBuild(scan.info)),
      m_torch(scan, options, m_translatedTree.folder(), control.cacheFolder),
      m_translationCompiler(toolchain, realPath(m_translatedTree.root()), m_translatedTree.folder(),
                            control.cacheFolder, control.compilerLimits, control.stopToken)
{
    if (control.isOfPort)
        planPort(options);
    planUnits(options, units);
    mapLines(units);
}

// The project does not store nvcc's own options, so they are read from the build again.
void SideCompiler::planUnits(const ScanOptions& options, const QList<Unit>& units)
{
    SourceTree tree(m_repository);
    const Catalog catalog = Catalog::of(options);
    ScanOptions asScanned = options;
    if (!m_scan.inputs.database.isEmpty())
        asScanned.database = tree.absolutePath(m_scan.inputs.database);
    asScanned.python = pythonAsScanned(m_scan.inputs, options);
    m_plan = planScan(tree, catalog, asScanned);
    for (const PlannedUnit& planned : std::as_const(m_plan.units))
        m_planned.insert(planned.unit.id, planned);
    for (const Unit& unit : units) {
        if (!m_planned.contains(unit.id))
            m_planned.insert(unit.id, planHeader(unit, tree, catalog, options, m_plan));
    }
}

void SideCompiler::planPort(const ScanOptions& options)
{
    if (m_scan.port.origin.isEmpty())
        throw Error(Message::tr("The project has no port to simulate. Scan with --port or --port-revision first."));
    const PortTree& port = m_port.emplace(options);
    if (port.sourcesHash() != m_scan.port.sourcesHash)
        throw Error(Message::tr("The port %1 has changed since the scan. Scan again first.").with(port.origin()));
    QMap<QString, QString> pairs;
    for (const auto& [path, file] : m_scan.port.files.asKeyValueRange())
        pairs.insert(path, file.path);
    SourceTree tree(port.root());
    m_portPathsHash = hashOfParts(tree.paths());
    m_portUnits = planScan(tree, Catalog::of(options), port.optionsFor(m_scan, pairs)).units;
    m_portOverlay = writeFileOverlay(tree.generatedFiles(), tree.root(), m_translatedTree.folder());
    m_portCompiler.emplace(m_toolchain, tree.root(), m_translatedTree.folder(), m_control.cacheFolder,
                           m_control.compilerLimits, m_control.stopToken);
}

void SideCompiler::mapLines(const QList<Unit>& units)
{
    QSet<QString> paths;
    for (const Unit& unit : units) {
        paths << unit.file;
        for (const FileRecord* file : m_filesByUnit.value(unit.id))
            paths << file->path;
    }
    for (const QString& path : std::as_const(paths)) {
        const ScratchTree::Source* source = m_translatedTree.source(path);
        if (!source || source->edits.isEmpty())
            continue;
        QList<int> origins;
        bool hasMoved = false;
        for (int line = 1; line <= source->translatedLines.lineCount(); ++line) {
            origins << source->lines.lineOf(m_translatedTree.originOf({path, line, 1})->offset);
            hasMoved |= origins.last() != line;
        }
        if (hasMoved)
            m_lineOrigins.files.insert(path, origins);
    }
}

CompiledSide SideCompiler::reference(const Unit& unit, bool hasTemplateKernels)
{
    const PlannedUnit planned = m_planned.value(unit.id);
    if (m_plan.cuda.isFound() && planned.unit.dialect != Dialect::Hip)
        return original(planned, hasTemplateKernels);
    const Target standIn = Target::parse("gfx1100");
    CompiledSide side = translated(unit, standIn, hasTemplateKernels);
    side.substitution =
        (planned.unit.dialect == Dialect::Hip
             ? Message::tr("The unit is already HIP, so %1, which has 32 lanes, stands in for CUDA. This shows only "
                           "what the wavefront size changes.")
             : Message::tr("No CUDA toolkit was found, so the translation on %1, which has 32 lanes, stands in for "
                           "CUDA. This does not show where HIP and CUDA differ at the same width."))
            .with(standIn.architecture);
    return side;
}

CompiledSide SideCompiler::target(const Unit& unit, const Target& target, bool hasTemplateKernels)
{
    if (const Message mismatch = m_toolchain.mismatchWith(target); !mismatch.isEmpty())
        return {target.architecture, {.failure = mismatch}};
    return m_port ? ported(unit, target, hasTemplateKernels) : translated(unit, target, hasTemplateKernels);
}

CompiledSide SideCompiler::original(const PlannedUnit& planned, bool hasTemplateKernels)
{
    CompilerFlags flags = planned.flags;
    flags.dialect = Dialect::Cuda;
    flags.nvcc.architectures = architectureToSimulate(flags.nvcc, m_scan, m_filesByUnit.value(planned.unit.id));
    QStringList arguments = m_cudaCommand.requestFor({}, flags).arguments;
    // Clang takes the PTX version from a whole toolkit, and hides the built-ins of later ones.
    arguments << "-Xclang" << "-target-feature" << "-Xclang" << "+ptx88";
    QStringList contents{hashOfBytes(readBytes(m_cudaCommand.scratchPath("nvcc_dialect.h")))};
    QMap<QString, QByteArray> replaced = respelledFiles(flags, m_repository);
    for (const FileRecord* file : m_filesByUnit.value(planned.unit.id)) {
        contents << file->path << file->hash;
        if (!file->dialectEdits.isEmpty()) {
            const QByteArray bytes = replaced.value(file->path, bytesOrNothing(m_repository + '/' + file->path));
            replaced.insert(file->path, applyEdits(bytes, file->dialectEdits).bytes);
        }
    }
    CompiledSide side{
        arguments.filter("--cuda-gpu-arch=").value(0).section('=', 1),
        m_originalCompiler.compile({planned.unit.file, arguments, hashOfParts(contents),
                                    mapped(flags.includeFolders, &IncludeFolder::path),
                                    m_plan.cuda.includeFolders + flags.packageFolders, replaced, hasTemplateKernels})};
    if (planned.unit.torch == TorchHeaders::StandIn && m_plan.python.torch.isFound())
        side.torchNotes << Message::tr("For CUDA, Portside's stand-in took the place of PyTorch's headers.");
    return side;
}

CompiledSide SideCompiler::compileAsHip(Unit unit, const QStringList& files, const Target& target,
                                        BitcodeCompiler& compiler, BitcodeRequest request)
{
    unit.dialect = Dialect::Hip;
    CompilerFlags flags = hipFlagsOf(unit, compiler.root());
    m_translatedTree.addOptions(unit, flags);
    const TorchCompilation torch = m_torch.prepare(unit, files, compiler.root(), flags);
    request.file = unit.file;
    request.arguments = m_toolchain.devicePassArguments(flags, target) + request.arguments;
    request.includeFolders = mapped(flags.includeFolders, &IncludeFolder::path);
    request.toolkitFolders = m_toolchain.rocm.includeFolders + flags.packageFolders;
    request.replacedFiles = torch.renamedFiles;
    return {.architecture = target.architecture, .code = compiler.compile(request), .torchNotes = torch.notes};
}

CompiledSide SideCompiler::translated(const Unit& unit, const Target& target, bool hasTemplateKernels)
{
    CompiledSide side = compileAsHip(
        isCheckable(unit) ? unit : m_planned.value(unit.id).unit,
        mapped(m_filesByUnit.value(unit.id), &FileRecord::path), target, m_translationCompiler,
        {.contents = m_sourcesHashes.value(unit.id) + fixesHashOf(unit), .hasTemplateKernels = hasTemplateKernels});
    for (const FileRecord* file : m_filesByUnit.value(unit.id)) {
        if (m_lineOrigins.files.contains(file->path))
            side.lines.files.insert(file->path, m_lineOrigins.files.value(file->path));
    }
    for (LeftOutCode& leftOut : side.code.leftOut) {
        for (int* line : {&leftOut.location.line, &leftOut.firstLine, &leftOut.lastLine})
            *line = side.lines.of(leftOut.location.file, *line);
    }
    return side;
}

CompiledSide SideCompiler::ported(const Unit& unit, const Target& target, bool hasTemplateKernels)
{
    Unit counterpart = m_planned.value(unit.id).unit;
    counterpart.file = m_scan.port.files.value(unit.file).path;
    if (counterpart.file.isEmpty())
        return {target.architecture, {.failure = Message::tr("The port has no counterpart of %1.").with(unit.file)}};
    const auto own = std::ranges::find(std::as_const(m_portUnits), counterpart.file,
                                       [](const PlannedUnit& planned) { return planned.unit.file; });
    const PlannedUnit planned =
        own == m_portUnits.cend() ? PlannedUnit{.unit = counterpart, .closure = {{counterpart.file}}} : *own;
    // The cache compares the contents of the files that a compile read. Only a new file could hide one of them.
    return compileAsHip(
        planned.unit, planned.closure.files, target, *m_portCompiler,
        {.arguments = m_portOverlay, .contents = m_portPathsHash, .hasTemplateKernels = hasTemplateKernels});
}

void SideCompiler::shrinkCache() const
{
    m_originalCompiler.shrinkCache();
    m_translationCompiler.shrinkCache();
    if (m_portCompiler)
        m_portCompiler->shrinkCache();
}

} // namespace portside
