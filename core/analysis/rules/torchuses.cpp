// SPDX-License-Identifier: GPL-3.0-or-later
#include "torchuses.h"

#include "core/source/lexer/tokenspans.h"
#include "core/source/pytorch/torchstandin.h"
#include "core/source/pytorch/torchunits.h"

namespace portside {
namespace {

bool isInExtensionsOnly(const ProgramFile& file)
{
    return !file.units.isEmpty() &&
           std::ranges::all_of(file.units, [](const PlannedUnit* planned) { return isTorchExtension(planned->unit); });
}

bool includesTorchHeader(const ProgramFile& file)
{
    return std::ranges::any_of(file.text().includes(), [&](const IncludeLine& include) {
        return isTorchHeader(include.header) && !file.includeTargets.contains(include.range.begin);
    });
}

/// The last token of one of PyTorch's macros or qualified names that starts at `first`, or -1.
int endOfTorchName(const SourceText& text, int first)
{
    static const QRegularExpression macro(
        "^(AT_(DISPATCH|CUDA|CUDNN|ASSERT|ERROR)|C10_|TORCH_(CHECK|LIBRARY|CUDABLAS))");
    const std::string_view word = text.spelling(first);
    if (word.starts_with("AT_") || word.starts_with("C10_") || word.starts_with("TORCH_"))
        return text.spelling(first + 1) == "(" && text.text(first).contains(macro) ? first : -1;
    if ((word != "at" && word != "c10" && word != "torch") ||
        (text.spelling(first - 1) == "::" && text.isIdentifier(first - 2)))
        return -1;
    int last = first;
    while (text.spelling(last + 1) == "::" && text.isIdentifier(last + 2))
        last += 2;
    return last > first ? last : -1;
}

LibraryUse describeTorchName(const QString& name, bool isCall)
{
    LibraryUse use{.library = "PyTorch",
                   .candidate = "PyTorch for ROCm",
                   .name = name,
                   .isCall = isCall,
                   .support = SupportLevel::Same,
                   .hip = name};
    if (name.contains("cudnn", Qt::CaseInsensitive)) {
        use.support = SupportLevel::Gap;
        use.hip.clear();
        use.note = Message::tr("PyTorch for ROCm has no cuDNN. Rewrite this code for MIOpen.");
    } else if (const QString path = TorchRenaming::rocmPathOf(name);
               path != name || name.contains("cuda", Qt::CaseInsensitive)) {
        use.support = path == name ? SupportLevel::Same : SupportLevel::Renamed;
        use.hip = path;
        use.note = Message::tr("Keep this spelling. PyTorch renames what it needs to when it builds an extension.");
    }
    return use;
}

} // namespace

TorchUses::TorchUses(const Program& program, const TorchInstallation& torch) : m_program(program)
{
    for (const auto& [path, file] : program.files()) {
        if (isInExtensionsOnly(file))
            m_extensionFiles.insert(&file);
    }
    if (!m_extensionFiles.isEmpty())
        m_renaming.emplace(torch);
}

bool TorchUses::isRenamedByTorch(const ApiUse& use) const
{
    if (!m_extensionFiles.contains(use.file) || use.kind == ApiKind::Chevrons)
        return false;
    // PyTorch includes HIP's runtime header in every file that has a kernel.
    if (use.kind == ApiKind::ImplicitHeader)
        return use.replacement.count("#include") == use.replacement.count("hip/hip_runtime");
    if (!use.adjustments.isEmpty() && use.kind == ApiKind::Name)
        return false;
    // It lists CUB's names with their namespace.
    const SourceText& text = use.file->text();
    const int token = text.tokenAt(use.range.begin);
    const bool isQualifier = use.kind == ApiKind::Name && text.spelling(token + 1) == "::";
    return m_renaming->renames(use.name, use.entry) ||
           (isQualifier && m_renaming->renames(text.text(text.rangeOf(token, token + 2)), nullptr));
}

QList<Place> TorchUses::standardMinAndMax() const
{
    QList<Place> names;
    for (const auto& [path, file] : m_program.files()) {
        const auto isExtension = [](const PlannedUnit* planned) { return isTorchExtension(planned->unit); };
        const bool isRenamed =
            (path.endsWith(".cu") || path.endsWith(".cuh")) && std::ranges::any_of(file.units, isExtension);
        const SourceText& text = file.text();
        for (int index = 0; isRenamed && index < text.tokenCount(); ++index) {
            const QString call = text.spelling(index) == "std" ? text.text(text.rangeOf(index, index + 3)) : QString();
            if (call == "std::min(" || call == "std::max(")
                names.append({&file, text.rangeOf(startOfQualifiedName(text, index), index + 2)});
        }
    }
    return names;
}

QList<LibraryUse> TorchUses::libraryUses() const
{
    QSet<const PlannedUnit*> units;
    QSet<QString> ownMacros;
    for (const auto& [path, file] : m_program.files()) {
        if (includesTorchHeader(file))
            units += QSet(file.units.begin(), file.units.end());
        for (const Directive& directive : file.text().directives()) {
            if (directive.kind == DirectiveKind::Define)
                ownMacros.insert(file.text().text(directive.operand()));
        }
    }
    QMap<QString, LibraryUse> byName;
    for (const auto& [path, programFile] : m_program.files()) {
        const ProgramFile& file = programFile;
        if (!includesTorchHeader(file) &&
            std::ranges::none_of(file.units, [&](const PlannedUnit* unit) { return units.contains(unit); }))
            continue;
        const SourceText& text = file.text();
        const auto add = [&](const QString& name, int offset, bool isCall) {
            if (!file.isCompiledForAmd(offset) || ownMacros.contains(name))
                return;
            if (!byName.contains(name))
                byName.insert(name, describeTorchName(name, isCall));
            const SourceFile& source = file.source->onDisk();
            byName[name].sites.append({source.path, source.text.lines().lineOf(offset)});
        };
        for (const IncludeLine& include : text.includes()) {
            if (isTorchHeader(include.header) && !file.includeTargets.contains(include.range.begin))
                add(include.header, include.range.begin, false);
        }
        for (int index = 0; index < text.tokenCount(); ++index) {
            if (const int last = endOfTorchName(text, index); last >= 0)
                add(text.text(text.rangeOf(index, last)).simplified().remove(' '), text.token(index).range.begin,
                    text.spelling(last + 1) == "(");
        }
    }
    return byName.values();
}

} // namespace portside
