// SPDX-License-Identifier: GPL-3.0-or-later
#include "torchunits.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "torchstandin.h"

#include <QDir>

namespace portside {
namespace {

bool namesExtension(const QString& option)
{
    return option.startsWith("-DTORCH_EXTENSION_NAME") || option.startsWith("-DTORCH_API_INCLUDE_EXTENSION_H");
}

/// In any `#if` branch. A header that the repository has a copy of is not among them.
QStringList pythonHeadersOf(const PlannedUnit& planned, SourceTree& tree)
{
    QStringList headers = planned.flags.forcedIncludes;
    for (const QString& path : planned.closure.files) {
        for (const IncludeLine& include : tree.file(path).text.includes()) {
            if (!planned.closure.targets.contains({path, include.range.begin}))
                headers << include.header;
        }
    }
    // A recorded command that has nothing of PyTorch's was made with the project's PyTorch support switched off.
    const bool isOff =
        planned.unit.optionsFrom == OptionsSource::Database &&
        !planned.unit.options.join(' ').contains("torch", Qt::CaseInsensitive) &&
        std::ranges::none_of(mapped(planned.flags.includeFolders, &IncludeFolder::path), isPythonIncludeFolder) &&
        std::ranges::none_of(planned.closure.certainOutsideHeaders, isTorchHeader);
    headers.removeIf(
        [&](const QString& header) { return !isPythonHeader(header) || (isOff && isTorchHeader(header)); });
    return sortedUnique(headers);
}

// They come first, so that the project's own options can undefine them.
void addExtensionMacros(PlannedUnit& planned)
{
    QStringList macros{"-DTORCH_API_INCLUDE_EXTENSION_H"};
    if (planned.unit.hasDeviceCode()) {
        macros << "-D__CUDA_NO_HALF_OPERATORS__" << "-D__CUDA_NO_HALF_CONVERSIONS__"
               << "-D__CUDA_NO_BFLOAT16_CONVERSIONS__" << "-D__CUDA_NO_HALF2_OPERATORS__";
        planned.flags.nvcc.readSwitch("--expt-relaxed-constexpr");
    }
    macros.removeIf([&](const QString& macro) { return planned.flags.macros.contains(macro); });
    planned.flags.macros = macros + planned.flags.macros;
    planned.unit.options = macros + planned.unit.options;
}

bool canParseWith(const TorchInstallation& torch, const PlannedUnit& planned, const ScanPlan& plan)
{
    if (planned.unit.dialect == Dialect::Hip)
        return torch.hasRocmHeaders && plan.rocm.isFound();
    // PyTorch's headers need more of the toolkit than the built-in declarations have.
    return torch.hasCudaHeaders &&
           (plan.cuda.isFound() || !(planned.unit.hasDeviceCode() || planned.closure.reachesToolkit));
}

} // namespace

PythonEnvironment pythonFor(const QList<PlannedUnit>& units, const ScanOptions& options)
{
    PythonEnvironment python = findPython(options.python);
    if (options.python == ScanOptions::noToolkit || (!options.python.isEmpty() && python.torch.isFound()))
        return python;
    QStringList folders;
    for (const PlannedUnit& planned : units)
        folders += mapped(planned.flags.includeFolders, &IncludeFolder::path);
    folders.removeDuplicates();
    for (const QString& folder : std::as_const(folders)) {
        if (const TorchInstallation torch = TorchInstallation::at(folder); torch.isFound()) {
            python = options.python.isEmpty() ? findPython(folder) : python;
            python.torch = torch;
            break;
        }
    }
    return python;
}

QString torchAsScanned(const ScanInputs& inputs, const QString& repository)
{
    // It is the only folder among the inputs.
    const auto found = std::find_if(inputs.hashes.keyBegin(), inputs.hashes.keyEnd(),
                                    [](const QString& path) { return path.endsWith('/'); });
    return found == inputs.hashes.keyEnd() ? QString() : joinPath(repository, found->chopped(1));
}

QString pythonAsScanned(const ScanInputs& inputs, const ScanOptions& options)
{
    const QString path = options.python.isEmpty() ? torchAsScanned(inputs, options.repository) : options.python;
    return path.isEmpty() || QFileInfo::exists(path) ? path : QString(ScanOptions::noToolkit);
}

void addPythonOptions(PlannedUnit& planned, const ScanPlan& plan, SourceTree& tree)
{
    Unit& unit = planned.unit;
    const bool isGuessed = unit.optionsFrom == OptionsSource::Guessed;
    if (std::ranges::any_of(planned.flags.macros, namesExtension) ||
        (isGuessed && std::ranges::any_of(planned.closure.certainOutsideHeaders, isTorchHeader)))
        addExtensionMacros(planned);

    const TorchInstallation& torch = plan.python.torch;
    const QStringList headers = pythonHeadersOf(planned, tree);
    const bool isInstalled = canParseWith(torch, planned, plan);
    usePythonHeaders(planned.flags, headers, plan.python, isInstalled ? torch.includeFolders() : QStringList());
    if (std::ranges::none_of(headers, isTorchHeader))
        return;
    unit.torch = isInstalled ? TorchHeaders::Installed : TorchHeaders::StandIn;
    if (unit.dialect == Dialect::Hip)
        planned.flags.macros.prepend("-DUSE_ROCM");
}

void usePythonHeaders(CompilerFlags& flags, const QStringList& headers, const PythonEnvironment& python,
                      const QStringList& torchFolders)
{
    const bool usesTorch = std::ranges::any_of(headers, isTorchHeader);
    // A CUDA extension may take pybind11 from PyTorch without including PyTorch itself.
    QStringList folders = headers.isEmpty() ? QStringList() : torchFolders + python.includeFolders;
    QStringList ofBuild = mapped(flags.includeFolders, &IncludeFolder::path);
    ofBuild.removeIf(std::not_fn(isPythonIncludeFolder));
    flags.includeFolders.removeIf([&](const IncludeFolder& folder) { return ofBuild.contains(folder.path); });
    flags.packageFolders = (usesTorch ? folders + ofBuild : ofBuild + folders) + flags.packageFolders;
    flags.packageFolders.removeDuplicates();

    flags.standInHeaders = usesTorch && torchFolders.isEmpty() ? headers : QStringList();
    flags.standInHeaders.removeIf([&](const QString& header) {
        const auto hasIt = [&](const QString& folder) { return QFileInfo::exists(folder + '/' + header); };
        return header.startsWith("numpy/") ||
               (header == "Python.h" && std::ranges::any_of(flags.packageFolders, hasIt));
    });

    // `c++2a` and its like are newer than any number here.
    const int needed = torchFolders.isEmpty() ? TorchInstallation().standard : python.torch.standard;
    const QString given = flags.standard.right(2);
    if (usesTorch && flags.dialect != Dialect::C && (given < QString::number(needed) || given == "98"))
        flags.standard = (flags.standard.startsWith("gnu") ? "gnu++" : "c++") + QString::number(needed);
}

QStringList preparePackageFolders(const CompilerFlags& flags, const QString& scratch)
{
    if (!flags.standInHeaders.isEmpty())
        return QStringList{writeTorchStandIn(scratch, flags.standInHeaders)} + flags.packageFolders;
    return flags.packageFolders.isEmpty() ? QStringList()
                                          : flags.packageFolders + QStringList{writeGeneratedTorchHeaders(scratch)};
}

bool isTorchExtension(const Unit& unit)
{
    return std::ranges::any_of(unit.options, namesExtension);
}

Message noteOnTorchStandIn(const QList<Unit>& units, const ScanPlan& plan)
{
    const qsizetype count = std::ranges::count(units, TorchHeaders::StandIn, &Unit::torch);
    if (count == 0)
        return {};
    const TorchInstallation& torch = plan.python.torch;
    const Message why =
        !torch.isFound()
            ? Message::tr("PyTorch was not found. Name a Python environment that has it, in the project's settings or "
                          "with --python. Its CPU wheel is enough.")
            : Message::tr("The headers of PyTorch %1 can be parsed only as the code of their own vendor, and with that "
                          "vendor's toolkit.")
                  .with(torch.version);
    return Message::tr("%n unit(s) were parsed against Portside's stand-in for PyTorch's headers. %1", nullptr, count)
        .with(why);
}

} // namespace portside
