// SPDX-License-Identifier: GPL-3.0-or-later
#include "optimiserbarriers.h"

#include "asmstatement.h"
#include "ptxsyntax.h"

namespace portside {
namespace {

bool isInDeviceOnlyFunction(const ProgramFile& file, int offset)
{
    const FunctionExtent* function = file.functionAt(offset);
    if (!function || !function->runsOnDevice)
        return false;
    const SourceText& text = file.text();
    for (int index = text.tokenAt(function->range.begin); index < text.tokenAt(offset) && text.spelling(index) != "{";
         ++index) {
        if (text.spelling(index) == "__host__")
            return false;
    }
    return true;
}

} // namespace

QList<OptimiserBarrier> findOptimiserBarriers(const ProgramFile& file)
{
    static const QRegularExpression registerConstraint(R"re(^"([=+&]*)[hrlfd]"$)re");
    const auto isComment = [](const PtxItem& item) { return item.kind == PtxItem::Kind::Comment; };
    const SourceText& text = file.text();
    QList<OptimiserBarrier> barriers;
    for (const AsmStatement& statement : findAsmStatements(text)) {
        if (!statement.isSpelledOut || !std::ranges::all_of(parsePtxItems(statement.assembly), isComment) ||
            !isInDeviceOnlyFunction(file, statement.range.begin))
            continue;
        OptimiserBarrier barrier{statement.range};
        for (const AsmOperand& operand : statement.operands) {
            const int constraint = operand.first - 2;
            if (const auto match = registerConstraint.match(text.text(constraint)); match.hasMatch())
                barrier.edits.append(Edit{text.token(constraint).range, '"' + match.captured(1).toUtf8() + "v\""});
        }
        if (!barrier.edits.isEmpty())
            barriers.append(barrier);
    }
    return barriers;
}

} // namespace portside
