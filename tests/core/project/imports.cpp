// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/translate/translatorrun.h"
#include "core/project/import/importers.h"
#include "core/source/catalog/catalog.h"
#include "tests/support/fixtures.h"

namespace portside::testing {
namespace {

Import importText(const TestRepository& repository, const QString& kind, const QByteArray& text,
                  const ScanResult& scan = {})
{
    writeAtomically(repository.beside("input"), text);
    return std::ranges::find(importers(), kind, &Importer::kind)
        ->read({{repository.beside("input")}}, {repository.options(), scan, DecisionLog()});
}

QString reportOf(const Import& import)
{
    return mapped(import.report, &Message::english).join('\n');
}

QStringList verdictsOf(const Import& import, const ScanResult& scan)
{
    DecisionLog log;
    log.record(import.changes, "a");
    return mapped(reconcile(TranslatorRun::allIn(log).value(0), scan), [](const ReconciledFile& file) {
        return file.file + ": " + nameOf(file.outcome) + (file.method ? ", " + nameOf(*file.method) : QString()) +
               (file.isInManifest ? "" : ", unknown");
    });
}

const QByteArray call = "void f() { cudaFree(0); }";

} // namespace

class ImportsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void replacesTheTablesThatItIsGiven()
    {
        const TestRepository repository(Files{{"a.cu", "void f() { cufftPlan1d(); cufftDestroy(); cudaFree(0); }"}});
        const Import import = importText(
            repository, "hipify-tables",
            "CUFFT API supported by HIP\nCUDA,HIP\ncufftPlan1d,hipfftPlanOne\ncufftNew,hipfftNew\n", repository.scan());
        VERIFY_CONTAINS(reportOf(import), "1 name added,");
        VERIFY_CONTAINS(reportOf(import), "1 with a different HIP equivalent");
        VERIFY_CONTAINS(reportOf(import), "cufftPlan1d: hipfftPlan1d → hipfftPlanOne");
        VERIFY_CONTAINS(reportOf(import), "cufftDestroy: hipfftDestroy → –");
        const ScanResult scan = *scanRepository(*import.options);
        VERIFY_CONTAINS(repository.translated(scan, "a.cu"), "hipfftPlanOne(); cufftDestroy(); hipFree(0);");
        QCOMPARE(scan.info.tools["Catalog"], "HIPIFY tables from input");
    }

    void keepsTheRuntimeWhenOnlyItsSharedTypesCome()
    {
        const Import import =
            importText(TestRepository(), "hipify-tables",
                       "CUBLAS API supported by HIP\n2. CUDA Library Data types\nCUDA,HIP\nCUDA_R_32F,HIP_R_32F\n");
        QVERIFY(Catalog::of(*import.options).find("cudaMalloc"));
    }

