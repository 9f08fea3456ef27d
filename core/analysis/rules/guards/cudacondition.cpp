// SPDX-License-Identifier: GPL-3.0-or-later
#include "cudacondition.h"

#include "harmlessbranches.h"

namespace portside {
namespace {

/// The values of a macro with a recent toolkit and with an older one. A library's are numbered much as the toolkit's.
ToolkitVersions valuesOnNvidia(const QString& macro)
{
    return versionsOfMacro(macro.contains("MAJOR")
                               ? "__CUDACC_VER_MAJOR__"
                               : (macro.contains("MINOR") ? "__CUDACC_VER_MINOR__" : "CUDA_VERSION"))
        .value_or(ToolkitVersions());
}

// Clang defines `__CUDA__` only when it compiles CUDA.
MacroState macroOfClangForHip(const QString& name)
{
    return name == "__clang__" ? MacroState::definedAs(1) : name == "__CUDA__" ? MacroState::undefined() : MacroState();
}

} // namespace

QList<CudaCondition> cudaConditionsOf(const QList<Mention>& mentions, const GuardConditions& conditions)
{
    QList<CudaCondition> found;
    for (const Mention& mention : mentions) {
        const Directive* directive = mention.place.file->text().directiveOf(mention.place.token());
        if (!directive)
            continue;
        if (!found.isEmpty() && found.last().chain.file == mention.place.file &&
            found.last().directive->first == directive->first) {
            found.last().mentions << mention;
            continue;
        }
        for (const IfChain& chain : conditions.chainsOf(*mention.place.file)) {
            for (const Branch* branch : chain.branches) {
                if (branch->directive.first == directive->first && !chain.isPorted())
                    found.append({chain, &branch->directive, {mention}});
            }
        }
    }
    return found;
}

bool excludesClang(const CudaCondition& condition)
{
    static const QRegularExpression ofNvcc("^__(CUDACC|NVCC|CUDA_ARCH)_");
    const SourceText& text = condition.chain.file->text();
    const auto isOwn = [&](const Branch* each) { return &each->directive == condition.directive; };
    const Branch& branch = **std::ranges::find_if(condition.chain.branches, isOwn);
    return std::ranges::all_of(condition.mentions, [](const Mention& each) { return each.name.contains(ofNvcc); }) &&
           isBranchTaken(text, branch, macroOfClangForHip) == false &&
           isBranchTaken(text, branch, withMacro("__clang__", MacroState::undefined())) != false;
}

bool hasOwnBranchForClang(const CudaCondition& condition)
{
    const IfChain& chain = condition.chain;
    return std::ranges::any_of(chain.branches, [&](const Branch* branch) {
        const IfChain alone{chain.file, {branch}};
        const bool isForHosts = branch->directive.first > condition.directive->first && alone.names("__GNUC__");
        return alone.names("__clang__") && !isForHosts &&
               isBranchTaken(chain.file->text(), *branch, macroOfClangForHip) != false;
    });
}

MacroLookup withMacro(const QString& macro, const MacroState& state)
{
    return [=](const QString& name) { return name == macro ? state : amdBuildMacro(name); };
}

std::optional<Message> differenceIn(const CudaCondition& condition, const QString& macro)
{
    const auto with = [&](const MacroState& state) { return condition.truthWith(withMacro(macro, state)); };
    const std::optional<bool> onAmd = with(MacroState::undefined());
    const auto agrees = [&](qint64 value) { return onAmd && with(MacroState::definedAs(value)) == onAmd; };
    if (with({}) || (agrees(valuesOnNvidia(macro).recent) && agrees(valuesOnNvidia(macro).older)))
        return std::nullopt;
    if (!onAmd)
        return Message::tr("HIP leaves %1 undefined, which can silently change the result of this condition.")
            .with(macro);
    return (*onAmd ? Message::tr("HIP leaves %1 undefined, so this #if branch is always compiled.")
                   : Message::tr("HIP leaves %1 undefined, so this #if branch is never compiled."))
        .with(macro);
}

bool isSameInAllToolkits(const CudaCondition& condition)
{
    for (const int architecture : {0, 700, 800, 900}) {
        for (const MacroState& others : {MacroState::undefined(), MacroState::definedAs(1)}) {
            const auto truthIn = [&](qint64 ToolkitVersions::* version) {
                return condition.truthWith([&](const QString& name) {
                    const MacroState state = cudaMacros(architecture, version)(name);
                    return state.defined ? state : others;
                });
            };
            const std::optional<bool> recent = truthIn(&ToolkitVersions::recent);
            if (!recent || recent != truthIn(&ToolkitVersions::older))
                return false;
        }
    }
    return true;
}

bool sendsOthersTheRecentWay(const CudaCondition& condition)
{
    const auto truthWhere = [&](const MacroState& compiler, qint64 ToolkitVersions::* version) {
        return condition.truthWith([&](const QString& name) {
            return name == "__CUDACC__" || name == "__NVCC__" ? compiler : cudaMacros(0, version)(name);
        });
    };
    const std::optional<bool> plain = truthWhere(MacroState::undefined(), nullptr);
    return plain && plain == truthWhere(MacroState::definedAs(1), &ToolkitVersions::recent) &&
           plain != truthWhere(MacroState::definedAs(1), nullptr);
}

bool hasBranchForOlderToolkits(const CudaCondition& condition)
{
    const SourceText& text = condition.chain.file->text();
    const auto isTaken = [&](const Branch* branch) {
        return isBranchTaken(text, *branch, cudaMacros()) == true &&
               text.tokenAt(branch->body.begin) < text.tokenAt(branch->body.end);
    };
    return !stopsPlainRenaming(condition.chain) && std::ranges::any_of(condition.chain.branches, isTaken);
}

bool isUndefinedForNvidiaToo(const Mention& mention, const IfChain& chain)
{
    const ProgramFile& file = *mention.place.file;
    return !mention.name.startsWith("__CUDA") && file.state == UnitState::Parsed &&
           chain.branches.first()->body.begin > mention.place.range.begin &&
           file.methodAt(chain.range().begin - 1) == Method::Ast &&
           !file.facts->toolkitUses.contains(mention.place.range.begin);
}

} // namespace portside
