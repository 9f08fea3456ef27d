// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/rules/hipequivalents.h"
#include "core/analysis/rules/libcudacxx.h"
#include "core/analysis/rules/macrobodies.h"
#include "core/source/catalog/supportheaders.h"

namespace portside {
namespace {

Claim libraryClaim(const Library& library)
{
    Claim claim{
        .key = library.name,
        .title = Message::tr("%1 must be replaced by %2").with(library.name, library.candidate),
        .suggestedClass = library.effort == "rewrite" ? RemediationClass::Redesign : RemediationClass::Substitute,
        .failsAs = library.translated || library.effort == "drop-in" ? Failure::NeedsConfirming : Failure::DoesNotBuild,
        .outcome = library.translated ? HipifyOutcome::Warnings : HipifyOutcome::Unsupported,
        .dependency = library.name,
        .proposal = Message::verbatim(library.candidate)};
    if (library.candidate.isEmpty()) {
        claim.title = Message::tr("%1 has no ROCm equivalent").with(library.name);
        claim.suggestedClass = RemediationClass::Redesign;
        claim.proposal = Message::tr("No replacement is known.");
    }
    return claim;
}

// One support header stands for all of NVTX's, so a file's later includes of them go.
void offerRoctx(const ApiUse& use, Reporter& reporter)
{
    const SourceText& text = use.file->text();
    const auto include = std::ranges::find(text.includes(), use.range.begin - 1,
                                           [](const IncludeLine& line) { return line.range.begin; });
    const bool followsAnother =
        include != text.includes().begin() && std::prev(include)->header.contains("nvToolsExt") &&
        text.lines().lineOf(std::prev(include)->start) + 1 == text.lines().lineOf(include->start);
    const Range lines{std::prev(include, int(followsAnother))->range.end, include->range.end};
    reporter.offer("NVTX", Message::tr("Pass NVTX's ranges and marks on to ROCTx, without their colours and payloads"),
                   {use.file, followsAnother ? lines : include->range},
                   followsAnother ? QString() : '"' + supportHeaderPath(use.file->path(), "nvtx.h") + '"');
}

void reportLibraryUse(const ApiUse& use, const Library& library, const Program& program, Reporter& reporter)
{
    const QString candidate = use.entry && !use.entry->roc.name.isEmpty() && !library.translated
                                  ? use.entry->roc.name
                                  : (use.entry ? use.entry->hip.name : use.replacement);
    QList<Message> steps{
        candidate.isEmpty() || candidate == use.name
            ? Message::tr("%1 belongs to %2.").with(use.name, library.name)
            : Message::tr("%1 belongs to %2. Evaluate %3 as its replacement.").with(use.name, library.name, candidate)};
    Claim claim = libraryClaim(library);
    const QStringList without =
        program.targetsWhere([&](const Target& target) { return library.missingOn.contains(target.librariesAsOn); });
    if (!without.isEmpty()) {
        claim.failsAs = std::min(claim.failsAs, Failure::FailsAtRunTime);
        steps << Message::tr("%1 does not support %2.").with(library.candidate, without.join(", "));
    }
    reporter.report(claim, locationOf(use, steps));
    if (use.kind == ApiKind::Header && library.name == "NVTX" && use.name.contains("nvToolsExt"))
        offerRoctx(use, reporter);
}

// Such code waits for a header that its user may include, as in `#ifdef CUSOLVER_COMMON_H_`.
bool isGuardedByHeader(const ApiUse& use)
{
    static const QRegularExpression guard(R"(^#\s*if(def|\s+defined)\W+_*(CU|NPP|NV)\w*_H_*\b)");
    const SourceText& text = use.file->text();
    return std::ranges::any_of(text.branches(), [&](const Branch& branch) {
        return branch.body.contains(use.range.begin) &&
               text.text(text.rangeOf(branch.directive.first, branch.directive.end - 1)).contains(guard);
    });
}

/// Headers of helpers often check the status of a library which the project never calls.
QSet<QString> librariesInUse(const RuleInputs& inputs)
{
    QSet<QString> libraries;
    for (const ApiUse& use : inputs.apiUses) {
        if (!use.library.isEmpty() && !libraries.contains(use.library) &&
            !isInUnusedMacro({use.file, use.range}, inputs.program) && !isGuardedByHeader(use))
            libraries << use.library;
    }
    return libraries;
}

} // namespace

// The calls of a library that is ported by renaming have their own findings, so the library itself is reported only at
// its includes or its first use.
void checkLibrarySubstitute(const RuleInputs& inputs, Reporter& reporter)
{
    const Catalog& catalog = inputs.program.catalog();
    QMap<const Library*, QList<const ApiUse*>> renamed;
    const QSet<Place> replaced = replaceLibcudacxx(inputs, reporter);
    const QSet<QString> inUse = librariesInUse(inputs);
    for (const ApiUse& use : inputs.apiUses) {
        if (replaced.contains({use.file, use.range}) || !inUse.contains(use.library))
            continue;
        const Library* library = catalog.library(use.library);
        if (use.verdict == ApiMapping::Substitute)
            reportLibraryUse(use, *library, inputs.program, reporter);
        else if (library && !library->isPartOfHip())
            renamed[library].append(&use);
    }
    for (auto library = renamed.begin(); library != renamed.end(); ++library) {
        QList<const ApiUse*> includes = library.value();
        includes.removeIf([](const ApiUse* use) { return use->kind != ApiKind::Header; });
        for (const ApiUse* use : includes.isEmpty() ? library->first(1) : includes)
            reportLibraryUse(*use, *library.key(), inputs.program, reporter);
    }
}

} // namespace portside
