// SPDX-License-Identifier: GPL-3.0-or-later
#include "asmstatement.h"

namespace portside {
namespace {

// The index of the parenthesis after `asm` and its qualifiers; -1 when the token starts no `asm` statement.
int openerAt(const SourceText& text, int index)
{
    const std::string_view word = text.spelling(index);
    if (word != "asm" && word != "__asm__" && word != "__asm")
        return -1;
    int open = index + 1;
    while (text.isIdentifier(open))
        ++open;
    return text.spelling(open) == "(" ? open : -1;
}

class AsmReader {
public:
    AsmReader(const SourceText& text, const QHash<QString, QString>& stringMacros, int keyword, int open)
        : m_text(text), m_stringMacros(stringMacros), m_open(open),
          m_statement{
              .range = text.rangeOf(keyword, text.closerOf(open)), .keyword = keyword, .closer = text.closerOf(open)}
    {
    }

    AsmStatement read()
    {
        for (int index = m_open + 1; index < m_statement.closer; ++index) {
            readCommentsBefore(index);
            index = readPart(index);
        }
        readCommentsBefore(m_statement.closer);
        for (const int parameter : std::as_const(m_stringified)) {
            m_numberOfName.insert('#' + QString::number(parameter), m_statement.operands.size());
            m_statement.operands.append({.constraint = "n", .isInput = true, .first = parameter, .last = parameter});
        }
        for (const auto& [name, number] : m_numberOfName.asKeyValueRange())
            m_statement.assembly.replace("%[" + name + ']', '%' + QString::number(number));
        // Any qualifier may be a macro for `volatile`.
        m_statement.isVolatile =
            m_open > m_statement.keyword + 1 || std::ranges::none_of(m_statement.operands, &AsmOperand::isOutput);
        return m_statement;
    }

private:
    enum Section { Template, Outputs, Inputs, Clobbers };

    bool isStringAt(int index) const
    {
        return m_text.token(index).kind == TokenKind::String ||
               (m_stringMacros.contains(m_text.text(index)) && !m_text.isMacroParameter(index));
    }

    QString stringAt(int index) const
    {
        return m_text.isIdentifier(index) ? m_stringMacros.value(m_text.text(index))
                                          : QString::fromUtf8(stringValue(m_text.bytes(), m_text.token(index)));
    }

    /// As in `"shl.b32 %0, %1, " #count ";"`. What `mov` copies may as well be a special register.
    bool isStringifiedNumber(int hash) const
    {
        static const QRegularExpression before(R"((^|;)(?![^;]*\bmov\.)[^;]*[,+]\s*$)");
        static const QRegularExpression after(R"(^\s*[,;\]])");
        return m_section == Template && m_text.spelling(hash) == "#" && m_text.isMacroParameter(hash + 1) &&
               m_statement.assembly.contains(before) && isStringAt(hash + 2) && stringAt(hash + 2).contains(after);
    }

    /// Returns the last token of the part.
    int readPart(int index)
    {
        const std::string_view spelling = m_text.spelling(index);
        if (isStringifiedNumber(index)) {
            m_stringified << index + 1;
            m_statement.assembly += QString("%[#") + QString::number(index + 1) + ']';
            return index + 1;
        }
        const bool isString = isStringAt(index);
        const int closer = std::max(index, m_text.closerOf(index));
        if (spelling.starts_with(':')) {
            m_section += int(spelling.size());
        } else if (isString && m_section == Template) {
            m_statement.assembly += stringAt(index);
        } else if (isString && m_section >= Clobbers) {
            m_statement.clobbersMemory |= stringAt(index) == "memory";
        } else if (isString) {
            m_constraint += stringAt(index);
        } else if (spelling == "[") {
            m_numberOfName.insert(m_text.text(index + 1), m_statement.operands.size());
        } else if (spelling == "(" && !m_constraint.isEmpty() && closer > index + 1) {
            addOperand(index + 1, closer - 1);
        } else if (spelling != ",") {
            m_statement.isSpelledOut = false;
            if (m_section == Template && m_text.isIdentifier(index) && m_statement.assembly.endsWith('.'))
                m_statement.assembly += "b32"; // A macro supplies the type.
        }
        // The arguments of a macro in the template may hold PTX.
        return m_section == Template ? index : closer;
    }

    void addOperand(int first, int last)
    {
        static const QRegularExpression modifiers("[=+&]");
        m_statement.operands.append({.constraint = QString(m_constraint).remove(modifiers),
                                     .isOutput = m_section == Outputs,
                                     .isInput = m_section == Inputs || m_constraint.contains('+'),
                                     .first = first,
                                     .last = last});
        m_constraint.clear();
    }

    void readCommentsBefore(int index)
    {
        const QString gap = m_text.text(Range{m_text.token(index - 1).range.end, m_text.token(index).range.begin});
        for (const QRegularExpressionMatch& comment : commentPattern().globalMatch(gap)) {
            m_statement.comments.append({m_statement.assembly.size(), comment.captured(comment.lastCapturedIndex()),
                                         !gap.left(comment.capturedStart()).contains('\n')});
        }
    }

    const SourceText& m_text;
    const QHash<QString, QString>& m_stringMacros;
    int m_open;
    AsmStatement m_statement;
    int m_section = Template;
    QString m_constraint;
    QHash<QString, qsizetype> m_numberOfName;
    /// The macro parameters that `#` makes numbers of the template.
    QList<int> m_stringified;
};

} // namespace

const QRegularExpression& commentPattern()
{
    static const QRegularExpression pattern(R"(//([^\n]*)|/\*(.*?)\*/)",
                                            QRegularExpression::DotMatchesEverythingOption);
    return pattern;
}

QList<AsmStatement> findAsmStatements(const SourceText& text, const QHash<QString, QString>& stringMacros)
{
    QList<AsmStatement> statements;
    for (int index = 0; index < text.tokenCount(); ++index) {
        if (const int open = openerAt(text, index); open >= 0 && text.closerOf(open) >= 0)
            statements.append(AsmReader(text, stringMacros, index, open).read());
    }
    return statements;
}

} // namespace portside
