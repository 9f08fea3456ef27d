// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/theme.h"

#include <QWidget>

namespace portside {

class CodePane;

/// An overview of the whole file beside the scroll bar, with changes marked on the left and findings on the right.
class MarkerStrip : public QWidget {
    Q_OBJECT

public:
    struct Marker {
        int row = 0;
        Hue hue = Hue::Grey;
        /// The title of the finding, or empty if the marker is for a change.
        QString finding;
    };

    explicit MarkerStrip(const CodePane* pane);

    /// Sets the pane that the strip stands beside.
    void setPane(const CodePane* pane) { m_pane = pane; }
    /// Later markers are painted over earlier ones.
    void setMarkers(const QList<Marker>& markers);

Q_SIGNALS:
    void rowChosen(int row);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int yOf(int row) const;
    /// Returns null if no marker is near.
    const Marker* markerAt(int y) const;

    const CodePane* m_pane;
    QList<Marker> m_markers;
};

} // namespace portside
