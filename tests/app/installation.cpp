// SPDX-License-Identifier: GPL-3.0-or-later
#include "shell.h"
#include <QStandardPaths>

namespace portside::testing {

class InstallationTest : public QObject {
    Q_OBJECT

    static QString outputOf(const QString& program, const QStringList& arguments)
    {
        QProcess process;
        process.start(program, arguments);
        process.waitForFinished(-1);
        return QString::fromUtf8(process.readAllStandardOutput());
    }

    static QStringList completionsOf(const QStringList& words)
    {
        const QString script = R"(source "$1"; COMP_WORDS=("${@:2}"); COMP_CWORD=$(($# - 2))
            _portside "$2" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; printf '%s\n' "${COMPREPLY[@]}")";
        return outputOf("bash", QStringList{"-c", script, "bash", sourcePath("packaging/portside.bash"),
                                            helperProgram("portside")} +
                                    words)
            .split('\n', Qt::SkipEmptyParts);
    }

private Q_SLOTS:
    void quickstartDoesNotTakeUbuntuForDebian()
    {
        const TestRepository system(
            Files{{"os-release", "PRETTY_NAME=\"Ubuntu 24.04\"\nID=ubuntu\nID_LIKE=debian\nVERSION_ID=\"24.04\"\n"}});
        for (const QString tool : {"cat", "dirname", "sed", "tr"})
            QVERIFY(QFile::link(QStandardPaths::findExecutable(tool), system.path(tool)));
        QProcess quickstart;
        quickstart.setEnvironment({"PATH=" + system.root(), "PORTSIDE_OS_RELEASE=" + system.path("os-release")});
        quickstart.start(QStandardPaths::findExecutable("bash"), {sourcePath("packaging/quickstart"), "run"});
        quickstart.waitForFinished(-1);
        QCOMPARE(quickstart.exitCode(), 1);
        VERIFY_CONTAINS(QString::fromUtf8(quickstart.readAllStandardError()),
                        "This is Ubuntu 24.04, and it lacks cmake.");
    }

    void anInstalledCopyScansWithItsOwnHelpers()
    {
        const TestRepository repository(Files{{"a.cpp", "int a;"}, {"b.cu", "cudaStream_t s;"}});
        repository.writeDatabase({"c++ a.cpp"});
        const QString prefix = repository.beside("a prefix");
        QVERIFY(repository.run("cmake", {"--install", helperProgram(".."), "--prefix", prefix}));
        for (const char* file :
             {"bin/portside-fetch-rocm", "bin/portside-highlighter", "share/man/man1/portside.1.gz",
              "share/applications/org.portside.Portside.desktop", "share/metainfo/org.portside.Portside.metainfo.xml",
              "share/mime/packages/org.portside.Portside.xml",
              "share/icons/hicolor/scalable/apps/org.portside.Portside.svg",
              "share/bash-completion/completions/portside", "share/doc/portside/docs/first-migration.md"})
            QVERIFY2(QFileInfo(prefix + '/' + file).size() > 0, file);
        const QString project = repository.beside("p.portside");
        QVERIFY(repository.run(prefix + "/bin/portside", {"scan", ".", "--project", project, "--cache", ""}));
        const ScanResult scan = Project(project).lastScan();
        QVERIFY(findingOf(scan, "api.mapped"));
        QVERIFY(mapped(scan.units, &Unit::state).contains(UnitState::Parsed));
    }

