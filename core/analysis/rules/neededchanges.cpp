// SPDX-License-Identifier: GPL-3.0-or-later
#include "neededchanges.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/compiledb/sourcetree.h"
#include "cutlasskernels.h"
#include "existingport.h"
#include "recurringchanges.h"
#include "remoteness.h"
#include <QRegularExpression>

namespace portside {
namespace {

/// The library whose copy in the repository holds the whole finding. ROCm's own version replaces that copy.
QString copiedLibraryOf(const Finding& finding)
{
    static const QRegularExpression folder("(?:^|/)(cub|thrust)/");
    const QStringList folders =
        sortedUnique(mapped(finding.files(), [](const QString& path) { return folder.match(path).captured(1); }));
    return folders == QStringList{"cub"} ? "CUB" : folders == QStringList{"thrust"} ? "Thrust" : QString();
}

// The same framework, from another index or under another name, is installed with the rest of the environment.
bool needsOnlyAnotherWheel(const Finding& finding)
{
    static const QRegularExpression wheel(R"(cu(da)?\d|-gpu|-cuda|_releases|^tensorflow$|^jax$)");
    return QStringList{"PyTorch", "TensorFlow", "JAX", "ONNX Runtime"}.contains(finding.dependency) &&
           std::ranges::all_of(finding.occurrences, [](const Occurrence& each) { return each.symbol.contains(wheel); });
}

QString fileOf(const Finding& finding)
{
    return finding.occurrences.value(0).file;
}

/// WMMA has a counterpart in rocWMMA, while PTX is written again for AMD's instructions.
QString matrixInterfaceOf(const QString& name)
{
    const bool isPtx = name.endsWith("mma") || (name.contains('.') && !name.endsWith(".h"));
    return isPtx ? "matrix PTX" : "matrix WMMA";
}

/// Empty for a finding that is not about matrix instructions.
QString matrixInterfaceOf(const Finding& finding)
{
    const Occurrence first = finding.occurrences.value(0);
    if (finding.rule == "matrix.wmma")
        return matrixInterfaceOf(finding.occurrences.constLast().symbol);
    static const QRegularExpression matrixPtx("mma|matrix|tcgen");
    if (finding.rule == "ptx.inline" && finding.key.contains(matrixPtx))
        return "matrix PTX";
    // A hand-written multiplication names the instruction, if it uses one.
    const QString instruction = first.steps.value(first.steps.size() - 1).text.arguments.value(0);
    return finding.rule == "perf.hand-rolled" && instruction.contains("mma") ? matrixInterfaceOf(instruction)
                                                                             : QString();
}

/// The step that says what stops the translation from keeping 32-lane warps for a finding.
std::optional<Step> nativeWidthStepOf(const Finding& finding)
{
    for (const Step& step : finding.occurrences.value(0).steps) {
        if (step.text.id.contains("leaves warp-level code alone"))
            return step;
    }
    return std::nullopt;
}

QStringList warpChangesOf(const Finding& finding, const QStringList& kernels)
{
    if (finding.rule == "launch.block-size" && fileOf(finding).endsWith(".py"))
        return {"Triton's num_warps"};
    // All such constants get their value from the target in the same way.
    if (finding.rule == "wave.size-constant" && finding.failsAs == Failure::DoesNotBuild &&
        !finding.isHandledByDefault())
        return {"warpSize as a constant"};
    if (const QString macro = macroOf(finding); !macro.isEmpty())
        return {"macro " + macro};
    const QString own =
        "warp size " +
        (finding.enclosing.name.isEmpty() ? finding.key : finding.enclosing.file + ':' + finding.enclosing.name);
    QStringList changes{own};
    // Copies of a function in other files get the same edit.
    if (!finding.isHandledByDefault() && !finding.enclosing.name.isEmpty())
        changes << finding.enclosing.name.section("::", -1) + ' ' +
                       sortedUnique(mapped(finding.occurrences, &Occurrence::code)).join(' ');
    // A helper or a constant that only one kernel uses is changed with that kernel.
    if (kernels.size() == 1)
        changes << "warp size " + kernels.first();
    else if (kernels.size() > 1 && finding.isHandledByDefault())
        changes << "warp helpers " + folderOf(fileOf(finding));
    return changes;
}

/// The part of the translation that handles a finding. A reviewer accepts that part, and not each use of it.
QString translationOf(const Finding& finding)
{
    const QList<Step> steps = finding.occurrences.value(0).steps;
    if (!steps.isEmpty() && steps.last().text.id.contains("takes another #if branch"))
        return "guard.cuda-macro";
    if (QStringList{"api.changed", "api.overload", "api.unsupported", "api.unknown", "build.cuda-macro",
                    "numeric.float-atomic"}
            .contains(finding.rule))
        return "built-ins";
    // A macro that only gets HIP's name chooses no branch.
    if (finding.rule == "guard.cuda-macro" && finding.outcome == HipifyOutcome::Converted)
        return "built-ins";
    static const QStringList parts{"api.cooperative-groups", "api.dropped-status", "guard.cuda-macro",
                                   "library.substitute",     "matrix.wmma",        "ptx.inline"};
    if (finding.rule.startsWith("language."))
        return "language";
    return parts.contains(finding.rule) ? finding.rule : QString();
}

} // namespace

bool assumesWarpSize(const Finding& finding)
{
    return (finding.rule.startsWith("wave.") && finding.rule != "wave.implicit-sync") ||
           (finding.rule == "launch.block-size" && finding.failsAs == Failure::FailsAtRunTime);
}

bool isPartOfTranslation(const Finding& finding)
{
    return finding.isHandledByDefault() && !translationOf(finding).isEmpty();
}

NeededChanges::NeededChanges(const ScanResult& scan)
    : m_hasOwnPort(buildsForAmd(scan)),
      m_hasHipUnits(std::ranges::any_of(scan.units, [](const Unit& unit) { return unit.dialect == Dialect::Hip; })),
      m_sourceStrings(scan.sourceStrings), m_onlyForNvidia(filesBuiltOnlyForNvidia(scan))
{
    const QList<Finding>& findings = scan.findings;
    for (const LibraryUse& use : scan.libraryUses) {
        static const QRegularExpression typeOrConstant("^(\\w+(_t|Context)|[A-Z\\d_]+)$");
        if (!isSourceOrHeader(use.name) && (use.isCall || !use.name.contains(typeOrConstant)))
            m_usedLibraries << use.library;
    }
    for (const FileRecord& file : scan.files) {
        if (isSourceOrHeader(file.path)) {
            m_sourceFolders << folderOf(file.path);
            m_sourceStems << file.path.section('.', 0, -2);
        }
        if (const QString header = "cutlass/cutlass.h"; ('/' + file.path).endsWith('/' + header)) {
            const QString includes = file.path.chopped(header.size());
            m_cutlassCopies << includes + "cutlass/" << includes + "cute/";
        }
        if (isBuildScript(file))
            m_buildScripts << file.path;
        if (buildsKernelsFromCutlass(scan.texts.value(file.hash)))
            m_cutlassFiles << file.path;
    }
    for (const SpecialPath& special : scan.specialPaths) {
        if (special.kind == SpecialPathKind::Generated)
            m_generated << special.path;
    }
    for (const Kernel& kernel : scan.kernels) {
        for (const QString& id : kernel.findings) {
            if (const QString name = kernel.file + ':' + kernel.name; !m_kernelsByFinding.contains(id, name))
                m_kernelsByFinding.insert(id, name);
        }
    }
    for (const Finding& finding : findings) {
        if (finding.rule == "library.substitute")
            m_libraries << finding.key;
        if (finding.rule != "library.substitute")
            m_copiedLibraries << copiedLibraryOf(finding);
        if (finding.rule == "api.overload" && vendoredCodeOf(fileOf(finding)) != samplesHelpers)
            m_copiesWithOverloads << vendoredCodeOf(fileOf(finding));
        if (finding.rule == "api.unsupported" && !finding.isHandledByDefault())
            m_librariesWithGaps << finding.dependency;
        if (finding.rule == "python.framework" &&
            (finding.dependency == "TensorRT" || finding.dependency == "CUTLASS")) {
            for (const Occurrence& each : finding.occurrences)
                m_scriptsOfLibrary[finding.dependency] << each.file;
        }
        if (finding.failsAs == Failure::DoesNotBuild && !finding.isHandledByDefault() &&
            std::ranges::any_of(finding.files(), [&](const QString& file) { return !m_cutlassFiles.contains(file); }))
            m_topicsBesideCutlass << topicOf(finding);
        m_compilesAtRunTime |=
            (finding.rule == "python.jit-source" || finding.rule == "api.rtc") && remotenessOf(fileOf(finding)) == 0;
        m_usesTensorMaps |= finding.key.startsWith("CUtensorMap");
        m_loadsModules |= finding.rule == "api.driver" && finding.key == "module loading";
        const QString interface = matrixInterfaceOf(finding);
        for (const QString& kernel : interface.isEmpty() ? QStringList() : m_kernelsByFinding.values(finding.id))
            m_matrixKernels.insert(kernel, interface);
    }
    m_topicsBesideCutlass.remove({});
    for (const Finding& finding : findings) {
        if (finding.rule == "library.substitute" &&
            (finding.built == Built::No || ofCopyWith(finding) == "only for NVIDIA"))
            m_unbuiltLibraries << finding.key;
    }
}

bool NeededChanges::isInSourceString(const Occurrence& occurrence) const
{
    const auto [first, last] = m_sourceStrings.equal_range(occurrence.file);
    return std::any_of(first, last, [&](Range string) { return string.contains(occurrence.range.begin); });
}

QString NeededChanges::ofVendoredCode(const Finding& finding) const
{
    QStringList copies;
    for (const Occurrence& each : finding.occurrences) {
        // A copy of CUTLASS is known by its headers, wherever it lies.
        const auto holds = [&](const QString& folder) { return each.file.startsWith(folder); };
        const QString copy = std::ranges::any_of(m_cutlassCopies, holds) ? "/cutlass/" : vendoredCodeOf(each.file);
        if (!each.isHandled && !copies.contains(copy))
            copies << copy;
    }
    // Many libraries bring their own copy of one header of vector operators.
    if (copies.size() != 1 || copies.first().isEmpty() ||
        (finding.rule == "api.overload" && m_copiesWithOverloads.size() > 1 && copies.first() != samplesHelpers))
        return {};
    for (const QString& library : m_libraries) {
        // Also such folders as cub-1.8.0 and cudnn-frontend.
        static const QRegularExpression suffix(R"([-_](v?\d[\d.]*|frontend|main|master)$)");
        if (copies.first().section('/', -2, -2).remove(suffix).compare(library, Qt::CaseInsensitive) == 0)
            return "library " + library;
    }
    return "vendored " + copies.first();
}

QString NeededChanges::ofCopyWith(const Finding& finding) const
{
    if (finding.occurrences.isEmpty())
        return {};
    const auto liesIn = [&](const QSet<QString>& paths) {
        return std::ranges::all_of(finding.files(), [&](const QString& file) { return paths.contains(file); });
    };
    if (liesIn(m_onlyForNvidia))
        return "only for NVIDIA";
    if (QString vendored = ofVendoredCode(finding); !vendored.isEmpty())
        return vendored;
    if (std::ranges::all_of(finding.occurrences,
                            [&](const Occurrence& each) { return each.isHandled || isInSourceString(each); }))
        return "topic run-time compilation";
    return liesIn(m_generated) ? "generated" : "";
}

QStringList NeededChanges::ofCutlass(const Finding& finding) const
{
    const bool isOfKernel = finding.layer != Layer::Build && finding.rule != "library.substitute" &&
                            finding.rule != "api.mapped" && !m_libraries.contains(finding.dependency);
    const auto usesCutlass = [&](const QString& file) { return m_cutlassFiles.contains(file); };
    // The compute capability picks among CUTLASS's kernels there.
    const bool outlastsThem = finding.failsAs == Failure::SilentlyWrong && finding.rule != "guard.compute-capability";
    const bool isReplaced = isOfKernel && !finding.isHandledByDefault() && !outlastsThem &&
                            std::ranges::all_of(finding.files(), usesCutlass) &&
                            !m_topicsBesideCutlass.contains(topicOf(finding));
    return isReplaced ? QStringList{"library CUTLASS"} : QStringList();
}

QStringList NeededChanges::ofKernels(const Finding& finding) const
{
    const QString& rule = finding.rule;
    const QStringList kernels = m_kernelsByFinding.values(finding.id);
    if ((isTuning(finding) || rule == "lds.capacity" || rule == "numeric.tf32" || assumesWarpSize(finding)) &&
        !kernels.isEmpty() &&
        std::ranges::all_of(kernels, [&](const QString& kernel) { return m_matrixKernels.contains(kernel); }))
        return {finding.isHandledByDefault() ? "matrix kernels" : m_matrixKernels[kernels.first()]};
    const std::optional<Step> origin = nativeWidthStepOf(finding);
    if (origin && !origin->text.arguments.isEmpty())
        return {"native width " + origin->text.arguments.first()};
    // In a port, each assumption that remains is a fault of its own. Elsewhere, a few lines for AMD keep them all open.
    if (origin && !m_hasOwnPort && !m_hasHipUnits)
        return {"lines for AMD " + origin->file};
    return assumesWarpSize(finding) ? warpChangesOf(finding, kernels) : QStringList();
}

QStringList NeededChanges::ofLibraries(const Finding& finding) const
{
    const QString& rule = finding.rule;
    const bool isUncertain = finding.failsAs == Failure::NeedsConfirming;
    const bool isLinked = finding.key.startsWith("link ");
    const QString library = isLinked                       ? finding.key.mid(5)
                            : rule == "library.substitute" ? finding.key
                                                           : finding.dependency;
    // TensorRT's interface for plug-ins names the handles of these two, whether or not a plug-in uses them.
    if (m_libraries.contains("TensorRT") && (library == "cuDNN" || library == "cuBLAS") &&
        !m_usedLibraries.contains(library))
        return {"library TensorRT"};
    // These two only hold the buffers and streams of TensorRT or CUTLASS in such scripts.
    if (library == "PyCUDA" || library == "CUDA Python") {
        const QStringList files = finding.files();
        for (const auto& [user, scripts] : m_scriptsOfLibrary.asKeyValueRange()) {
            if (!files.isEmpty() && scripts.contains(QSet(files.begin(), files.end())))
                return {"library " + user};
        }
    }
    // A library goes with the build if nothing calls it, or if it needs only renaming and the project has a port or
    // uses it only in tests. The calls of a C++ library that is not translated, such as TensorRT, are not known.
    const auto isCHeader = [&](const Occurrence& each) {
        return library != "TensorRT" && each.symbol.endsWith(".h") &&
               (!each.symbol.contains('/') || each.symbol.startsWith("nvtx3/"));
    };
    const bool isUnused = !m_usedLibraries.contains(finding.key) && !m_librariesWithGaps.contains(finding.key);
    if (rule == "library.substitute" && !m_copiedLibraries.contains(finding.key) &&
        (isUncertain ? m_hasOwnPort || isUnused || std::ranges::all_of(finding.files(), isTest)
                     : isUnused && std::ranges::all_of(finding.occurrences, isCHeader)))
        return {"library " + finding.key, "switch"};
    // It links what NVRTC has compiled.
    if (rule == "library.substitute" && finding.key == "nvJitLink")
        return {"library " + finding.key, "topic run-time compilation"};
    if (rule == "library.substitute")
        return {"library " + finding.key};
    // To accept a library's replacement is to accept how it differs, such as in its random sequences.
    const bool isCaveat = rule == "api.changed" && isUncertain;
    // Its gaps decide whether it can be used at all.
    const bool isMissing = rule == "api.changed" ? finding.failsAs == Failure::DoesNotBuild
                                                 : (rule == "api.unsupported" || rule == "api.unknown") && !isUncertain;
    const bool isGap = isMissing && !finding.isHandledByDefault() && !m_hasOwnPort;
    const bool isOtherUse = rule == "binary.cuda-dependency" || rule == "python.framework";
    if (((isCaveat || isGap || isOtherUse) && m_libraries.contains(finding.dependency)) ||
        (rule == "python.framework" && m_scriptsOfLibrary.contains(finding.dependency)))
        return {"library " + finding.dependency};
    // RAPIDS' Python packages come with its C++ libraries.
    for (const QString each : {"cuDF", "cuVS", "cuGraph", "RAFT", "RMM"}) {
        if (isOtherUse && finding.dependency == "RAPIDS" && m_libraries.contains(each))
            return {"library " + each};
    }
    // A binary that needs only one of the project's libraries is replaced with that library.
    if (const QString needs = finding.occurrences.value(0).symbol;
        rule == "binary.cuda-dependency" && m_libraries.contains(needs))
        return {"library " + needs};
    // The option stays with the build if only code that is left out uses the library.
    if (isLinked && m_libraries.contains(library))
        return m_unbuiltLibraries.contains(library) ? QStringList() : QStringList{"library " + library};
    // Its enumerations and the macros that configure it are ported with it. In a port, a wrong value is a fault of its
    // own.
    for (const QString& each :
         (rule == "api.enumerator" && !m_hasOwnPort) || rule == "build.cuda-macro" ? m_libraries : QSet<QString>()) {
        static const QRegularExpression prefix("^[a-z]+|^[A-Z]+(?=_)");
        if (prefix.match(finding.key).captured().compare(each, Qt::CaseInsensitive) == 0)
            return {"library " + each};
    }
    return {};
}

QStringList NeededChanges::ofBuild(const Finding& finding) const
{
    const QString& rule = finding.rule;
    // A job's image, its packages and its tools are replaced together. Beside a port, they are its NVIDIA side.
    static const QRegularExpression listForDevelopers(R"((?i)(\b|_)(tests?|dev|docs?|benchmarks?)\b.*\.txt$)");
    const auto setsUpEnvironment = [&](const QString& file) {
        return isAutomation(file) || isTest(file) || file.contains(listForDevelopers) ||
               (finding.dependency == "PyTorch" && remotenessOf(file) > 0);
    };
    // So is a package that is listed but never imported.
    const auto isList = [](const QString& file) { return file.endsWith(".txt") || file.endsWith("ml"); };
    const bool isPackage =
        rule == "python.framework" &&
        (finding.dependency == "CUDA packages" || needsOnlyAnotherWheel(finding) ||
         std::ranges::all_of(finding.files(), setsUpEnvironment) || std::ranges::all_of(finding.files(), isList));
    // And a library that only tests and scripts look for.
    const bool isLookedFor = rule == "binary.cuda-dependency" && finding.key != fileOf(finding) &&
                             std::ranges::all_of(finding.files(), [](const QString& file) {
                                 return !isSourceOrHeader(file) && remotenessOf(file) > 0;
                             });
    if (rule.startsWith("deploy.") || isPackage || isLookedFor)
        return {m_hasOwnPort ? "switch" : "jobs"};
    // A program that is checked in among the tests or tools, or beside sources, is built again, or dropped. So is a
    // library beside the source of its name.
    static const QRegularExpression program(R"((^|/)[^/.]+$|\.(exe|out|o)$)");
    if (rule == "binary.cuda-dependency" && finding.key == fileOf(finding) &&
        (m_sourceStems.contains(finding.key.section('.', 0, -2)) ||
         (finding.key.contains(program) &&
          (remotenessOf(finding.key) == 1 || m_sourceFolders.contains(folderOf(finding.key))))))
        return {"switch"};
    // A build, or a probe that it runs, asks for the compute capability to choose its architectures, and a job to
    // choose its tests.
    static const QRegularExpression probe(R"((?i)(^|/)cmake/)");
    if (rule == "guard.compute-capability" &&
        (isAutomation(fileOf(finding)) || m_buildScripts.contains(fileOf(finding)) || fileOf(finding).contains(probe)))
        return {isAutomation(fileOf(finding)) && !m_hasOwnPort ? "jobs" : "switch"};
    // A port takes the branch for no version of CUDA already, and its build says whether that is meant.
    if (m_hasOwnPort && rule == "guard.cuda-macro" && finding.failsAs != Failure::DoesNotBuild &&
        (topicOf(finding) == "releases" || finding.occurrences.value(0).symbol == "__CUDA_ARCH_LIST__"))
        return {"switch"};
    // An extension that PyTorch builds on import is part of the build.
    if (rule == "python.jit-source" && finding.occurrences.value(0).symbol == "load")
        return {"switch"};
    // The scripts around a project are ported together, or left for NVIDIA.
    if (rule.startsWith("python.") && !(rule == "python.jit-source" && m_compilesAtRunTime) &&
        std::ranges::none_of(finding.files(), [](const QString& file) { return remotenessOf(file) == 0; }))
        return {m_hasOwnPort ? "packages" : "scripts"};
    // For all of a port's packages the question is whether its side for AMD does without them.
    if (rule == "python.framework" && m_hasOwnPort)
        return {"packages"};
    // One switch settles all that a build says about nvcc.
    const auto isInCode = [](const Occurrence& each) { return isSourceOrHeader(each.file) && each.range.size() > 0; };
    const bool isOption = rule == "build.cuda-macro" || (rule == "numeric.fast-math" && m_hasOwnPort);
    const bool isMinorMacro = rule == "build.cuda-macro" && finding.failsAs == Failure::NeedsConfirming;
    if (rule == "build.nvcc-flag" || rule == "build.cuda-arch" || rule == "build.device-extern" || isMinorMacro ||
        (isOption && !std::ranges::all_of(finding.occurrences, isInCode)))
        return {"switch"};
    return {};
}

bool NeededChanges::isNamed(const Finding& finding) const
{
    return !topicOf(finding).isEmpty() || !ofLibraries(finding).isEmpty() || !ofBuild(finding).isEmpty() ||
           !matrixInterfaceOf(finding).isEmpty() || !ofCutlass(finding).isEmpty();
}

QStringList NeededChanges::of(const Finding& finding) const
{
    if (isPartOfTranslation(finding))
        return {"translation " + translationOf(finding)};
    if (const QString library = copiedLibraryOf(finding); m_libraries.contains(library))
        return {"library " + library};
    for (const auto changesOf :
         {&NeededChanges::ofCutlass, &NeededChanges::ofKernels, &NeededChanges::ofLibraries, &NeededChanges::ofBuild}) {
        if (const QStringList changes = (this->*changesOf)(finding); !changes.isEmpty())
            return changes;
    }
    // Programs look up the driver's functions for tensor maps, so as not to link the driver.
    static const QRegularExpression lookUp("^PFN_cuTensorMap|(?i)driver_?entry_?point");
    const auto looksUp = [](const Occurrence& each) { return each.symbol.contains(lookUp); };
    if (m_usesTensorMaps && std::ranges::all_of(finding.occurrences, looksUp))
        return {"topic tensor maps"};
    // The engine for decompression is nvCOMP's back end.
    if (m_libraries.contains("nvCOMP") && topicOf(finding) == "decompression")
        return {"library nvCOMP"};
    // Files of device code are built again for AMD when the code that loads them is ported.
    if (m_loadsModules && finding.rule == "binary.cuda-dependency" &&
        finding.occurrences.value(0).symbol == "device code")
        return {"topic run-time compilation"};
    // So are the calls that look up, set up and launch the kernels in them.
    static const QRegularExpression ofLoadedKernel("^cu(Func|Kernel|Library|Module|Param|LaunchGrid)");
    if (m_loadsModules && finding.rule.startsWith("api.un") && finding.key.contains(ofLoadedKernel))
        return {"topic run-time compilation"};
    const QString interface = matrixInterfaceOf(finding);
    return interface.isEmpty() ? recurringChangesOf(finding) : QStringList{interface};
}

} // namespace portside
