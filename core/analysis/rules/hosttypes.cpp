// SPDX-License-Identifier: GPL-3.0-or-later
#include "hosttypes.h"

#include "core/source/catalog/supportheaders.h"
#include "core/source/lexer/callsyntax.h"

namespace portside {
namespace {

/// The first use that a host compiler would miss in HIP's headers. It has no file if there is none.
Place firstHostTypeIn(const ProgramFile& file, Dialect dialect)
{
    static const QRegularExpression vector(R"(^(make_)?(u?(char|short|int|long|longlong)|float|double)[1-4]$)");
    for (const ToolkitUse& use : file.facts ? file.facts->toolkitUses : QMultiMap<int, ToolkitUse>()) {
        if (use.isPasted || (use.name != "__align__" && (dialect != Dialect::C || !use.name.contains(vector))))
            continue;
        // Shared memory is declared in device code, whatever the file's extension suggests.
        if (const int token = file.text().tokenAt(use.offset); file.text().spelling(token - 1) != "__shared__")
            return {&file, file.text().token(token).range};
    }
    return {};
}

// HIP's headers would declare the vector types their own way, so the support header comes before each of them.
bool includeHostTypesIn(const ProgramFile& file, const Catalog& catalog, Reporter& reporter)
{
    const QString line = "#include \"" + supportHeaderPath(file.path(), "host_types.h") + '"';
    bool isIncluded = false;
    for (const IncludeLine& include : file.text().includes()) {
        const QString hip = catalog.findHeader(include.header).value_or(HeaderPair()).hip;
        if (!hip.startsWith("hip") || file.includeTargets.contains(include.range.begin))
            continue;
        isIncluded |= reporter.translate({&file, {include.start, include.start}}, line + file.text().lines().lineEnd());
        if (isIncluded && !file.text().isConditional(include.start))
            break;
    }
    return isIncluded;
}

// Whether a semicolon follows in the struct, outside the bodies of its functions.
bool isFollowedByMember(const SourceText& text, int end)
{
    int index = end + 1;
    while (index < text.tokenCount() && text.spelling(index) != "}" && text.spelling(index) != ";")
        index = std::max(index, text.closerOf(index)) + 1;
    return text.spelling(index) == ";";
}

// A struct's only member has the same place with either alignment.
bool isWideVectorMember(const SourceText& text, int type)
{
    const std::string_view name = text.spelling(type);
    const std::string_view next = text.spelling(type + 2);
    return (name == "double4" || name == "long4" || name == "ulong4" || name == "longlong4" || name == "ulonglong4") &&
           text.isIdentifier(type + 1) && (next == ";" || next == "[" || next == ",") &&
           (text.spelling(type - 1) == ";" ||
            (text.spelling(type - 1) == "{" && (next != ";" || isFollowedByMember(text, type + 2)))) &&
           text.guessFunctionAround(type) < 0 && isInClassScope(text, type);
}

void reportWideVectorMembers(const ProgramFile& file, Reporter& reporter)
{
    const SourceText& text = file.text();
    const bool usesToolkit = file.hasUnitIn(Dialect::Cuda);
    for (int index = 0; usesToolkit && index < text.tokenCount(); ++index) {
        if (!isWideVectorMember(text, index))
            continue;
        reporter.report(
            {.key = "vector alignment",
             .title = Message::tr("A struct holds a vector type that HIP aligns differently"),
             .dependency = "vector types",
             .proposal =
                 Message::tr("Make sure that no file, message or other language depends on the struct's layout.")},
            {{&file, text.token(index).range},
             text.text(index),
             {{Message::tr("%1 is aligned to 16 bytes in CUDA and to 32 in HIP, so the struct's size and offsets can "
                           "change.")
                   .with(text.text(index))}}});
    }
}

} // namespace

void checkHostTypes(const RuleInputs& inputs, Reporter& reporter)
{
    for (const auto& [path, file] : inputs.program.files())
        reportWideVectorMembers(file, reporter);
    for (const PlannedUnit* unit : inputs.program.units()) {
        // Nothing says which compiler gets a file that the build leaves out.
        if (unit->unit.hasDeviceCode() || !unit->closure.reachesToolkit || unit->unit.built == Built::No)
            continue;
        QList<const ProgramFile*> files;
        QList<Place> uses;
        for (const QString& path : inputs.program.filesParsedIn(*unit)) {
            if (const ProgramFile* file = inputs.program.file(path)) {
                files << file;
                uses << firstHostTypeIn(*file, unit->unit.dialect);
            }
        }
        uses.removeIf([](const Place& use) { return !use.isCompiledForAmd(); });
        bool isHandled = false;
        for (const ProgramFile* file : uses.isEmpty() ? QList<const ProgramFile*>() : files)
            isHandled |= includeHostTypesIn(*file, inputs.program.catalog(), reporter);
        for (const Place& use : std::as_const(uses)) {
            const bool isAlign = use.text() == "__align__";
            reporter.report(
                {.key = isAlign ? "__align__" : "vector types in C",
                 .title = isAlign ? Message::tr("HIP gives a host compiler no __align__")
                                  : Message::tr("HIP's vector types are missing or unaligned in C"),
                 .failsAs = isAlign ? Failure::DoesNotBuild : Failure::SilentlyWrong,
                 .dependency = "vector types",
                 .proposal = Message::tr("Include hip_compat/host_types.h before HIP's headers."),
                 .isHandled = isHandled},
                {use,
                 use.text(),
                 {{isAlign ? Message::tr("Only HIP's device code has this macro.")
                           : Message::tr("A struct that holds a vector would have another layout in C than in the "
                                         "kernels.")}}});
        }
    }
}

} // namespace portside
