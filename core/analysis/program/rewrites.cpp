// SPDX-License-Identifier: GPL-3.0-or-later
#include "rewrites.h"

#include "core/base/util/lists.h"
#include "core/source/catalog/catalog.h"
#include "core/source/lexer/edits.h"

namespace portside {
namespace {

QList<Range> argumentsFor(const QString& pattern, const SourceText& text, int open)
{
    static const QRegularExpression placeholder(R"(\$[1-9]\+?)");
    QList<Range> arguments =
        mapped(text.argumentsAt(open), [&](int first) { return text.rangeOf(first, text.argumentEnd(first)); });
    const qsizetype count = pattern.count(placeholder);
    const qsizetype wide = pattern.contains('+') ? pattern.left(pattern.indexOf('+')).count(placeholder) - 1 : -1;
    const auto isOpen = [&](Range range) {
        return text.text(range).count('<') > text.text(range).remove("->").count('>');
    };
    while (wide >= 0 && arguments.size() > count && isOpen(arguments[wide]))
        arguments[wide].end = arguments.takeAt(wide + 1).end;
    const bool isCut = std::ranges::any_of(arguments, [](Range range) { return range.size() <= 0; }) ||
                       (wide >= 0 && arguments.size() > wide && isOpen(arguments[wide]));
    return arguments.size() == count && !isCut ? arguments : QList<Range>();
}

bool isMacroForList(const SourceText& text, int name)
{
    return std::ranges::any_of(text.directives(), [&](const Directive& macro) {
        return macro.kind == DirectiveKind::Define && text.spelling(macro.operand()) == text.spelling(name) &&
               macro.operand() + 1 < macro.end && text.spelling(text.argumentEnd(macro.operand() + 1) + 1) == "," &&
               text.argumentEnd(macro.operand() + 1) + 1 < macro.end;
    });
}

// The arguments must be as many as they look.
bool isPlainCall(const SourceText& text, int name)
{
    const std::string_view before = text.spelling(name - 1);
    const Directive* directive = text.directiveOf(name);
    const bool opensMacro = directive && directive->operand() == name - 1;
    const bool startsLine = text.token(name).startsLine && text.token(name - 1).inDirective;
    if (text.isIdentifier(name - 1) && before != "return" && before != "else" && !opensMacro && !startsLine)
        return false;
    const int closer = text.closerOf(name + 1);
    for (int index = name; index <= closer; ++index) {
        if (text.token(index).inDirective != text.token(name).inDirective || text.spelling(index) == "__VA_ARGS__" ||
            text.spelling(index) == "...")
            return false;
    }
    return std::ranges::none_of(text.argumentsAt(name + 1), [&](int first) { return isMacroForList(text, first); });
}

struct CallPattern {
    QRegularExpression names;
    QString becomes;
    bool suitsNvcc = false;
};

// In the pattern, `$0` is the translated name and `$1`, `$2` and so on are the arguments. A placeholder followed by `+`
// may contain commas, as template arguments do. Of a name's several patterns, the first that fits the call is taken.
CallPattern callPatternOf(const SourceText& text, int name)
{
    static const QList<CallPattern> patterns = mapped(readCatalogTable("rewrites.csv"), [](const CsvRecord& row) {
        return CallPattern{QRegularExpression(QRegularExpression::anchoredPattern(row["cuda"])), row["becomes"],
                           row["suits_nvcc"] == "yes"};
    });
    for (const CallPattern& pattern : patterns) {
        if (pattern.names.match(text.text(name)).hasMatch() && !argumentsFor(pattern.becomes, text, name + 1).isEmpty())
            return pattern;
    }
    return {};
}

struct ArgumentCast {
    QRegularExpression names;
    /// Counted from 1.
    QStringList arguments;
    QByteArray type;
};

// The casts are C's, which also suit C files, arrays and null pointers.
QList<Edit> castEditsFor(const SourceText& text, int name)
{
    static const QList<ArgumentCast> casts = mapped(readCatalogTable("casts.csv"), [](const CsvRecord& row) {
        return ArgumentCast{QRegularExpression(QRegularExpression::anchoredPattern(row["cuda"])),
                            row["arguments"].split(' '), row["type"].toUtf8()};
    });
    static const QRegularExpression operand(R"(^&?\w+((\.|->|::)\w+|\[\w+\]|\(\))*$)");
    const QList<int> arguments = text.argumentsAt(name + 1);
    const auto isCutAtComma = [&](int first) {
        const QString argument = text.text(text.rangeOf(first, text.argumentEnd(first))).remove("->");
        return argument.count('<') > argument.count('>');
    };
    QList<Edit> edits;
    for (const ArgumentCast& cast : casts) {
        if (!cast.names.match(text.text(name)).hasMatch() || !isPlainCall(text, name) ||
            std::ranges::any_of(arguments, isCutAtComma))
            continue;
        for (const QString& number : cast.arguments) {
            if (number.toInt() > arguments.size())
                return {};
            const int first = arguments[number.toInt() - 1];
            const Range range = text.rangeOf(first, text.argumentEnd(first));
            const bool isOperand = text.text(range).contains(operand) && !text.argumentUsesMacroParameter(first);
            edits.append({{range.begin, range.begin}, '(' + cast.type + (isOperand ? ")" : ")(")});
            if (!isOperand)
                edits.append({{range.end, range.end}, ")"});
        }
    }
    return withoutOverlaps(edits);
}

} // namespace

QList<Edit> argumentEditsFor(const SourceText& text, int name)
{
    static const QRegularExpression placeholder(R"(\$[1-9]\+?)");
    static const QRegularExpression castToVoid(R"(^(\w+_cast *<|\() *(const )?void)");
    const CallPattern call = callPatternOf(text, name);
    const QString& pattern = call.becomes;
    if (pattern.isEmpty())
        return castEditsFor(text, name);
    const QList<Range> arguments = argumentsFor(pattern, text, name + 1);
    if (!isPlainCall(text, name))
        return {};
    // The text between the placeholders, without the call's own parentheses.
    const QStringList pieces = pattern.section('(', 1).chopped(1).split(placeholder);
    QList<Edit> edits;
    const auto insert = [&](int offset, const QString& addition) {
        if (!addition.isEmpty())
            edits.append({.range = {offset, offset}, .replacement = addition.toUtf8(), .suitsNvcc = call.suitsNvcc});
    };
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const Range argument = arguments[index];
        const QString before = index == 0 ? pieces[0] : pieces[index].section(", ", 1);
        if (before.contains("_cast") && castToVoid.match(text.text(argument)).hasMatch())
            return {};
        insert(argument.begin, before);
        insert(argument.end, index + 1 == arguments.size() ? pieces.last() : pieces[index + 1].section(", ", 0, 0));
    }
    return edits;
}

} // namespace portside
