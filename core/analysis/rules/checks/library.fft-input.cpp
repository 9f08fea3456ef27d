// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"
#include "core/analysis/rules/writtencalls.h"
#include "core/source/lexer/controlflow.h"
#include "core/source/lexer/statementbounds.h"

namespace portside {
namespace {

// Whether the variable is an argument that the call only writes or frees.
bool isOverwrittenOrFreed(const SourceText& text, const ProgramFile* file, int variable)
{
    static const QRegularExpression writesFirst("^cuda(Free|Memset|Memcpy)|(?i:free)$");
    for (int index = startOfStatement(text, variable); index < variable; ++index) {
        const QString name = text.text(index);
        const bool isTransform = name.startsWith("cufftExec");
        if ((isTransform || name.contains(writesFirst)) &&
            WrittenCall({file, text.token(index).range}).variableOf(isTransform ? 2 : 0) == variable)
            return true;
    }
    return false;
}

} // namespace

void checkLibraryFftInput(const RuleInputs& inputs, Reporter& reporter)
{
    for (const Mention& mention : inputs.mentions.of("library.fft-input")) {
        const WrittenCall transform(mention.place);
        const SourceText& text = transform.text();
        const int input = transform.variableOf(1);
        if (input < 0 || text.spelling(input) == text.spelling(transform.variableOf(2)))
            continue;
        int next = transform.end();
        const auto usesInput = [&](int token) {
            const bool isTestForNull = text.spelling(token - 2) == "if" && text.spelling(token + 1) == ")";
            return text.spelling(token) == text.spelling(input) && !isTestForNull &&
                   mayRunAfter(text, mention.place.token(), token);
        };
        while (next < transform.function().second && !usesInput(next))
            next = text.spelling(next) == "sizeof" ? std::max(text.closerOf(next + 1), next + 1) : next + 1;
        if (next >= transform.function().second || isOverwrittenOrFreed(text, mention.place.file, next))
            continue;
        const QString function = functionAround(mention.place);
        reporter.report({.key = functionKey(mention.place, function),
                         .title = Message::tr("%1 uses a buffer that hipFFT may have overwritten").with(function),
                         .dependency = "cuFFT",
                         .proposal = Message::tr("Transform a copy, if the input is read again.")},
                        {mention.place,
                         mention.name,
                         {{Message::tr("rocFFT may use the input of a transform as scratch space, even out of place.")},
                          stepAt(Message::tr("%1 is used again here.").with(text.text(input)),
                                 {mention.place.file, text.token(next).range})}});
    }
}

} // namespace portside
