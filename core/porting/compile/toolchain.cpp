// SPDX-License-Identifier: GPL-3.0-or-later
#include "toolchain.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/porting/translate/hipoptions.h"
#include "core/source/compiledb/warningoptions.h"

#include "core/base/util/programs.h"
#include <QDir>
#include <QProcess>

namespace portside {
namespace {

QString ownClang()
{
    const QString bundled = bundledPath("llvm/bin/clang++");
    return bundled.isEmpty() ? OWN_CLANG : bundled;
}

QString compilerFor(const QString& rocm, const QStringList& untrustedFolders)
{
    for (const char* name : {"/lib/llvm/bin/clang++", "/llvm/bin/clang++"}) {
        const auto holdsIt = [&](const QString& folder) { return pathInside(realPath(folder), realPath(rocm + name)); };
        if (QFileInfo(rocm + name).isExecutable() &&
            std::ranges::none_of(untrustedFolders, [&](const QString& folder) { return holdsIt(folder).has_value(); }))
            return rocm + name;
    }
    return ownClang();
}

QString versionOf(const QString& compiler)
{
    QProcess process;
    process.start(compiler, {"--version"});
    if (!process.waitForFinished() || process.exitCode() != 0)
        throw Error(
            Message::tr("Cannot check: the compiler %1 does not run. Install it, or choose another ROCm installation.")
                .with(compiler));
    return QString::fromUtf8(process.readLine()).trimmed();
}

// Looks in AMD's old and new layouts, then in Debian's.
QString deviceLibrariesOf(const QString& rocm)
{
    QStringList folders{rocm + "/amdgcn/bitcode"};
    for (const QString& version : QDir(rocm + "/lib/llvm/lib/clang").entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        folders << rocm + "/lib/llvm/lib/clang/" + version + "/lib/amdgcn/bitcode";
    folders << rocm + "/lib/llvm-22/lib/clang/22/amdgcn/bitcode";
    folders.removeIf([](const QString& folder) { return !QFileInfo::exists(folder + "/ocml.bc"); });
    return folders.value(0);
}

QStringList warningArgumentsOf(const CompilerFlags& flags)
{
    if (flags.dialect == Dialect::Hip)
        return flags.warningOptions + QStringList{"-Wno-unknown-warning-option", "-Wno-unused-command-line-argument"};
    // Another unit keeps its compiler, whose warnings are not Clang's. Only those that HIP's headers add count.
    QStringList arguments;
    if (rejectsDroppedResults(flags.warningOptions))
        arguments << "-Werror=unused-value";
    if (makesWarningAnError(flags.warningOptions, {"deprecated-declarations"}))
        arguments << "-Werror=deprecated-declarations";
    return arguments.isEmpty() ? QStringList{"-w"} : arguments;
}

} // namespace

Toolchain Toolchain::at(const Toolkit& rocm, const QStringList& untrustedFolders)
{
    const QString compiler = compilerFor(rocm.path, untrustedFolders);
    return {rocm, compiler, versionOf(compiler), deviceLibrariesOf(rocm.path)};
}

Toolchain Toolchain::withOwnClang(const Toolkit& rocm)
{
    return {rocm, ownClang(), versionOf(ownClang()), deviceLibrariesOf(rocm.path)};
}

Message Toolchain::mismatchWith(const Target& target) const
{
    const QVersionNumber headers = QVersionNumber::fromString(rocm.version);
    const bool agrees =
        target.name() == target.architecture || target.rocm.isPrefixOf(headers) || headers.isPrefixOf(target.rocm);
    return agrees ? Message()
                  : Message::tr("The target needs ROCm %1, but the headers are from ROCm %2.")
                        .with(target.rocm.toString(), rocm.version);
}

QStringList Toolchain::commonArguments(const CompilerFlags& flags) const
{
    QStringList arguments = flags.toArguments() << "-D__HIP_PLATFORM_AMD__";
    // Passing /usr/include explicitly would put it before the C++ library's folder and break that library's
    // #include_next.
    if (rocm.includeFolders.first() != "/usr/include")
        arguments << "-isystem" << rocm.includeFolders.first();
    for (const QString& folder : flags.packageFolders)
        arguments << "-isystem" << folder;
    if (flags.dialect == Dialect::Hip)
        arguments << "--rocm-path=" + rocm.path;
    return arguments;
}

QStringList Toolchain::hostArguments(const CompilerFlags& flags) const
{
    QStringList arguments{"-fsyntax-only", "-x"};
    if (flags.dialect == Dialect::Hip) {
        arguments << "hip" << "--cuda-host-only" << "-nogpulib" << hipCodeOptionsOf(flags);
        if (flags.relocatableDeviceCode)
            arguments << "-fgpu-rdc";
    } else {
        // These units stay with the host compiler, which may well be GCC.
        arguments << (flags.dialect == Dialect::C ? "c" : "c++") << asLenientAsGcc(*flags.dialect);
    }
    return arguments + warningArgumentsOf(flags) + commonArguments(flags);
}

QStringList Toolchain::deviceArguments(const CompilerFlags& flags, const Target& target) const
{
    QStringList arguments{"-O3", "-c", "-o", "/dev/null", "-Rpass-analysis=kernel-resource-usage"};
    if (flags.relocatableDeviceCode || deviceLibraries.isEmpty())
        arguments << "-fhip-emit-relocatable";
    return arguments + hipCodeOptionsOf(flags) + warningArgumentsOf(flags) + devicePassArguments(flags, target);
}

QStringList Toolchain::devicePassArguments(const CompilerFlags& flags, const Target& target) const
{
    QStringList arguments{"-x", "hip", "--offload-arch=" + target.architecture, "--cuda-device-only",
                          "--no-gpu-bundle-output"};
    arguments << (deviceLibraries.isEmpty() ? "-nogpulib" : "--rocm-device-lib-path=" + deviceLibraries);
    if (flags.cuMode)
        arguments << cuModeOption;
    // Given -fgpu-rdc, the driver would stop at bitcode and miss errors in inline PTX, so only the front end gets the
    // option.
    if (flags.relocatableDeviceCode)
        arguments << "-Xclang" << "-fgpu-rdc";
    return arguments + commonArguments(flags);
}

} // namespace portside
