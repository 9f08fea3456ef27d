// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/translate/sidebyside.h"
#include "core/porting/translate/treewriter.h"
#include "tests/support/fixtures.h"

namespace portside::testing {

/// Gives the patch.
QByteArray writeTranslation(const TestRepository& repository, const ScanResult& scan, const QString& folder)
{
    const TranslatedTree tree =
        translateTree(scan, Translation(scan, DecisionLog(), FixChoice::All), repository.root());
    writeTree(tree, scan, repository.root(), folder, Force::No);
    return tree.patch();
}

class TranslateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsEveryOtherByte()
    {
        const TestRepository repository(
            Files{{"a.cu", "\xEF\xBB\xBF// caf\xE9 cudaFree\r\nvoid f() {\tcudaFree(0); }\r\n\x0C"}});
        QCOMPARE(
            repository.translated(repository.scan(), "a.cu"),
            "\xEF\xBB\xBF// caf\xE9 cudaFree\r\n#include <hip/hip_runtime.h>\r\nvoid f() {\thipFree(0); }\r\n\x0C");
    }

    void translatesHeadersThatNothingIncludes()
    {
        const TestRepository repository(Files{{"a.cuh", "#define SYNC cudaDeviceSynchronize()\n"}});
        QCOMPARE(repository.translated(repository.scan(), "a.cuh"), "#define SYNC hipDeviceSynchronize()\n");
    }

    void aNameThatStartsWithAColonIsAFile()
    {
        const TestRepository repository({{":a.cu", "#include \":b.h\"\n"}, {":b.h", "cudaStream_t b;\n"}});
        writeTranslation(repository, repository.scan(), repository.beside("hip"));
        VERIFY_CONTAINS(readBytes(repository.beside("hip") + "/:b.h"), "hipStream_t b;");
    }

    void translatingTwiceChangesNothingMore()
    {
        const TestRepository first(filesIn(sourcePath("resources/sample")));
        QVERIFY(!writeTranslation(first, first.scan(), first.beside("hip")).isEmpty());
        const TestRepository second(filesIn(first.beside("hip")));
        QCOMPARE(writeTranslation(second, second.scan(), second.beside("hip")), "");
    }

    void writesNothingOverSourcesOrFromChangedOnes()
    {
        const TestRepository repository({{"a.cu", "cudaStream_t a;"}, {"b.cu", "cudaStream_t b;"}});
        const ScanResult scan = repository.scan();
        VERIFY_CONTAINS(errorOf([&] { writeTranslation(repository, scan, repository.root()); }), "source file");
        repository.write("b.cu", "int b;");
        VERIFY_CONTAINS(errorOf([&] { writeTranslation(repository, scan, repository.beside("hip")); }),
                        "b.cu has changed");
        QCOMPARE(readBytes(repository.path("a.cu")), "cudaStream_t a;");
        QVERIFY(!QFile::exists(repository.beside("hip")));
    }

    void alignsRowsAroundInsertedAndJoinedLines()
    {
        const SideBySide diff =
            alignTranslation("a\ncudaX\nb(\n)\nc", {{{0, 0}, "new\n"}, {{2, 7}, "hipX", true}, {{8, 12}, "d"}});
        QCOMPARE(diff.cuda.lineOfRow, (QList{0, 1, 2, 3, 4, 5}));
        QCOMPARE(diff.hip.lineOfRow, (QList{1, 2, 3, 4, 0, 5}));
        QCOMPARE(diff.hip.renamed, (QList<LineSpan>{{3, 0, 4}}));
        using enum RowChange;
        QCOMPARE(diff.rows, (QList{Changed, None, Renamed, Changed, Changed, None}));
    }
};

PORTSIDE_SUITE(TranslateTest)

} // namespace portside::testing

#include "translate.moc"
