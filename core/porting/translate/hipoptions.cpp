// SPDX-License-Identifier: GPL-3.0-or-later
#include "hipoptions.h"

#include "core/base/util/lists.h"
#include "core/source/catalog/configurationmacros.h"

namespace portside {

CompilerFlags hipFlagsOf(const Unit& unit, const QString& root)
{
    CompilerFlags flags;
    addUserArguments(flags, unit.options, root);
    flags.dialect = unit.hasDeviceCode() ? Dialect::Hip : unit.dialect;
    flags.macros = mapped(flags.macros, withHipMacros);
    flags.dropWhatDoesNotFit();
    return flags;
}

QStringList hipCodeOptionsOf(const CompilerFlags& flags)
{
    const auto has = [&](const QString& option) {
        return !(flags.fastMathOptions + flags.preciseMathOptions).filter(option).isEmpty();
    };
    // Clang's -ffast-math would also assume that there is no NaN or infinity, and change host code.
    const bool isFast = has("use_fast_math");
    const auto isApproximate = [&](const QString& name) {
        return has(name + "=false") || (isFast && !has(name + "=true"));
    };
    QStringList options{"-Xarch_device", has("fmad=false") ? "-ffp-contract=off" : "-ffp-contract=on"};
    // CUDA code passes a variable that only one lane has set to a function that shuffles it. Clang would take that for
    // undefined, and drop the lane's condition.
    options << "-Xclang=-no-enable-noundef-analysis";
    if (has("ftz=true") || (isFast && !has("ftz=false")))
        options << "-fgpu-flush-denormals-to-zero";
    // Clang has one option for both, so each stays exact unless both may be approximate.
    if (isApproximate("prec-div") && isApproximate("prec-sqrt"))
        options << "-fno-hip-fp32-correctly-rounded-divide-sqrt";
    if (isFast)
        options << "-fgpu-approx-transcendentals";
    // The macro alone covers the runtime's functions, but not kernel launches.
    if (flags.macros.filter("HIP_API_PER_THREAD_DEFAULT_STREAM").value(0).startsWith("-D"))
        options << "-fgpu-default-stream=per-thread";
    return options;
}

} // namespace portside
