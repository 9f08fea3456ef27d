// SPDX-License-Identifier: GPL-3.0-or-later
#include "clangcommand.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/base/util/programs.h"
#include "core/source/compiledb/fileoverlay.h"
#include "core/source/pytorch/torchunits.h"

#include <QDir>

namespace portside {
namespace {

QStringList forcedInclude(const QString& header)
{
    return {"-Xclang", "-include", "-Xclang", header};
}

} // namespace

ClangCommand::ClangCommand(const ScanPlan& plan, QString repository) : m_plan(plan), m_repository(std::move(repository))
{
    m_scratch = pathOf(m_temporary);
    extractResources("prelude", m_scratch);
    writeAtomically(scratchPath("hip_compat/uninitialized.h"), readBytes(resourcePath("hip_compat/uninitialized.h")));
}

QStringList ClangCommand::toolkitFolders(Dialect dialect) const
{
    const Toolkit& toolkit = dialect == Dialect::Hip ? m_plan.rocm : m_plan.cuda;
    return toolkit.isFound() ? toolkit.includeFolders : QStringList{scratchPath("builtin")};
}

QStringList ClangCommand::searchFolders(const CompilerFlags& flags) const
{
    return mapped(flags.includeFolders, &IncludeFolder::path)
           << toolkitFolders(flags.dialect.value_or(Dialect::Cxx)) << flags.packageFolders << systemIncludeFolders();
}

QStringList ClangCommand::languageArguments(const CompilerFlags& flags) const
{
    QStringList arguments = asLenientAsGcc(flags.dialect.value_or(Dialect::Cxx));
    // The built-in declarations match CUDA 12.9.
    const QVersionNumber toolkit = QVersionNumber::fromString(m_plan.cuda.isFound() ? m_plan.cuda.version : "12.9");
    if (flags.dialect == Dialect::C || flags.dialect == Dialect::Cxx)
        return arguments << (flags.dialect == Dialect::C ? "-xc" : "-xc++") << flags.nvcc.hostArguments(toolkit);

    // One device-side pass sees host and device functions alike.
    arguments << "--cuda-device-only" << "-nogpulib";
    if (flags.relocatableDeviceCode)
        arguments << "-fgpu-rdc";
    if (flags.dialect == Dialect::Hip) {
        arguments << "-xhip" << "--offload-arch=gfx942" << "-D__HIP_PLATFORM_AMD__";
        return m_plan.rocm.isFound()
                   ? arguments << "--rocm-path=" + m_plan.rocm.path
                   : arguments << "-nogpuinc" << forcedInclude(scratchPath("builtin/hip/hip_runtime.h"));
    }
    // As warnings, these tell the worker where the code needs an edit, without spoiling the parse.
    for (const QString warning : {"c++11-narrowing", "register", "missing-template-arg-list-after-template-kw",
                                  "reserved-user-defined-literal"})
        arguments << "-W" + warning << "-Wno-error=" + warning;
    // The SDK version picks the launch function that `<<<>>>` calls.
    arguments << "-xcuda" << flags.nvcc.deviceArguments(toolkit) << "--no-cuda-version-check" << "-Xclang"
              << "-target-sdk-version=12.9";
    if (flags.relocatableDeviceCode)
        arguments << "-D__CUDACC_RDC__";
    arguments << forcedInclude(scratchPath("hip_compat/uninitialized.h"));
    if (!m_plan.cuda.isFound())
        return arguments << "--cuda-path=" + m_scratch << "-nogpuinc"
                         << forcedInclude(scratchPath("builtin/cuda_runtime.h"));
    // Clang's own search insists on a bin folder and libdevice, which a toolkit of headers alone lacks.
    return arguments << "--cuda-path=" + m_scratch << "-nogpuinc" << "-isystem" << scratchPath("wrappers")
                     << forcedInclude("__clang_cuda_runtime_wrapper.h") << forcedInclude(scratchPath("nvcc_dialect.h"));
}

ParseRequest ClangCommand::requestFor(const QString& absoluteFile, const CompilerFlags& flags) const
{
    const Dialect dialect = flags.dialect.value_or(Dialect::Cxx);
    CompilerFlags fitted = flags;
    fitted.dropWhatDoesNotFit();
    const QStringList packageFolders = preparePackageFolders(flags, m_scratch);
    for (const QString& folder : toolkitFolders(dialect) + packageFolders)
        fitted.includeFolders.append({IncludeFolder::Kind::System, folder});

    ParseRequest request{.file = absoluteFile,
                         .repository = m_repository,
                         .respelledIncludes = flags.respelledIncludes,
                         .packageFolders = mapped(packageFolders, realPath),
                         .dialect = dialect};
    // Without spell checking, a name that is missing is never mistaken for a similar one.
    request.arguments << "-Wno-everything" << "-Wreturn-type" << "-ferror-limit=0" << "-fno-spell-checking"
                      << languageArguments(flags) << fitted.toArguments();
    std::call_once(m_hasOverlay,
                   [this] { m_overlayArguments = writeFileOverlay(m_plan.generatedFiles, m_repository, m_scratch); });
    request.arguments << m_overlayArguments;
    request.toolkitFolders = toolkitFolders(dialect) << m_scratch;
    // A distribution's toolkit shares its folder with the C library. Its headers are known by name instead.
    request.toolkitFolders.removeAll("/usr/include");
    return request;
}

} // namespace portside
