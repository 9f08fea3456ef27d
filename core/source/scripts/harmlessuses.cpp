// SPDX-License-Identifier: GPL-3.0-or-later
#include "harmlessuses.h"

#include <QRegularExpression>

namespace portside {
namespace {

bool returnsWithoutCuda(const Script& script, qsizetype index)
{
    static const QRegularExpression guard(
        R"(^if\s+(not\s+torch\.version\.cuda|torch\.version\.cuda\s+is\s+None)\s*:\s*return\b)");
    const QList<Range>& statements = script.statements();
    return script.text({statements[index].begin, statements[script.endOfBlock(index) - 1].end}).contains(guard);
}

/// The variable that a statement sets to `torch.version.cuda`; else empty.
QString copyOfVersionIn(const Script& script, Range statement)
{
    static const QRegularExpression copy(R"(^\s*(\w+)\s*=\s*torch\.version\.cuda\s*$)");
    return copy.match(script.text(statement)).captured(1);
}

// `torch.version.cuda` is None on ROCm, which does no harm to the code that tests for that first.
bool isUnderTestForCuda(const Script& script, Range range)
{
    static const QRegularExpression test(
        R"(\b(el)?if\s+(?!not\b)((?!\bor\b).)*?\btorch\.version\.cuda(\s+is\s+not\s+None|\s*!=\s*None)?\s*(:|\b(and|else)\b))");
    if (script.text(range) != "torch.version.cuda")
        return false;
    const Range statement = script.statementAround(range.begin);
    // The test itself is right, whatever else the condition asks.
    static const QRegularExpression condition(R"(^\s*(((el)?if|return)\s+|\w+\s*=\s*)(?!not\b))");
    static const QRegularExpression isSet(R"(^\s+is\s+not\s+None|^\s*!=\s*None)");
    if (script.text(statement).contains(condition) && script.text({range.end, statement.end}).contains(isSet))
        return true;
    if (const QString variable = copyOfVersionIn(script, statement); !variable.isEmpty()) {
        const Range next = script.statements().value(script.statements().indexOf(statement) + 1);
        if (script.text(next).contains(QRegularExpression("^\\s*if\\b.*\\b" + variable + "\\s+is\\s+not\\s+None")))
            return true;
    }
    int indent = script.indentOf(statement) + 1;
    for (qsizetype index = script.statements().indexOf(statement); index >= 0 && indent > 0; --index) {
        const Range outer = script.statements()[index];
        if (script.indentOf(outer) <= std::min(indent, script.indentOf(statement)) && returnsWithoutCuda(script, index))
            return true;
        if (script.indentOf(outer) >= indent)
            continue;
        if (script.text(outer).contains(test))
            return true;
        indent = script.indentOf(outer);
    }
    return false;
}

/// The statement around a use, with `@` in its place.
QString statementMarkedAt(const Script& script, Range range)
{
    const Range statement = script.statementAround(range.begin);
    return script.text({statement.begin, range.begin}) + '@' + script.text({range.end, statement.end});
}

// A function that also asks for HIP's version expects CUDA's to be None, as long as it only copies that.
bool isCopiedBesideHip(const Script& script, Range range)
{
    static const QRegularExpression hip(R"(\btorch\.version\.hip\b)");
    if (copyOfVersionIn(script, script.statementAround(range.begin)).isEmpty())
        return false;
    for (const QRegularExpressionMatch& match : hip.globalMatch(script.code())) {
        if (script.functionAround(int(match.capturedStart())) == script.functionAround(range.begin))
            return true;
    }
    return false;
}

// A table from a file format's names to types, or from types to their sizes, chooses no encoding.
bool isInTableOfTypes(const Script& script, Range range)
{
    static const QRegularExpression entry(
        R"([{,]\s*(["']\w*(?i:e4m3|e5m2)\w*["']\s*:\s*torch\.@|torch\.@\s*:\s*[^,}]+)\s*[,}])");
    return script.text(range).startsWith("float8_") && statementMarkedAt(script, range).contains(entry);
}

// A version or a capability in a sentence, or a version beside its label, is only shown.
bool isOnlyShown(const Script& script, Range range)
{
    const QString name = script.text(range);
    if (name != "torch.version.cuda" && name != "get_device_capability")
        return false;
    static const QRegularExpression inSentence(R"(\bf["'][^"']* \{[\w.]*@(\([^()]*\))?\})");
    // The label is the key of a dictionary that is no environment, or the first of a pair.
    static const QRegularExpression besideLabel(
        R"(([{,]\s*["'](?![A-Z]+_)[\w :]+["']\s*:|(?<!\w)\(\s*["'][\w :]+["']\s*,)\s*(str\()?@\s*[,)}])");
    const QString marked = statementMarkedAt(script, range);
    return marked.contains(inSentence) || marked.contains(besideLabel);
}

// Such a list describes the project, or names what to leave out.
bool isInListOfLabels(const Script& script, Range range)
{
    static const QRegularExpression openList(
        R"((?i)\b(keywords|classifiers|markers|module|known_\w+|(exclude|ignore)\w*)\s*=\s*\[(\s*("[^"]*"|'[^']*')\s*,)*\s*["']$)");
    constexpr int longestList = 2000;
    return script.text({std::max(0, range.begin - longestList), range.begin}).contains(openList);
}

// A type checker alone reads the one, and the other runs only where the package is installed.
bool isConditionalImport(const Script& script, Range range)
{
    const Range statement = script.statementAround(range.begin);
    if (!script.isPython() || !script.text(statement).contains("import "))
        return false;
    qsizetype outer = script.statements().indexOf(statement);
    while (outer >= 0 && script.indentOf(script.statements()[outer]) >= script.indentOf(statement))
        --outer;
    if (outer < 0)
        return false;
    const QRegularExpression guard(R"(^if\s+([\w.]*TYPE_CHECKING|[\w.]*find_spec\(["'])" +
                                   QRegularExpression::escape(script.text(range)) + R"(["']\)( is not None)?)\s*:)");
    return script.text(script.statements()[outer]).contains(guard);
}

} // namespace

bool isHarmlessUse(const Script& script, Range range)
{
    return isUnderTestForCuda(script, range) || isOnlyShown(script, range) || isInListOfLabels(script, range) ||
           isConditionalImport(script, range) || isCopiedBesideHip(script, range) || isInTableOfTypes(script, range);
}

} // namespace portside
