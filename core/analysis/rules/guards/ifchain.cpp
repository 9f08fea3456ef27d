// SPDX-License-Identifier: GPL-3.0-or-later
#include "ifchain.h"

namespace portside {

Range IfChain::range() const
{
    return {file->text().token(branches.first()->directive.first).range.begin, branches.last()->body.end};
}

bool IfChain::tests(const std::function<bool(const QString&)>& isWanted) const
{
    const SourceText& text = file->text();
    for (const Branch* branch : branches) {
        for (int index = branch->directive.operand(); index < branch->directive.end; ++index) {
            if (text.isIdentifier(index) && isWanted(text.text(index)))
                return true;
        }
    }
    return false;
}

bool IfChain::names(const QString& macro) const
{
    return tests([&](const QString& name) { return name == macro; });
}

bool IfChain::isPorted() const
{
    return tests([this](const QString& name) {
        return (name.startsWith("__HIP_DEVICE") || name.startsWith("__HIPCC") || name.startsWith("HIP_") ||
                isAmdBuildMacro(name)) &&
               !file->text().isUndefinedMacro(name);
    });
}

QList<IfChain> ifChainsOf(const ProgramFile& file)
{
    QList<IfChain> chains;
    QList<qsizetype> chainOfBranch;
    for (const Branch& branch : file.text().branches()) {
        if (branch.previous < 0)
            chains.append(IfChain{&file, {}});
        chainOfBranch.append(branch.previous < 0 ? chains.size() - 1 : chainOfBranch[branch.previous]);
        chains[chainOfBranch.last()].branches.append(&branch);
    }
    chains.removeIf([](const IfChain& chain) { return chain.branches.first()->isIncludeGuard; });
    return chains;
}

} // namespace portside
