// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

class QTreeWidget;

namespace portside {

/// A list of names with a value each, which people add to, edit and remove from. It only asks for changes.
class PairTable : public QWidget {
    Q_OBJECT

public:
    using Pair = std::pair<QString, QString>;

    struct Wording {
        QString title;
        QString note;
        Pair labels;
        Pair examples;
        bool needsValue = false;
    };

    explicit PairTable(const Wording& wording);

    void setPairs(const QList<Pair>& pairs);

Q_SIGNALS:
    /// `before` is empty for a new one, and `name` for one that is removed.
    void edited(const QString& before, const QString& name, const QString& value);

private:
    void edit(const Pair& pair);

    Wording m_wording;
    QTreeWidget* m_table;
};

} // namespace portside
