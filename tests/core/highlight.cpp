// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/highlight/highlighter.h"
#include "tests/support/fixtures.h"

#include <QSignalSpy>

namespace portside::testing {

class HighlightTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stylesCudaAndAnswersOnlyTheLastRequest()
    {
        Highlighter highlighter;
        QSignalSpy ready(&highlighter, &Highlighter::ready);
        highlighter.request("old.cu", LineIndex("// dropped"));
        highlighter.request("a.cuh", LineIndex("/* \xC3\xA9\r\n\xC3\xA9 */ __global__ void k();"));
        QVERIFY(ready.wait(30'000));
        const auto styles = ready.first().first().value<LineStyles>();
        QVERIFY(styles[2].contains(StyleSpan{5, 10, "Keyword"}));
        QVERIFY(styles[2].contains(StyleSpan{16, 4, "DataType"}));
        QCOMPARE(styles[2].first().style, "Comment");
    }
};

PORTSIDE_SUITE(HighlightTest)

} // namespace portside::testing

#include "highlight.moc"
