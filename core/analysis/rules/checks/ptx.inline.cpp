// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/program/inlineptx.h"
#include "core/analysis/rules/reporter.h"

namespace portside {
namespace {

/// The expressions in `"=r"(a) : "r"(b)`, in the order in which the template numbers them.
QStringList operandsOf(const SourceText& text, const PtxStatement& statement)
{
    QStringList operands;
    const int closer = text.closerOf(statement.open);
    for (int index = statement.open + 1; index < closer; ++index) {
        if (text.token(index).kind == TokenKind::String && text.spelling(index + 1) == "(") {
            const int end = text.closerOf(index + 1);
            operands.append(text.text(text.rangeOf(index + 2, end - 1)));
            index = end;
        }
    }
    return operands;
}

/// The statement as one assignment or call; empty when no intrinsic does exactly what it does.
QString intrinsicFor(const SourceText& text, const PtxStatement& statement)
{
    static const QRegularExpression numbered(R"(^%(\d+)$)");
    static const QRegularExpression number(R"(^-?(0x[\da-fA-F]+|\d+)$)");
    static const QRegularExpression toolkitName(R"(\b(cu|CU|__|warpSize\b|(min|max) *\())");
    if (statement.instructions.size() != 1 || statement.instructions[0].isPredicated ||
        statement.operations.size() != 1)
        return {};
    const QStringList expressions = operandsOf(text, statement);
    const QStringList& operands = statement.instructions[0].operands;
    QString result = statement.operations[0].result;
    if (result.isEmpty() || operands.isEmpty())
        return result;
    const auto expressionOf = [&](const QString& operand) {
        const QRegularExpressionMatch match = numbered.match(operand);
        return match.hasMatch() ? expressions.value(match.captured(1).toInt()) : number.match(operand).captured();
    };
    for (qsizetype index = operands.size() - 1; index > 0; --index) {
        const QString placeholder = '$' + QString::number(index);
        if (result.contains(placeholder) && expressionOf(operands[index]).isEmpty())
            return {};
        result.replace(placeholder, expressionOf(operands[index]));
    }
    // A special register stands for the whole statement only when it is simply copied.
    const bool isWhole =
        !statement.operations[0].name.startsWith('%') || statement.instructions[0].opcode.startsWith("mov.");
    const QString output = expressionOf(operands[0]);
    return isWhole && !output.isEmpty() && !expressions.join(' ').contains(toolkitName) ? output + " = " + result
                                                                                        : QString();
}

} // namespace

void checkPtxInline(const RuleInputs& inputs, Reporter& reporter)
{
    for (const auto& [path, file] : inputs.program.files()) {
        for (const PtxStatement& statement : findInlinePtx(file)) {
            const Place place{&file, statement.range};
            const QString intrinsic = intrinsicFor(file.text(), statement);
            const bool isHandled =
                !intrinsic.isEmpty() &&
                (!statement.operations[0].dependsOnWarpSize() || inputs.warps.keepsCudaWarps(&file)) &&
                reporter.translate(place, intrinsic);
            for (const PtxOperation& operation : statement.operations) {
                const Message meaning =
                    operation.meaning.isEmpty()
                        ? Message::tr("%1 is an instruction for NVIDIA GPUs.").with(operation.spelling)
                        : Message::tr("%1 %2.").with(operation.spelling, Message::phrase(operation.meaning));
                reporter.report(
                    {.key = operation.name,
                     .title = Message::tr("%1 in inline PTX does not compile for AMD").with(operation.name),
                     .suggestedClass = operation.needsRedesign ? RemediationClass::Redesign : RemediationClass::Manual,
                     .failsAs = Failure::DoesNotBuild,
                     .dependency = "PTX",
                     .proposal =
                         isHandled
                             ? Message::tr("The translation replaces the statement with C++ that has the same effect.")
                         : operation.equivalent.isEmpty() ? Message::tr("No replacement is known.")
                                                          : Message::phrase(operation.equivalent),
                     .isHandled = isHandled},
                    {place, operation.spelling, {{meaning}}});
            }
        }
    }
}

} // namespace portside
