// SPDX-License-Identifier: GPL-3.0-or-later
#include "mesonswitch.h"

#include "core/base/util/files.h"
#include "core/source/buildsystems/meson/mesonbuilds.h"
#include "core/source/compiledb/shellwords.h"
#include "editedscript.h"
#include "pythontools.h"

namespace portside {

BuildChanges mesonChangesFor(const ScanResult& scan, const QString& repository)
{
    static const QRegularExpression cuda(R"('(cuda|CUDA|nvcc|cudart)'|\.cu')");
    const auto usesCuda = [&](const QString& path) {
        return fileNameOf(path) == "meson.build" &&
               EditedScript(scan, repository, path, FileKind::Meson).code().contains(cuda);
    };
    if (std::ranges::none_of(scan.files.keys(), usesCuda))
        return {};
    const QList<BuildDescription> builds = readMesonBuilds(SourceTree(repository));
    if (builds.isEmpty())
        return {};
    const auto withCuda = std::ranges::find_if(
        builds, [&](const BuildDescription& build) { return std::ranges::any_of(build.filesRead, usesCuda); });
    const BuildDescription& build = withCuda == builds.end() ? builds.first() : *withCuda;

    QStringList command{"python3", "-B", "hip_compat/hip_meson.py", "setup", "build-hip"};
    if (build.topFile.contains('/'))
        command << folderOf(build.topFile);
    const QString instructions = QString(R"(## Meson

```sh
%1
meson compile -C build-hip
```

The script runs `meson setup` with a native file whose `nvcc` starts ROCm's Clang. It takes all arguments of that
command. Use it for `--reconfigure` and `--wipe` too. It reads these from the environment:

%2)")
                                     .arg(joinCommand(command + build.cudaSwitches), standInVariablesTable(scan));
    return {.files =
                pythonToolFiles(scan, repository, {"hip_meson.py", "hip_nvcc.py", "hip_options.py", "hip_toolkit.py"}),
            .instructions = {instructions}};
}

} // namespace portside
