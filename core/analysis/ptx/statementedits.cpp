// SPDX-License-Identifier: GPL-3.0-or-later
#include "statementedits.h"

#include "asmvariables.h"
#include "core/analysis/program/supportincludes.h"
#include "core/base/util/error.h"
#include "core/base/util/lists.h"

namespace portside {
namespace {

QString indentationAt(const SourceText& text, int token)
{
    static const QRegularExpression leading(R"(^[ \t]*)");
    return leading.match(text.text(text.lines().rangeOf(text.lines().lineOf(text.token(token).range.begin))))
        .captured();
}

void requireRoomFor(const QString& code, const ProgramFile& file, const AsmStatement& statement)
{
    static const QRegularExpression needsHeaders(R"(hip_compat|int\d+_t|["\n])");
    static const QRegularExpression word(R"(\w+)");
    if (!canUseSupportHeaders(file) && code.contains(needsHeaders)) {
        throw Error(Message::tr("The C++ for the statement needs a support header, which a C file or a string that is "
                                "compiled at run time cannot include."));
    }
    const SourceText& text = file.text();
    const Directive* macro = text.directiveOf(statement.keyword);
    if (!macro || !text.takesParameters(*macro))
        return;
    const QStringList parameters =
        mapped(text.argumentsAt(macro->operand() + 1), [&](int parameter) { return text.text(parameter); });
    for (const QRegularExpressionMatch& match : word.globalMatch(code)) {
        if (parameters.contains(match.captured()))
            throw Error(Message::tr("The C++ for the statement needs the name %1. Rename that parameter of the macro.")
                            .with(match.captured()));
    }
}

QString cppCommentOf(QString text, bool isInMacro)
{
    static const QRegularExpression unsafe(R"(\*/|/\*|\\|\p{Co})");
    text = text.replace(unsafe, " ").simplified();
    return text.isEmpty() ? QString() : isInMacro ? "/* " + text + " */" : "// " + text;
}

/// The lines in braces, one level deeper than the statement.
QString blockOf(const SourceText& text, const AsmStatement& statement, const StatementCode& code)
{
    const bool isInMacro = text.token(statement.keyword).inDirective;
    const QString outer = indentationAt(text, statement.keyword);
    const QString level = outer.contains('\t') ? "\t" : "    ";
    const QString lineEnd = (isInMacro ? " \\" : "") + QString::fromLatin1(text.lines().lineEnd()) + outer;
    QString block = "{";
    for (const StatementCode::Line& line : code.lines) {
        QStringList parts{QString(line.code).replace('\t', level), cppCommentOf(line.comment, isInMacro)};
        parts.removeAll(QString());
        if (!parts.isEmpty())
            block += lineEnd + level + parts.join(' ');
    }
    return block + lineEnd + '}';
}

QList<Edit> editsAroundOperands(const SourceText& text, const AsmStatement& statement, Range range, const QString& code)
{
    QList<Edit> edits{{range, {}}};
    QString pending;
    for (const QChar character : code) {
        const std::optional<OperandMark> mark = OperandMark::of(character);
        if (!mark) {
            pending += character;
            continue;
        }
        const AsmOperand& operand = statement.operands[mark->operand];
        const OperandExpression expression(text, operand);
        const Range place = text.rangeOf(operand.first, operand.last);
        const bool needsParentheses = expression.needsParentheses(mark->role);
        pending += needsParentheses ? "(" : "";
        if (expression.isMovable) {
            pending += text.text(place);
        } else {
            if (place.begin < edits.last().range.begin)
                throw Error(Message::tr("%1 has no translation in this form.").with(text.text(statement.keyword)));
            edits.last() = {{edits.last().range.begin, place.begin}, std::exchange(pending, {}).toUtf8()};
            edits.append(Edit{{place.end, range.end}, {}});
        }
        pending += needsParentheses ? ")" : "";
    }
    edits.last().replacement = pending.toUtf8();
    return edits;
}

} // namespace

QList<Edit> statementEdits(const ProgramFile& file, const AsmStatement& statement, const StatementCode& code)
{
    static const QRegularExpression expression(R"(^(?!if |goto |\w+ [\w&]).*;$)");
    const SourceText& text = file.text();
    requireRoomFor(mapped(code.lines, &StatementCode::Line::code).join('\n'), file, statement);
    const StatementCode::Line first = code.lines.value(0);
    if (code.lines.size() == 1 && first.comment.isEmpty() && expression.match(first.code).hasMatch())
        return editsAroundOperands(text, statement, statement.range, first.code.chopped(1));
    // A block replaces the semicolon too, which would otherwise end an `if` before its `else`.
    const int next = statement.closer + 1;
    const bool endsHere = text.spelling(next) == ";" && text.directiveOf(next) == text.directiveOf(statement.closer) &&
                          text.text(Range{statement.range.end, text.token(next).range.begin}).trimmed().isEmpty();
    const QString block = blockOf(text, statement, code);
    return endsHere ? editsAroundOperands(text, statement, text.rangeOf(statement.keyword, next), block)
                    : editsAroundOperands(text, statement, statement.range, "do " + block + " while (0)");
}

Edit carryDeclarationEdit(const SourceText& text, int brace)
{
    const int offset = text.token(brace).range.end;
    const bool isOnOneLine = !text.token(brace + 1).startsLine;
    const QByteArray gap = isOnOneLine ? " " : text.lines().lineEnd() + indentationAt(text, brace + 1).toUtf8();
    return {{offset, offset}, gap + "bool " + carryVariable.toUtf8() + " = false;"};
}

} // namespace portside
