// SPDX-License-Identifier: GPL-3.0-or-later
#include "harmlessbranches.h"

#include "core/analysis/rules/cutlasskernels.h"
#include "guardconditions.h"
#include "obstacles.h"

namespace portside {
namespace {

const QRegularExpression
    printing(R"(\b(\w*(?i:printf)|puts) \([^;]*; |(std :: )?c(out|err) <<[^;]*; |# (warning|pragma message)[^\n]*\n)");

// Each token is followed by a space, and each directive by a line end.
QString normalisedCodeOf(const SourceText& text, Range range)
{
    QString code;
    for (int index = text.tokenAt(range.begin), end = text.tokenAt(range.end); index < end; ++index) {
        const Directive* directive = text.directiveOf(index);
        const bool isText = text.text(index).contains('"');
        code += (isText ? "0" : text.text(index)) + (directive && directive->end == index + 1 ? " \n" : " ");
    }
    return code;
}

bool isUsedOnlyInHints(const QString& macro, const ProgramFile& file)
{
    const QRegularExpression harmless(R"((__launch_bounds__ \([^)]*|# (define|undef|pragma unroll) )\b)" + macro +
                                      R"(\b)");
    QString code = normalisedCodeOf(file.text(), {0, int(file.text().bytes().size())});
    const bool isHeaderOnly = !code.contains("__launch_bounds__") && !code.contains("pragma unroll " + macro);
    static const QRegularExpression hintName("(?i)blocks?_?per_?(sm|mp|multi)|min_?blocks|unroll|max_?reg");
    return isHeaderOnly ? macro.contains(hintName)
                        : !code.remove(harmless).contains(QRegularExpression("\\b" + macro + "\\b"));
}

} // namespace

bool stopsPlainRenaming(const IfChain& chain)
{
    const SourceText& text = chain.file->text();
    return std::ranges::any_of(chain.branches, [&](const Branch* branch) {
        const int first = text.tokenAt(branch->body.begin);
        return isBranchTaken(text, *branch, cudaMacros()) == true && first + 1 < text.tokenAt(branch->body.end) &&
               (Obstacles::stopsBuild(text, first) || Obstacles::stopsBuild(text, first + 1));
    });
}

bool holdsOnlyPragmas(const IfChain& chain)
{
    static const QRegularExpression pragma(
        R"(# pragma [^\n]*\n|# define \w+ (\([^)]*\) )?((_Pragma|__pragma|__attribute__|\w*PRAGMA\w*) [^\n]*)?\n|_Pragma \( 0 \) )");
    return std::ranges::all_of(chain.branches, [&](const Branch* branch) {
        return normalisedCodeOf(chain.file->text(), branch->body).remove(pragma).isEmpty();
    });
}

Failure failureOfBranches(const Place& macro)
{
    static const QRegularExpression hint(
        R"(# pragma unroll[^\n]*\n|(__nanosleep|cudaTriggerProgrammaticLaunchCompletion|cudaGridDependencySynchronize) \([\w ]*\) ; |)"
        R"((# define \w+ (\([^)]*\) )?)?__(launch_bounds__|maxnreg__) \([^\n;{]*\) \n?)");
    static const QRegularExpression libraryHeader(R"(# include <[^\n]*\n)");
    static const QRegularExpression nameOfStatus(
        R"(case \w*(STATUS|ERROR|Error)\w* : return 0 ; |(?=\w*CASE)\w*(STATUS|ERROR)\w* \( \w+ \) (; )?)");
    static const QRegularExpression number(R"(# define (\w+) (\d+ )?\n)");
    const SourceText& text = macro.file->text();
    // Such a file does not build, whichever branch it takes.
    if (buildsKernelsFromCutlass(text.bytes()))
        return Failure::NeedsConfirming;
    for (const IfChain& chain : ifChainsOf(*macro.file)) {
        const auto testsIt = [&](const Branch* branch) {
            return branch->directive.first <= macro.token() && macro.token() < branch->directive.end;
        };
        if (std::ranges::none_of(chain.branches, testsIt))
            continue;
        if (stopsPlainRenaming(chain))
            return Failure::DoesNotBuild;
        QString code;
        for (const Branch* branch : chain.branches)
            code += normalisedCodeOf(text, branch->body);
        // What a missing header declares is missed by the compiler.
        if (code.remove(printing).remove(libraryHeader).remove(nameOfStatus).isEmpty())
            return Failure::NeedsConfirming;
        for (const QRegularExpressionMatch& match : number.globalMatch(QString(code))) {
            if (isUsedOnlyInHints(match.captured(1), *macro.file))
                code.remove(match.captured());
        }
        if (code.remove(hint).isEmpty())
            return Failure::Slower;
    }
    return Failure::SilentlyWrong;
}

Failure failureOfIf(const Place& test)
{
    static const QRegularExpression tuning(
        R"((\w+ (\.|->) )*\w*(?i:threads|block|grid|tile|factor|unroll|stages)\w* = [\d *+/()]+; )");
    static const QRegularExpression structure(R"([{}] |else )");
    const SourceText& text = test.file->text();
    int keyword = test.token();
    while (keyword > 0 && text.spelling(keyword) != "if" && text.spelling(keyword) != ";" &&
           text.spelling(keyword) != "{")
        --keyword;
    if (text.spelling(keyword) != "if" || text.closerOf(keyword + 1) < test.token())
        return Failure::SilentlyWrong;
    QString code;
    for (int next = keyword; text.spelling(next) == "if" || text.spelling(next) == "else";) {
        next += int(text.spelling(next) == "else");
        const int first = text.spelling(next) == "if" ? std::max(next, text.closerOf(next + 1)) + 1 : next;
        int last = text.spelling(first) == "{" ? std::max(first, text.closerOf(first)) : first;
        while (text.spelling(first) != "{" && last < text.tokenCount() && text.spelling(last) != ";")
            ++last;
        code += normalisedCodeOf(text, text.rangeOf(first, last));
        if (text.spelling(last + 1) != "else")
            break;
        next = last + 1;
    }
    if (code.remove(printing).remove(structure).isEmpty())
        return Failure::NeedsConfirming;
    return code.remove(tuning).isEmpty() ? Failure::Slower : Failure::SilentlyWrong;
}

} // namespace portside
