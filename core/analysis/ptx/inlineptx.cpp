// SPDX-License-Identifier: GPL-3.0-or-later
#include "inlineptx.h"

#include "core/base/util/lists.h"
#include "core/source/catalog/catalog.h"

namespace portside {
namespace {

std::optional<PtxOperation> decode(const QString& spelling)
{
    static const auto table = mapped(readCatalogTable("ptx.csv"), [](const CsvRecord& row) {
        return std::pair(QRegularExpression(QRegularExpression::anchoredPattern(row["pattern"])), row);
    });
    for (const auto& [pattern, row] : table) {
        if (pattern.match(spelling).hasMatch()) {
            return PtxOperation{spelling,
                                row["name"],
                                row["meaning"],
                                row["equivalent"],
                                row["kind"] == "redesign",
                                row["kind"] == "helper",
                                row["kind"] == "warp"};
        }
    }
    return std::nullopt;
}

// Host assembly has `mov`, `ret` and `trap` too. Outside known device code, only an opcode with PTX's dotted suffixes,
// `exit` or `brkpt` counts as PTX.
bool isUnmistakablePtx(const PtxItem& instruction)
{
    static const QRegularExpression armRegister(R"(^[dqsrvwx]\d+(\.\w+)?$|^%[Pqw]\d)");
    const bool hostOperands =
        std::ranges::any_of(instruction.operands, [](const QString& o) { return armRegister.match(o).hasMatch(); });
    const bool dotted = instruction.opcode.contains('.') && !(instruction.opcode.startsWith('v') && hostOperands);
    return (dotted && decode(instruction.opcode)) || instruction.opcode == "exit" || instruction.opcode == "brkpt";
}

bool isAmdAssembly(const PtxItem& instruction)
{
    static const QRegularExpression amd("^(v|s|ds|buffer|global|flat|scratch|image)_");
    return amd.match(instruction.opcode).hasMatch();
}

QList<PtxOperation> operationsOf(const QList<PtxItem>& instructions)
{
    QList<PtxOperation> operations;
    const auto add = [&](const PtxOperation& operation) {
        if (std::ranges::find(operations, operation.name, &PtxOperation::name) == operations.end())
            operations.append(operation);
    };
    for (const PtxItem& instruction : instructions) {
        add(decode(instruction.opcode)
                .value_or(PtxOperation{instruction.opcode, instruction.opcode.section('.', 0, 0)}));
        for (const QString& operand : instruction.operands) {
            if (const auto special = operand.startsWith('%') || operand == "WARP_SZ" ? decode(operand) : std::nullopt)
                add(*special);
        }
    }
    if (!std::ranges::all_of(operations, &PtxOperation::isHelper))
        operations.removeIf([](const PtxOperation& operation) { return operation.isHelper; });
    return operations;
}

} // namespace

QList<PtxStatement> findInlinePtx(const ProgramFile& file, const QHash<QString, QString>& stringMacros)
{
    QList<PtxStatement> statements;
    for (const AsmStatement& statement : findAsmStatements(file.text(), stringMacros)) {
        const QList<PtxItem> items = parsePtxItems(statement.assembly);
        const QList<PtxItem> instructions = instructionsAmong(items);
        const FunctionExtent* function = file.functionAt(statement.range.begin);
        const bool inDeviceCode = (function && function->runsOnDevice) || statement.assembly.trimmed() == "trap;";
        if (instructions.isEmpty() || std::ranges::any_of(instructions, isAmdAssembly))
            continue;
        // Other accelerators have `__device__` functions too, with their own registers.
        const auto suitsPtx = [](const AsmOperand& each) { return QString("bchrlqfdnC").contains(each.constraint); };
        if ((inDeviceCode && std::ranges::all_of(statement.operands, suitsPtx)) ||
            std::ranges::any_of(instructions, isUnmistakablePtx))
            statements.append({statement, items, operationsOf(instructions)});
    }
    return statements;
}

} // namespace portside
