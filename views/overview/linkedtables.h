// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/util/listing.h"
#include <QTextBrowser>

namespace portside {

/// Listings under headings, whose cells are links.
class LinkedTables : public QTextBrowser {
    Q_OBJECT

public:
    struct Table {
        QString title;
        Listing listing;
        /// Follows the table. One with neither rows nor a note is left out.
        QString note;
    };

    explicit LinkedTables(const QString& name);

    /// Keeps the scroll position.
    void setTables(const QList<Table>& tables);

Q_SIGNALS:
    void linkChosen(const QString& link);

private:
    QString tableHtml(const Listing& listing);

    /// An anchor holds an index into this list, because a filter may contain text that is not valid in a URL.
    QStringList m_links;
};

} // namespace portside
