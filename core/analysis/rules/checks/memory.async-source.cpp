// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"
#include "core/analysis/rules/writtencalls.h"
#include "core/source/lexer/controlflow.h"
#include "core/source/lexer/declarednames.h"
#include "core/source/lexer/statementbounds.h"

namespace portside {
namespace {

/// The token that declares a variable which ends with the function, and which holds the bytes that are copied.
int shortLivedSourceOf(const WrittenCall& copy, qsizetype position, const QList<int>& declarations)
{
    const SourceText& text = copy.text();
    const int source = copy.variableOf(position);
    const auto [first, last] = copy.function();
    for (const int declared : source < 0 ? QList<int>() : declarations) {
        if (declared < first || declared >= source || text.spelling(declared) != text.spelling(source))
            continue;
        const QString statement = text.text(text.rangeOf(startOfStatement(text, declared), declared - 1));
        const QString type = statement.section(',', -1);
        const bool isParameter = text.spelling(declared + 1) == "," || text.spelling(declared + 1) == ")";
        const bool isArray = text.spelling(declared + 1) == "[" && !isParameter &&
                             text.spelling(text.closerOf(declared + 1) + 1) != "," &&
                             text.spelling(text.closerOf(declared + 1) + 1) != ")";
        const bool takesAddress = text.spelling(source - 1) == "&" && text.spelling(source + 1) != "[";
        const bool isContainer = type.contains("std::vector") && text.spelling(declared - 1) == ">";
        // Before a parameter, `static` is the function's.
        const bool isStatic = statement.contains("static") && statement.count('(') == statement.count(')');
        if (!isStatic && !type.contains('&') && (isArray || takesAddress || isContainer))
            return declared;
    }
    return -1;
}

bool mayWaitLater(const WrittenCall& copy, int declared, const QSet<QString>& waiting)
{
    // An object that is declared after the source ends before it.
    for (int index = declared; index < copy.end(); ++index) {
        if (waiting.contains('~' + copy.text().text(index)) && copy.text().isIdentifier(index + 1))
            return true;
    }
    static const QRegularExpression waits(
        "(?<![Aa])(?i:sync)|^cuda(Memcpy(2D)?|Free|StreamQuery|EventQuery)$|(?i:wait)");
    for (int index = copy.end(); index < copy.function().second; ++index) {
        if (const QString name = copy.text().text(index);
            copy.text().isIdentifier(index) && (name.contains(waits) || waiting.contains(name)))
            return true;
    }
    return false;
}

// A copy into a local variable ends before the call returns, and so do the copies before it in its stream.
bool isFollowedByReadBack(const Mention& mention, const QList<int>& declarations)
{
    const WrittenCall copy(mention.place);
    const SourceText& text = copy.text();
    const auto streamOf = [](const WrittenCall& call) { return call.argument(4).file ? call.argument(4).text() : ""; };
    for (int index = copy.end(); mention.name == "cudaMemcpyAsync" && index < copy.function().second; ++index) {
        if (text.spelling(index) != "cudaMemcpyAsync" || !mayRunAfter(text, mention.place.token(), index))
            continue;
        const WrittenCall later({mention.place.file, text.token(index).range});
        if (shortLivedSourceOf(later, 0, declarations) >= 0 && streamOf(later) == streamOf(copy) &&
            later.argument(3).file && later.argument(3).text() == "cudaMemcpyDeviceToHost")
            return true;
    }
    return false;
}

/// Without their scopes.
QSet<QString> functionsThatWait(const QList<ApiUse>& uses)
{
    QSet<QString> names;
    for (const ApiUse& use : uses) {
        if (use.name.endsWith("Synchronize"))
            names << functionAround({use.file, use.range}).section("::", -1);
    }
    return names;
}

} // namespace

void checkMemoryAsyncSource(const RuleInputs& inputs, Reporter& reporter)
{
    const QSet<QString> waiting = functionsThatWait(inputs.apiUses);
    QHash<const ProgramFile*, QList<int>> declarations;
    for (const Mention& mention : inputs.mentions.of("memory.async-source")) {
        const WrittenCall copy(mention.place);
        const ProgramFile* file = mention.place.file;
        if (!declarations.contains(file))
            declarations.insert(file, declaringTokens(file->text()));
        const int declared = shortLivedSourceOf(copy, mention.name.contains("2D") ? 2 : 1, declarations[file]);
        if (declared < 0 || mayWaitLater(copy, declared, waiting) || isFollowedByReadBack(mention, declarations[file]))
            continue;
        const QString function = functionAround(mention.place);
        reporter.report(
            {.key = functionKey(mention.place, function),
             .title = Message::tr("%1 may return before its copy has read the source").with(function),
             .dependency = "asynchronous copies",
             .proposal = Message::tr("Wait for the stream before the source goes out of scope.")},
            {mention.place,
             mention.name,
             {stepAt(Message::tr("%1 ends with the function.").with(copy.text().text(declared)),
                     {file, copy.text().token(declared).range}),
              {Message::tr("CUDA reads pageable memory before the call returns. HIP has read it later.")}}});
    }
}

} // namespace portside
