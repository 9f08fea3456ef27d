// SPDX-License-Identifier: GPL-3.0-or-later
#include "causes.h"

#include "core/base/model/kernel.h"
#include "core/base/model/kernelname.h"
#include "core/base/util/lists.h"

namespace portside {
namespace {

// A finding reports the failure of its most dangerous occurrence. A finding of these rules can therefore have
// occurrences that do not build, whatever `failsAs` says.
bool mayNotBuild(const Finding& finding)
{
    static const QStringList mixed{"api.changed",    "guard.cuda-macro", "library.substitute", "numeric.fp8",
                                   "wave.sync-mask", "wave.mask-width",  "wave.size-constant"};
    // The check translates the build's options itself.
    return finding.layer != Layer::Build && (finding.failsAs == Failure::DoesNotBuild || mixed.contains(finding.rule));
}

// All of `a::b::c`, whichever part the offset is in.
Range qualifiedNameAt(const SourceText& text, int offset)
{
    int first = text.tokenAt(offset);
    int last = first;
    while (text.spelling(first - 1) == "::" && text.isIdentifier(first - 2))
        first -= 2;
    while (text.spelling(last + 1) == "::" && text.isIdentifier(last + 2))
        last += 2;
    return text.rangeOf(first, last);
}

Range branchOfConditionAt(const SourceText& text, int offset)
{
    const Directive* test = text.directiveOf(text.tokenAt(offset));
    for (const Branch& branch : text.branches()) {
        if (test && branch.directive.first == test->first)
            return branch.body;
    }
    return {};
}

bool spells(const SourceText& text, Range range, const QString& name)
{
    for (int index = text.tokenAt(range.begin); index < text.tokenAt(range.end); ++index) {
        if (text.isIdentifier(index) && text.text(index) == name)
            return true;
    }
    return false;
}

} // namespace

MappedError mapError(const ReportedError& error, const QString& unitFile, ScratchTree& tree)
{
    MappedError result{.text = QString(error.error.text).remove(tree.root() + '/')};
    for (const Diagnostic& note : error.context) {
        if (const std::optional<CudaLocation> location = tree.originOf(note))
            result.backtrace.append({*location, note.text});
    }
    for (const Diagnostic& note : error.related) {
        if (const std::optional<CudaLocation> location = tree.originOf(note))
            result.related.append(*location);
        if (result.notViableNote.isEmpty() && note.text.contains("not viable"))
            result.notViableNote = note.text;
    }
    result.location = tree.originOf(error.error)
                          .value_or(result.backtrace.isEmpty() ? result.related.value(0, {unitFile})
                                                               : result.backtrace.first().first);
    return result;
}

Causes::Causes(const ScanResult& scan, const Translation& translation, ScratchTree& tree) : m_tree(tree)
{
    for (const Finding& finding : scan.findings) {
        if (finding.lastSeen != scan.info.number || !finding.checkedUnits.isEmpty() || !mayNotBuild(finding))
            continue;
        for (const Occurrence& occurrence : finding.occurrences) {
            if (occurrence.method != Method::Manual && occurrence.range.size() > 0 &&
                !translation.handles(finding.id, occurrence))
                m_suspects[occurrence.file].append({&finding, &occurrence});
        }
    }
    // Of two occurrences on one line, the narrower is the likelier cause.
    for (QList<Suspect>& suspects : m_suspects)
        std::ranges::stable_sort(suspects, {}, [](const Suspect& suspect) {
            return std::pair(suspect.finding->failsAs == Failure::NeedsConfirming, suspect.occurrence->range.size());
        });
}

const SourceText& Causes::textOf(const QString& file)
{
    if (!m_texts.contains(file))
        m_texts[file] = m_tree.source(file) ? SourceText(m_tree.source(file)->bytes) : SourceText();
    return m_texts[file];
}

const Finding* Causes::firstIn(const QString& file, const QString& target, const Test& test) const
{
    for (const Suspect& suspect : m_suspects.value(file)) {
        if (suspect.finding->targets.contains(target) && test(suspect))
            return suspect.finding;
    }
    return nullptr;
}

const Finding* Causes::at(const CudaLocation& location, const MappedError& error, const QString& target)
{
    const SourceText& text = textOf(location.file);
    const Range name = qualifiedNameAt(text, location.offset);
    const int line = text.lines().lineOf(location.offset);
    const QString unknown = unknownNameIn(error.text);
    // An unknown name is not explained by a call that merely has it among its arguments.
    const auto isAboutIt = [&](const Suspect& suspect) {
        const Range range = suspect.occurrence->range;
        return range.overlaps(name) && (unknown.isEmpty() || range.begin >= name.begin);
    };
    const auto sharesLine = [&](const Suspect& suspect) {
        return unknown.isEmpty() && suspect.finding->failsAs == Failure::DoesNotBuild &&
               suspect.occurrence->line <= line && line <= suspect.occurrence->endLine;
    };
    const Finding* exact = firstIn(location.file, target, isAboutIt);
    return exact ? exact : firstIn(location.file, target, sharesLine);
}

// If the project declares a name in an `#if` branch that HIP skips, that branch's condition is why the name is unknown.
const Finding* Causes::guardAround(const QString& name, const QString& file, const QString& target)
{
    return firstIn(file, target, [&](const Suspect& suspect) {
        return suspect.finding->rule == "guard.cuda-macro" &&
               spells(textOf(file), branchOfConditionAt(textOf(file), suspect.occurrence->range.begin), name);
    });
}

const Finding* Causes::of(const MappedError& error, const QString& target, const QList<const FileRecord*>& files)
{
    static const QRegularExpression tooMuchLds(R"(^local memory .* exceeds limit .* in (?:function )?'(.+)')");
    static const QRegularExpression aboutDeclarations(
        "ambiguous|^redefinition|differ only|cannot be (overloaded|redeclared)");
    QList<CudaLocation> locations =
        QList{error.location} + mapped(error.backtrace, [](const auto& step) { return step.first; });
    if (aboutDeclarations.match(error.text).hasMatch())
        locations += error.related;
    // An unknown name is explained where it is spelled, not where its function was called.
    const QString unknown = unknownNameIn(error.text);
    for (const CudaLocation& location : std::as_const(locations)) {
        const bool isThere = unknown.isEmpty() || &location == &locations.first() ||
                             textOf(location.file).text(textOf(location.file).tokenAt(location.offset)) == unknown;
        if (const Finding* finding = isThere ? at(location, error, target) : nullptr)
            return finding;
    }
    // These findings are located inside a kernel or function, but Clang reports the error at its name or at the top of
    // its file.
    const QString kernel = kernelNameOf(tooMuchLds.match(error.text).captured(1)).section('<', 0, 0);
    const SourceText& text = textOf(error.location.file);
    const bool lacksWmma =
        missingHeaderIn(error.text) == "mma.h" || text.spelling(text.tokenAt(error.location.offset)) == "nvcuda";
    const auto isElsewhere = [&](const Suspect& suspect) {
        const QString& rule = suspect.finding->rule;
        return (rule == "lds.capacity" && suspect.occurrence->symbol == kernel) || (rule == "matrix.wmma" && lacksWmma);
    };
    for (const FileRecord* file : files) {
        const Finding* finding = firstIn(file->path, target, isElsewhere);
        if (!finding && !unknown.isEmpty() && file->path != error.location.file)
            finding = guardAround(unknown, file->path, target);
        if (finding)
            return finding;
    }
    return nullptr;
}

} // namespace portside
