// SPDX-License-Identifier: GPL-3.0-or-later
#include "sharedconditions.h"

#include "core/source/lexer/edits.h"

namespace portside {
namespace {

Edit editForBoth(Range range, const QString& replacement)
{
    return {.range = range, .replacement = replacement.toUtf8(), .suitsNvcc = true};
}

class SharedCondition {
public:
    SharedCondition(const SourceText& text, const Directive& directive)
        : m_text(text), m_directive(directive), m_keyword(text.text(directive.first + 1)),
          m_condition(text.rangeOf(directive.operand(), directive.end - 1))
    {
    }

    QList<Edit> from(const QList<Edit>& edits) const
    {
        if (m_keyword.endsWith("def"))
            return {ofIfdef(edits)};
        QList<Edit> shared;
        for (const Edit& edit : edits) {
            const std::optional<Edit> forBoth = edit.suitsNvcc ? edit : ofMacro(edit);
            if (!forBoth)
                return {editForBoth(m_condition, eitherOf(hipCondition(edits), m_text.text(m_condition)))};
            shared << *forBoth;
        }
        return shared;
    }

private:
    // Only the HIP build defines the first kind of macro, and it leaves CUDA's undefined, which counts as 0.
    static bool isOfHip(const QString& code) { return code.contains("HIP") || code.contains("hip"); }

    static QString eitherOf(const QString& hip, const QString& cuda)
    {
        return "(defined(__HIP_PLATFORM_AMD__) ? (" + hip + ") : (" + cuda + "))";
    }

    QString hipCondition(QList<Edit> edits) const
    {
        for (Edit& edit : edits)
            edit.range = {std::max(0, edit.range.begin - m_condition.begin),
                          std::clamp(edit.range.end - m_condition.begin, 0, m_condition.size())};
        return QString::fromUtf8(applyEdits(m_text.text(m_condition).toUtf8(), edits).bytes).trimmed();
    }

    Edit ofIfdef(const QList<Edit>& edits) const
    {
        const bool isNegated = m_keyword.endsWith("ndef");
        const QString test = isNegated ? "!defined(%1)" : "defined(%1)";
        const QString hip = hipCondition(edits);
        const QString cuda = test.arg(m_text.text(m_condition));
        return editForBoth(
            m_text.rangeOf(m_directive.first + 1, m_directive.end - 1),
            m_keyword.chopped(isNegated ? 4 : 3) + ' ' +
                (isOfHip(hip) ? cuda + (isNegated ? " && " : " || ") + test.arg(hip) : eitherOf(test.arg(hip), cuda)));
    }

    std::optional<Edit> ofMacro(const Edit& edit) const
    {
        const int name = m_text.tokenAt(edit.range.begin);
        const QString hip = QString::fromUtf8(edit.replacement);
        if (m_text.token(name).range != edit.range || !m_text.isIdentifier(name) || !isOfHip(hip))
            return std::nullopt;
        const bool hasParentheses = m_text.spelling(name - 1) == "(" && m_text.spelling(name + 1) == ")";
        const int first = name - (hasParentheses ? 2 : 1);
        if (m_text.spelling(first) != "defined")
            return editForBoth(edit.range, '(' + m_text.text(name) + " + " + hip + ')');
        const Range test = m_text.rangeOf(first, name + int(hasParentheses));
        const QString either = m_text.text(test) + " || defined(" + hip + ')';
        return editForBoth(test, test == m_condition ? either : '(' + either + ')');
    }

    const SourceText& m_text;
    const Directive& m_directive;
    QString m_keyword;
    Range m_condition;
};

} // namespace

QList<Edit> withSharedConditions(const SourceText& text, const QList<Edit>& edits)
{
    QList<Edit> shared;
    qsizetype next = 0;
    for (const Directive& directive : text.directives()) {
        if (directive.kind != DirectiveKind::If && directive.kind != DirectiveKind::Elif)
            continue;
        const Range operands{text.token(directive.first + 1).range.end, text.token(directive.end - 1).range.end};
        while (next < edits.size() && edits[next].range.begin < operands.begin)
            shared << edits[next++];
        QList<Edit> inside;
        while (next < edits.size() && edits[next].range.end <= operands.end)
            inside << edits[next++];
        shared +=
            std::ranges::all_of(inside, &Edit::suitsNvcc) ? inside : SharedCondition(text, directive).from(inside);
    }
    return shared + edits.mid(next);
}

} // namespace portside
