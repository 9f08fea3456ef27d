// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "theme.h"

#include <QString>

namespace portside {

/// One person's choices, which hold for every project.
struct Preferences {
    Theme theme = Theme::System;
    /// Empty follows the desktop.
    QString language;
    /// In points over the desktop's size.
    int textZoom = 0;
    /// In points over the size of other text.
    int codeZoom = 0;
    /// Empty is the login name.
    QString author;
    /// A command, with `%f` for the file and `%l` for the line. Empty until it is chosen.
    QString editor;

    static constexpr int leastZoom = -4;
    static constexpr int mostZoom = 16;

    static Preferences load();
    /// The theme and the size of code change at once.
    void save() const;

    /// For the start of the window: the language and the size of text are settled before any widget is made.
    void applyAtStart() const;
    void applyLook() const;
};

/// By so many points. Zero brings back the usual size.
void zoomCode(int points);

} // namespace portside
