// SPDX-License-Identifier: GPL-3.0-or-later
#include "statementwriter.h"

#include "core/base/util/error.h"
#include "core/base/util/lists.h"
#include "instructionwriter.h"

namespace portside {
namespace {

using CodeLine = StatementCode::Line;

bool isAmong(const PtxItem& item, const QString& names)
{
    return item.kind == PtxItem::Kind::Instruction && names.split(' ').contains(item.name());
}

/// The items with the C++ comments among them.
QList<PtxItem> itemsWithComments(const PtxStatement& statement)
{
    const auto itemOf = [](const AsmComment& comment) {
        return PtxItem{.kind = PtxItem::Kind::Comment,
                       .opcode = comment.text,
                       .offset = comment.offset,
                       .followsCode = comment.followsCode};
    };
    QList<PtxItem> items = mapped(statement.comments, itemOf) + statement.items;
    std::ranges::stable_sort(items, std::less(), &PtxItem::offset);
    return items;
}

QString cppLabelOf(const QString& label)
{
    static const QRegularExpression notInIdentifier(R"(\W)");
    return "ptx_" + QString(label).replace(notInIdentifier, "S");
}

/// Writes the instructions for one choice of bindings.
class BodyWriter {
public:
    BodyWriter(const SourceText& text, const PtxStatement& statement, const QList<OperandBinding>& bindings)
        : variables(text, statement.operands, bindings), m_statement(statement)
    {
        const QList<PtxItem> instructions = instructionsAmong(statement.items);
        for (const PtxItem& instruction : instructions) {
            if (instruction.name() == "bra")
                targets << instruction.operands.value(0);
        }
        targets = sortedUnique(targets);
        for (const PtxItem& item : itemsWithComments(statement)) {
            if (item.kind == PtxItem::Kind::Instruction && item.offset == instructions.last().offset)
                writtenEarly = variables.writtenOperands();
            writeItem(item);
        }
        if (m_depth != 0)
            failAtBrace();
        for (const QString& target : std::as_const(targets)) {
            if (m_labels.count(target) != 1)
                throw Error(Message::tr("The statement does not define the label %1 exactly once.").with(target));
        }
    }

    AsmVariables variables;
    QList<CodeLine> lines;
    QList<Message> differences;
    /// The labels that a branch names.
    QStringList targets;
    QSet<int> writtenEarly;

private:
    [[noreturn]] static void failAtBrace()
    {
        throw Error(Message::tr("A pair of braces spans several asm statements. Join them into one."));
    }

    void writeItem(const PtxItem& item)
    {
        using enum PtxItem::Kind;
        switch (item.kind) {
        case Instruction: return writeInstruction(item);
        case Directive: return declare(item);
        case Comment: return addComment(item);
        case Label:
            m_labels << item.opcode;
            if (targets.contains(item.opcode))
                lines.append({cppLabelOf(item.opcode) + ":;"});
            return;
        case OpeningBrace: ++m_depth; return variables.openScope();
        case ClosingBrace:
            if (--m_depth < 0)
                failAtBrace();
            return variables.closeScope();
        case Unreadable: throw Error(Message::tr("%1 has no translation in this form.").with(item.opcode));
        }
    }

    void addComment(const PtxItem& item)
    {
        if (!item.followsCode || lines.isEmpty() || !lines.last().comment.isEmpty())
            lines.append(CodeLine());
        lines.last().comment = item.opcode.simplified();
    }

    void declare(const PtxItem& item)
    {
        const auto type = item.opcode.startsWith(".reg.") ? PtxDataType::named(item.opcode.mid(5)) : std::nullopt;
        if (item.opcode == ".pragma")
            return;
        if (!type)
            throw Error(Message::tr("%1 has no translation in this form.").with(item.opcode));
        for (const QString& declarator : item.operands)
            variables.declare(declarator, *type);
    }

