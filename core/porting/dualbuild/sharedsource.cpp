// SPDX-License-Identifier: GPL-3.0-or-later
#include "sharedsource.h"

#include "core/source/pytorch/torchunits.h"

namespace portside {

SharedSource::SharedSource(const TranslatedFile& file, const FileRecord& record,
                           const QHash<QString, const Unit*>& units)
    : record(&record), text(file.original), edits(file.edits)
{
    bool isInOtherBuild = false;
    for (const QString& id : record.units) {
        const Unit* unit = units.value(id);
        if (!unit || !unit->isRequired)
            continue;
        (unit->hasDeviceCode() ? isInDeviceUnit : isInHostUnit) = true;
        (isTorchExtension(*unit) ? isInExtension : isInOtherBuild) = true;
        isInCUnit |= unit->dialect == Dialect::C;
    }
    isInExtension &= !isInOtherBuild;
}

int SharedSource::nameReplacedBy(const Edit& edit) const
{
    const int token = text.tokenAt(edit.range.begin);
    const bool isName = text.isIdentifier(token) && text.token(token).range.begin == edit.range.begin &&
                        text.text(edit.range).trimmed() == text.text(token);
    return isName ? token : -1;
}

} // namespace portside
