// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocktransposes.h"

#include "core/source/lexer/callsyntax.h"
#include "core/source/lexer/statementbounds.h"

namespace portside {
namespace {

/// The number at a token, or the one that the file gives its name wherever it gives it a value.
std::optional<quint64> numberAt(const SourceText& text, int token)
{
    if (!text.isIdentifier(token))
        return integerLiteral(text.spelling(token));
    QList<std::optional<quint64>> values;
    for (int index = 0; index < text.tokenCount(); ++index) {
        if (text.spelling(index) != text.spelling(token))
            continue;
        if (text.spelling(index - 1) == "define")
            values << (text.token(index + 2).startsLine ? integerLiteral(text.spelling(index + 1)) : std::nullopt);
        else if (text.spelling(index + 1) == "=")
            values << (text.spelling(index + 3) == ";" ? integerLiteral(text.spelling(index + 2)) : std::nullopt);
        else if (text.spelling(index - 1) == "int" || text.spelling(index - 1) == "unsigned")
            values << std::nullopt;
    }
    return values.size() == 1 ? values.first() : std::nullopt;
}

/// The block size in `BlockLoad<T, size, items, algorithm>`, given the token of the algorithm.
std::optional<quint64> blockSizeBefore(const SourceText& text, int algorithm)
{
    for (int name = startOfStatement(text, algorithm); name < algorithm; ++name) {
        if (text.spelling(name) != "BlockLoad" && text.spelling(name) != "BlockStore")
            continue;
        int comma = name;
        while (comma < algorithm && text.spelling(comma) != ",")
            ++comma;
        return text.spelling(comma + 2) == "," ? numberAt(text, comma + 1) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace

void transposeByBlock(const ProgramFile& file, Reporter& reporter)
{
    static const QRegularExpression byWarp("^(BLOCK_(?:LOAD|STORE))_WARP_TRANSPOSE(?:_TIMESLICED)?$");
    const SourceText& text = file.text();
    for (int index = text.bytes().contains("_WARP_TRANSPOSE") ? 0 : text.tokenCount(); index < text.tokenCount();
         ++index) {
        const Place place{&file, text.token(index).range};
        const QRegularExpressionMatch algorithm = byWarp.match(place.text());
        // A copy of CUB declares and tests these names, and hipCUB replaces it.
        if (!algorithm.hasMatch() || file.path().contains("cub/") || text.spelling(index - 2) == "hipcub" ||
            isTestedFor(text, index) || anyContains(file.platform.amdOnly, place.range.begin))
            continue;
        const std::optional<quint64> threads = blockSizeBefore(text, index);
        if (threads && *threads % 64 == 0)
            continue;
        reporter.report({.key = "warp transpose",
                         .title = Message::tr("hipCUB transposes by warp only in blocks of whole wavefronts"),
                         .failsAs = threads ? Failure::DoesNotBuild : Failure::NeedsConfirming,
                         .dependency = "CUB",
                         .proposal = Message::tr("Transpose by block, which gives each thread the same items."),
                         .isHandled = reporter.translate(place, algorithm.captured(1) + "_TRANSPOSE")},
                        {place,
                         place.text(),
                         {{Message::tr("%1 does not compile for 64-lane wavefronts unless the block size is a multiple "
                                       "of 64.")
                               .with(place.text())}}});
    }
}

} // namespace portside
