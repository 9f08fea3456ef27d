// SPDX-License-Identifier: GPL-3.0-or-later
#include "page.h"

#include <QRegularExpression>

namespace portside {
namespace {

/// Objects that are appended to a PDF, as an incremental update. One with an earlier object's number replaces it.
class PdfUpdate {
public:
    explicit PdfUpdate(const QByteArray& pdf)
        : m_bytes(pdf), m_trailer(QString::fromLatin1(pdf.mid(pdf.lastIndexOf("trailer"))))
    {
    }

    qsizetype newNumber() { return trailerValue("/Size").toInt() + m_added++; }

    void write(qsizetype number, const QByteArray& object)
    {
        m_offsets.insert(number, m_bytes.size());
        m_bytes += QByteArray::number(number) + " 0 obj\n" + object + "\nendobj\n";
    }

    QByteArray finished() const
    {
        QString tail = "xref\n0 1\n0000000000 65535 f \n";
        for (const auto& [number, offset] : m_offsets.asKeyValueRange())
            tail += QString("%1 1\n%2 00000 n \n").arg(number).arg(offset, 10, 10, QChar('0'));
        tail += m_trailer.left(m_trailer.indexOf("startxref"))
                    .replace(QRegularExpression(R"(/Size\s+\d+)"), QString("/Size %1 /Prev %2")
                                                                       .arg(trailerValue("/Size").toInt() + m_added)
                                                                       .arg(trailerValue("startxref")));
        return m_bytes + tail.toLatin1() + "startxref\n" + QByteArray::number(m_bytes.size()) + "\n%%EOF\n";
    }

private:
    QString trailerValue(const QString& key) const
    {
        return QRegularExpression(key + R"(\s+(\d+))").match(m_trailer).captured(1);
    }

    QByteArray m_bytes;
    QString m_trailer;
    QMap<qsizetype, qsizetype> m_offsets;
    qsizetype m_added = 0;
};

} // namespace

// Qt gives each page an array of annotations as an object of its own, so the update only has to replace those.
QByteArray withLinks(const QByteArray& pdf, const Pages& pages)
{
    static const QRegularExpression pageObject(R"(\n(\d+) 0 obj\s*<<\s*/Type /Page\s[^>]*?/Annots (\d+) 0 R)");
    QList<QRegularExpressionMatch> objects;
    for (const QRegularExpressionMatch& match : pageObject.globalMatch(QString::fromLatin1(pdf)))
        objects << match;
    if (objects.size() != pages.pages.size())
        return pdf;

    // A PDF measures in 72nds of an inch, from the bottom of the page.
    constexpr qreal scale = 72.0 / 96;
    const auto heightOf = [&](qreal y) { return pages.paper.sizePoints().height() - y * scale; };
    PdfUpdate update(pdf);
    for (qsizetype index = 0; index < objects.size(); ++index) {
        QByteArray references;
        for (const auto& [area, target] : pages.pages[index].links) {
            const auto anchor = pages.anchors.constFind(target);
            const QString destination =
                anchor == pages.anchors.constEnd()
                    ? "/A << /S /URI /URI <" + QString::fromLatin1(target.toUtf8().toHex()) + "> >>"
                    : QString("/Dest [%1 0 R /XYZ null %2 null]")
                          .arg(objects[anchor->page].captured(1))
                          .arg(heightOf(anchor->y));
            const qsizetype number = update.newNumber();
            update.write(number, QString("<< /Type /Annot /Subtype /Link /Border [0 0 0] /Rect [%1 %2 %3 %4] %5 >>")
                                     .arg(area.left() * scale)
                                     .arg(heightOf(area.bottom()))
                                     .arg(area.right() * scale)
                                     .arg(heightOf(area.top()))
                                     .arg(destination)
                                     .toLatin1());
            references += QByteArray::number(number) + " 0 R ";
        }
        if (!references.isEmpty())
            update.write(objects[index].captured(2).toInt(), "[ " + references + ']');
    }
    return update.finished();
}

} // namespace portside
