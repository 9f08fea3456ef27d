// SPDX-License-Identifier: GPL-3.0-or-later
#include "lostwork.h"

#include <QRegularExpression>

#include "core/source/lexer/declarednames.h"
#include "core/source/lexer/statementbounds.h"

namespace portside {
namespace {

/// The last token of what only reports that a function cannot work, or silences a warning. -1 if none starts here.
int endOfStubAt(const SourceText& text, int index)
{
    static const QRegularExpression complaint("assert|printf|trap|abort|brkpt|unreachable|unused|unsupported|"
                                              "not_?(implemented|supported)|no_device_code|invalid_control_path",
                                              QRegularExpression::CaseInsensitiveOption);
    if (text.spelling(index) == "(" && text.spelling(index + 1) == "void" && text.spelling(index + 2) == ")")
        return index + 3;
    if (!text.isIdentifier(index) || !complaint.match(text.text(index)).hasMatch())
        return -1;
    return text.spelling(index + 1) == "(" ? std::max(index, text.closerOf(index + 1)) : index;
}

bool isConstant(const SourceText& text, int first, int last, const QSet<QString>& constants)
{
    static const QRegularExpression conversion(
        R"(^(make_\w+|\w+_cast|__\w+2\w+|[A-Z]\w*|\w+_t|true|false|nullptr|)"
        R"(unsigned|(__(nv_)?|u)?(char|short|int|long|half|bfloat|float|double)\d*)$)");
    for (int index = first; index <= last; ++index) {
        const QString word = text.text(index);
        // Such a name is a type only where it makes a value.
        const bool isType = text.spelling(index + 1) != ";" && text.spelling(index + 1) != "," &&
                            text.spelling(index + 1) != "[" && word.contains(conversion);
        if (text.isIdentifier(index) && !isType && !constants.contains(word))
            return false;
    }
    return true;
}

/// The semicolon of a statement that starts here and only makes up a result, such as `return T(0);`, `sum[0] = 0;` or
/// `T result{};`. -1 for any other. Adds the variable that it declares to `constants`.
int endOfDummyResultAt(const SourceText& text, int index, QSet<QString>& constants)
{
    const std::string_view before = text.spelling(index - 1);
    if (before != ";" && before != "{" && before != "}" && !text.token(index - 1).inDirective)
        return -1;
    int end = index;
    while (end < text.tokenCount() && text.spelling(end) != ";")
        ++end;
    static const QRegularExpression start(
        R"(^(?:return\b|\w+ (\w+) ?(?=[;={])|(?:\*\w+|\w+(?:\[\w+\]|\.[xyzw])+) ?=))");
    const QRegularExpressionMatch match = start.match(text.text(text.rangeOf(index, end)));
    if (!match.hasMatch() ||
        !isConstant(text, text.tokenAt(text.token(index).range.begin + int(match.capturedLength()) - 1) + 1, end,
                    constants))
        return -1;
    constants << match.captured(1);
    return end;
}

/// The last token of the parameters of a function or a template that start here; else -1.
int endOfParametersAt(const SourceText& text, int index)
{
    if (text.spelling(index) == "(")
        return text.closerOf(index);
    int depth = 0;
    for (int at = index + 1; text.spelling(index) == "template" && at < text.tokenCount(); ++at) {
        const std::string_view word = text.spelling(at);
        depth += word == "<" ? 1 : word == ">" || word == ">>" ? -int(word.size()) : 0;
        if (depth <= 0 || word == "{" || word == ";")
            return depth <= 0 ? at : -1;
    }
    return -1;
}

// Outside functions, only the bodies of functions and macros count, and the values of constants.
bool holdsWork(const SourceText& text, const QList<int>& tokens, bool isInFunction)
{
    QSet<QString> constants;
    static const QStringList idle{"return", "do", "while", "if", "true", "false", "nullptr", "NULL", "break"};
    int bodyEnd = isInFunction ? text.tokenCount() : -1;
    int skippedUntil = -1;
    for (const int index : tokens) {
        const Directive* define = text.directiveOf(index);
        if (define && index == define->first) {
            const int name = define->operand();
            skippedUntil = bodyOfMacro(text, *define) - 1;
            if (skippedUntil == name && name + 1 < define->end && !isInFunction)
                return true;
        }
        if (index <= skippedUntil)
            continue;
        skippedUntil = endOfStubAt(text, index);
        if (skippedUntil < 0 && index < bodyEnd && !define)
            skippedUntil = endOfDummyResultAt(text, index, constants);
        if (skippedUntil >= 0)
            continue;
        // The default of a parameter is no work.
        skippedUntil = index > bodyEnd && !define ? endOfParametersAt(text, index) : -1;
        if (skippedUntil >= 0)
            continue;
        if (text.spelling(index) == "{")
            bodyEnd = std::max(bodyEnd, text.closerOf(index));
        if (index < bodyEnd || define ? text.isIdentifier(index) && !idle.contains(text.text(index))
                                      : text.spelling(index) == "=")
            return true;
    }
    return false;
}

// Whatever stands beside it, such as a launcher that throws, an empty kernel is a stub.
bool hasEmptyKernel(const SourceText& text, const QList<int>& tokens)
{
    bool isInHead = false;
    for (const int index : tokens) {
        const std::string_view word = text.spelling(index);
        if (isInHead && word == "{" && text.closerOf(index) == index + 1 && text.spelling(index - 1) == ")")
            return true;
        isInHead = word == "__global__" || (isInHead && word != "{" && word != ";");
    }
    return false;
}

/// The tokens of a chain that only the architecture `newest` compiles, and those that only `older` does.
std::pair<QList<int>, QList<int>> droppedAndGained(const IfChain& chain, GuardConditions& conditions, int newest,
                                                   int older)
{
    const ProgramFile& file = *chain.file;
    QList<int> dropped;
    QList<int> gained;
    if (conditions.isCompiled(file, chain.range().begin, newest) == false ||
        conditions.isCompiled(file, chain.range().begin, older) == false)
        return {};
    for (const Branch* branch : chain.branches) {
        const std::optional<bool> taken = conditions.isTaken(file, *branch, older);
        if (taken == conditions.isTaken(file, *branch, newest))
            continue;
        (taken == false ? dropped : gained) +=
            conditions.compiledTokens({&file, branch->body}, taken == false ? newest : older);
    }
    return {dropped, gained};
}

// Whether the name is that of a pointer or an array, a member, or an object whose members are read.
bool leadsToData(const SourceText& text, int token, const QSet<QString>& pointers)
{
    static const QStringList withoutData{"this", "x", "y", "z", "w"};
    const auto isAccess = [&](int at) { return text.spelling(at) == "." || text.spelling(at) == "->"; };
    const QString name = text.text(token);
    return text.isIdentifier(token) && !withoutData.contains(name) && text.spelling(token + 1) != "(" &&
           (pointers.contains(name) || text.spelling(token + 1) == "[" || isAccess(token - 1) || isAccess(token + 1));
}

} // namespace

bool readsHostCopy(const GuardScope& scope, GuardConditions& conditions, int newest)
{
    const SourceText& text = scope.place.file->text();
    QSet<QString> known;
    QSet<QString> pointers;
    const QList<int> declared = declaringTokens(text);
    for (const int name : declared) {
        if (text.spelling(name - 1) == "*")
            pointers << text.text(name);
        // A constant table exists on both sides.
        else if (text.spelling(name + 1) == "[" &&
                 text.text(text.rangeOf(startOfStatement(text, name), name)).contains("constexpr"))
            known << text.text(name);
    }
    QSet<QString> read;
    for (const IfChain& chain : scope.chains) {
        const auto [dropped, gained] = droppedAndGained(chain, conditions, newest, 0);
        for (const int index : dropped)
            known << text.text(index);
        for (const int index : gained) {
            if (declared.contains(index))
                known << text.text(index);
            else if (leadsToData(text, index, pointers))
                read << text.text(index);
        }
    }
    return !known.contains(read);
}

QList<IfChain> chainsThatLoseWork(const GuardScope& scope, GuardConditions& conditions, int newest, int older)
{
    const ProgramFile& file = *scope.place.file;
    const SourceText& text = file.text();
    QList<IfChain> losing;
    // A fallback may have an `#if` of its own.
    int spareFallbacks = 0;
    for (const IfChain& chain : scope.chains) {
        const auto [dropped, gained] = droppedAndGained(chain, conditions, newest, older);
        const bool isInFunction = scope.isFunction || file.functionAt(chain.range().begin);
        // A declaration that is simply missing stops the build of its users. A kernel may be looked up by name.
        const bool isMissed = isInFunction || !gained.isEmpty() ||
                              std::ranges::any_of(dropped, [&](int at) { return text.spelling(at) == "__global__"; });
        const bool hadWork = holdsWork(text, dropped, isInFunction);
        const bool hasWork =
            holdsWork(text, gained, isInFunction) && (!hasEmptyKernel(text, gained) || hasEmptyKernel(text, dropped));
        if (hadWork && !hasWork && isMissed)
            losing.append(chain);
        spareFallbacks += int(hasWork && !hadWork && scope.isFunction);
    }
    return losing.size() <= spareFallbacks ? QList<IfChain>() : losing;
}

} // namespace portside
