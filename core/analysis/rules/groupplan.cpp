// SPDX-License-Identifier: GPL-3.0-or-later
#include "groupplan.h"

#include "core/analysis/program/supportincludes.h"
#include "core/analysis/program/unitfiles.h"
#include "core/base/util/lists.h"
#include "core/source/catalog/supportheaders.h"
#include "core/source/lexer/condition.h"

#include <QRegularExpression>

namespace portside {

namespace {

using FileSet = QSet<const ProgramFile*>;
using UnitFiles = QList<const ProgramFile*>;

class GroupGapFinder {
public:
    explicit GroupGapFinder(const Program& program) : m_program(program) {}

    QList<GroupGap> gaps;

    void addMention(const Mention& mention)
    {
        gaps.append({mention.place, mention.name, *mention.feature, Failure::DoesNotBuild, {}, allTargets()});
    }

    void examine(const GroupCall& call)
    {
        static const QRegularExpression lacking(
            "^(dim_(threads|blocks)|num_blocks|block_(index|rank)|barrier_(arrive|wait))$");
        const QString name = call.name();
        const QString owner = call.symbol + ' ' + call.group;
        if (!call.spelled.isCompiledForAmd() || !owner.contains("cooperative_groups::") || owner.contains("cluster"))
            return;

        const bool isGrid = owner.contains("grid_group");
        const bool isCount = name == "size" || name == "num_threads";
        if (name == "tiled_partition") {
            examineTile(call);
        } else if (lacking.match(name).hasMatch() || (isGrid && name == "thread_index")) {
            addLacking(call, name,
                       Message::tr("Compute it from threadIdx, blockIdx, blockDim and gridDim, or call sync()."));
        } else if (name.startsWith("shfl") && !call.result.name.isEmpty()) {
            addLacking(call, Message::tr("shuffles of structs").id, Message::tr("Shuffle each member by itself."));
        } else if (isGrid && (isCount || name == "thread_rank") && keepsWidth(call.site.place)) {
            addDiffering(call, Failure::NeedsConfirming,
                         Message::tr("The rank and the size of the grid have 64 bits in CUDA and 32 in HIP, so "
                                     "arithmetic on them wraps sooner."));
        } else if (name.startsWith("meta_group") && owner.contains("coalesced_group") &&
                   call.spelled.file->text().bytes().contains("binary_partition")) {
            addDiffering(call, Failure::SilentlyWrong,
                         Message::tr("HIP does not number the groups of a binary partition."));
        } else if (isCount && owner.contains("tile") && mustBeConstant(call.site.place)) {
            addDiffering(call, Failure::DoesNotBuild,
                         Message::tr("The size of a tile is not a constant expression in HIP."));
        } else if (name == "group_dim" && !isGrid && mayBeConst(call)) {
            addDiffering(call, Failure::DoesNotBuild, Message::tr("HIP lacks this member for a const block."));
        }
    }

private:
    QStringList allTargets() const { return mapped(m_program.targets(), &Target::name); }

    GroupGap& addLacking(const GroupCall& call, const QString& feature, const Message& advice)
    {
        return gaps.emplace_back(GroupGap{.place = call.spelled,
                                          .symbol = call.name(),
                                          .feature = {.name = feature, .advice = advice.id},
                                          .targets = allTargets()});
    }

    GroupGap& addDiffering(const GroupCall& call, Failure failsAs, const Message& difference)
    {
        GroupGap& gap = addLacking(call, call.name(), {});
        gap.failsAs = failsAs;
        gap.difference = difference;
        return gap;
    }

    void examineTile(const GroupCall& call)
    {
        static const QRegularExpression tile(R"(thread_block_tile<(\d+))");
        const SourceText& text = call.spelled.file->text();
        const int name = call.spelled.token();
        if (text.spelling(name + 1) != "<")
            return;

        const qint64 written = text.spelling(name + 3) == ">" ? integerLiteral(text.spelling(name + 2)).value_or(0) : 0;
        const qint64 size = written > 0 ? written : tile.match(call.result.name).captured(1).toInt();
        const Message advice =
            Message::tr("Use tiles no larger than a wavefront, and combine their results through shared memory.");
        if (size > 64) {
            addLacking(call, Message::tr("tiles above 64 threads").id, advice);
        } else if (size == 64) {
            GroupGap& gap = addDiffering(call, Failure::SilentlyWrong,
                                         Message::tr("HIP's tiles shuffle and synchronise within one wavefront only."));
            gap.feature = {.name = Message::tr("tiles of 64 threads").id, .advice = advice.id};
            gap.targets = m_program.targetsWhere([](const Target& target) { return target.wavefront < 64; });
        } else if (call.group.contains("thread_block_tile")) {
            GroupGap& gap =
                addLacking(call, Message::tr("nested tiles").id, Message::tr("Partition the block directly."));
            gap.feature.rocm = "7.1";
            gap.targets =
                m_program.targetsWhere([&](const Target& target) { return !target.hasRocm(gap.feature.rocm); });
        }
    }

