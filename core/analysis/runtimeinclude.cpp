// SPDX-License-Identifier: GPL-3.0-or-later
#include "runtimeinclude.h"

namespace portside {
namespace {

const QString hipRuntime = "hip/hip_runtime.h";

bool isBuiltAsCuda(const ProgramFile& file)
{
    return std::ranges::any_of(file.units, [&](const PlannedUnit* planned) {
        return planned->unit.isRequired && planned->unit.file == file.path() && planned->unit.dialect == Dialect::Cuda;
    });
}

int firstCodeOffset(const SourceText& text)
{
    int index = 0;
    while (text.token(index).inDirective)
        ++index;
    return index < text.tokenCount() ? text.token(index).range.begin : int(text.bytes().size());
}

bool includesRuntimeFirst(const Program& program, const ProgramFile& file)
{
    const SourceText& text = file.text();
    const int code = firstCodeOffset(text);
    for (const IncludeLine& include : text.includes()) {
        if (include.range.begin > code || file.includeTargets.contains(include.range.begin))
            return false;
        const QString twin = program.catalog().findHeader(include.header).value_or(HeaderPair{include.header}).hip;
        if (twin == hipRuntime && !text.isConditional(include.range.begin))
            return true;
    }
    return false;
}

// Below the opening comments: at the start of the first token's line, unless a comment ends on that line.
int insertionOffset(const SourceText& text)
{
    const int token = text.token(0).range.begin;
    const int lineStart = text.lines().rangeOf(text.lines().lineOf(token)).begin;
    return text.text(Range{lineStart, token}).trimmed().isEmpty() ? lineStart : byteOrderMarkSize(text.bytes());
}

} // namespace

QList<Edit> runtimeBefore(const IncludeLine& include, const Catalog& catalog, const SourceText& text)
{
    const auto twinOf = [&](const IncludeLine& line) {
        return catalog.findHeader(line.header).value_or(HeaderPair{line.header}).hip;
    };
    const auto givesRuntime = [&](const IncludeLine& other) {
        return other.range < include.range && twinOf(other).startsWith("hip/hip_runtime") &&
               !text.isConditional(other.range.begin);
    };
    static const QRegularExpression needsRuntime(
        R"(^hip/(hip_gl_interop|channel_descriptor|device_functions|(driver|surface|texture|hip_texture)_types)\.h$)");
    if (!needsRuntime.match(twinOf(include)).hasMatch() || std::ranges::any_of(text.includes(), givesRuntime))
        return {};
    const int hash = text.token(text.directiveOf(text.tokenAt(include.range.begin))->first).range.begin;
    return {{{hash, hash}, "#include <" + hipRuntime.toUtf8() + '>' + text.lines().lineEnd()}};
}

std::optional<ApiUse> missingRuntimeInclude(const Program& program, const ProgramFile& file)
{
    const SourceText& text = file.text();
    if (!isBuiltAsCuda(file) || text.tokenCount() == 0 || includesRuntimeFirst(program, file))
        return std::nullopt;
    const int offset = insertionOffset(text);
    return ApiUse{.file = &file,
                  .range = {offset, offset},
                  .kind = ApiKind::ImplicitHeader,
                  .verdict = Verdict::Mapped,
                  .name = "cuda_runtime.h",
                  .library = "CUDA runtime",
                  .replacement = "#include <" + hipRuntime + '>' + QString::fromLatin1(text.lines().lineEnd())};
}

} // namespace portside
