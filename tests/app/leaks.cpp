// SPDX-License-Identifier: GPL-3.0-or-later
#include "shell.h"
#include "tests/support/kernels.h"

namespace portside::testing {

class LeaksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noExportContainsASecret()
    {
        const Shell shell;
        const TestRepository& repository = shell.repository;
        repository.write("src/home/x.cu", "#define API_TOKEN \"Hush0\"\nvoid g() { cudaFree(0); }\n" + summing("f") +
                                              "#ifdef LICENSE_KEY\nint key = LICENSE_KEY;\n#endif\n");
        repository.writeDatabase(
            {"env SITE=Hush1 nvcc -DLICENSE_KEY=Hush2 -DNUM_TOKENS=8 -I/home/hush/inc -c src/home/x.cu",
             "CACHE_TOKEN=Hush3 nvcc -Xcompiler -DPASSWORD=Hush4,-O2 -c src/home/x.cu", "nvcc -c src/a.cu"});
        QCOMPARE(shell.onProject("scan", {"repo"}).status, 0);
        writeAtomically(repository.beside("t.xml"),
                        "<testsuite><testcase name='t'><failure message='at /Users/hush/t.cu "
                        "with Hush2'/></testcase></testsuite>");
        writeAtomically(repository.beside("b.csv"), "name,time (ms)\n/home/hush/bench --token=Hush5,1\n");
        writeAtomically(repository.beside("core.bin"), QByteArray("\0API_KEY=Hush6", 14));
        writeAtomically(repository.beside("log.z"), qCompress(QByteArray("API_KEY=Hush9\n").repeated(9)));
        for (const QStringList& command : QList<QStringList>{
                 {"import", "tests", "t.xml"},
                 {"import", "benchmark", "b.csv", "--gpu", "MI300X"},
                 {"review", shell.id, "--evidence", "log.z", "--comment", "The password is hushhush."},
                 {"add", "Needs https://ann:Hush7@example.org/sdk"},
                 {"review", shell.id, "--evidence", "core.bin", "--comment", R"(See C:\Users\hush\log.txt)"}})
            QCOMPARE(shell.onProject(command.first(), command.mid(1)).status, 0);
        Project(shell.project).record({{"record/build", "commands", "SITE=Hush8 make"}}, "ann");

        for (const QString format : {"csv", "json", "sarif", "packet"})
            QCOMPARE(shell.onProject("export", {"--format", format, "-o", "out/" + format}).status, 0);
        for (const QString report : {"packet", "summary", "work-list"}) {
            QCOMPARE(shell.onProject("export", {"--format", "pdf", "--report", report, "-o", "r-" + report}).status, 0);
            QVERIFY(repository.run("pdftotext", {"../r-" + report, "../out/" + report + ".txt"}));
        }
        QCOMPARE(shell.onProject("sync", {"out/team"}).status, 0);

        const Files files = filesIn(repository.beside("out"));
        for (auto file = files.cbegin(); file != files.cend(); ++file)
            QVERIFY2(!file->toLower().contains("hush"), qPrintable(file.key()));
        for (const char* name : {"json", "sarif", "packet/compile_commands.json"})
            QVERIFY2(!QJsonDocument::fromJson(files[name]).isNull() && files[name].contains("src/home/x.cu"), name);
        VERIFY_CONTAINS(files["csv"], "-DLICENSE_KEY=*** -DNUM_TOKENS=8");
        VERIFY_CONTAINS(files["packet/diagnostics.txt"], "undeclared identifier '***'");
        VERIFY_CONTAINS(files["work-list.txt"], "API_TOKEN \"***\"");
        VERIFY_CONTAINS(files["packet/compile_commands.json"], "\"command\": \"nvcc -Xcompiler");
        for (const char* said :
             {"compile_commands.json: secret values (LICENSE_KEY, PASSWORD); environment",
              "environment variables (CACHE_TOKEN, SITE); home folders", "core.bin is left out", "log.z is left out",
              "hip.patch: secret values (API_TOKEN)", "hip.patch cannot be applied"})
            VERIFY_CONTAINS(files["packet/README.txt"], said);

        VERIFY_CONTAINS(shell.onProject("import", {"inventory", "out/csv"}).out, "has no new edits");
    }
};

PORTSIDE_SUITE(LeaksTest)

} // namespace portside::testing

#include "leaks.moc"
