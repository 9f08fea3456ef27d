// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/util/listing.h"

namespace portside {

/// A count against its denominator. It is drawn the same way in the window and in the reports.
struct Bar {
    struct Part {
        qsizetype count = 0;
        Tone tone = Tone::Plain;
    };

    QString label;
    /// The parts fill the bar from the left.
    QList<Part> parts;
    qsizetype total = 0;
    /// The same figures in words.
    QString text;
    /// As in a `Cell`.
    QString link;
    /// If set, the link is a button with this label.
    QString action;
};

struct BarChart {
    QString title;
    QList<Bar> bars;
};

} // namespace portside