    void appliesCustomMappings_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("CSV") << QByteArray("cuda,hip\ncudnnCreate,ourCreate\ngpuWait,hipWait\nours.h,ours_hip.h\n");
        QTest::newRow("spreadsheet") << QByteArray(
            "\xEF\xBB\xBFNames, 2026\r\n\r\nNote;HIP name;CUDA name\r\na, b;ourCreate "
            ";cudnnCreate\r\n;;\r\n;hipWait;gpuWait\r\n;ours_hip.h;ours.h");
        QTest::newRow("JSON") << QByteArray(
            R"({"custom_map": {"cudnnCreate": "ourCreate", "gpuWait": " hipWait ", "ours.h": "ours_hip.h"}})");
    }

    void appliesCustomMappings()
    {
        QFETCH(QByteArray, text);
        const TestRepository repository(
            {{"ours.h", ""}, {"a.cpp", "#include \"ours.h\"\nvoid f() { cudnnCreate(0); gpuWait(\"gpuWait\"); }"}});
        const ScanResult scan = *scanRepository(*importText(repository, "names", text).options);
        QCOMPARE(repository.translated(scan, "a.cpp"),
                 "#include \"ours_hip.h\"\nvoid f() { ourCreate(0); hipWait(\"gpuWait\"); }");
    }

    void namesTheCauseOfARefusal_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no header") << "names" << QByteArray("a,b\n") << "header row";
        QTest::newRow("no HIP name") << "names" << QByteArray("cuda,hip\nfoo,\n") << "\"foo\"";
        QTest::newRow("two equivalents") << "names" << QByteArray("cuda,hip\na,b\na,c\n") << "both b and c";
        QTest::newRow("no statistics") << "hipify-stats" << QByteArray("make: done\n") << "--print-stats";
        QTest::newRow("no number") << "hipify-stats"
                                   << QByteArray("file 'a' statistics:\nCONVERTED refs count: 1.234\n") << "line 2";
    }

    void namesTheCauseOfARefusal()
    {
        QFETCH(QString, kind);
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf([&] { importText(TestRepository(), kind, text); }), cause);
    }

    void treatsInvalidStatisticsAsMissingEvidence()
    {
        const TestRepository repository({{"src/good.cu", call},
                                         {"src/bad.cu", call},
                                         {"src/gap.cu", call},
                                         {"skipped.cu", call},
                                         {"x/twin.cu", call},
                                         {"y/twin.cu", call}});
        const ScanResult scan = repository.scan();
        const auto block = [](const QByteArray& file, const QByteArray& before, int unconverted) {
            return "[HIPIFY] info: file '" + file + "' statistics:\n" + before +
                   "  CONVERTED refs count: 1\n  UNCONVERTED refs count: " + QByteArray::number(unconverted) +
                   "\n  CONVERSION %: 100.0\n";
        };
        const QByteArray invalid = "\n  ERROR: Statistics is invalid due to failed hipification.\n\n";
        const QByteArray log = block("/ci/work/src/good.cu", "", 0) + block("bad.cu", invalid, 0) +
                               block("..\\src\\gap.cu", "", 2) + block("twin.cu", "", 0) + block("GLOBAL", invalid, 2);
        const QStringList expected{"skipped.cu: not run",
                                   "src/bad.cu: not run",
                                   "src/gap.cu: unsupported, ast",
                                   "src/good.cu: converted, ast",
                                   "twin.cu: converted, ast, unknown",
                                   "x/twin.cu: not run",
                                   "y/twin.cu: not run"};
        const Import import = importText(repository, "hipify-stats", log, scan);
        QCOMPARE(verdictsOf(import, scan), expected);
        VERIFY_CONTAINS(reportOf(import), "(hipify-clang, exit code not given): valid statistics for 2 of 6 files");
        const QByteArray csv = QByteArray(log).replace("[HIPIFY] info: ", "").replace("count: ", "count;");
        QCOMPARE(verdictsOf(importText(repository, "hipify-stats", csv, scan), scan), expected);
    }

    void knowsThatHipifyPerlIsSilentAboutAnUnchangedFile()
    {
        const TestRepository repository(Files{{"a.cu", call}, {"b.cu", "__global__ void k(int* p) { *p = 1; }\n"}});
        const ScanResult scan = repository.scan();
        const Import import =
            importText(repository, "hipify-stats",
                       "[HIPIFY] info: file 'GLOBAL' statistics:\n  CONVERTED refs count: 0\n  WARNINGS: 0\n", scan);
        QCOMPARE(verdictsOf(import, scan), (QStringList{"a.cu: not run", "b.cu: not captured"}));
    }

    void treatsHipifyPerlAsLexicalEvidence()
    {
        const TestRepository repository(Files{{"a.cu", call}});
        const ScanResult scan = repository.scan();
        const Import import =
            importText(repository, "hipify-stats",
                       "[HIPIFY] info: file 'a.cu' statisitics:\n  CONVERTED refs count: 1\n  WARNINGS: 1\n", scan);
        QCOMPARE(verdictsOf(import, scan), QStringList{"a.cu: warnings, lexical"});
        QVERIFY(!import.options);
    }
};

PORTSIDE_SUITE(ImportsTest)

} // namespace portside::testing

#include "imports.moc"
