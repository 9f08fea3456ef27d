// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/rules/scriptclaims.h"
#include "core/base/util/files.h"

namespace portside {
namespace {

Claim jitClaim(const QString& key, const Message& title)
{
    return {.key = key,
            .title = title,
            .failsAs = Failure::FailsAtRunTime,
            .outcome = HipifyOutcome::Warnings,
            .dependency = "CUDA compiled from Python",
            .proposal = Message::tr(
                "Port the source like a .cu file, and test it on ROCm, because the build does not compile it.")};
}

Claim jitClaim(const ProgramFile& string)
{
    const QString holder = string.source->nameInHost();
    const QString file = fileNameOf(string.source->host->path);
    // A string that no variable holds has only a number.
    return jitClaim(string.path(), holder.toInt() > 0
                                       ? Message::tr("A string in %1 contains CUDA source").with(file)
                                       : Message::tr("%1 in %2 contains CUDA source").with(holder, file));
}

// Whether the call contains the string, or names the variable that holds it.
bool compiles(const ScriptUse& call, const ProgramFile& string)
{
    const QRegularExpression holder("\\b" + QRegularExpression::escape(string.source->nameInHost()) + "\\b");
    return string.source->host == call.place.file->source &&
           (call.statement.overlaps(string.source->rangeInHost) ||
            holder.match(call.place.file->text().text(call.statement)).hasMatch());
}

} // namespace

void checkPythonJitSource(const RuleInputs& inputs, Reporter& reporter)
{
    QList<const ProgramFile*> strings;
    for (const auto& [path, file] : inputs.program.files()) {
        if (!file.source->host || !inputs.program.file(file.source->host->path)->surveyed)
            continue;
        strings.append(&file);
        reporter.report(jitClaim(file), locationOfSourceString(file, inputs.program));
    }
    for (const ScriptUse& call : inputs.scriptUses.of("python.jit-source")) {
        const auto string =
            std::ranges::find_if(strings, [&](const ProgramFile* each) { return compiles(call, *each); });
        reporter.report(string != strings.end()
                            ? jitClaim(**string)
                            : jitClaim(functionKey(call.place, call.function),
                                       Message::tr("%1 compiles CUDA at run time").with(call.function)),
                        locationOf(call));
    }
}

} // namespace portside
