// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/translate/translation.h"
#include "core/source/lexer/edits.h"
#include "tests/fuzz/seeds.h"
#include "tests/fuzz/targets.h"
#include "tests/support/fixtures.h"

#include <QRandomGenerator>

namespace portside::testing {

namespace {

template <typename Item>
Item anyOf(const QList<Item>& items, QRandomGenerator& random)
{
    return items[random.bounded(items.size())];
}

QByteArray withBytesMixed(QByteArray bytes, const QByteArray& other, QRandomGenerator& random)
{
    for (int count = random.bounded(1, 5); count > 0; --count) {
        const QByteArray piece = other.mid(random.bounded(other.size() + 1), random.bounded(40));
        bytes.replace(random.bounded(bytes.size() + 1), random.bounded(20),
                      random.bounded(4) > 0 ? piece : QByteArray(1, char(random.generate())));
    }
    return bytes;
}

/// The result is still mostly valid code, so that the rules find something in it.
QByteArray withLinesMixed(const QByteArray& source, const QByteArray& other, QRandomGenerator& random)
{
    QByteArrayList lines = source.split('\n');
    for (int count = random.bounded(4); count > 0; --count) {
        QByteArray& line = lines[random.bounded(lines.size())];
        const QByteArrayList replacements{{},
                                          line + ' ' + line,
                                          line + " /* caf\xE9 cudaFree */",
                                          '\t' + line + " \\",
                                          line + '\n' + anyOf(other.split('\n'), random),
                                          QByteArray(line).replace("(", " (\n")};
        line = anyOf(replacements, random);
    }
    return lines.join(random.bounded(4) > 0 ? "\n" : "\r\n");
}

Files translate(const Files& sources, FixChoice choice)
{
    const TestRepository repository(sources);
    const ScanResult scan = repository.scan();
    const Translation translation(scan, DecisionLog(), choice);
    Files translated;
    for (auto source = sources.begin(); source != sources.end(); ++source) {
        const QList<Edit> edits = translation.editsOf(scan.files[source.key()]);
        const EditedText edited = applyEdits(*source, edits);
        int end = 0;
        int editedEnd = 0;
        for (qsizetype index = 0; index < edits.size(); ++index) {
            const Range range = edits[index].range;
            if (range.begin < end || range.end < range.begin || range.end > source->size())
                QTest::qFail("Edits overlap in:\n" + *source, __FILE__, __LINE__);
            if (source->mid(end, range.begin - end) !=
                edited.bytes.mid(editedEnd, edited.ranges[index].begin - editedEnd))
                QTest::qFail("Text between edits has changed in:\n" + *source, __FILE__, __LINE__);
            end = range.end;
            editedEnd = edited.ranges[index].end;
        }
        if (source->mid(end) != edited.bytes.mid(editedEnd))
            QTest::qFail("Text after the last edit has changed in:\n" + *source, __FILE__, __LINE__);
        translated.insert(source.key(), edited.bytes);
    }
    return translated;
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void parsersKeepTheirInvariants_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : fuzzTargets().keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    void parsersKeepTheirInvariants()
    {
        QFETCH(QString, name);
        const FuzzTarget target = fuzzTargets()[name];
        QRandomGenerator random(1);
        QVERIFY(!target.seeds.isEmpty());
        for (int round = 0; round < 500; ++round) {
            const QByteArray input = withBytesMixed(anyOf(target.seeds, random), anyOf(target.seeds, random), random);
            QVERIFY_THROWS_NO_EXCEPTION(feed(target, input));
        }
    }

    void translationIsExactAndIdempotent_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 4; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void translationIsExactAndIdempotent()
    {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        const QByteArrayList cases = seeds::filesNamed({"*.cu"});
        Files sources;
        for (int index = 0; index < 40; ++index)
            sources.insert(QString("%1.cu").arg(index),
                           withLinesMixed(anyOf(cases, random), anyOf(cases, random), random));

        const FixChoice choice = seed % 2 == 0 ? FixChoice::All : FixChoice::None;
        const Files once = translate(sources, choice);
        QVERIFY(once != sources);
        const Files twice = translate(once, choice);
        for (const QString& name : once.keys())
            QVERIFY2(twice[name] == once[name], once[name] + "\nbecame\n" + twice[name]);
    }
};

PORTSIDE_SUITE(PropertiesTest)

} // namespace portside::testing

#include "properties.moc"
