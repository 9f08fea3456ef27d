// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/inlineptx.h"

namespace portside {

void checkPtxInline(const Evidence& evidence, Reporter& reporter)
{
    for (const auto& [path, file] : evidence.program.files()) {
        for (const PtxStatement& statement : findInlinePtx(file)) {
            for (const PtxOperation& operation : statement.operations) {
                const Message meaning =
                    operation.meaning.isEmpty()
                        ? Message::tr("%1 is an instruction for NVIDIA GPUs.").with(operation.spelling)
                        : Message::tr("%1 %2.").with(operation.spelling, operation.meaning);
                reporter.report(
                    {.key = operation.name,
                     .title = Message::tr("Inline PTX: %1").with(operation.name),
                     .suggestedClass = operation.needsRedesign ? RemediationClass::Redesign : RemediationClass::Manual,
                     .failsAs = Failure::DoesNotBuild,
                     .dependency = "PTX",
                     .proposal = operation.equivalent.isEmpty() ? Message::tr("None is known.")
                                                                : Message::verbatim(operation.equivalent)},
                    {&file, statement.range, operation.spelling, {{meaning}}});
            }
        }
    }
}

} // namespace portside
