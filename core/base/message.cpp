// SPDX-License-Identifier: GPL-3.0-or-later
#include "message.h"

#include <QCoreApplication>

namespace portside {
namespace {

// One pass, so that a "%2" inside an argument, which PTX is full of, stays as it is.
QString substitute(const QString& pattern, const QStringList& arguments)
{
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (number >= 1 && number <= arguments.size()) {
            text += arguments[number - 1];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

} // namespace

QString Message::text() const
{
    return substitute(QCoreApplication::translate("portside::Message", id.toUtf8().constData()), arguments);
}

QString Message::english() const
{
    return substitute(id, arguments);
}

} // namespace portside
