// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/rules/lanes.h"
#include "core/analysis/rules/reportedvalues.h"
#include "core/analysis/rules/wholewavefront.h"

namespace portside {
namespace {

const QString keptWarpsKey = "32-lane warps";

Message differenceAt(const WarpSite& site)
{
    switch (site.kind) {
    case WarpSite::Kind::WarpSize:
        return Message::tr("Under HIP, %1 is the wavefront size, which is 64 on some targets.").with(site.name);
    case WarpSite::Kind::HostWarpSize:
        return Message::tr("Under HIP, the device reports its wavefront size, which is 64 on some targets.");
    default:
        return Message::tr("Under HIP, %1 spans the whole wavefront, which has 64 lanes on some targets.")
            .with(site.name);
    }
}

bool isOnlyPrinted(const SourceText& text, const WarpSite& site, const Program& program)
{
    const int last = text.tokenAt(site.range.end - 1);
    const int object = site.edits.isEmpty() ? last : text.tokenAt(site.edits.first().range.begin);
    const std::string_view before = text.spelling(object - 1);
    const std::string_view after = text.spelling(last + 1);
    if (site.kind != WarpSite::Kind::HostWarpSize || text.spelling(last) != "warpSize")
        return false;
    if (before == "=" && after == ";")
        return isStoredForPrinting(text, object, program);
    return isPrinted(text, object) && (before == "," || before == "<<") &&
           (after == "," || after == ")" || after == "<<" || after == ";");
}

// Beside other warp-level code a printed size is translated too, or the dual build could have no macro for warpSize.
bool hasWarpLevelCode(const RuleInputs& inputs)
{
    for (const auto& [path, file] : inputs.program.files()) {
        for (const WarpSite& site : inputs.warps.sitesIn(&file)) {
            if (!isOnlyPrinted(file.text(), site, inputs.program))
                return true;
        }
    }
    return false;
}

void reportTranslated(const RuleInputs& inputs, const Place& place, const WarpSite& site, Reporter& reporter)
{
    const bool isReplacedGroup = site.kind == WarpSite::Kind::Group && inputs.groups.replacesIn(place.file);
    const bool isTranslated =
        (isReplacedGroup || !site.edits.isEmpty()) &&
        std::ranges::all_of(site.edits, [&](const Edit& edit) { return reporter.translate(place.file, edit); });
    const Location location{place, site.name, {{differenceAt(site)}}};
    if (isTranslated && isOnlyPrinted(place.file->text(), site, inputs.program))
        return;
    if (isTranslated) {
        reporter.report({.key = keptWarpsKey,
                         .title = Message::tr("Warp-level code keeps 32-lane warps"),
                         .dependency = "warp width",
                         .proposal = keptWarpsAdvice(),
                         .isHandled = true},
                        location);
    } else {
        reporter.report(
            {.key = site.name,
             .title =
                 Message::tr("%1 follows the wavefront size, but the translated code assumes 32 lanes").with(site.name),
             .failsAs = Failure::SilentlyWrong,
             .dependency = "warp width",
             .proposal = Message::tr("Rewrite this for a warp of 32 lanes. hip_compat::warpSize and the functions of "
                                     "hip_compat/warp.h keep that size.")},
            location);
    }
}

// Ported code has been written for the wavefront's size. The other causes leave CUDA's built-ins on a width
// that nobody chose for them.
void reportNativeWidth(const RuleInputs& inputs, const Place& place, const WarpSite& site, Reporter& reporter)
{
    const NativeWidthCause& cause = *inputs.warps.nativeWidthCauseOf(place.file);
    const Place origin{cause.file, cause.range};
    if (cause.kind == NativeWidthCause::Kind::Ported || cause.kind == NativeWidthCause::Kind::Emulated)
        return;
    reporter.report(
        {.key = cause.file->path() + ":native width",
         .title = Message::tr("%1 keeps warp-level code on the wavefront size").with(origin.text()),
         .dependency = "warp width",
         .proposal =
             Message::tr("Make this code independent of the warp size, and simulate it. Alternatively, replace %1 with "
                         "code for 32 lanes and scan again, so that the translation keeps 32-lane warps.")
                 .with(origin.text()),
         .targets = targetsWithLanes(inputs.program, 64)},
        {place, site.name, {{differenceAt(site)}, stepOfNativeWidth(cause)}});
}

} // namespace

void checkApiWarp(const RuleInputs& inputs, Reporter& reporter)
{
    if (!hasWarpLevelCode(inputs))
        return;
    for (const auto& [path, file] : inputs.program.files()) {
        for (const WarpSite& site : inputs.warps.sitesIn(&file)) {
            if (site.kind == WarpSite::Kind::Group && inputs.groups.isReplacedAlready(&file))
                continue;
            if (!inputs.warps.keepsCudaWarps(&file))
                reportNativeWidth(inputs, {&file, site.range}, site, reporter);
            else if (site.kind != WarpSite::Kind::Ptx)
                reportTranslated(inputs, {&file, site.range}, site, reporter);
        }
    }
    offerWholeWavefront(inputs, keptWarpsKey, reporter);
}

} // namespace portside
