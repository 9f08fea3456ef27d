// SPDX-License-Identifier: GPL-3.0-or-later
#include "runtimeinclude.h"

#include "core/base/util/lists.h"

#include <unordered_map>

namespace portside {
namespace {

const QString hipRuntime = "hip/hip_runtime.h";

const PlannedUnit* cudaUnitOf(const ProgramFile& file)
{
    const auto found = std::ranges::find_if(file.units, [&](const PlannedUnit* planned) {
        return planned->unit.isRequired && planned->unit.file == file.path() && planned->unit.dialect == Dialect::Cuda;
    });
    return found == file.units.end() ? nullptr : *found;
}

// Without <math.h>, host code has these for `double` only, which changes their types and so which overloads fit.
bool needsFloatOverloads(const ProgramFile& file, int name)
{
    static const QRegularExpression math(
        "^(modf|frexp|ldexp|remquo|fmod|sqrt|cbrt|hypot|pow|exp2?|log(2|10)?|a?(sin|cos|tan)h?|atan2|f(abs|min|max)|"
        "floor|ceil|round|trunc)$");
    if (!file.text().text(name).contains(math))
        return false;
    const FunctionExtent* function = file.functionAt(file.text().token(name).range.begin);
    return function && !function->runsOnDevice;
}

QStringList libraryHeadersCalledIn(const ProgramFile& file)
{
    const SourceText& text = file.text();
    static const std::unordered_map<std::string_view, const char*> headerOf{
        {"memset", "string.h"},   {"memcpy", "string.h"},     {"memcmp", "string.h"},      {"memmove", "string.h"},
        {"strlen", "string.h"},   {"strcmp", "string.h"},     {"strncmp", "string.h"},     {"strcpy", "string.h"},
        {"strstr", "string.h"},   {"strchr", "string.h"},     {"strrchr", "string.h"},     {"strncpy", "string.h"},
        {"strcat", "string.h"},   {"strncat", "string.h"},    {"strtok", "string.h"},      {"strdup", "string.h"},
        {"strerror", "string.h"}, {"strcasecmp", "string.h"}, {"strncasecmp", "string.h"}, {"memchr", "string.h"},
        {"isfinite", "math.h"},   {"isnan", "math.h"},        {"isinf", "math.h"},         {"signbit", "math.h"},
        {"assert", "assert.h"}};
    QStringList headers;
    for (int index = 0; index < text.tokenCount(); ++index) {
        const auto found = text.spelling(index + 1) == "(" ? headerOf.find(text.spelling(index)) : headerOf.end();
        const std::string_view before = text.spelling(index - 1);
        if (text.spelling(index + 1) != "(" || before == "::" || before == "." || before == "->")
            continue;
        if (found != headerOf.end())
            headers.append(found->second);
        else if (needsFloatOverloads(file, index))
            headers.append("math.h");
    }
    return sortedUnique(headers);
}

int firstCodeOffset(const SourceText& text)
{
    int index = 0;
    while (text.token(index).inDirective)
        ++index;
    return index < text.tokenCount() ? text.token(index).range.begin : int(text.bytes().size());
}

/// Whether some of the offsets is reached whichever branches are taken, if one `#if` chain decides that.
bool coversEveryBranch(const SourceText& text, const QList<int>& offsets)
{
    const QList<Branch>& branches = text.branches();
    const auto depthOf = [&](int offset) {
        return std::ranges::count_if(
            branches, [&](const Branch& each) { return !each.isIncludeGuard && each.body.contains(offset); });
    };
    const auto isCovered = [&](const Branch& branch) {
        return std::ranges::any_of(offsets,
                                   [&](int offset) { return branch.body.contains(offset) && depthOf(offset) == 1; });
    };
    return std::ranges::any_of(branches, [&](const Branch& last) {
        const Branch* branch = &last;
        while (isCovered(*branch) && branch->previous >= 0)
            branch = &branches[branch->previous];
        return last.directive.kind == DirectiveKind::Else && isCovered(*branch);
    });
}

bool includesRuntimeFirst(const Program& program, const ProgramFile& file)
{
    const SourceText& text = file.text();
    const int code = firstCodeOffset(text);
    QList<int> offsets;
    for (const IncludeLine& include : text.includes()) {
        if (include.range.begin > code || file.includeTargets.contains(include.range.begin))
            return false;
        const QString hipHeader = program.catalog().findHeader(include.header).value_or(HeaderPair{include.header}).hip;
        if (hipHeader == hipRuntime &&
            (!text.isConditional(include.range.begin) || coversEveryBranch(text, offsets << include.range.begin)))
            return true;
    }
    return false;
}

} // namespace

int topOfFile(const SourceText& text)
{
    const int token = text.token(0).range.begin;
    const int lineStart = text.lines().rangeOf(text.lines().lineOf(token)).begin;
    return text.text(Range{lineStart, token}).trimmed().isEmpty() ? lineStart : byteOrderMarkSize(text.bytes());
}

QList<Edit> runtimeBefore(const IncludeLine& include, const Catalog& catalog, const SourceText& text)
{
    const auto hipHeaderOf = [&](const IncludeLine& line) {
        return catalog.findHeader(line.header).value_or(HeaderPair{line.header}).hip;
    };
    const auto includesRuntime = [&](const IncludeLine& other) {
        return other.range < include.range && hipHeaderOf(other).startsWith("hip/hip_runtime") &&
               !text.isConditional(other.range.begin);
    };
    static const QRegularExpression needsRuntime(
        R"(^hip/(hip_gl_interop|channel_descriptor|device_functions|(driver|surface|texture|hip_texture)_types)\.h$)");
    if (!needsRuntime.match(hipHeaderOf(include)).hasMatch() || std::ranges::any_of(text.includes(), includesRuntime))
        return {};
    return {{{include.start, include.start}, "#include <" + hipRuntime.toUtf8() + '>' + text.lines().lineEnd()}};
}

QList<Edit> halfTypesBefore(const IncludeLine& include, const ProgramFile& file, const Program& program)
{
    static const QRegularExpression bringsThem(R"(^cu(blas|sparse|solver)\w*\.h$)");
    QStringList needed;
    for (const PlannedUnit* unit : include.header.contains(bringsThem) ? file.units : QList<const PlannedUnit*>()) {
        QSet<QString> used;
        QSet<QString> included;
        for (const QString& path : program.filesParsedIn(*unit)) {
            const ProgramFile* each = program.file(path);
            for (const ToolkitUse& use : each && each->facts ? each->facts->toolkitUses : QMultiMap<int, ToolkitUse>())
                used << use.header;
            for (const IncludeLine& line : each ? each->text().includes() : QList<IncludeLine>())
                included << line.header;
        }
        for (const QString type : {"fp16", "bf16"}) {
            if (const QString header = "cuda_" + type + ".h"; used.contains(header) && !included.contains(header))
                needed << "#include <hip/hip_" + type + ".h>" + file.text().lines().lineEnd();
        }
    }
    if (needed.isEmpty())
        return {};
    return {{{include.start, include.start}, sortedUnique(needed).join(QString()).toUtf8()}};
}

QStringList ImplicitIncludes::libraryHeadersFor(const PlannedUnit& unit)
{
    QStringList needed;
    QStringList included;
    for (const QString& path : unit.closure.files) {
        const ProgramFile* file = m_program.file(path);
        if (!file)
            continue;
        if (!m_needs.contains(file))
            m_needs.insert(file, libraryHeadersCalledIn(*file));
        needed += m_needs[file];
        included += mapped(file->text().includes(), &IncludeLine::header);
    }
    // <cmath> keeps these functions in std.
    needed.removeIf([&](const QString& header) {
        return included.contains(header) || (header != "math.h" && included.contains('c' + header.chopped(2)));
    });
    return sortedUnique(needed);
}

std::optional<ApiUse> ImplicitIncludes::of(const ProgramFile& file)
{
    const SourceText& text = file.text();
    const PlannedUnit* unit = cudaUnitOf(file);
    if (!unit || text.tokenCount() == 0)
        return std::nullopt;
    QStringList headers = libraryHeadersFor(*unit);
    if (!includesRuntimeFirst(m_program, file))
        headers.prepend(hipRuntime);
    if (headers.isEmpty())
        return std::nullopt;
    const auto lineOf = [&](const QString& header) {
        return "#include <" + header + '>' + QString::fromLatin1(text.lines().lineEnd());
    };
    const int offset = topOfFile(text);
    return ApiUse{.file = &file,
                  .range = {offset, offset},
                  .kind = ApiKind::ImplicitHeader,
                  .verdict = ApiMapping::Mapped,
                  .name = "cuda_runtime.h",
                  .library = "CUDA runtime",
                  .replacement = mapped(headers, lineOf).join(QString())};
}

} // namespace portside
