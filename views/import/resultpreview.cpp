// SPDX-License-Identifier: GPL-3.0-or-later
#include "resultpreview.h"

#include "core/base/model/terms.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/results/readers/results.h"
#include <QCoreApplication>
#include <QLineEdit>
#include <QPointer>
#include <QThreadPool>

namespace portside {

ResultPreview::ResultPreview(const QStringList& paths, QWidget* dialog) : Notice(Hue::Blue)
{
    setParent(dialog);
    setLines({tr("Reading the files…")});
    QThreadPool::globalInstance()->start([paths, self = QPointer(this)] {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [self, supplied = read(paths)] {
            if (self) {
                self->m_supplied = supplied;
                self->describe();
            }
        });
    });
}

ResultPreview::Supplied ResultPreview::read(const QStringList& paths)
{
    constexpr qsizetype mostLines = 4;
    Supplied supplied;
    std::optional<QMap<RunField, QString>> common;
    for (const QString& path : paths) {
        try {
            for (const RunPart& part : readResults(path, readBytes(path, largestResultFile))) {
                const QStringList facts = mapped(part.fields.keys(), [&](RunField each) {
                    return QString(labelOf(each) + ' ' + part.fields[each].left(60));
                });
                supplied.lines << tr("%1 (%2) supplies %n benchmark(s).", nullptr, int(part.measurements.size()))
                                          .arg(fileNameOf(path), termFor(part.format).text()) +
                                      (facts.isEmpty() ? QString() : ' ' + tr("It records: %1.").arg(facts.join("; ")));
                if (part.measurements.isEmpty())
                    continue;
                supplied.statesScope &= !mapped(part.measurements, &Measurement::timed).contains(Timed::Unstated);
                common = common.value_or(part.fields);
                common->removeIf([&](const auto& field) { return !part.fields.contains(field.key()); });
            }
        } catch (const Error& error) {
            supplied.lines << error.message();
        }
    }
    if (const qsizetype more = supplied.lines.size() - mostLines; more > 0)
        supplied.lines = supplied.lines.first(mostLines) << tr("And %1 more.").arg(more);
    supplied.fields = common.value_or(QMap<RunField, QString>());
    return supplied;
}

void ResultPreview::watch(RunField field, QLineEdit* edit)
{
    m_edits.insert(field, edit);
    connect(edit, &QLineEdit::textChanged, this, &ResultPreview::describe);
}

void ResultPreview::describe()
{
    if (!m_supplied)
        return;
    Run run{.fields = m_supplied->fields};
    for (const auto& [field, edit] : m_edits.asKeyValueRange()) {
        if (run.fields.contains(field))
            edit->setPlaceholderText(tr("From the file: %1").arg(run.fields[field]));
        if (!edit->text().trimmed().isEmpty())
            run.fields.insert(field, edit->text());
    }
    QStringList missing = mapped(run.missingFields(), labelOf<RunField>);
    if (!m_supplied->statesScope && !run.fields.contains(RunField::Timed))
        missing.prepend(labelOf(RunField::Timed));
    setLines(
        m_supplied->lines +
        QStringList{missing.isEmpty()
                        ? tr("The run has all that a comparison needs.")
                        : tr("A comparison still needs: %1. You can also add that later.").arg(missing.join(", "))});
}

} // namespace portside
