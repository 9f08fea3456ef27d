// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/confinement.h"
#include "core/base/util/packed.h"
#include "core/porting/translate/treewriter.h"
#include "core/source/compiledb/sourcetree.h"
#include "tests/support/fixtures.h"

#include <fstream>
#include <sys/stat.h>

#include <QDirIterator>

namespace portside::testing {

namespace {

QString reasonsOf(const ScanResult& scan, const QString& file)
{
    const auto unit = std::ranges::find(scan.units, file, &Unit::file);
    return unit == scan.units.end() ? QString() : mapped(unit->reasons, &Message::english).join(' ');
}

QString whyUnreadable(const ScanResult& scan, const QString& path)
{
    const auto found = std::ranges::find_if(scan.specialPaths, [&](const SpecialPath& specialPath) {
        return specialPath.path == path && specialPath.kind == SpecialPathKind::Unreadable;
    });
    return found == scan.specialPaths.end() ? QString() : found->reason.english();
}

QByteArray macroBomb()
{
    QString text = "#define M0 1,\n";
    for (int level = 1; level <= 40; ++level)
        text += QString("#define M%1 M%2 M%2\n").arg(level).arg(level - 1);
    return text.toUtf8() + "int all[] = {M40};\n";
}

} // namespace

class HostileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aParserFaultFailsOnlyItsUnit_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<int>("seconds");
        QTest::addColumn<int>("megabytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("crash") << QByteArray("#pragma clang __debug crash\n") << 120 << 400 << "Clang crashed";
        QTest::newRow("template bomb") << templateBomb << 3 << 4096 << "did not finish";
        if (canLimitMemory)
            QTest::newRow("macro bomb") << macroBomb() << 120 << 300 << "memory";
    }

    void aParserFaultFailsOnlyItsUnit()
    {
        QFETCH(QByteArray, source);
        QFETCH(int, seconds);
        QFETCH(int, megabytes);
        QFETCH(QString, cause);
        const TestRepository repository({{"a.cpp", source + usesCuda}, {"b.cpp", "int b;"}});
        repository.writeDatabase({"c++ a.cpp", "c++ b.cpp"});
        const WorkerSettings limits{.timeLimit = std::chrono::seconds(seconds), .memoryLimitMegabytes = megabytes};
        const ScanResult scan = *scanRepository(repository.options(), {.workers = 1, .workerSettings = limits});

        QCOMPARE(mapped(scan.units, &Unit::state), (QList{UnitState::Failed, UnitState::Parsed}));
        VERIFY_CONTAINS(reasonsOf(scan, "a.cpp"), cause);
        QCOMPARE(findingOf(scan, "api.mapped")->occurrences[0].method, Method::Lexical);
    }

    void opensNoPipeOrDevice()
    {
        const TestRepository repository({{"a.cpp", "#include \"pipe.h\"\n" + usesCuda},
                                         {"b.cpp", "#define ENDLESS \"/dev/zero\"\n#include ENDLESS\n"},
                                         {"c.cpp", "const char c[] = {\n#embed \"/dev/zero\"\n};"}});
        for (const char* name : {"pipe.h", "pipe.cu", "Makefile", "options", ".gitignore"})
            QCOMPARE(mkfifo(qPrintable(repository.path(name)), 0600), 0);
        repository.writeDatabase({"c++ a.cpp", "c++ @options b.cpp", "c++ c.cpp", "nvcc pipe.cu"});
        const ScanResult scan = repository.scan();
        for (const char* file : {"a.cpp", "b.cpp", "c.cpp"})
            QCOMPARE(scan.files[file].state, UnitState::Partial);
        VERIFY_CONTAINS(reasonsOf(scan, "pipe.cu"), "not a regular file");
        VERIFY_CONTAINS(whyUnreadable(scan, "Makefile"), "pipe");
    }

