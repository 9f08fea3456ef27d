// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/rules/reporter.h"
#include "core/source/lexer/statementbounds.h"

namespace portside {
namespace {

// Matches A[i][k] * B[k][j]: exactly one loop indexes both operands, and each has a thread coordinate that the other
// lacks. Dot products, stencils and matrix-vector products fail the second test, and a convolution over channels fails
// the first.
bool isInnerProduct(const Product& product)
{
    const quint32 common = product.left & product.right;
    const auto hasOwn = [&](quint32 side) { return (side & ~common & coordinate::ofThreads) != 0; };
    return std::has_single_bit(common & ~coordinate::ofThreads) && hasOwn(product.left) && hasOwn(product.right);
}

// Matches a[i] * b[j] inside the loop over k, with one or both operands in registers.
bool isOuterProduct(const Product& product)
{
    const auto isOneLoop = [](quint32 side) { return side > coordinate::loop && std::has_single_bit(side); };
    return (isOneLoop(product.left) || isOneLoop(product.right)) && (product.left & product.right) == 0 &&
           std::min(product.left, product.right) > coordinate::loop && product.loopDepth >= 3;
}

// A helper that returns a product, such as a cross product or a scaled vector, accumulates nothing.
bool isReturned(const Place& product)
{
    if (!product.file)
        return false;
    const SourceText& text = product.file->text();
    return text.spelling(startOfStatement(text, product.token())) == "return";
}

void reportHandRolled(const Trace& trace, const Site& site, const Message& why, Reporter& reporter)
{
    reporter.report(
        {.key = functionKey(trace.site.place, trace.site.function),
         .title = Message::tr("%1 is a hand-written matrix multiplication").with(trace.site.function),
         .suggestedClass = RemediationClass::Substitute,
         .failsAs = Failure::Slower,
         .dependency = "hand-written GEMM",
         .proposal = Message::tr(
             "Use hipBLAS or hipBLASLt, or Composable Kernel if the multiplication is fused with other work.")},
        locationIn(trace, site.place, trace.site.function, {{why}}));
}

} // namespace

void checkPerfHandRolled(const RuleInputs& inputs, Reporter& reporter)
{
    for (const Trace& trace : inputs.flow.traces) {
        if (!trace.isKernel)
            continue;
        for (const Product& product : trace.products) {
            if ((isInnerProduct(product) || (isOuterProduct(product) && !trace.sharedVariables.isEmpty())) &&
                !isReturned(product.site.place))
                reportHandRolled(trace, product.site,
                                 Message::tr("A loop multiplies the elements of a row by those of a column."),
                                 reporter);
        }
        for (const CrossLaneOp& crossLaneOp : trace.crossLaneOps) {
            if (crossLaneOp.kind == CrossLaneOp::Kind::Matrix && crossLaneOp.name.contains("mma"))
                reportHandRolled(trace, crossLaneOp.site,
                                 Message::tr("%1 multiplies tiles on NVIDIA's tensor cores.").with(crossLaneOp.name),
                                 reporter);
        }
    }
}

} // namespace portside
