// SPDX-License-Identifier: GPL-3.0-or-later
#include "buildvalue.h"

#include <QRegularExpression>

namespace portside {

bool BuildValue::isTrue() const
{
    static const QRegularExpression unusual("(?i)windows|darwin|msvc|debug|dry_run");
    if (isUnknown())
        return !namesOtherAccelerator(text) && !text.contains(unusual);
    if (kind == Kind::List || kind == Kind::Dict)
        return !object->items.isEmpty();
    return isNumeric() ? number != 0 : kind != Kind::None && (kind != Kind::Text || !text.isEmpty());
}

qsizetype BuildValue::toInteger() const
{
    constexpr double largest = 1e12;
    return std::abs(number) < largest ? qsizetype(number) : 0;
}

QString BuildValue::toText() const
{
    if (kind == Kind::Bool)
        return number != 0 ? "True" : "False";
    if (kind == Kind::Number)
        return QString::number(number, 'g', 15);
    return isTextual() ? text : kind == Kind::None ? QString("None") : QString(gap);
}

QList<BuildValue> BuildValue::items() const
{
    return kind == Kind::List || kind == Kind::Dict ? object->items : QList<BuildValue>();
}

std::optional<BuildValue> BuildValue::attribute(const QString& name) const
{
    constexpr int longestChain = 64;
    int length = 0;
    for (const BuildObject* each = object; each && length < longestChain; each = each->parent, ++length) {
        if (const auto found = each->attributes.constFind(name); found != each->attributes.cend())
            return *found;
    }
    return std::nullopt;
}

bool namesOtherAccelerator(const QString& name)
{
    static const QRegularExpression vendor(
        "(?i)(^|[^a-z])(hip\\w*|roc[mb]\\w*|amdhip64|[nx]pu|mlu|musa|mps|dipu|parrots|sycl|metal)([^a-z]|$)");
    return name.contains(vendor);
}

QString joinedPath(const QString& folder, const QString& name)
{
    return name.startsWith('/') || folder.isEmpty() ? name : folder + (folder.endsWith('/') ? "" : "/") + name;
}

QStringList withoutGaps(const QStringList& arguments)
{
    static const QRegularExpression takesValue("^(-[DIUo]|-isystem|-include|-gencode|-arch|-ccbin|-X\\w+|-std)$");
    QStringList known;
    for (const QString& argument : arguments) {
        const qsizetype gap = argument.indexOf(BuildValue::gap);
        if (gap < 0 || (argument.startsWith("-D") && argument.left(gap).contains('=')))
            known.append(QString(argument).replace(BuildValue::gap, '0'));
        else if (!known.isEmpty() && known.last().contains(takesValue))
            known.removeLast();
    }
    return known;
}

} // namespace portside
