// SPDX-License-Identifier: GPL-3.0-or-later
#include "scriptguards.h"

#include <QRegularExpression>

namespace portside {
namespace {

/// Unset when it could be either.
using Truth = std::optional<bool>;

Truth negated(Truth truth)
{
    return truth ? Truth(!*truth) : truth;
}

QRegularExpression conditionPattern(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::DotMatchesEverythingOption);
}

/// Which vendor a variable or literal names: true for AMD, false for NVIDIA and unset for neither.
Truth namesAmd(const QString& term)
{
    static const QRegularExpression vendor = conditionPattern(
        R"(^(?:[\w.]*[._])?(?:(rocm|hip|amd)|cuda|nvidia|nvcc)(?:_(?:enabled?|build|available|found|extension|pytorch|home|backend|gpu|platform))*$)");
    static const QRegularExpression negation = conditionPattern("(^|[._])(no|not|disable|without|skip)_|_or_");
    const auto match = vendor.match(term);
    return match.hasMatch() && !negation.match(term).hasMatch() ? Truth(match.capturedLength(1) > 0) : Truth();
}

/// Evaluates conditions as a build for AMD would.
class Condition {
public:
    /// A test for CUDA is NVIDIA-only just when its chain also has a branch for AMD. Otherwise it may guard the very
    /// code that needs porting.
    explicit Condition(bool chainHasAmdBranch) : m_chainHasAmdBranch(chainHasAmdBranch) {}

