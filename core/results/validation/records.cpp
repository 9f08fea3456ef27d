// SPDX-License-Identifier: GPL-3.0-or-later
#include "records.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/review/decisions/stack.h"
#include "core/review/decisions/wording.h"

#include <QRegularExpression>

namespace portside {

namespace {

using enum RecordItem::Kind;

const QString vendorPrefix = "record/vendor/";

RecordItem item(const Message& label, RecordItem::Kind kind = Lines, bool dependsOnPins = false)
{
    return {label.id, label.text(), kind, dependsOnPins};
}

QList<RecordItem> stackItems()
{
    return mapped(valuesOf<StackItem>(), [](StackItem each) { return RecordItem{nameOf(each), labelOf(each), Line}; })
           << item(Message::tr("support-matrix entry")) << item(Message::tr("checked on"), Date, true);
}

QList<RecordItem> vendorItems()
{
    return {item(Message::tr("package support")), item(Message::tr("operational boundary")),
            item(Message::tr("acceptance responsibility")), item(Message::tr("answered on"), Date)};
}

QStringList vendorsIn(const DecisionLog& log)
{
    QStringList subjects;
    for (const RecordItem& each : vendorItems()) {
        for (const QString& subject : log.subjectsWith(each.name)) {
            if (subject.startsWith(vendorPrefix) && !log.valueOf(subject, each.name).isEmpty())
                subjects << subject.mid(vendorPrefix.size());
        }
    }
    return sortedUnique(subjects);
}

QString stackUnder(const Record& record)
{
    return record.subject == stack::nvidiaSubject ? stack::nvidiaSubject : stack::subject;
}

QString checkedDate(const QString& typed, const RecordItem& item)
{
    const QDate date =
        typed.compare("today", Qt::CaseInsensitive) == 0 ? QDate::currentDate() : QDate::fromString(typed, "yyyy-M-d");
    if (!date.isValid() || date > QDate::currentDate().addDays(1))
        throw Error(
            Message::tr("%1: \"%2\" must be \"today\" or a past date, written as 2026-03-31.").with(item.label, typed));
    return date.toString(Qt::ISODate);
}

void hashFiles(Change& change, const RecordItem& item)
{
    static const QRegularExpression hashed(R"(^(sha256:)?[0-9a-f]{64}\b)", QRegularExpression::CaseInsensitiveOption);
    QStringList lines = mapped(change.value.split('\n'), [](const QString& line) { return line.trimmed(); });
    lines.removeAll({});
    if (item.kind == KeptFile && lines.size() > 1)
        throw Error(Message::tr("%1 takes one file. List the others among the artifacts.").with(item.label));
    for (QString& line : lines) {
        if (line.contains(hashed))
            continue;
        const QByteArray bytes = readBytes(line, item.kind == KeptFile ? qint64{64} << 20 : qint64{8} << 30);
        const QString sha256 = sha256Of(bytes);
        if (item.kind == KeptFile)
            change.attachment = {sha256, bytes};
        line = sha256 + "  " + fileNameOf(line);
    }
    change.value = lines.join('\n');
}

} // namespace

QList<Record> Record::allIn(const DecisionLog& log)
{
    const QList<Record> fixed{
        {"amd-stack", Message::tr("AMD stack").text(), stack::subject, stackItems()},
        {"nvidia-stack", Message::tr("NVIDIA stack").text(), stack::nvidiaSubject, stackItems()},
        {"build",
         Message::tr("Build record").text(),
         "record/build",
         {item(Message::tr("commands")), item(Message::tr("lockfile"), KeptFile), item(Message::tr("environment")),
          item(Message::tr("artifacts"), Files, true)}},
        {"operations",
         Message::tr("Operating plan").text(),
         "record/operations",
         {item(Message::tr("containers")), item(Message::tr("scheduling")), item(Message::tr("monitoring")),
          item(Message::tr("offline installation")), item(Message::tr("recovery")), item(Message::tr("rollback"))}}};
    return fixed + mapped(vendorsIn(log), [&](const QString& vendor) { return answersOf(vendor, log); }) +
           QList{cover()};
}

Record Record::cover()
{
    return {"report",
            Message::tr("Title and recommendation").text(),
            "record/report",
            {item(Message::tr("title"), Line), item(Message::tr("organisation"), Line),
             item(Message::tr("author"), Line), item(Message::tr("recommendation"))}};
}

Record Record::answersOf(const QString& vendor, const DecisionLog& log)
{
    QString name = vendor.simplified();
    // Two people may each have started the same vendor in their own spelling, and both records are kept.
    const QStringList vendors = vendorsIn(log);
    for (const QString& known : vendors.contains(name) ? QStringList() : vendors)
        name = known.compare(name, Qt::CaseInsensitive) == 0 ? known : name;
    if (name.isEmpty())
        throw Error(Message::tr("A vendor needs a name."));
    return {"vendor", Message::tr("Answers of %1").with(name).text(), vendorPrefix + name, vendorItems()};
}

QString Record::vendor() const
{
    return subject.startsWith(vendorPrefix) ? subject.mid(vendorPrefix.size()) : QString();
}

const RecordItem& Record::itemNamed(const QString& typed) const
{
    const QByteArrayList names = mapped(items, [](const RecordItem& each) { return each.name.toUtf8(); });
    return items[requireName(mapped(names, &QByteArray::constData), typed, title)];
}

QList<RecordEntry> Record::entriesIn(const DecisionLog& log) const
{
    const QMap<QString, QList<Event>> heads = log.headsOf(subject);
    return mapped(items, [&](const RecordItem& each) {
        const QList<Event> versions = heads.value(each.name);
        RecordEntry entry{each, versions.value(0)};
        if (isConflict(versions))
            entry.doubt = Message::tr("In conflict: %1.").with(conflictText(versions));
        else if (!entry.event.value.isEmpty() && each.dependsOnPins)
            entry.doubt = stack::changeSince(entry.event.fingerprint.pins, log, stackUnder(*this));
        return entry;
    });
}

QList<Change> Record::fill(const QMap<QString, QString>& typed, const DecisionLog& log) const
{
    QMap<QString, QString> pins = stack::pinsIn(log, stackUnder(*this));
    for (auto value = typed.begin(); value != typed.end(); ++value) {
        if (itemNamed(value.key()).kind == Line)
            pins.insert(itemNamed(value.key()).name, value->trimmed());
    }
    pins.removeIf([](const auto& pin) { return pin.value().isEmpty(); });
    return mapped(typed.keys(), [&](const QString& name) {
        const RecordItem& each = itemNamed(name);
        Change change{subject, each.name, typed[name].trimmed()};
        if (each.kind == Date && !change.value.isEmpty())
            change.value = checkedDate(change.value, each);
        if (each.kind == Files || each.kind == KeptFile)
            hashFiles(change, each);
        if (each.dependsOnPins)
            change.fingerprint.pins = pins;
        return change;
    });
}

} // namespace portside
