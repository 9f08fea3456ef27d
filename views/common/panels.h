// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMainWindow>

namespace portside {

/// Panels that dock around a central widget. Until the user arranges them, they take what the centre does not need.
/// From then on the arrangement is kept in the settings.
class Panels : public QMainWindow {
    Q_OBJECT

public:
    /// `centreWidths` gives the widths that suit the centre, the best first.
    Panels(const QString& name, QWidget* centre, std::function<QList<int>()> centreWidths);
    ~Panels() override;

    /// Returns the action that shows and collapses the panel.
    QAction* add(QWidget* content, const QString& name, const QString& title, Qt::DockWidgetArea side);
    /// Call it when all panels are added.
    void restore();
    void reset();
    /// Shows the panel that holds the widget.
    void reveal(const QWidget* content);
    /// While this action is checked, only the centre is shown.
    QAction* focusMode() const { return m_focusMode; }

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();
    void setFocusMode(bool isOn);

    /// First, as making the children below already sends events.
    bool m_isArrangedByUser = false;
    QString m_key;
    std::function<QList<int>()> m_centreWidths;
    QList<QDockWidget*> m_docks;
    QAction* m_focusMode;
    QByteArray m_default;
    /// The arrangement to return to. It is empty outside the focus mode.
    QByteArray m_beforeFocus;
};

} // namespace portside
