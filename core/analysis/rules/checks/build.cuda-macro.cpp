// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/program/runtimeinclude.h"
#include "core/analysis/rules/reporter.h"
#include "core/source/catalog/configurationmacros.h"

#include <QRegularExpression>

namespace portside {
namespace {

const QString perThreadStreamMacro = "CUDA_API_PER_THREAD_DEFAULT_STREAM";

void reportConfigurationMacro(const QString& name, const Place& place, bool isHandled, Reporter& reporter,
                              const Message& remark = {})
{
    const ConfigurationMacro macro = configurationMacroNamed(name).value_or(ConfigurationMacro());
    const Message proposal =
        macro.hipName.isEmpty()
            ? Message::tr("HIP has no equivalent. Check that the code does not depend on it.")
            : (isHandled ? Message::tr("The translation renames it to %1.") : Message::tr("Use %1 in the HIP build."))
                  .with(macro.hipName);
    QList<Step> steps{{Message::tr("HIP ignores %1.").with(name)}, {Message::phrase(macro.effect)}};
    if (!remark.isEmpty())
        steps << Step{remark};
    reporter.report({.key = name,
                     .title = Message::tr("%1 configures CUDA, but not HIP").with(name),
                     .suggestedClass = RemediationClass::Warnings,
                     .failsAs = macro.failsAs,
                     .dependency = "CUDA macros",
                     .proposal = proposal,
                     .isHandled = isHandled},
                    {place, name, steps});
}

// nvcc includes the runtime's header before a file's first line, which is too early for a definition in the source. The
// translation does the same, as switching to per-thread streams would remove synchronisation that the program has.
Message keepStreamMacroIneffective(const ProgramFile& file, const QList<ApiUse>& uses, Reporter& reporter)
{
    if (!file.hasUnitIn(Dialect::Cuda))
        return {};
    const bool isUnit =
        std::ranges::any_of(file.units, [&](const PlannedUnit* each) { return each->unit.file == file.path(); });
    const bool getsRuntime = std::ranges::any_of(uses, [&](const ApiUse& use) {
        return use.file == &file && use.kind == ApiKind::ImplicitHeader && use.replacement.contains("hip_runtime");
    });
    if (const int top = topOfFile(file.text()); isUnit && !getsRuntime)
        reporter.translate({&file, {top, top}},
                           "#include <hip/hip_runtime.h>" + QString::fromLatin1(file.text().lines().lineEnd()));
    return Message::tr(
        "In CUDA source, this definition comes after the runtime header that nvcc includes first, so the "
        "runtime ignores it, as it does in the translation. If per-thread streams are meant, set them in the build.");
}

void checkSourceMacros(const ProgramFile& file, const RuleInputs& inputs, const QRegularExpression& names,
                       Reporter& reporter)
{
    const SourceText& text = file.text();
    bool isRuntimePlaced = false;
    for (const QRegularExpressionMatch& match : names.globalMatch(QString::fromLatin1(text.bytes()))) {
        const int token = text.tokenAt(int(match.capturedStart()));
        const QString name = match.captured();
        const Place place{&file, text.token(token).range};
        if (text.text(token) != name || place.range.begin != match.capturedStart() || !place.isCompiledForAmd())
            continue;
        const QString hipName = configurationMacroNamed(name).value_or(ConfigurationMacro()).hipName;
        const bool isDefinition = text.spelling(token - 1) == "define";
        // Code that names both macros has been ported. A macro that HIP ignores matters only where it is set.
        if (hipName.isEmpty() ? !isDefinition : text.bytes().contains(hipName.toUtf8()))
            continue;
        const bool isRenamed = !hipName.isEmpty() && reporter.translate(place, hipName);
        const Message remark = name == perThreadStreamMacro && isDefinition && !std::exchange(isRuntimePlaced, true)
                                   ? keepStreamMacroIneffective(file, inputs.apiUses, reporter)
                                   : Message();
        reportConfigurationMacro(name, place, isRenamed && remark.isEmpty(), reporter, remark);
    }
}

std::optional<Place> placeInScripts(const QString& name, const Program& program)
{
    const QRegularExpression word("\\b" + name + "\\b");
    for (const auto& [path, file] : program.surveyedFiles()) {
        const auto& script = file.surveyed->script;
        if (const QRegularExpressionMatch match = word.match(script ? script->code() : QString()); match.hasMatch())
            return Place{&file, script->inFile({int(match.capturedStart()), int(match.capturedEnd())})};
    }
    return std::nullopt;
}

// Each is reported once, where a script sets it, or else on the first unit that has it.
void checkValuesOfMacros(const Program& program, Reporter& reporter)
{
    QSet<QString> seen;
    for (const PlannedUnit* planned : program.units()) {
        for (const QString& option : planned->flags.macros) {
            for (const auto& [cuda, hip] : renamesInValueOf(option).asKeyValueRange()) {
                if (seen.contains(cuda))
                    continue;
                seen << cuda;
                reporter.report({.key = cuda,
                                 .title = Message::tr("The build passes %1 to the code in a macro").with(cuda),
                                 .suggestedClass = RemediationClass::Warnings,
                                 .failsAs = Failure::DoesNotBuild,
                                 .dependency = "CUDA macros",
                                 .proposal = Message::tr("Use %1 in the HIP build.").with(hip)},
                                {placeInScripts(cuda, program).value_or(Place{program.file(planned->unit.file), {}}),
                                 cuda,
                                 {{Message::tr("The file is compiled with %1.").with(option)}}});
            }
        }
    }
}

} // namespace

void checkBuildCudaMacro(const RuleInputs& inputs, Reporter& reporter)
{
    const QRegularExpression names(R"((?:\b|(?<=-[DU]|/[DU])))" + configurationMacroPattern() + R"(\b)");
    for (const auto& [path, file] : inputs.program.files())
        checkSourceMacros(file, inputs, names, reporter);
    checkValuesOfMacros(inputs.program, reporter);

    QSet<QString> inScripts;
    for (const auto& [path, file] : inputs.program.surveyedFiles()) {
        const auto& script = file.surveyed->script;
        for (const QRegularExpressionMatch& match : names.globalMatch(script ? script->code() : QString())) {
            const QString name = match.captured();
            const QString hipName = configurationMacroNamed(name).value_or(ConfigurationMacro()).hipName;
            inScripts << name;
            if (hipName.isEmpty() || !script->code().contains(hipName))
                reportConfigurationMacro(
                    name, {&file, script->inFile({int(match.capturedStart()), int(match.capturedEnd())})}, false,
                    reporter);
        }
    }
    // A script is the better location, because that is where an option is changed. PyTorch sets its own macros for HIP.
    for (const PlannedUnit* planned : inputs.program.units()) {
        const Unit& unit = planned->unit;
        const bool counts = unit.isRequired && !planned->flags.macros.contains("-DTORCH_API_INCLUDE_EXTENSION_H");
        for (const QRegularExpressionMatch& match :
             names.globalMatch(counts ? planned->flags.macros.join(' ') : QString())) {
            if (const QString name = match.captured(); !inScripts.contains(name))
                reportConfigurationMacro(
                    name, {inputs.program.file(unit.file), {}}, false, reporter,
                    Message::tr("The file's compile command sets it, but no build script contains it."));
        }
    }
}

} // namespace portside
