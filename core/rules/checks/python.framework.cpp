// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/rules/scriptclaims.h"

namespace portside {

void checkPythonFramework(const Evidence& evidence, Reporter& reporter)
{
    for (const ScriptUse& use : evidence.scriptUses.of("python.framework")) {
        const Marker& marker = *use.marker;
        reporter.report({.key = marker.name,
                         .title = Message::tr("Python depends on CUDA through %1").with(marker.name),
                         .suggestedClass = RemediationClass::Substitute,
                         .failsAs = marker.failsAs,
                         .dependency = marker.name,
                         .proposal = Message::verbatim(marker.advice)},
                        sightingOf(use));
    }
}

} // namespace portside
