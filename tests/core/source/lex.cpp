// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/source/lexer/platformguards.h"
#include "tests/support/fixtures.h"

namespace portside::testing {

class LexTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDefaultValueIsNotAnIncludeGuard()
    {
        QVERIFY(SourceText("#ifndef W\n#define W 32\n#endif\n").isConditional(18));
        QVERIFY(!SourceText("#ifndef W\n#define W 1\nint a;\n#endif\n").isConditional(18));
        QVERIFY(!SourceText("#ifndef W\n#define W\nint a;\n#endif\n").isConditional(18));
    }
    void findsIdentifiersOnlyInCode_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("identifiers");
        QTest::newRow("comments") << QByteArray("a /* b */ c // d \\\n e\nf") << "a c f";
        QTest::newRow("strings") << QByteArray("a \"b\\\"c\" 'd' u8\"e\" f") << "a f";
        QTest::newRow("raw string with a quote for a delimiter") << QByteArray("a R\"\"(b\nc)\"\" d") << "a d";
        QTest::newRow("raw string") << QByteArray("a R\"x(b )\" c)x\" d") << "a d";
        QTest::newRow("digit separators") << QByteArray("1'000 a 0x1p-3f b") << "a b";
        QTest::newRow("apostrophe in prose") << QByteArray("#if 0\ndon't\n#endif\na") << "if don t endif a";
        QTest::newRow("header name") << QByteArray("#include <a//b.h>\nc") << "include c";
    }

    void findsIdentifiersOnlyInCode()
    {
        QFETCH(QByteArray, source);
        const SourceText text(source);
        QStringList found;
        for (int index = 0; index < text.tokenCount(); ++index) {
            if (text.isIdentifier(index))
                found << text.text(index);
        }
        QTEST(found.join(' '), "identifiers");
    }

    void countsColumnsAsQtDoes()
    {
        const QByteArray text = "\xEF\xBB\xBFx\r\n\xC3\xA9\xF0\x9F\x98\x80y\rz";
        const LineIndex lines(text);
        QCOMPARE(lines.lineCount(), 3);
        QCOMPARE(lines.columnOf(int(text.indexOf('x'))), 1);
        QCOMPARE(lines.columnOf(int(text.indexOf('y'))), 4);
        QCOMPARE(lines.lineOf(int(text.indexOf('z'))), 3);
    }

    void knowsWhatAmdNeverCompiles_data()
    {
        QTest::addColumn<QByteArray>("condition");
        QTest::addColumn<bool>("firstIsNvidiaOnly");
        QTest::addColumn<bool>("secondIsNvidiaOnly");
        QTest::newRow("platform") << QByteArray("ifdef __HIP_PLATFORM_AMD__") << false << true;
        QTest::newRow("negated") << QByteArray("ifndef USE_ROCM") << true << false;
        QTest::newRow("project's own") << QByteArray("if !defined(APP_USE_HIP) && __CUDA_ARCH__ >= 700") << true
                                       << false;
        QTest::newRow("or") << QByteArray("if defined(USE_ROCM) || SLOW") << false << true;
        QTest::newRow("and") << QByteArray("if defined(USE_ROCM) && FAST") << false << false;
        QTest::newRow("a GPU compiler") << QByteArray("if defined(__CUDACC__) && defined(USE_ROCM)") << false << true;
        QTest::newRow("unrelated") << QByteArray("ifdef _WIN32") << false << false;
    }

    void knowsWhatAmdNeverCompiles()
    {
        QFETCH(QByteArray, condition);
        const QByteArray source = '#' + condition + "\nfirst\n#else\nsecond\n#endif\n";
        const QList<Range> ranges = platformRanges(SourceText(source)).nvidiaOnly;
        QTEST(anyContains(ranges, int(source.indexOf("first"))), "firstIsNvidiaOnly");
        QTEST(anyContains(ranges, int(source.indexOf("second"))), "secondIsNvidiaOnly");
    }
};

PORTSIDE_SUITE(LexTest)

} // namespace portside::testing

#include "lex.moc"
