// SPDX-License-Identifier: GPL-3.0-or-later
#include "warpplan.h"
#include "unitfiles.h"

#include "core/base/util/lists.h"
#include "core/source/catalog/supportheaders.h"
#include "core/source/lexer/definitions.h"
#include "supportincludes.h"

namespace portside {
namespace {

using WidthCauseKind = NativeWidthCause::Kind;

/// The other branches of the chain whose branch for AMD holds the offset.
QString otherBranchesAround(const ProgramFile& file, int offset)
{
    const QList<Branch>& branches = file.text().branches();
    QString code;
    for (const Branch& branch : branches) {
        const Range earlier = branch.previous < 0 ? Range() : branches[branch.previous].body;
        for (const auto& [one, other] : {std::pair(branch.body, earlier), std::pair(earlier, branch.body)})
            code += one.contains(offset) && file.platform.amdOnly.contains(one) ? file.text().text(other) : QString();
    }
    return code;
}

// A mask or a 64 may be about anything, such as attention or a tile. That is ruled out only if NVIDIA's side has
// nothing of 32 lanes or bits in its place.
bool isAboutWarps(const ProgramFile& file, const QString& name, int offset)
{
    static const QRegularExpression clear(R"((?i)warp|wave(?!let|form|length)|(?<!p)lane|shfl|ballot|^0xf{16})");
    static const QRegularExpression vague("(?i)mask|^64[ul]*$");
    static const QRegularExpression ofThirtyTwo(R"((?i)32|\b(31|uint|unsigned)\b|0xf{8}|~0|-1|warp|shfl|ballot)");
    if (!name.contains(vague) || name.contains(clear))
        return name.contains(clear);
    const QString other = otherBranchesAround(file, offset).trimmed();
    return other.isEmpty() || other.contains(ofThirtyTwo);
}

std::optional<WidthCauseKind> widthCauseAt(const ProgramFile& file, int index)
{
    static const QRegularExpression ofAmd(
        "^(__AMDGCN_WAVEFRONT_SIZE(__)?|__lane_id|__lanemask_..|__ballot64|__hip_ds_\\w+|__hip_move_dpp|"
        "hipDeviceAttributeWarpSize|HIPCUB_\\w*WARP_THREADS|"
        "__builtin_amdgcn_(wavefrontsize|ballot|mbcnt|ds_b?permute|ds_swizzle|read(first)?lane|\\w+_dpp|mfma|wmma)\\w*)"
        "$");
    static const QRegularExpression ofPyTorch("^(C10_WARP_SIZE\\w*|WARP_(SHFL(_UP|_DOWN|_XOR)?|BALLOT)|ACTIVE_MASK|"
                                              "warp_size|(Warp|Block)Reduce(Sum|Max)?|getLane(Id|Mask..))$");
    const SourceText& text = file.text();
    const int offset = text.token(index).range.begin;
    if (!file.isCompiledForAmd(offset) || text.token(index).kind == TokenKind::String)
        return std::nullopt;
    const QString name = text.text(index);
    // The project may well have its own function of such a name, but not in one of PyTorch's namespaces.
    const std::string_view scope = text.spelling(index - 1) == "::" ? text.spelling(index - 2) : "";
    if (ofPyTorch.match(name).hasMatch() &&
        (name == name.toUpper() || scope == "cuda_utils" || (scope == "cuda" && text.spelling(index - 4) == "at")))
        return WidthCauseKind::Library;
    static const QRegularExpression ofRaft(
        R"(^(WarpSize|warp_size|warp_full_mask|laneId|ballot|shfl\w*|(logicalW|w)arpReduce\w*)$)");
    if (scope == "raft" && name.contains(ofRaft))
        return WidthCauseKind::Library;
    const bool isForAmd = anyContains(file.platform.amdOnly, offset) && isAboutWarps(file, name, offset);
    return isForAmd || ofAmd.match(name).hasMatch() ? std::optional(WidthCauseKind::Ported) : std::nullopt;
}

bool mayHoldWidthCause(const ProgramFile& file)
{
    static const QRegularExpression stem("amdgcn|AMDGCN|__lane|__ballot64|__hip_|hipDeviceAttributeWarp|HIPCUB|WARP_|"
                                         "ACTIVE_MASK|at::|raft::|cuda_utils");
    return !file.platform.amdOnly.isEmpty() || QString::fromLatin1(file.text().bytes()).contains(stem);
}

// The project's macros, and its functions that are named like macros or, for NVIDIA's GPUs, like built-ins.
QSet<QString> namesakesDefinedIn(const Program& program)
{
    QSet<QString> names;
    for (const auto& [path, file] : program.files()) {
        for (const Directive& directive : file.text().directives()) {
            if (directive.kind == DirectiveKind::Define)
                names << file.text().text(directive.operand());
        }
        for (const Definition& function : mayHoldWidthCause(file) ? definitionsIn(file.text()) : QList<Definition>()) {
            if (function.name == function.name.toUpper() ||
                (function.name.startsWith("__lane") &&
                 file.isCompiledForAmd(file.text().token(function.nameToken).range.begin)))
                names << function.name;
        }
    }
    return names;
}

std::optional<NativeWidthCause> widthCauseIn(const ProgramFile& file, const QList<WarpSite>& sites,
                                             const QSet<QString>& ownNames)
{
    const SourceText& text = file.text();
    for (int index = mayHoldWidthCause(file) ? 0 : text.tokenCount(); index < text.tokenCount(); ++index) {
        const std::optional<WidthCauseKind> kind = widthCauseAt(file, index);
        const bool mayBeOwn =
            kind == WidthCauseKind::Library || (text.spelling(index).starts_with("__lane") &&
                                                !anyContains(file.platform.amdOnly, text.token(index).range.begin));
        if (kind && !(mayBeOwn && ownNames.contains(text.text(index))))
            return NativeWidthCause{*kind, &file, text.token(index).range};
    }
    // These libraries exist only for AMD, and have the wavefront's real size.
    static const QRegularExpression libraryOfAmd("^(ck|ck_tile|rocprim|rocwmma)/");
    for (const IncludeLine& include : text.includes()) {
        if (include.header.contains(libraryOfAmd) && !anyContains(file.platform.amdOnly, include.range.begin))
            return NativeWidthCause{WidthCauseKind::Ported, &file, include.range};
    }
    for (const WarpSite& site : sites) {
        const bool needsHeader = site.kind != WarpSite::Kind::HostWarpSize && !canUseSupportHeaders(file);
        if (needsHeader || (site.kind == WarpSite::Kind::Builtin && site.edits.isEmpty()))
            return NativeWidthCause{WidthCauseKind::Untranslatable, &file, site.range};
    }
    return std::nullopt;
}

// No edit reaches the value of a macro that the build defines, as in `-DWIDTH=warpSize`.
QSet<QString> warpMacrosOfBuild(const Program& program)
{
    static const QRegularExpression option(R"(^-D(\w+)[^=]*=.*\b(warpSize|__shfl\w*|__ballot\w*)\b)");
    QSet<QString> names;
    for (const PlannedUnit* planned : program.units()) {
        for (const QString& each : planned->flags.macros.filter(option))
            names << option.match(each).captured(1);
    }
    return names;
}

std::optional<NativeWidthCause> useOfAnyIn(const ProgramFile& file, const QSet<QString>& macros)
{
    const SourceText& text = file.text();
    for (int index = 0; !macros.isEmpty() && index < text.tokenCount(); ++index) {
        if (macros.contains(text.text(index)))
            return NativeWidthCause{WidthCauseKind::Untranslatable, &file, text.token(index).range};
    }
    return std::nullopt;
}

// A ballot for AMD that takes its warp's half of the mask.
std::optional<NativeWidthCause> emulationIn(const ProgramFile& file)
{
    static const QRegularExpression halves(R"(>>.*\b32\b)");
    const SourceText& text = file.text();
    const bool mayHaveOne = !file.platform.amdOnly.isEmpty() && text.bytes().contains("__ballot_sync");
    for (const Definition& function : mayHaveOne ? definitionsIn(text) : QList<Definition>()) {
        const Range name = text.token(function.nameToken).range;
        if (function.name == "__ballot_sync" && anyContains(file.platform.amdOnly, name.begin) &&
            text.text(text.rangeOf(function.open, function.close)).contains(halves))
            return NativeWidthCause{WidthCauseKind::Emulated, &file, name};
    }
    return std::nullopt;
}

const IncludeLine* hipIncludeIn(const ProgramFile& file)
{
    const auto found = std::ranges::find_if(file.text().includes(), [](const IncludeLine& include) {
        return include.header.startsWith("hip/hip_runtime");
    });
    return found == file.text().includes().end() ? nullptr : &*found;
}

} // namespace

WarpPlan::WarpPlan(const Program& program)
{
    Files files;
    QSet<QString> overloaded;
    bool queriesWarpSize = false;
    for (const auto& [path, file] : program.files()) {
        if (isSupportHeader(file.text().bytes()))
            continue;
        files << &file;
        overloaded += warpBuiltinsDeclaredIn(file);
        queriesWarpSize = queriesWarpSize || namesWarpSizeAttribute(file);
    }
    const QSet<QString> ownNames = namesakesDefinedIn(program);
    const QSet<QString> ofBuild = warpMacrosOfBuild(program);
    for (const ProgramFile* file : std::as_const(files)) {
        m_sites.insert(file, warpSitesIn(*file, overloaded, queriesWarpSize));
        const std::optional<NativeWidthCause> cause = widthCauseIn(*file, m_sites[file], ownNames);
        m_causes[file] = cause ? cause : useOfAnyIn(*file, ofBuild);
    }
    spreadCauses(filesOfUnits(program));
    // The build often forces such a header on every unit, so that no include leads to it.
    for (const ProgramFile* file : std::as_const(files)) {
        if (const std::optional<NativeWidthCause> emulation = emulationIn(*file)) {
            const NativeWidthCause* own = &m_unitCauses.emplace_back(*emulation);
            for (const NativeWidthCause*& cause : m_causeOfFile)
                cause = cause->kind == WidthCauseKind::Ported ? own : cause;
        }
    }
}

bool WarpPlan::hasDeviceSites(const ProgramFile* file) const
{
    return std::ranges::any_of(m_sites.value(file),
                               [](const WarpSite& site) { return site.kind != WarpSite::Kind::HostWarpSize; });
}

// A unit that includes HIP's runtime is built for AMD today, unless it passes masks that HIP refuses, or has been
// translated to 32-lane warps.
const NativeWidthCause* WarpPlan::ownCauseOf(const Files& unit)
{
    std::optional<NativeWidthCause> hipInclude;
    bool passesMasks = false;
    bool isTranslated = false;
    for (const ProgramFile* file : unit) {
        if (const std::optional<NativeWidthCause>& cause = m_causes[file])
            return &*cause;
        if (const IncludeLine* include = hipIncludeIn(*file); include && !hipInclude)
            hipInclude = {WidthCauseKind::Ported, file, include->range};
        passesMasks |= !QStringList(mapped(m_sites.value(file), &WarpSite::name)).filter("sync").isEmpty();
        isTranslated |= isSupportHeader(file->text().bytes()) && file->path().contains("/warp");
    }
    const bool isHip = std::ranges::any_of(unit.first()->units, [&](const PlannedUnit* planned) {
        return planned->unit.dialect == Dialect::Hip && planned->unit.file == unit.first()->path();
    });
    if (isTranslated || (!isHip && (!hipInclude || passesMasks)))
        return nullptr;
    return &m_unitCauses.emplace_back(hipInclude.value_or(NativeWidthCause{WidthCauseKind::Ported, unit.first()}));
}

void WarpPlan::spreadCauses(const QList<Files>& units)
{
    QList<const NativeWidthCause*> causes = mapped(units, [this](const Files& unit) { return ownCauseOf(unit); });
    for (bool hasSpread = true; std::exchange(hasSpread, false);) {
        for (qsizetype index = 0; index < units.size(); ++index) {
            for (const ProgramFile* file : units[index]) {
                if (causes[index] && !m_causeOfFile.contains(file)) {
                    m_causeOfFile.insert(file, causes[index]);
                    hasSpread = true;
                } else if (!causes[index] && m_causeOfFile.contains(file) && !m_sites.value(file).isEmpty()) {
                    causes[index] = m_causeOfFile[file];
                    hasSpread = true;
                }
            }
        }
    }

    // A unit without warp-level device code may size the launches of any other. It keeps the native width if one of
    // those does.
    const NativeWidthCause* causeOfKernels = nullptr;
    for (qsizetype index = 0; index < units.size() && !causeOfKernels; ++index) {
        const bool hasKernels = std::ranges::any_of(
            units[index], [this](const ProgramFile* file) { return hasDeviceSites(file) || m_causes[file]; });
        causeOfKernels = hasKernels ? causes[index] : nullptr;
    }
    for (const Files& unit : causeOfKernels ? units : QList<Files>()) {
        if (std::ranges::any_of(unit, [this](const ProgramFile* file) { return hasDeviceSites(file); }))
            continue;
        for (const ProgramFile* file : unit) {
            if (!m_sites.value(file).isEmpty() && !m_causeOfFile.contains(file))
                m_causeOfFile.insert(file, causeOfKernels);
        }
    }
}

bool WarpPlan::replaces(const ProgramFile* file, Range name) const
{
    return keepsCudaWarps(file) && std::ranges::any_of(m_sites.value(file), [&](const WarpSite& site) {
               return site.range == name && !site.edits.isEmpty();
           });
}

} // namespace portside
