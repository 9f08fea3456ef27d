// SPDX-License-Identifier: GPL-3.0-or-later
#include "layoutmemory.h"

#include "panels.h"

#include <QApplication>
#include <QHeaderView>
#include <QSettings>
#include <QSplitter>

namespace portside {

namespace {

constexpr QLatin1String group{"layout"};
constexpr const char* defaultState = "defaultState";

void remember(QSplitter* splitter, const QString& key)
{
    splitter->setProperty(defaultState, splitter->saveState());
    splitter->restoreState(QSettings().value(key).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [splitter, key] { QSettings().setValue(key, splitter->saveState()); });
}

void remember(QHeaderView* header, const QString& key)
{
    header->setProperty(defaultState, header->saveState());
    const auto restore = [header, key] {
        const QVariantMap widths = QSettings().value(key).toMap();
        for (auto width = widths.begin(); width != widths.end(); ++width)
            header->resizeSection(width.key().toInt(), width->toInt());
    };
    restore();
    QObject::connect(header, &QHeaderView::sectionCountChanged, header, restore, Qt::QueuedConnection);
    QObject::connect(header, &QHeaderView::sectionResized, header, [header, key](int section, int, int width) {
        const bool stretches = header->stretchLastSection() && section == header->count() - 1;
        if (stretches || !header->underMouse() || QApplication::mouseButtons() != Qt::LeftButton)
            return;
        QVariantMap widths = QSettings().value(key).toMap();
        widths.insert(QString::number(section), width);
        QSettings().setValue(key, widths);
    });
}

template <typename Part>
void rememberAll(QWidget& page, const QString& kind)
{
    int number = 0;
    for (Part* part : page.findChildren<Part*>())
        remember(part, group + '/' + page.objectName() + '/' + kind + QString::number(++number));
}

} // namespace

void rememberLayoutOf(QWidget& page)
{
    rememberAll<QSplitter>(page, "splitter");
    rememberAll<QHeaderView>(page, "columns");
}

void resetLayout(QWidget& window)
{
    QSettings().remove(group);
    for (Panels* panels : window.findChildren<Panels*>())
        panels->reset();
    for (QSplitter* splitter : window.findChildren<QSplitter*>())
        splitter->restoreState(splitter->property(defaultState).toByteArray());
    for (QHeaderView* header : window.findChildren<QHeaderView*>()) {
        QHeaderView defaults(header->orientation());
        defaults.restoreState(header->property(defaultState).toByteArray());
        for (int section = 0; section < std::min(defaults.count(), header->count()); ++section)
            header->resizeSection(section, defaults.sectionSize(section));
    }
}

} // namespace portside
