// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/rules/rules.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace portside::testing {
namespace {

QStringList caseNames()
{
    return QDir(sourcePath("tests/cases")).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
}

QJsonObject expectationsOf(const QString& name)
{
    return QJsonDocument::fromJson(readBytes(sourcePath("tests/cases/" + name + "/case.json"))).object();
}

/// Each as `RULE at FILE:LINE`.
QSet<QString> occurrencesIn(const QJsonObject& rules)
{
    QSet<QString> occurrences;
    for (const QString& rule : rules.keys()) {
        for (const QString& file : rules[rule].toObject().keys()) {
            for (const QJsonValue line : rules[rule][file].toArray())
                occurrences << QString("%1 at %2:%3").arg(rule, file).arg(line.toInt());
        }
    }
    return occurrences;
}

QStringList findingFaults(const ScanResult& scan, const QSet<QString>& expected)
{
    QSet<QString> found;
    for (const Finding& finding : scan.findings) {
        for (const Occurrence& occurrence : finding.occurrences)
            found << QString("%1 at %2:%3").arg(finding.rule, occurrence.file).arg(occurrence.line);
    }
    return sortedUnique(mapped(expected - found, [](const QString& each) -> QString { return "missed " + each; }) +
                        mapped(found - expected, [](const QString& each) -> QString { return "false " + each; }));
}

QStringList translationFaults(const TestRepository& repository, const ScanResult& scan, const QJsonObject& files,
                              bool wanted)
{
    QStringList faults;
    for (const QString& file : files.keys()) {
        for (const QString& piece : files[file].toVariant().toStringList()) {
            if (repository.translated(scan, file).contains(piece.toUtf8()) != wanted)
                faults << file + (wanted ? " lacks " : " holds ") + piece;
        }
    }
    return faults;
}

} // namespace

class CasesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void meetsExpectations_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("withToolkit");
        for (const QString& name : caseNames()) {
            QTest::newRow(qPrintable(name)) << name << true;
            QTest::newRow(qPrintable(name + " without toolkit")) << name << false;
        }
    }

    void meetsExpectations()
    {
        QFETCH(QString, name);
        QFETCH(bool, withToolkit);
        if (withToolkit && !hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        const QJsonObject expected = expectationsOf(name);
        const QStringList mustParse = expected["parsed"].toVariant().toStringList();
        Files files = filesIn(sourcePath("tests/cases/" + name));
        files.remove("case.json");
        const TestRepository repository(files);
        if (files.contains("compile_commands.json"))
            repository.write("compile_commands.json",
                             files["compile_commands.json"].replace("@ROOT@", repository.root().toUtf8()));
        else if (!mustParse.isEmpty())
            repository.writeDatabase(
                mapped(mustParse, [](const QString& file) { return "nvcc -std=c++17 -arch=sm_80 -c " + file; }));

        const ScanResult scan = withToolkit ? *scanRepository({.repository = repository.root()}) : repository.scan();

        const QStringList faults =
            findingFaults(
                scan,
                occurrencesIn(expected["findings"].toObject()) +
                    occurrencesIn(expected[withToolkit ? "only_with_toolkit" : "only_without_toolkit"].toObject())) +
            translationFaults(repository, scan, expected["translation_contains"].toObject(), true) +
            translationFaults(repository, scan, expected["translation_lacks"].toObject(), false);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
        for (const QString& file : mustParse)
            QCOMPARE(nameOf(scan.files[file].state), withToolkit ? "parsed" : "partial");
    }

    void everyRuleHasHelpAndACase()
    {
        QStringList tested;
        for (const QString& name : caseNames())
            tested += expectationsOf(name)["findings"].toObject().keys() +
                      expectationsOf(name)["only_with_toolkit"].toObject().keys();
        for (const Rule& rule : allRules()) {
            QVERIFY2(tested.contains(rule.id), qPrintable(rule.id));
            for (const char* part :
                 {"**What breaks.**", "**Where.**", "**Fix.**", "**Evidence that closes it.**", "**Source.**"})
                QVERIFY2(ruleHelp(rule.id).contains(part), qPrintable(rule.id + " lacks " + part));
        }
    }
};

PORTSIDE_SUITE(CasesTest)

} // namespace portside::testing

#include "cases.moc"
