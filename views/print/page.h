// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/project/pdf/document.h"

#include <QColor>
#include <QFont>
#include <QPageSize>
#include <QRectF>

class QPaintDevice;

/// These types hold a laid-out report, in 96ths of an inch. They are plain values, so any thread can create them.

namespace portside {

struct TextMark {
    /// The start of the text's baseline.
    QPointF origin;
    QString text;
    QFont font;
    QColor color;
};

struct LinkMark {
    QRectF area;
    /// A web address, or a key of `Pages::anchors`.
    QString target;
};

/// A height on a page, which is counted from 0.
struct Anchor {
    qsizetype page = 0;
    qreal y = 0;
};

struct Page {
    QList<std::pair<QRectF, QColor>> fills;
    QList<TextMark> texts;
    QList<std::pair<QRectF, Chart>> charts;
    QList<LinkMark> links;
};

struct Pages {
    QString title;
    QPageSize paper;
    QList<Page> pages;
    QHash<QString, Anchor> anchors;

    QSize size() const { return paper.sizePixels(96); }
};

Pages typeset(const Document& document, const QPageSize& paper);

/// Adds the links of the pages to the PDF that Qt wrote of them. Qt itself cannot write a link to a page.
QByteArray withLinks(const QByteArray& pdf, const Pages& pages);

/// These two draw plots, so they must run on the GUI thread. `betweenPages` lets the caller process events.
QByteArray pdfOf(const Pages& pages, const std::function<void()>& betweenPages = [] {});
void paintPage(const Page& page, QPaintDevice* device, const QTransform& transform);

} // namespace portside