    // A product, a difference and a deduced variable have the width of the call's result.
    static bool keepsWidth(const Place& call)
    {
        const SourceText& text = call.file->text();
        const int first = call.token();
        const auto widens = [&](int index) {
            return text.spelling(index) == "*" || text.spelling(index) == "<<" || text.spelling(index) == "-";
        };
        return widens(first - 1) || widens(text.tokenAt(call.range.end)) ||
               (text.spelling(first - 1) == "=" && text.spelling(first - 3) == "auto");
    }

    static bool mustBeConstant(const Place& call)
    {
        const SourceText& text = call.file->text();
        for (int index = call.token(); index >= 0; --index) {
            const std::string_view word = text.spelling(index);
            if (word == "constexpr" || word == "static_assert" || word == "__shared__")
                return true;
            if (word == ";" || word == "{" || word == "}")
                break;
        }
        return false;
    }

    static bool mayBeConst(const GroupCall& call)
    {
        const SourceText& text = call.spelled.file->text();
        const QString object = QRegularExpression::escape(text.text(call.spelled.token() - 2));
        return QString::fromLatin1(text.bytes())
            .contains(QRegularExpression(R"(\bconst\b[\w:\s&]*\b)" + object + R"(\b)"));
    }

    const Program& m_program;
};

bool namesGroups(const ProgramFile* file)
{
    return file->text().bytes().contains("cooperative_groups");
}

// A file that includes HIP's groups has been written for them.
bool needsHipsGroups(const ProgramFile* file)
{
    return (namesGroups(file) && !canUseSupportHeaders(*file)) ||
           mapped(file->text().includes(), &IncludeLine::header).contains("hip/hip_cooperative_groups.h");
}

/// All files of the units that have one of the given files, and of those that share code on groups with them.
FileSet spreadThroughGroups(const QList<UnitFiles>& units, FileSet reasons)
{
    FileSet files;
    QSet<const UnitFiles*> reached;
    for (bool hasSpread = !reasons.isEmpty(); std::exchange(hasSpread, false);) {
        for (const UnitFiles& unit : units) {
            if (reached.contains(&unit) ||
                std::ranges::none_of(unit, [&](const ProgramFile* file) { return reasons.contains(file); }))
                continue;
            reached << &unit;
            hasSpread = true;
            for (const ProgramFile* file : unit) {
                if (!files.contains(file) && namesGroups(file))
                    reasons << file;
                files << file;
            }
        }
    }
    return files;
}

} // namespace

GroupPlan::GroupPlan(const Program& program, const Mentions& mentions, const WarpPlan& warps, const Flow& flow)
{
    GroupGapFinder finder(program);
    for (const Mention& mention : mentions.of("api.cooperative-groups"))
        finder.addMention(mention);
    for (const Trace& trace : flow.traces) {
        for (const GroupCall& call : trace.groupCalls) {
            if (!trace.isForcedBranchParse ||
                call.site.place.file->methodAt(call.site.place.range.begin) == Method::Lexical)
                finder.examine(call);
        }
    }
    m_gaps = finder.gaps;
    m_gaps.removeIf([](const GroupGap& gap) { return gap.targets.isEmpty(); });

    FileSet wanting;
    FileSet refusing;
    FileSet translated;
    for (const GroupGap& gap : std::as_const(m_gaps)) {
        if (gap.isReplaceable())
            wanting << gap.place.file;
    }
    for (const auto& [path, file] : program.files()) {
        if (warps.keepsCudaWarps(&file) &&
            mapped(warps.sitesIn(&file), &WarpSite::kind).contains(WarpSite::Kind::Group))
            wanting << &file;
        if (needsHipsGroups(&file))
            refusing << &file;
        if (isSupportHeader(file.text().bytes()) && namesGroups(&file))
            translated << &file;
    }
    if (wanting.isEmpty())
        return;

    const QList<UnitFiles> units = filesOfUnits(program);
    m_translated = spreadThroughGroups(units, translated);
    m_replaced = spreadThroughGroups(units, wanting) - spreadThroughGroups(units, refusing) - m_translated;
}

} // namespace portside
