// SPDX-License-Identifier: GPL-3.0-or-later
#include "panels.h"

#include <QAction>
#include <QDockWidget>
#include <QSettings>
#include <QStyle>

namespace portside {

Panels::Panels(const QString& name, QWidget* centre, std::function<QList<int>()> centreWidths)
    : m_key("layout/" + name + "/panels"), m_centreWidths(std::move(centreWidths)),
      m_focusMode(new QAction(tr("&Focus Mode"), this))
{
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setCentralWidget(centre);
    m_focusMode->setCheckable(true);
    connect(m_focusMode, &QAction::toggled, this, &Panels::setFocusMode);
}

Panels::~Panels()
{
    if (m_isArrangedByUser)
        QSettings().setValue(m_key, m_beforeFocus.isEmpty() ? saveState() : m_beforeFocus);
}

QAction* Panels::add(QWidget* content, const QString& name, const QString& title, Qt::DockWidgetArea side)
{
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name + "Panel");
    // A floating panel would stay on the screen with every other page.
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    dock->installEventFilter(this);
    addDockWidget(side, dock);
    m_docks << dock;
    connect(dock, &QDockWidget::topLevelChanged, this, [this] { m_isArrangedByUser = true; });
    connect(dock->toggleViewAction(), &QAction::triggered, this, [this, dock](bool isShown) {
        m_isArrangedByUser = true;
        m_focusMode->setChecked(false);
        dock->setVisible(isShown);
    });
    return dock->toggleViewAction();
}

void Panels::restore()
{
    m_default = saveState();
    m_isArrangedByUser = restoreState(QSettings().value(m_key).toByteArray());
}

void Panels::reset()
{
    m_focusMode->setChecked(false);
    restoreState(m_default);
    m_isArrangedByUser = false;
    fit();
}

void Panels::reveal(const QWidget* content)
{
    m_focusMode->setChecked(false);
    for (QDockWidget* dock : std::as_const(m_docks)) {
        if (dock->isAncestorOf(content)) {
            dock->show();
            dock->raise();
        }
    }
}

void Panels::setFocusMode(bool isOn)
{
    if (!isOn) {
        restoreState(std::exchange(m_beforeFocus, {}));
        return fit();
    }
    m_beforeFocus = saveState();
    centralWidget()->setFocus();
    for (QDockWidget* dock : std::as_const(m_docks))
        dock->hide();
}

void Panels::fit()
{
    if (m_isArrangedByUser)
        return;
    const int narrowest = 14 * fontMetrics().height();
    const int separator = style()->pixelMetric(QStyle::PM_DockWidgetSeparatorExtent, nullptr, this);
    int side = 0;
    for (const int centre : m_centreWidths())
        side = side < narrowest ? (width() - centre) / 2 - separator - 1 : side;
    resizeDocks(m_docks, QList<int>(m_docks.size(), std::clamp(side, narrowest * 3 / 4, narrowest * 3 / 2)),
                Qt::Horizontal);
}

bool Panels::event(QEvent* event)
{
    const bool isHandled = QMainWindow::event(event);
    // The only clicks that it handles itself are drags of a separator.
    m_isArrangedByUser |= event->type() == QEvent::MouseButtonRelease && isHandled && event->isAccepted();
    if (event->type() == QEvent::Resize)
        fit();
    return isHandled;
}

bool Panels::eventFilter(QObject* watched, QEvent* event)
{
    m_isArrangedByUser |= event->type() == QEvent::Close;
    return QMainWindow::eventFilter(watched, event);
}

} // namespace portside
