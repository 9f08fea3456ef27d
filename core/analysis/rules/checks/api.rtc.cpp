// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"
#include "core/base/util/files.h"

namespace portside {
namespace {

// A string that no variable holds has only a number.
QString nameOfString(const SourceFile& string)
{
    return string.nameInHost().toInt() > 0 ? fileNameOf(string.host->path) : string.nameInHost();
}

Claim rtcClaim(const QString& key, const Message& title)
{
    return {.key = key,
            .title = title,
            .failsAs = Failure::FailsAtRunTime,
            .outcome = HipifyOutcome::Warnings,
            .dependency = "NVRTC",
            .proposal =
                Message::tr("Port the source and its options to hipRTC, and load the code object instead of PTX.")};
}

Claim rtcClaim(const ProgramFile& string)
{
    return rtcClaim(string.path(),
                    Message::tr("%1 is CUDA source that is compiled at run time").with(nameOfString(*string.source)));
}

// The string that the call's second argument names, if it is in the same file.
const ProgramFile* sourceOf(const Mention& call, const Program& program)
{
    const SourceText& text = call.place.file->text();
    return program.file(call.place.file->path() + '#' +
                        text.text(text.argumentsAt(call.place.token() + 1).value(1, -1)));
}

} // namespace

void checkApiRtc(const RuleInputs& inputs, Reporter& reporter)
{
    for (const auto& [path, file] : inputs.program.files()) {
        if (file.source->host && !inputs.program.file(file.source->host->path)->surveyed)
            reporter.report(rtcClaim(file), locationOfSourceString(file, inputs.program));
    }
    for (const Mention& mention : inputs.mentions.of("api.rtc")) {
        const bool creates = mention.feature->name == "program";
        const ProgramFile* string = creates ? sourceOf(mention, inputs.program) : nullptr;
        const QString function = functionAround(mention.place);
        Message why = Message::tr("%1 returns code for NVIDIA GPUs. hipRTC returns a code object for one AMD target.");
        if (creates)
            why =
                string
                    ? Message::tr("%1 compiles this string.")
                    : Message::tr(
                          "%1 compiles source that comes from elsewhere. Check that the source is in a scanned file.");
        reporter.report(string ? rtcClaim(*string)
                               : rtcClaim(functionKey(mention.place, function),
                                          Message::tr("%1 compiles CUDA at run time").with(function)),
                        {mention.place, mention.name, {{why.with(mention.name)}}});
    }
}

} // namespace portside
