// SPDX-License-Identifier: GPL-3.0-or-later
#include "checkfindings.h"
#include "errorwording.h"

#include "core/base/model/occupancy.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/review/decisions/checkresult.h"

namespace portside {
namespace {

/// How register use slows a kernel, by spills or low occupancy; empty when it does not.
Message registerPressureOf(const KernelResources& used, const Kernel& kernel, const Target& target)
{
    if (used.vgprSpills > 0) {
        return Message::tr("On %1, %2 spills %n VGPR(s), and uses %3 bytes of scratch memory per lane.", nullptr,
                           *used.vgprSpills)
            .with(target.architecture, used.name, used.scratchBytesPerLane.value_or(0));
    }
    const Occupancy occupancy =
        occupancyOf({kernel.threads(), used.ldsBytes, used.vgprs, used.agprs, used.sgprs}, target);
    if (!occupancy.isLowOn(target) || (occupancy.limiter != Limiter::Vgprs && occupancy.limiter != Limiter::Sgprs))
        return {};
    const int registers = used.vgprs.value_or(0) + used.agprs.value_or(0);
    const Message text = target.isInWgpMode() ? Message::tr("On %1, %2 uses %n vector register(s), which limits "
                                                            "occupancy to %3 of %4 wavefronts per workgroup processor.",
                                                            nullptr, registers)
                                              : Message::tr("On %1, %2 uses %n vector register(s), which limits "
                                                            "occupancy to %3 of %4 wavefronts per compute unit.",
                                                            nullptr, registers);
    return text.with(target.architecture, used.name, *occupancy.wavefronts, target.wavefrontSlots());
}

} // namespace

CheckFindings::CheckFindings(const ScanResult& scan, const Translation& translation, ScratchTree& tree)
    : m_scan(scan), m_tree(tree), m_causes(scan, translation, tree), m_filesByUnit(scan.filesByUnit())
{
}

void CheckFindings::add(const Unit& unit, UnitCheck& check, const CompilerOutput& output)
{
    for (const KernelResources& kernel : output.kernels)
        addKernel(unit, check, kernel);
    addErrors(unit, check, output.errors);
    // The other units keep their compiler.
    for (const Diagnostic& warning : unit.hasDeviceCode() ? output.lostCode : QList<Diagnostic>())
        addLostCode(unit, check, warning);
}

void CheckFindings::addLostCode(const Unit& unit, const UnitCheck& check, const Diagnostic& warning)
{
    const std::optional<CudaLocation> location = m_tree.originOf(warning);
    if (!location)
        return;
    const QString cause = causeIn(warning.text);
    const Occurrence occurrence = occurrenceAt(*location, cause, {{Message::tr("Clang: %1").with(warning.text)}});
    const auto reportsIt = [&](const Finding& finding) {
        return finding.rule == "language.missing-return" && finding.isReported() &&
               std::ranges::any_of(finding.occurrences, [&](const Occurrence& known) {
                   return known.file == occurrence.file && known.line == occurrence.line && !known.isHandled;
               });
    };
    if (std::ranges::any_of(m_scan.findings, reportsIt))
        return;
    // Clang gives some of these warnings only while a unit has no errors, as it does with code generation.
    raise({.rule = "target.lost-code",
           .key = checkKey::codeGeneration + occurrence.file + ':' + cause,
           .title = Message::tr("%1 (Clang may delete the code)").with(cause),
           .layer = Layer::Syntax,
           .failsAs = Failure::SilentlyWrong,
           .dependency = "AMD compile",
           .proposal = Message::tr("Remove the undefined behaviour, then run the check again.")},
          occurrence, unit, check.target);
}

bool CheckFindings::isExplained(const ReportedError& error, const Unit& unit, const QString& target)
{
    return m_causes.of(mapError(error, unit.file, m_tree), target, m_filesByUnit.value(unit.id)) != nullptr;
}

void CheckFindings::addErrors(const Unit& unit, UnitCheck& check, const QList<ReportedError>& errors)
{
    constexpr int maxErrorsPerFinding = 20;
    QStringList missingHeaders =
        mapped(errors, [](const ReportedError& each) { return missingHeaderIn(each.error.text); });
    missingHeaders.removeAll(QString());
    QHash<std::pair<QString, int>, QStringList> causesOnLine;
    QHash<QString, int> counts;
    QStringList raised;
    for (const ReportedError& reported : errors) {
        const MappedError error = mapError(reported, unit.file, m_tree);
        const Occurrence occurrence = occurrenceAt(error.location, causeIn(error.text), stepsOf(error));
        const Finding* cause = m_causes.of(error, check.target, m_filesByUnit.value(unit.id));
        // A later error on the same line is a consequence of the first, unless it is about another unknown name.
        QStringList& earlier = causesOnLine[{occurrence.file, occurrence.line}];
        if (!cause && !earlier.isEmpty() && unknownNameIn(error.text).isEmpty())
            continue;
        const QString id =
            cause ? cause->id
                  : raise(findingFor(error, missingHeaders, !check.kernels.isEmpty()), occurrence, unit, check.target);
        if (!cause)
            raised << id;
        if (!earlier.contains(id) && ++counts[id] <= maxErrorsPerFinding)
            check.errors.append({occurrence.file, occurrence.line, occurrence.column, error.text, id});
        earlier.append(id);
    }
    blameMissingHeader(raised);
}

// Any error after a header that is not installed may follow from that.
void CheckFindings::blameMissingHeader(const QStringList& ids)
{
    const auto header =
        std::ranges::find_if(ids, [&](const QString& id) { return m_findings[id].key.startsWith(checkKey::header); });
    if (header == ids.end())
        return;
    const QString cause = m_findings[*header].causeId();
    for (const QString& id : std::ranges::subrange(header, ids.end())) {
        if (Finding& finding = m_findings[id]; finding.cause.isEmpty())
            finding.cause = cause;
    }
}

// Kernels from outside the repository are ignored.
void CheckFindings::addKernel(const Unit& unit, UnitCheck& check, KernelResources kernel)
{
    const std::optional<CudaLocation> location = m_tree.originOf({kernel.file, kernel.line, 1});
    if (!location)
        return;
    const LineIndex& lines = m_tree.source(location->file)->lines;
    kernel.file = location->file;
    kernel.line = lines.lineOf(location->offset);
    check.kernels.append(kernel);
    for (const Kernel* known : kernelsCompiledAs(kernel, check.target, m_scan.kernels)) {
        const Message pressure = registerPressureOf(kernel, *known, Target::parse(check.target).under(unit.options));
        if (pressure.isEmpty())
            continue;
        raise({.rule = "perf.occupancy",
               .key = checkKey::codeGeneration + known->file + ':' + known->name,
               .title = Message::tr("%1 is limited by register pressure").with(known->name),
               .layer = Layer::Numerical,
               .suggestedClass = RemediationClass::Warnings,
               .failsAs = Failure::Slower,
               .dependency = "registers",
               .proposal = Message::tr("Set __launch_bounds__ to the real block size, which lets the compiler use more "
                                       "registers, or reduce the number of live values. Then measure the kernel.")},
              occurrenceAt({known->file, lines.rangeOf(std::min(known->line, kernel.line)).begin}, known->name,
                           {{pressure}}),
              unit, check.target);
    }
}

QList<Step> CheckFindings::stepsOf(const MappedError& error)
{
    constexpr int maxNotes = 6;
    QList<Step> steps{{Message::tr("Clang: %1").with(error.text)}};
    if (!error.notViableNote.isEmpty())
        steps.append({Message::verbatim(error.notViableNote)});
    for (const auto& [location, note] : error.backtrace.mid(0, maxNotes))
        steps.append(
            {Message::verbatim(note), location.file, m_tree.source(location.file)->lines.lineOf(location.offset)});
    return steps;
}

Occurrence CheckFindings::occurrenceAt(const CudaLocation& location, const QString& symbol, const QList<Step>& steps)
{
    static const ScratchTree::Source unread;
    const ScratchTree::Source* found = m_tree.source(location.file);
    const LineIndex& lines = (found ? *found : unread).lines;
    const int line = lines.lineOf(location.offset);
    const FileRecord file = m_scan.files.value(location.file);
    return {.file = location.file,
            .fileHash = file.hash,
            .range = {location.offset, std::max(location.offset, lines.rangeOf(line).end)},
            .line = line,
            .column = lines.columnOf(location.offset),
            .endLine = line,
            .method = Method::Compiler,
            .grade = file.state,
            .symbol = symbol,
            .steps = steps};
}

QString CheckFindings::raise(const Finding& draft, const Occurrence& occurrence, const Unit& unit,
                             const QString& target)
{
    const QString id = findingId(draft.rule, draft.key);
    if (!m_findings.contains(id))
        m_findings.insert(id, draft)->id = id;
    Finding& finding = m_findings[id];
    finding.targets << target;
    finding.checkedUnits << unit.id;
    finding.configurations << unit.configuration;
    const auto locationOf = [](const Occurrence& of) { return std::pair(of.file, of.line); };
    const auto next = std::ranges::lower_bound(finding.occurrences, locationOf(occurrence), {}, locationOf);
    if (next == finding.occurrences.end() || locationOf(*next) != locationOf(occurrence))
        finding.occurrences.insert(next, occurrence);
    for (const QString& file : mapped(occurrence.steps, &Step::file) + QStringList{occurrence.file}) {
        if (const ScratchTree::Source* source = m_tree.source(file))
            m_texts.insert(m_scan.files[file].hash, source->bytes);
    }
    return id;
}

QList<Finding> CheckFindings::findings() const
{
    return mapped(m_findings, [this](Finding finding) {
        for (QStringList* list : {&finding.targets, &finding.checkedUnits, &finding.configurations})
            *list = sortedUnique(*list);
        for (Occurrence& occurrence : finding.occurrences) {
            const ScratchTree::Source* source = m_tree.source(occurrence.file);
            occurrence.code = hashOfParts({source ? source->lines.textOf(occurrence.line).simplified() : QString()});
        }
        QStringList flags;
        for (const Unit& unit : m_scan.units) {
            if (finding.checkedUnits.contains(unit.id))
                flags.append(unit.flagsHash);
        }
        finding.fingerprint = {codeHashOf(finding.occurrences), hashOfParts(sortedUnique(flags)), finding.targets};
        return finding;
    });
}

} // namespace portside
