// SPDX-License-Identifier: GPL-3.0-or-later
#include "trend.h"

#include "core/base/util/lists.h"
#include "core/review/decisions/decision.h"
#include "core/review/decisions/fields.h"

namespace portside {

namespace {

constexpr qsizetype mostPoints = 40;

bool canResolveOrReopen(const Event& event)
{
    static const QStringList cannot{
        field::remediationClass, field::owner,   field::criticality, field::acceptancePath, field::revisitWhen,
        field::ticket,           field::comment, field::fix,         field::edit,           alias::field};
    return !cannot.contains(field::kindOf(event.field));
}

/// Replays the decision log, and judges each finding as the project would have at the time.
class Replay {
public:
    Replay(const ScanResult& last, const DecisionLog& log) : m_last(last), m_log(log), m_events(log.events())
    {
        // A rename is recorded just after the scan that found it, and holds for that scan too.
        for (const Event& event : std::as_const(m_events)) {
            if (field::kindOf(event.field) == alias::field)
                m_past.add(event);
        }
        m_events.removeIf(std::not_fn(canResolveOrReopen));
        std::ranges::stable_sort(m_events, {}, &Event::time);
        if (log.hasAny(field::status)) {
            for (const Finding& finding : last.findings)
                m_findings.insert(firstAliasOf(finding.subject()), &finding);
        }
    }

    /// Oldest first.
    const QList<Event>& events() const { return m_events; }

    /// The times must not decrease from call to call.
    int openAt(const QDateTime& time, const ScanFindings& scan)
    {
        for (; m_next < m_events.size() && m_events[m_next].time <= time; ++m_next)
            add(m_events[m_next]);
        int open = 0;
        for (const auto& [subject, fingerprint] : scan.fingerprints.asKeyValueRange())
            open += isResolved(subject, fingerprint, scan.number == m_last.info.number) ? 0 : 1;
        for (const QString& subject : m_past.subjectsWith(field::definition))
            open += m_past.valueOf(subject, field::definition).isEmpty() || isResolved(subject, {}, true) ? 0 : 1;
        return open;
    }

private:
    QString firstAliasOf(const QString& subject) const { return m_log.aliasesOf(subject).first(); }

    void add(const Event& event)
    {
        m_past.add(event);
        const QString name = firstAliasOf(event.subject);
        if (event.field == field::status)
            m_statuses.insert(name, event);
        // An event about anything else, such as a pinned version or a test run, may concern every finding.
        if (m_findings.contains(name))
            m_judged.remove(name);
        else
            m_judged.clear();
    }

    bool isResolved(const QString& subject, Fingerprint fingerprint, bool isOfLastScan)
    {
        const QString name = m_statuses.isEmpty() ? QString() : firstAliasOf(subject);
        const Event status = m_statuses.value(name);
        if (!resolves(parseName<Status>(status.value).value_or(Status::Open)))
            return false;
        const Finding* known = m_findings.value(name);
        // Format 1 kept only the code of earlier scans, and a finding that was added by hand is in none.
        if (fingerprint.targets.isEmpty()) {
            const QString code = fingerprint.code;
            fingerprint = known && isOfLastScan && !code.isEmpty() ? known->fingerprint : status.fingerprint;
            fingerprint.code = code.isEmpty() ? fingerprint.code : code;
        }
        if (const auto judged = m_judged.constFind(name); judged != m_judged.cend() && judged->first == fingerprint)
            return judged->second;
        Finding finding = known ? *known : Finding{.id = name};
        finding.detection = Detection::Present;
        finding.fingerprint = fingerprint;
        finding.targets = fingerprint.targets;
        return m_judged.insert(name, {fingerprint, decisionOf(finding, m_past).isResolved()})->second;
    }

    const ScanResult& m_last;
    const DecisionLog& m_log;
    QList<Event> m_events;
    qsizetype m_next = 0;
    DecisionLog m_past;
    /// These three are keyed by the first alias of a finding's subject.
    QHash<QString, const Finding*> m_findings;
    QHash<QString, Event> m_statuses;
    QHash<QString, std::pair<Fingerprint, bool>> m_judged;
};

QList<QDateTime> momentsOf(const QList<ScanFindings>& scans, const QList<Event>& events)
{
    QList<QDateTime> moments = mapped(scans, &ScanFindings::time);
    QDateTime endOfDay;
    for (const Event& event : events) {
        if (event.time <= scans.first().time || (endOfDay.isValid() && event.time <= endOfDay))
            continue;
        endOfDay = event.time.toLocalTime().date().endOfDay();
        if (endOfDay.date() < QDate::currentDate())
            moments << endOfDay;
    }
    moments = sortedUnique(moments);
    const qsizetype kept = std::min(moments.size(), mostPoints);
    QList<QDateTime> spread;
    for (qsizetype index = 0; index < kept; ++index)
        spread << moments[index * (moments.size() - 1) / std::max<qsizetype>(kept - 1, 1)];
    return spread;
}

} // namespace

Chart trendChart(const QList<ScanFindings>& scans, const ScanResult& last, const DecisionLog& log, int openNow)
{
    Chart chart{.title = Message::tr("Open findings over time").text(), .y = {.isCount = true}, .series = {{}}};
    const auto add = [&](const QString& when, int open) {
        chart.series[0].points.append({double(chart.x.categories.size()),
                                       double(open),
                                       {},
                                       when + '\n' + Message::tr("%n open finding(s)", nullptr, open).text()});
        chart.x.categories << when;
    };
    QDate lastDay;
    Replay replay(last, log);
    for (const QDateTime& time : scans.isEmpty() ? QList<QDateTime>() : momentsOf(scans, replay.events())) {
        const ScanFindings& scan =
            std::ranges::max(scans, {}, [&](const ScanFindings& each) { return each.time <= time ? each.number : 0; });
        const QDateTime local = time.toLocalTime();
        const bool isNewDay = std::exchange(lastDay, local.date()) != local.date();
        add(local.toString(isNewDay ? "yyyy-MM-dd" : "HH:mm"), replay.openAt(time, scan));
    }
    add(Message::tr("now").text(), openNow);
    return chart;
}

} // namespace portside