    Truth of(const QString& text) const
    {
        static const QRegularExpression punctuation(R"(\$\((\w+)\)|\(\)|[$"'{}\[\]\\])");
        return evaluate(QString(text).replace(punctuation, R"(\1)").simplified(), 0);
    }

private:
    Truth evaluate(const QString& text, int depth) const
    {
        static const QRegularExpression either = conditionPattern(R"((\((?:[^()]++|(?1))*\))(*SKIP)(*F)| or |\|\|)");
        static const QRegularExpression both = conditionPattern(R"((\((?:[^()]++|(?1))*\))(*SKIP)(*F)| and |&&)");
        static const QRegularExpression wrapped =
            conditionPattern(R"(^(?:(not\b|!)(.*)|(?:defined|bool)? ?\((.*)\)|defined (.*))$)");
        if (depth > 16)
            return std::nullopt;
        for (const bool decisive : {true, false}) {
            const QStringList terms = text.split(decisive ? either : both);
            if (terms.size() == 1)
                continue;
            Truth result = !decisive;
            for (const QString& term : terms) {
                if (const Truth truth = evaluate(term.trimmed(), depth + 1); truth != !decisive && result != decisive)
                    result = truth;
            }
            return result;
        }
        const auto match = wrapped.match(text);
        if (!match.hasMatch())
            return compare(text);
        const Truth inner = evaluate(match.captured(match.lastCapturedIndex()).trimmed(), depth + 1);
        return match.capturedLength(1) > 0 ? negated(inner) : inner;
    }

    Truth compare(const QString& text) const
    {
        static const QRegularExpression comparison = conditionPattern(
            R"(^(\S+?) ?(?:(!=| is not | not in | -ne )|==?|,| is | in | -eq | (?:str)?equal | matches ) ?(\S*)$)");
        static const QRegularExpression off = conditionPattern("^(none|false|off|no|0|)$");
        static const QRegularExpression on = conditionPattern("^(true|on|yes|1)$");
        const auto match = comparison.match(text);
        if (!match.hasMatch())
            return flag(text);
        const QString left = match.captured(1);
        const QString right = match.captured(3);
        Truth equal = flag(right) ? flag(right) : flag(left);
        if (off.match(right).hasMatch())
            equal = negated(equal);
        else if (namesAmd(left) && namesAmd(right))
            equal = namesAmd(right);
        else if (!on.match(right).hasMatch() && left.contains('_') && !flag(right))
            equal.reset();
        return match.capturedLength(2) > 0 ? negated(equal) : equal;
    }

    Truth flag(const QString& name) const
    {
        const Truth amd = namesAmd(name);
        return amd == true || m_chainHasAmdBranch ? amd : Truth();
    }

    bool m_chainHasAmdBranch;
};

struct ScriptBranch {
    /// Empty for an `else`.
    QString condition;
    bool isNegated = false;
    /// The branch, from the start of its condition.
    Range range;
    /// The rest of the enclosing block, which is skipped when the branch ends in a `return`.
    Range rest;
};
using Chain = QList<ScriptBranch>;

QList<Chain> indentedChains(const Script& script)
{
    static const QRegularExpression head(R"(^(?:(el)?if\b(.*)|else\s*):$)",
                                         QRegularExpression::DotMatchesEverythingOption);
    const QList<Range>& statements = script.statements();
    QList<Chain> chains;
    QHash<qsizetype, qsizetype> continuedAt;
    for (qsizetype index = 0; index < statements.size(); ++index) {
        const auto match = head.match(script.text(statements[index]));
        const bool opens = match.hasMatch() && match.captured().startsWith("if");
        if (!opens && !(match.hasMatch() && continuedAt.contains(index)))
            continue;
        const qsizetype chain = opens ? chains.size() : continuedAt[index];
        const qsizetype end = script.endOfBlock(index);
        const int indent = script.indentOf(statements[index]);
        ScriptBranch branch{.condition = match.captured(2),
                            .range = {statements[index].begin, statements[end - 1].end}};
        if (script.text(statements[end - 1]).startsWith("return") &&
            script.indentOf(statements[end - 1]) == script.indentOf(statements.value(index + 1))) {
            const auto leaves = [&](Range statement) { return script.indentOf(statement) < indent; };
            branch.rest = {branch.range.end,
                           std::prev(std::find_if(statements.begin() + end, statements.end(), leaves))->end};
        }
        (opens ? chains.emplace_back() : chains[chain]).append(branch);
        if (end < statements.size() && script.indentOf(statements[end]) == indent)
            continuedAt.insert(end, chain);
    }
    return chains;
}

// Finds conditionals that end in `endif` or `fi`, as in CMake, Make, Meson and the shell.
QList<Chain> keywordChains(const Script& script)
{
    static const QRegularExpression head =
        conditionPattern(R"(^(else ?|el)?if(n?)(?:eq|def)?\b(.*?)(?:;\s*then)?$|^(else)\b)");
    static const QRegularExpression end = conditionPattern(R"(^(endif|fi)\b)");
    static const QRegularExpression onOneLine(R"(;\s*fi\b)");
    QList<Chain> chains;
    QList<Chain> open;
    for (const Range statement : script.statements()) {
        const QString text = script.text(statement);
        const auto match = head.match(text);
        const bool continues = match.capturedLength(1) + match.capturedLength(4) > 0;
        const bool ends = end.match(text).hasMatch();
        if ((continues || ends) && !open.isEmpty())
            open.last().last().range.end = statement.begin;
        if (ends && !open.isEmpty())
            chains.append(open.takeLast());
        else if (match.hasMatch() && !onOneLine.match(text).hasMatch() && !(continues && open.isEmpty()))
            (continues ? open.last() : open.emplace_back())
                .append({match.captured(3), match.capturedLength(2) > 0, statement});
    }
    return chains;
}

/// `GPU_LANG` for a condition that is just `GPU_LANG STREQUAL "HIP"` or its like; else empty.
QString variableComparedIn(const ScriptBranch& branch)
{
    static const QRegularExpression comparison =
        conditionPattern(R"(^\W*([\w.]+)\W*?(?:==?|,|\sstrequal\s)\W*(?:cuda|hip|rocm|amd)\W*$)");
    return comparison.match(branch.condition).captured(1);
}

Truth isTaken(const ScriptBranch& branch, const Condition& condition)
{
    const Truth truth = branch.condition.isEmpty() ? true : condition.of(branch.condition);
    return branch.isNegated ? negated(truth) : truth;
}

} // namespace

QList<Range> nvidiaOnlyRanges(const Script& script)
{
    const QList<Chain> chains =
        script.isPython() || script.kind() == FileKind::Bazel ? indentedChains(script) : keywordChains(script);
    const auto isForAmd = [](const ScriptBranch& branch) {
        return !branch.condition.isEmpty() && isTaken(branch, Condition(false)) == true;
    };
    const auto hasAmdBranch = [&](const Chain& chain) { return std::ranges::any_of(chain, isForAmd); };
    const bool knowsAmd = std::ranges::any_of(chains, hasAmdBranch);
    QSet<QString> vendorVariables;
    for (const Chain& chain : chains) {
        for (const ScriptBranch& branch : chain)
            vendorVariables << (isForAmd(branch) ? variableComparedIn(branch) : QString());
    }
    vendorVariables.remove({});
    QList<Range> ranges;
    for (const Chain& chain : chains) {
        // In a script for both vendors, "CUDA" may still mean any GPU. "NVIDIA" does not, nor does the value of a
        // variable that is elsewhere compared with AMD's.
        const Condition condition(hasAmdBranch(chain) || vendorVariables.contains(variableComparedIn(chain.first())) ||
                                  (knowsAmd && chain.first().condition.contains("nvidia", Qt::CaseInsensitive)));
        bool isDecided = false;
        for (const ScriptBranch& branch : chain) {
            const Truth taken = isDecided ? false : isTaken(branch, condition);
            if (taken == false)
                ranges.append(branch.range);
            else if (isForAmd(branch) && &branch == &chain.first() && branch.rest.size() > 0)
                ranges.append(branch.rest);
            isDecided |= taken == true;
        }
    }
    return ranges;
}

} // namespace portside