    void aMovedBundleScansAndChecksWithItsOwnClang()
    {
        if (!QFileInfo::exists(rocmPath() + "/share/doc/libamdhip64-dev"))
            QSKIP("The bundle needs the headers that portside-fetch-rocm unpacks.");
        const TestRepository repository(
            Files{{"a.cpp", "#include <bundled_only.h>\n#include <vector>\nstd::vector<int> a{bundledOnly};"},
                  {"b.cu", "__global__ void k(int* p) { *p = 1; }"}});
        repository.writeDatabase({"c++ a.cpp", "nvcc b.cu"});
        QVERIFY(repository.run(sourcePath("packaging/bundle/bundle.py"),
                               {helperProgram(".."), rocmPath(), repository.beside("made")}));
        const QString bundle = repository.beside("moved here");
        QVERIFY(QDir().rename(repository.beside("made"), bundle));
        QVERIFY(QFileInfo::exists(bundle + "/share/doc/portside/licences/libc6"));

        // Only a parse with the bundle's headers can see this.
        writeAtomically(bundle + "/libexec/bundled/sysroot/usr/include/bundled_only.h", "int bundledOnly;");
        const QString project = repository.beside("p.portside");
        QVERIFY(repository.run(bundle + "/bin/portside", {"scan", ".", "--project", project, "--cuda-path", "none"}));
        QVERIFY(repository.run(bundle + "/bin/portside", {"check", "--project", project}));
        const ScanResult scan = Project(project).lastScan();
        QCOMPARE(mapped(scan.units, &Unit::errorCount), (QList{0, 0}));
        QCOMPARE(mapped(scan.checks, &UnitCheck::state), (QList{CheckState::Passed, CheckState::Passed}));
    }

    void bashCompletesSubcommandsOptionsAndChoices()
    {
        QCOMPARE(completionsOf({"sc"}), QStringList{"scan"});
        QCOMPARE(completionsOf({"scan", "--sh"}), QStringList{"--shard"});
        QCOMPARE(completionsOf({"export", "--format", "p"}), (QStringList{"pdf", "packet"}));
        QCOMPARE(completionsOf({"scan", "--project", ""}), {});
    }

    void theManPageAndTheManualHaveEverySubcommand()
    {
        const QString page = outputOf(helperProgram("portside"), {"--man"});
        const QString manual = readText(sourcePath("docs/command-line.md"));
        const QStringList subcommands = completionsOf({""});
        QVERIFY(subcommands.contains("gate"));
        for (const QString& subcommand : subcommands) {
            QVERIFY2(page.contains(".SS " + subcommand + '\n'), qPrintable(subcommand));
            QVERIFY2(manual.contains(QRegularExpression("\n## .*\\b" + subcommand + "\\b")), qPrintable(subcommand));
        }
        VERIFY_CONTAINS(page, "\\-\\-extra\\-arg\\-for");
    }

    void theRuleReferenceIsWhatTheProgramWrites()
    {
        VERIFY_CONTAINS(readText(sourcePath("docs/rules.md")), "\n## wave.sync-mask\n");
        QVERIFY2(readText(sourcePath("docs/rules.md")) == outputOf(helperProgram("portside"), {"rules"}),
                 "Run: build/bin/portside rules > docs/rules.md");
    }

    void theManualHasNoBrokenLinks()
    {
        static const QRegularExpression link(R"(\]\(([^):#]*)(?:#([^)]+))?\))");
        static const QRegularExpression punctuation(R"([^\w\n -])");
        QFileInfoList pages = QDir(sourcePath("docs")).entryInfoList({"*.md"});
        for (const QFileInfo& page : pages << QFileInfo(sourcePath("README.md"))) {
            for (const QRegularExpressionMatch& match : link.globalMatch(readText(page.filePath()))) {
                const QString target =
                    match.capturedLength(1) > 0 ? page.dir().filePath(match.captured(1)) : page.filePath();
                const QString place = page.fileName() + ": " + match.captured();
                QVERIFY2(QFileInfo::exists(target), qPrintable(place));
                if (match.capturedLength(2) == 0)
                    continue;
                const QString anchors =
                    readText(target).toLower().replace("# ", "\n").remove(punctuation).replace(' ', '-');
                QVERIFY2(anchors.contains("\n\n" + match.captured(2) + '\n'), qPrintable(place));
            }
        }
    }
};

PORTSIDE_SUITE(InstallationTest)

} // namespace portside::testing

#include "installation.moc"
