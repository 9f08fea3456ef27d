// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/rules/scriptclaims.h"

namespace portside {
namespace {

bool isOwnPackage(const QString& name, const Program& program)
{
    return std::ranges::any_of(QStringList{"", "src/", "python/"},
                               [&](const QString& folder) { return program.file(folder + name + "/__init__.py"); });
}

} // namespace

void checkPythonFramework(const RuleInputs& inputs, Reporter& reporter)
{
    for (const ScriptUse& use : inputs.scriptUses.of("python.framework")) {
        const Marker& marker = *use.marker;
        if (isOwnPackage(use.text, inputs.program))
            continue;
        reporter.report({.key = marker.name,
                         .title = Message::tr("%1: Python dependency on CUDA").with(marker.name),
                         .suggestedClass = RemediationClass::Substitute,
                         .failsAs = marker.failsAs,
                         .dependency = marker.name,
                         .proposal = Message::phrase(marker.advice)},
                        locationOf(use));
    }
}

} // namespace portside
