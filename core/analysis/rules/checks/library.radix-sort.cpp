// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/namedconstants.h"
#include "core/analysis/rules/reporter.h"
#include "core/analysis/rules/writtencalls.h"
#include "core/source/lexer/statementbounds.h"

namespace portside {
namespace {

// A DoubleBuffer stands for both the input and the output, and the segmented sorts take three more arguments.
qsizetype positionOfFirstBit(const Mention& sort, const WrittenCall& call)
{
    const SourceText& text = call.text();
    const int keys = call.variableOf(2);
    const QRegularExpression declaration(
        QString(R"(DoubleBuffer\s*(<[^;]*>)?\s*&?\s*%1\b|\b%1\s*=\s*[\w:]*DoubleBuffer\b)").arg(text.text(keys)));
    const bool isDouble = keys >= 0 && QString::fromLatin1(text.bytes()).contains(declaration);
    const bool isSegmented = text.text(sort.place.token() - 2).contains("Segmented");
    const qsizetype position = 3 + (sort.name.contains("Pairs") ? 2 : 1) * (isDouble ? 1 : 2) + (isSegmented ? 3 : 0);
    // Keys of a project's own type bring a decomposer, which the bits follow only if two more arguments do.
    static const QRegularExpression decomposer(R"((?i)decomposer|\{\s*\}$)");
    const Place argument = call.argument(position);
    if (argument.file && argument.text().contains(decomposer))
        return call.argumentCount() > position + 2 ? position + 1 : -1;
    return position;
}

// Whether the function has callers, and each passes 0 for the parameter.
bool isAlwaysPassedZero(const Place& function, qsizetype parameter, const Program& program)
{
    const QByteArray name = function.text().toUtf8();
    bool isCalled = false;
    for (const auto& [path, file] : program.files()) {
        const SourceText& text = file.text();
        for (int index = text.bytes().contains(name) ? 0 : text.tokenCount(); index < text.tokenCount(); ++index) {
            if (text.spelling(index) != name.constData())
                continue;
            static const QStringList beforeCall{"return", "else", "do"};
            const bool isDeclaration = text.isIdentifier(index - 1) && !beforeCall.contains(text.text(index - 1)) &&
                                       !text.token(index).inDirective;
            const Place callee{&file, text.token(index).range};
            if (callee == function || isDeclaration)
                continue;
            const Place argument = WrittenCall(callee).argument(parameter);
            if (!argument.file || constantValueOf(argument, program) != 0)
                return false;
            isCalled = true;
        }
    }
    return isCalled;
}

// Whether the variable starts as 0, and its function only passes it to sorts.
bool staysZero(const Place& argument, const WrittenCall& call, const Program& program)
{
    const SourceText& text = call.text();
    const int function = text.guessFunctionAround(argument.token());
    const int endOfParameters = text.closerOf(function + 1);
    const QList<int> parameters = function < 0 ? QList<int>() : text.argumentsAt(function + 1);
    bool isSet = false;
    for (int index = call.function().first; index < call.function().second; ++index) {
        if (text.text(index) != argument.text())
            continue;
        if (index < endOfParameters) {
            const qsizetype position = std::ranges::upper_bound(parameters, index) - parameters.begin() - 1;
            if (!isAlwaysPassedZero({argument.file, text.token(function).range}, position, program))
                return false;
            isSet = true;
            continue;
        }
        const bool setsZero = text.spelling(index + 1) == "=" && text.spelling(index + 2) == "0" &&
                              (text.spelling(index + 3) == ";" || text.spelling(index + 3) == ",");
        const bool isPassedToSort = text.spelling(index - 1) == "," && text.spelling(index + 1) == "," &&
                                    text.text(text.rangeOf(startOfStatement(text, index), index)).contains("Sort");
        if (!setsZero && !isPassedToSort)
            return false;
        isSet |= setsZero;
    }
    return isSet;
}

} // namespace

void checkLibraryRadixSort(const RuleInputs& inputs, Reporter& reporter)
{
    for (const Mention& mention : inputs.mentions.of("library.radix-sort")) {
        const WrittenCall call(mention.place);
        const Place firstBit = call.argument(positionOfFirstBit(mention, call));
        if (!call.text().text(mention.place.token() - 2).endsWith("RadixSort") || !firstBit.file ||
            constantValueOf(firstBit, inputs.program) == 0 || staysZero(firstBit, call, inputs.program))
            continue;
        const QString function = functionAround(mention.place);
        const bool isLiteral = call.text().token(firstBit.token()).kind == TokenKind::Number;
        reporter.report({.key = functionKey(mention.place, function),
                         .title = Message::tr("%1 sorts from a bit other than the first").with(function),
                         .failsAs = isLiteral ? Failure::SilentlyWrong : Failure::NeedsConfirming,
                         .dependency = "CUB",
                         .proposal = Message::tr("Sort from bit 0, or shift the keys first.")},
                        {{mention.place.file, call.text().rangeOf(mention.place.token(), call.end())},
                         mention.name,
                         {stepAt(Message::tr("The first bit is %1.").with(firstBit.text()), firstBit),
                          {Message::tr("hipCUB has sorted wrongly when that is above 0.")}}});
    }
}

} // namespace portside
