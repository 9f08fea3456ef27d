// SPDX-License-Identifier: GPL-3.0-or-later
#include "maskedevents.h"

#include "core/review/decisions/fields.h"
#include "core/review/decisions/ownedit.h"
#include "core/review/decisions/pathrules.h"
#include "masker.h"
#include "secretvalues.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace portside {
namespace {

QString maskedValue(const QString& value, Masker& masker)
{
    const bool isJson = value.startsWith('{') && QJsonDocument::fromJson(value.toUtf8()).isObject();
    return isJson ? QString::fromUtf8(masker.json(value.toUtf8())) : masker.text(value);
}

QString maskedEdit(const QString& value, Masker& masker)
{
    const QString masked = maskedValue(value, masker);
    if (masked == value)
        return value;
    OwnEdit edit = OwnEdit::fromJson(masked);
    edit.lines = OwnEdit::withheldLines;
    return edit.toJson();
}

bool holdsMask(const QString& text)
{
    return text.contains(secretMask) || text.contains(homeMask);
}

/// Whether `whole` has all that stands between the masks of `masked`, in order.
bool fillsMasksOf(const QString& masked, const QString& whole)
{
    static const QRegularExpression mask(R"(\*{3,}|~)");
    const QStringList parts = masked.split(mask);
    if (parts.size() == 1 || !whole.startsWith(parts.first()))
        return masked == whole;
    qsizetype at = parts.first().size();
    for (const QString& part : parts.sliced(1, parts.size() - 2)) {
        at = whole.indexOf(part, at);
        if (at < 0)
            return false;
        at += part.size();
    }
    return QStringView(whole).sliced(at).endsWith(parts.last());
}

} // namespace

Event maskedEvent(Event event, Masker& masker)
{
    event.value = (field::kindOf(event.field) == field::edit ? maskedEdit : maskedValue)(event.value, masker);
    // A field can be named after a benchmark, whose name may be its command. A path rule's is within the repository.
    if (event.subject != PathRules::subject)
        event.field = Masker().text(event.field);
    for (QString& version : event.fingerprint.pins)
        version = masker.text(version);
    return event;
}

bool isSameEvent(const Event& one, const Event& other)
{
    if (one == other)
        return true;
    Event filled = one;
    const auto fill = [](QString& text, const QString& with) {
        if (fillsMasksOf(text, with) || fillsMasksOf(with, text))
            text = with;
    };
    fill(filled.field, other.field);
    fill(filled.value, other.value);
    for (auto pin = filled.fingerprint.pins.begin(); pin != filled.fingerprint.pins.end(); ++pin)
        fill(*pin, other.fingerprint.pins.value(pin.key()));
    return filled == other;
}

bool valuesAgree(const QString& one, const QString& other)
{
    if (one == other || (!holdsMask(one) && !holdsMask(other)))
        return one == other;
    Masker masker;
    return maskedValue(one, masker) == other || maskedValue(other, masker) == one;
}

} // namespace portside
