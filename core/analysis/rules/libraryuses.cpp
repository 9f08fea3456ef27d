// SPDX-License-Identifier: GPL-3.0-or-later
#include "libraryuses.h"

#include "hipequivalents.h"

namespace portside {
namespace {

bool isLanguageBuiltin(const ApiUse& use)
{
    return use.library.isEmpty() || (use.verdict == ApiMapping::Same && use.library == "CUDA device");
}

// The `cuda` and `std` in `cuda::std::tuple` do not count as separate names.
bool isQualifier(const ApiUse& use)
{
    const SourceText& text = use.file->text();
    return !use.entry && text.spelling(text.tokenAt(use.range.end)) == "::";
}

LibraryUse describe(const ApiUse& use, const Program& program)
{
    const Library* library = program.catalog().library(use.library);
    const CatalogEntry entry = use.entry ? *use.entry : CatalogEntry();
    LibraryUse described{.library = use.library,
                         .candidate = library ? library->candidate : "HIP",
                         .name = use.name,
                         .hip = use.verdict == ApiMapping::Same ? use.name
                                                                : (use.entry ? entry.hip.name : use.replacement),
                         .hipAdded = entry.hip.added,
                         .roc = entry.roc.name,
                         .rocAdded = entry.roc.added};
    if (const std::optional<EquivalentCaveat> caveat = caveatOf(use, program)) {
        described.support = SupportLevel::Differs;
        described.note = caveat->reason;
    } else if (use.verdict == ApiMapping::Same || use.verdict == ApiMapping::Mapped) {
        described.support = use.verdict == ApiMapping::Same ? SupportLevel::Same : SupportLevel::Renamed;
    } else if (!described.hip.isEmpty() || !described.roc.isEmpty()) {
        described.support = SupportLevel::Candidate;
    } else if (const QString route = program.catalog().workaroundFor(use.name); !route.isEmpty()) {
        described.note = Message::phrase(route);
    } else if (!use.entry) {
        described.note = Message::tr("This name is not in Portside's catalog.");
    }
    return described;
}

CallSite siteOf(const ProgramFile& file, int offset)
{
    const SourceFile& source = file.source->onDisk();
    return {source.path, source.text.lines().lineOf(offset)};
}

// The MPI standard reserves the MPI_ prefix, so no table of names is needed.
bool isMpiCall(const SourceText& text, int index)
{
    static const QRegularExpression function(R"(^P?MPIX?_[A-Z]\w*[a-z]\w*$)");
    return text.spelling(index + 1) == "(" && text.spelling(index).find("MPI") <= 1 &&
           text.spelling(index - 1) != "define" && function.match(text.text(index)).hasMatch();
}

LibraryUse describeMpi(const QString& name)
{
    const bool asksForCuda = name.contains("cuda");
    return {.library = "MPI",
            .candidate = "ROCm-aware MPI",
            .name = name,
            .isCall = true,
            .support = asksForCuda ? SupportLevel::Candidate : SupportLevel::Same,
            .hip = QString(name).replace("cuda", "rocm")};
}

} // namespace

QList<LibraryUse> libraryUsesOf(const RuleInputs& inputs)
{
    QMap<std::pair<QString, QString>, LibraryUse> byName;
    for (const ApiUse& use : inputs.apiUses) {
        if (isLanguageBuiltin(use) || isQualifier(use) || use.kind == ApiKind::ImplicitHeader ||
            use.kind == ApiKind::Chevrons)
            continue;
        LibraryUse& known = byName[{use.library, use.name}];
        if (known.sites.isEmpty())
            known = describe(use, inputs.program);
        known.isCall |= use.isCall;
        known.sites.append(siteOf(*use.file, use.range.begin));
    }
    for (const auto& [path, file] : inputs.program.files()) {
        const SourceText& text = file.text();
        for (int index = 0; index < text.tokenCount(); ++index) {
            if (!isMpiCall(text, index) || !file.isCompiledForAmd(text.token(index).range.begin))
                continue;
            LibraryUse& known = byName[{"MPI", text.text(index)}];
            if (known.sites.isEmpty())
                known = describeMpi(text.text(index));
            known.sites.append(siteOf(file, text.token(index).range.begin));
        }
    }
    return byName.values() + inputs.torchUses.libraryUses();
}

Counts countsOf(const QList<ApiUse>& uses)
{
    Counts counts;
    QSet<QString> unsupported;
    QSet<QString> unknown;
    for (const ApiUse& use : uses) {
        if (isQualifier(use))
            continue;
        const bool isUnknown = use.verdict == ApiMapping::Unknown || use.verdict == ApiMapping::Pasted;
        const bool keepsName = use.entry && use.entry->hip.name == use.name;
        counts.recognisedCalls += use.isCall && !isUnknown && !isLanguageBuiltin(use);
        counts.replacements += !use.replacement.isEmpty();
        if (isUnknown) {
            unknown.insert(use.name);
        } else if (use.verdict == ApiMapping::Unsupported ||
                   (use.verdict == ApiMapping::Substitute && use.replacement.isEmpty() && !keepsName)) {
            ++counts.unsupportedUses;
            unsupported.insert(use.name);
        }
    }
    counts.unsupportedNames = int(unsupported.size());
    counts.unknownIdentifiers = int(unknown.size());
    return counts;
}

} // namespace portside
