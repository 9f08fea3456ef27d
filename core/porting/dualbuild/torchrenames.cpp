// SPDX-License-Identifier: GPL-3.0-or-later
#include "torchrenames.h"

#include "core/source/pytorch/torchunits.h"

namespace portside {
namespace {

// PyTorch's table lists the members of a namespace one by one.
QString nameInTorchTable(const SourceText& text, int token)
{
    return text.spelling(token + 1) == "::" ? text.text(token) + "::" + text.text(token + 2) : text.text(token);
}

} // namespace

TorchRenames::TorchRenames(const ScanResult& scan, const QString& repository)
{
    if (std::ranges::any_of(scan.units, isTorchExtension))
        m_renaming.emplace(TorchInstallation::at(torchAsScanned(scan.inputs, repository)));
}

bool TorchRenames::renamesName(const SharedSource& source, int token) const
{
    const QString name = source.text.text(token);
    return source.isInExtension && (m_renaming->renames(name, Catalog::bundled().find(name)) ||
                                    m_renaming->renames(nameInTorchTable(source.text, token), nullptr));
}

bool TorchRenames::renamesHeader(const SharedSource& source, const QString& header) const
{
    return source.isInExtension && m_renaming->renames(header, nullptr);
}

QList<Edit> TorchRenames::takeFrom(SharedSource& source) const
{
    QList<Edit> unmodelled;
    source.edits.removeIf([&](const Edit& edit) {
        const int token = edit.isRename ? source.nameReplacedBy(edit) : -1;
        if (token < 0 || !renamesName(source, token))
            return false;
        if (!m_renaming->hasRuleFor(source.text.text(token)) &&
            !m_renaming->hasRuleFor(nameInTorchTable(source.text, token)))
            unmodelled << edit;
        return true;
    });
    for (const IncludeLine& include : source.text.includes()) {
        const QString hip = Catalog::bundled().findHeader(include.header).value_or(HeaderPair()).hip;
        if (!hip.isEmpty() && renamesHeader(source, include.header))
            unmodelled.append({{include.range.begin + 1, include.range.end - 1}, hip.toUtf8(), true});
    }
    return unmodelled;
}

} // namespace portside