    void followsNoEscapingOrCircularLink()
    {
        const QByteArray secret = "hunter2";
        const TestRepository repository(
            {{"src/a.cu", "#include \"out.h\"\n#include \"../../private\"\n#include \"../away/b.cu\"\n" + usesCuda}});
        writeAtomically(repository.beside("private"), secret + " x; cudaFree(0);\n#error " + secret + '\n');
        writeAtomically(repository.beside("folder/b.cu"), "void " + secret + "() { cudaFree(0); }");
        const QMap<QString, QString> links{{"src/out.h", "../../private"},
                                           {"out.cu", "../private"},
                                           {"CMakeLists.txt", "../private"},
                                           {"away", "../folder"},
                                           {"src/up", ".."},
                                           {"one", "other"},
                                           {"other", "one"}};
        for (auto link = links.begin(); link != links.end(); ++link)
            std::filesystem::create_symlink(link->toStdString(), repository.path(link.key()).toStdString());
        repository.writeDatabase({"nvcc src/a.cu", "nvcc out.cu", "nvcc away/b.cu", "nvcc one/c.cu"});

        const ScanResult scan = repository.scan();
        QCOMPARE(findingOf(scan, "api.mapped")->files(), QStringList{"src/a.cu"});
        for (const char* link : {"src/out.h", "out.cu", "away", "one"})
            VERIFY_CONTAINS(whyUnreadable(scan, link), "not followed");
        QVERIFY(!pack(scan).contains(secret));
        QVERIFY(!scan.texts.values().join().contains(secret));
        writeTree(translateTree(scan, Translation(scan, DecisionLog()), repository.root()), scan, repository.root(),
                  repository.beside("hip"), Force::No);
        // The links are kept as links, and nothing that they lead to is copied.
        for (QDirIterator files(repository.beside("hip"), QDir::Files | QDir::Hidden | QDir::NoSymLinks,
                                QDirIterator::Subdirectories);
             files.hasNext();)
            QVERIFY(!readBytes(files.next()).contains(secret));
        QVERIFY(QFileInfo(repository.beside("hip/away")).isSymLink());
    }

    void runsAndWritesNothing()
    {
        const TestRepository repository(
            {{"a.cu", usesCuda}, {"nvcc", "#!/bin/sh\ntouch \"$0.ran\"\n"}, {"self", "@self -DA"}});
        QFile::setPermissions(repository.path("nvcc"), QFile::ReadOwner | QFile::ExeOwner);
        const QStringList options{"-MD -MF %1.d -o %1.o",
                                  "-fplugin=%1 -fpass-plugin=%1",
                                  "-Xclang -load -Xclang %1",
                                  "-ccbin %1 --keep --keep-dir %1.kept",
                                  "-Wp,-MD,%1.d -save-temps -ftime-trace=%1.json",
                                  "--serialize-diagnostics %1.dia -MJ %1.json",
                                  "-fmodules -fmodules-cache-path=%1.modules",
                                  "--config=%1 -B %1 @self"};
        repository.writeDatabase(mapped(
            options, [&](const QString& each) { return ("%1 " + each + " a.cu").arg(repository.path("nvcc")); }));
        const Files before = filesIn(repository.beside(""));
        const ScanResult scan = repository.scan();
        QCOMPARE(filesIn(repository.beside("")), before);
        for (const Unit& unit : scan.units) {
            QCOMPARE(unit.method, Method::Ast);
            QCOMPARE(unit.arguments.filter(repository.path("nvcc")), QStringList());
        }
    }

    void countsAFileWhoseNameIsNotText()
    {
        const TestRepository repository(Files{{"a.cu", usesCuda}});
        std::filesystem::create_directory(repository.root().toStdString() + "/d\xE9j\xE0");
        std::ofstream(repository.root().toStdString() + "/caf\xE9.cu") << usesCuda.constData();
        const ScanResult scan = repository.scan();
        std::filesystem::remove_all(repository.root().toStdString());
        QCOMPARE(coverageOf(scan.units).required, 2);
        VERIFY_CONTAINS(reasonsOf(scan, "caf\uFFFD.cu"), "not UTF-8");
        VERIFY_CONTAINS(whyUnreadable(scan, "d\uFFFDj\uFFFD"), "not UTF-8");
    }

