// SPDX-License-Identifier: GPL-3.0-or-later
#include "warpplan.h"
#include "unitfiles.h"

#include "core/base/util/lists.h"
#include "core/source/catalog/supportheaders.h"
#include "supportincludes.h"

namespace portside {
namespace {

using TieKind = WavefrontTie::Kind;

std::optional<TieKind> tieAt(const ProgramFile& file, int index)
{
    static const QRegularExpression ofAmd(
        "^(__AMDGCN_WAVEFRONT_SIZE(__)?|__lane_id|__lanemask_..|__ballot64|__hip_ds_\\w+|__hip_move_dpp|"
        "hipDeviceAttributeWarpSize|HIPCUB_\\w*WARP_THREADS|"
        "__builtin_amdgcn_(wavefrontsize|ballot|mbcnt|ds_b?permute|ds_swizzle|read(first)?lane|\\w+_dpp|mfma|wmma)\\w*)"
        "$");
    static const QRegularExpression ofPyTorch("^(C10_WARP_SIZE\\w*|WARP_(SHFL(_UP|_DOWN|_XOR)?|BALLOT)|ACTIVE_MASK|"
                                              "warp_size|(Warp|Block)Reduce(Sum|Max)?|getLane(Id|Mask..))$");
    static const QRegularExpression aboutWarps("warp|wave|lane|mask|shfl|ballot|^64[ul]*$|^0xf{16}",
                                               QRegularExpression::CaseInsensitiveOption);
    const SourceText& text = file.text();
    const int offset = text.token(index).range.begin;
    if (!file.isCompiledForAmd(offset) || text.token(index).kind == TokenKind::String)
        return std::nullopt;
    const QString name = text.text(index);
    // The project may well have its own function of such a name, but not in one of PyTorch's namespaces.
    const std::string_view scope = text.spelling(index - 1) == "::" ? text.spelling(index - 2) : "";
    if (ofPyTorch.match(name).hasMatch() &&
        (name == name.toUpper() || scope == "cuda_utils" || (scope == "cuda" && text.spelling(index - 4) == "at")))
        return TieKind::Library;
    const bool isForAmd = anyContains(file.platform.amdOnly, offset) && aboutWarps.match(name).hasMatch();
    return isForAmd || ofAmd.match(name).hasMatch() ? std::optional(TieKind::Ported) : std::nullopt;
}

bool mayHoldTie(const ProgramFile& file)
{
    static const QRegularExpression stem(
        "amdgcn|AMDGCN|__lane|__ballot64|__hip_|hipDeviceAttributeWarp|HIPCUB|WARP_|ACTIVE_MASK|at::|cuda_utils");
    return !file.platform.amdOnly.isEmpty() || QString::fromLatin1(file.text().bytes()).contains(stem);
}

QSet<QString> macrosDefinedIn(const Program& program)
{
    QSet<QString> macros;
    for (const auto& [path, file] : program.files()) {
        for (const Directive& directive : file.text().directives()) {
            if (directive.kind == DirectiveKind::Define)
                macros << file.text().text(directive.operand());
        }
    }
    return macros;
}

std::optional<WavefrontTie> tieIn(const ProgramFile& file, const QList<WarpSite>& sites, const QSet<QString>& ownMacros)
{
    const SourceText& text = file.text();
    for (int index = mayHoldTie(file) ? 0 : text.tokenCount(); index < text.tokenCount(); ++index) {
        const std::optional<TieKind> kind = tieAt(file, index);
        if (kind && (kind != TieKind::Library || !ownMacros.contains(text.text(index))))
            return WavefrontTie{*kind, &file, text.token(index).range};
    }
    for (const WarpSite& site : sites) {
        const bool needsHeader = site.kind != WarpSite::Kind::HostWarpSize && !canUseSupportHeaders(file);
        if (needsHeader || (site.kind == WarpSite::Kind::Builtin && site.edits.isEmpty()))
            return WavefrontTie{TieKind::Untranslatable, &file, site.range};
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
    const QSet<QString> ownMacros = macrosDefinedIn(program);
    for (const ProgramFile* file : std::as_const(files)) {
        m_sites.insert(file, warpSitesIn(*file, overloaded, queriesWarpSize));
        m_ties[file] = tieIn(*file, m_sites[file], ownMacros);
    }
    spreadTies(filesOfUnits(program));
}

bool WarpPlan::hasDeviceSites(const ProgramFile* file) const
{
    return std::ranges::any_of(m_sites.value(file),
                               [](const WarpSite& site) { return site.kind != WarpSite::Kind::HostWarpSize; });
}

// A unit that includes HIP's runtime is built for AMD today, unless it passes masks that HIP refuses, or has been
// translated to 32-lane warps.
const WavefrontTie* WarpPlan::ownTieOf(const Files& unit)
{
    std::optional<WavefrontTie> hipInclude;
    bool passesMasks = false;
    bool isTranslated = false;
    for (const ProgramFile* file : unit) {
        if (const std::optional<WavefrontTie>& tie = m_ties[file])
            return &*tie;
        if (const IncludeLine* include = hipIncludeIn(*file); include && !hipInclude)
            hipInclude = {TieKind::Ported, file, include->range};
        passesMasks |= !QStringList(mapped(m_sites.value(file), &WarpSite::name)).filter("sync").isEmpty();
        isTranslated |= isSupportHeader(file->text().bytes()) && file->path().contains("/warp");
    }
    const bool isHip = std::ranges::any_of(unit.first()->units, [&](const PlannedUnit* planned) {
        return planned->unit.dialect == Dialect::Hip && planned->unit.file == unit.first()->path();
    });
    if (isTranslated || (!isHip && (!hipInclude || passesMasks)))
        return nullptr;
    return &m_unitTies.emplace_back(hipInclude.value_or(WavefrontTie{TieKind::Ported, unit.first()}));
}

void WarpPlan::spreadTies(const QList<Files>& units)
{
    QList<const WavefrontTie*> ties = mapped(units, [this](const Files& unit) { return ownTieOf(unit); });
    for (bool hasSpread = true; std::exchange(hasSpread, false);) {
        for (qsizetype index = 0; index < units.size(); ++index) {
            for (const ProgramFile* file : units[index]) {
                if (ties[index] && !m_tieOfFile.contains(file)) {
                    m_tieOfFile.insert(file, ties[index]);
                    hasSpread = true;
                } else if (!ties[index] && m_tieOfFile.contains(file) && !m_sites.value(file).isEmpty()) {
                    ties[index] = m_tieOfFile[file];
                    hasSpread = true;
                }
            }
        }
    }

    // A unit without warp-level device code may size the launches of any other. If one of those is tied, so is it.
    const WavefrontTie* tieOfKernels = nullptr;
    for (qsizetype index = 0; index < units.size() && !tieOfKernels; ++index) {
        const bool hasKernels = std::ranges::any_of(
            units[index], [this](const ProgramFile* file) { return hasDeviceSites(file) || m_ties[file]; });
        tieOfKernels = hasKernels ? ties[index] : nullptr;
    }
    for (const Files& unit : tieOfKernels ? units : QList<Files>()) {
        if (std::ranges::any_of(unit, [this](const ProgramFile* file) { return hasDeviceSites(file); }))
            continue;
        for (const ProgramFile* file : unit) {
            if (!m_sites.value(file).isEmpty() && !m_tieOfFile.contains(file))
                m_tieOfFile.insert(file, tieOfKernels);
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
