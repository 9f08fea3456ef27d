// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/source/catalog/catalog.h"

#include "core/source/catalog/hipifytables.h"
#include "tests/support/fixtures.h"

namespace portside::testing {

class CatalogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void importsATableHoweverItWasSaved_data()
    {
        const QByteArray clean = "CUFFT API supported by HIP\n\n1. Plans\n\nCUDA,A,D,C,R,HIP,A,D,C,R,E\n"
                                 "cufftGone,9.0,,,12.0,,,,,,\ncufftPlan1d,,,,,hipfftPlan1d,1.7.0,,,,\n";
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("clean") << clean;
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n");
        QTest::newRow("carriage returns") << QByteArray(clean).replace('\n', '\r');
        QTest::newRow("semicolons") << QByteArray(clean).replace(',', ';');
        QTest::newRow("Markdown") << QByteArray(
            "# CUFFT API supported by HIP\n\n## **1. Plans**\n\n"
            "|**CUDA**|**A**|**D**|**C**|**R**|**HIP**|**A**|\n|:--|:-:|:-:|:-:|:-:|:--|:-:|\n"
            "|`cufftGone`|9.0| | |12.0| | |\n|`cufftPlan1d`| | | | |`hipfftPlan1d`|1.7.0|\n");
    }

    void importsATableHoweverItWasSaved()
    {
        QFETCH(QByteArray, table);
        const TestRepository folder(Files{{"table", table}});
        const QList<NamePair> expected{
            {.cuda = "cufftGone", .library = "cuFFT", .section = "Plans", .cudaAdded = "9.0", .cudaRemoved = "12.0"},
            {.cuda = "cufftPlan1d",
             .library = "cuFFT",
             .section = "Plans",
             .hip = {.name = "hipfftPlan1d", .added = "1.7.0"}}};
        QCOMPARE(importHipifyTables({folder.path("table")}), expected);
        QCOMPARE(NameTable::fromCsv(NameTable{"origin", expected}.toCsv()).pairs, expected);
    }

    void anUpgradeDoesNotReopenFindings()
    {
        // What Portside 0.1.0 stored with each decision.
        QCOMPARE(Catalog::bundled().hash(), "f65caeca604891c2");
        QVERIFY(Catalog::of({.teamNames = {{"cudaOurs", "hipOurs"}}}).hash() != Catalog::bundled().hash());
    }

    void refusesAnotherTable()
    {
        const TestRepository folder(Files{{"prices.csv", "item,price\nbolt,2\n"}});
        VERIFY_CONTAINS(errorOf([&] { importHipifyTables({folder.path("prices.csv")}); }),
                        "prices.csv is not a HIPIFY table");
    }

    void refusesADamagedName()
    {
        const TestRepository folder(
            Files{{"t.csv", "CUFFT API supported by HIP\nCUDA,HIP\ncufftPlan1d.,hipfftPlan1d\n"}});
        VERIFY_CONTAINS(errorOf([&] { importHipifyTables({folder.path("t.csv")}); }), "cufftPlan1d.");
    }

    void bundlesPairsVersionsAndRocmHeaders()
    {
        const Catalog& catalog = Catalog::bundled();
        QCOMPARE(catalog.origin(), "HIPIFY 7.0.2");
        QCOMPARE(catalog.find("cudaMallocAsync")->hip.added, "5.2.0");
        QCOMPARE(catalog.find("cudaEventCreate", "2")->hip.name, "hipEventCreateWithFlags");
        QCOMPARE(catalog.findHeader("cublas_v2.h")->hip, "hipblas/hipblas.h");
        QCOMPARE(catalog.findHeader("cuda_fp16.h")->hip, "hip/hip_fp16.h");
        QVERIFY(!catalog.findHeader("cuda_utils.h"));
    }
};

PORTSIDE_SUITE(CatalogTest)

} // namespace portside::testing

#include "catalog.moc"