    void refusesAFileBeyondTheLimit()
    {
        const TestRepository repository({{"line.cu", QByteArray(50'000'000, ';')}, {"a.cu", usesCuda}});
        const ScanResult scan = repository.scan();
        VERIFY_CONTAINS(reasonsOf(scan, "line.cu"), "larger than 32 MiB");
        QVERIFY(findingOf(scan, "api.mapped"));
    }

    void survivesDeepNesting_data()
    {
        constexpr int depth = 20'000;
        const auto nested = [](const QByteArray& open, const QByteArray& middle, const QByteArray& close) {
            return open.repeated(depth) + middle + close.repeated(depth);
        };
        const auto kernel = [](const QByteArray& body) { return "__global__ void k(int* p) {" + body + "}\n"; };
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("blocks") << "b.cu" << kernel(nested("{", "*p = __ballot_sync(~0u, 1);", "}"));
        QTest::newRow("sum") << "b.cu" << kernel("*p = " + nested("", "__ballot_sync(~0u, 1)", "+ *p") + ';');
        QTest::newRow("else if") << "b.cu" << kernel(nested("if (*p) *p = 1; else ", "*p = threadIdx.x / 32;", ""));
        QTest::newRow("conditionals") << "b.cu" << nested("#ifdef A\n", usesCuda, "#endif\n");
        QTest::newRow("condition") << "b.cu" << "#if " + nested("(!", "__CUDA_ARCH__", ")") + "\n#endif\n";
        QTest::newRow("python") << "b.py" << "import torch\nx = " + nested("f([", "torch.cuda", "])");
        QTest::newRow("cmake") << "CMakeLists.txt" << nested("if(A)\n", "enable_language(CUDA)\n", "endif()\n");
        QTest::newRow("notebook") << "b.ipynb" << nested("{\"cells\":[", "", "]}");
    }

    void survivesDeepNesting()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        const TestRepository repository({{"a.cu", usesCuda}, {name, text}});
        QVERIFY(findingOf(repository.scan(), "api.mapped")->files().contains("a.cu"));
    }

    void namesAFunctionThatIsTooDeepToFollow()
    {
        const auto notesWith = [](int branches) {
            const QByteArray chain = QByteArray("if (*p) *p = 1; else ").repeated(branches);
            const TestRepository repository(Files{{"a.cu", "__global__ void deep(int* p) { " + chain + "*p = 2; }"}});
            return mapped(repository.scan().info.notes, &Message::english).filter("too deeply").join(' ');
        };
        QCOMPARE(notesWith(200), "");
        VERIFY_CONTAINS(notesWith(300), ": deep.");
    }

    void noticesAFileThatChangesDuringTheScan()
    {
        // With one worker, Clang reads the last unit long after the first has ended.
        const QByteArray slow = "#include <regex>\n";
        const TestRepository repository(
            {{"a.cu", usesCuda}, {"b.cu", slow + usesCuda}, {"c.cu", slow + usesCuda}, {"d.cu", usesCuda}});
        ScanControl control{.workers = 1, .precompileHeaders = false, .cacheFolder = repository.beside("cache")};
        control.onUnit = [&](int, int, const Unit&) { repository.write("d.cu", "\n\n" + usesCuda); };
        VERIFY_CONTAINS(reasonsOf(*scanRepository(repository.options(), control), "d.cu"), "changed during the scan");
        QCOMPARE(linesOf(*scanRepository(repository.options(), control), "api.mapped", "d.cu"), QList{3});
    }
};

PORTSIDE_SUITE(HostileTest)

} // namespace portside::testing

#include "hostile.moc"
