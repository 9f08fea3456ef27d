// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"

namespace portside {

void checkNumericApproximateEquality(const RuleInputs& inputs, Reporter& reporter)
{
    for (const Trace& trace : inputs.flow.traces) {
        for (const Operation& operation : trace.operations) {
            if ((operation.op != "==" && operation.op != "!=") || !operation.left.has(Trait::Approximate) ||
                !operation.right.has(Trait::Approximate))
                continue;
            const Site& site = operation.site;
            // A value is compared with itself to find a NaN.
            if (const QStringList sides = site.place.text().remove(' ').split(operation.op);
                sides.first() == sides.last() && sides.size() == 2)
                continue;
            reporter.report({.key = functionKey(site.place, site.function),
                             .title = Message::tr("%1 tests results of __fdividef for equality").with(site.function),
                             .dependency = "fast math",
                             .proposal = Message::tr("Divide with /, or compare with a tolerance.")},
                            locationIn(trace, site.place, site.place.text(),
                                       {{Message::tr("The last bit of the quotient can differ under HIP, so the test "
                                                     "may go the other way.")}}));
        }
    }
}

} // namespace portside
