// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "theme.h"

#include <QLabel>

namespace portside {

/// A tinted strip of plain text that is hidden while it has none.
class Notice : public QLabel {
    Q_OBJECT

public:
    explicit Notice(Hue hue = Hue::Amber);

    void setLines(const QStringList& lines);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Hue m_hue;
};

} // namespace portside
