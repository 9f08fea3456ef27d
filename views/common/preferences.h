// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "theme.h"

#include <QString>

namespace portside {

/// One user's settings, which apply to every project.
struct Preferences {
    Theme theme = Theme::System;
    /// An empty language means the system's.
    QString language;
    /// The points added to the system's font size.
    int textZoom = 0;
    /// The points added to the text size for code.
    int codeZoom = 0;
    /// An empty name means the login name.
    QString author;
    /// A command, with `%f` for the file and `%l` for the line. Empty until it is chosen.
    QString editor;
    bool rescansOnSave = true;

    static constexpr int leastZoom = -4;
    static constexpr int mostZoom = 16;

    static Preferences load();
    /// Saves the settings, and applies the theme and the code size at once.
    void save() const;

    /// Applies the language and the text size. Call it before any widget is created.
    void applyAtStart() const;
    void applyLook() const;
};

/// Changes the code size by `points`. Zero resets it to the default.
void zoomCode(int points);

} // namespace portside