    void writeBranch(InstructionWriter& writer)
    {
        writer.take("uni");
        writer.require(writer.operands.size() == 1);
        writer.lines << "goto " + cppLabelOf(writer.operands[0]) + ';';
        const auto polls = [](const PtxItem& item) { return isAmong(item, "ld atom"); };
        if (m_labels.contains(writer.operands[0]) && std::ranges::any_of(m_statement.items, polls)) {
            differences << Message::tr("The lanes of a wavefront run in step, so the loop can hang if it waits for "
                                       "another thread of its wavefront.");
        }
    }

    void writeInstruction(const PtxItem& item)
    {
        const bool isGuarded = !item.guard.isEmpty();
        InstructionWriter writer(item, {variables, m_statement.isVolatile, !isGuarded && targets.isEmpty()});
        const QString condition = isGuarded ? writer.read(item.guard, PtxDataType::predicate()) : QString();
        if (writer.name == "bra")
            writeBranch(writer);
        else if (!writeTabulatedForm(writer) && !writeMoveOrConversion(writer) && !writeComparison(writer))
            writer.require(writeMemoryAccess(writer));
        writer.require(writer.modifiers.isEmpty());
        differences += mapped(writer.differences, Message::phrase);
        const QString head = isGuarded ? "if (" + condition + ") " : QString();
        // A goto cannot pass a declaration.
        const bool needsBraces = writer.lines.size() > 1 && (isGuarded || !targets.isEmpty());
        if (needsBraces)
            lines.append({head + '{'});
        for (const QString& line : std::as_const(writer.lines))
            lines.append({(needsBraces ? "\t" : head) + line});
        if (needsBraces)
            lines.append({"}"});
    }

    const PtxStatement& m_statement;
    QStringList m_labels;
    int m_depth = 0;
};

OperandUses operandUsesOf(const SourceText& text, const PtxStatement& statement)
{
    const BodyWriter inPlace(text, statement, QList<OperandBinding>(statement.operands.size()));
    const auto mayWrite = [](const PtxItem& item) { return isAmong(item, "st atom red cp bar barrier fence membar"); };
    const bool hasBranches = !inPlace.targets.isEmpty();
    QStringList lines = mapped(inPlace.lines, &CodeLine::code);
    lines.removeAll(QString());
    const QSet<int> written = inPlace.variables.writtenOperands();
    return {.lines = lines,
            .written = written,
            .writtenEarly = hasBranches ? written : inPlace.writtenEarly,
            .mustReadFirst = hasBranches || (lines.size() > 1 && std::ranges::any_of(statement.items, mayWrite))};
}

} // namespace

StatementCode writeStatement(const SourceText& text, const PtxStatement& statement, bool sharesCarry)
{
    if (!statement.isSpelledOut) {
        throw Error(Message::tr("A macro or an #if makes part of the statement's text. Write the instructions and "
                                "constraints as string literals."));
    }
    const BodyWriter body(text, statement, bindOperands(text, statement.operands, operandUsesOf(text, statement)));
    const auto usesCarry = [](const PtxItem& item) { return item.readsCarry() || item.setsCarry(); };
    const auto isBarrier = [](const PtxItem& item) {
        return item.guard.isEmpty() && (isAmong(item, "bar barrier fence membar") || item.opcode.contains("_group"));
    };
    const auto isAccess = [](const PtxItem& item) { return isAmong(item, "ld ldu st atom red cp"); };

    QStringList before;
    QStringList after;
    // A local label lets a macro or a loop hold the statement more than once.
    for (const QString& target : body.targets)
        before << "__label__ " + cppLabelOf(target) + ';';
    before += body.variables.prologue();
    if (!sharesCarry && std::ranges::any_of(statement.items, usesCarry))
        before << "bool " + carryVariable + " = false;";
    if (statement.clobbersMemory && !std::ranges::all_of(instructionsAmong(statement.items), isBarrier)) {
        const QString barrier = R"(asm volatile("" ::: "memory");)";
        before << barrier;
        if (std::ranges::any_of(statement.items, isAccess))
            after << barrier;
    }
    after += body.variables.epilogue();
    const auto lineOf = [](const QString& code) { return CodeLine{code}; };
    return {mapped(before, lineOf) + body.lines + mapped(after, lineOf), body.differences};
}

} // namespace portside
