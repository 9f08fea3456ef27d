// SPDX-License-Identifier: GPL-3.0-or-later
#include "document.h"

#include "core/base/model/target.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/results/validation/records.h"

namespace portside {

namespace {

/// Masks each text of a block.
struct BlockMasker {
    Masker& masker;

    void operator()(QString& text) const { text = masker.text(text); }
    void operator()(Cell& cell) const { (*this)(cell.text); }
    void operator()(Heading& heading) const { (*this)(heading.text); }
    void operator()(Paragraph& paragraph) const { (*this)(paragraph.text); }
    void operator()(EndOfFirstPage& /*end*/) const {}
    void operator()(Contents& /*contents*/) const {}
    void operator()(Bar& bar) const { all(bar.label, bar.text); }
    void operator()(BarChart& chart) const { (*this)(chart.bars); }
    void operator()(Listing::Row& row) const { (*this)(row.cells); }
    void operator()(Listing& listing) const { all(listing.columns, listing.rows); }
    void operator()(Excerpt::Row& row) const { all(row.cuda, row.hip); }
    void operator()(Excerpt& excerpt) const { all(excerpt.cudaTitle, excerpt.hipTitle, excerpt.rows); }
    void operator()(Axis& axis) const { all(axis.title, axis.categories); }
    void operator()(Point& point) const { all(point.text, point.label); }
    void operator()(Series& series) const { all(series.name, series.points); }
    void operator()(Choice& choice) const { (*this)(choice.options); }
    void operator()(Chart& chart) const
    {
        all(chart.title, chart.warnings, chart.notes, chart.x, chart.y, chart.series, chart.table, chart.choices,
            chart.whyEmpty);
    }
    template <typename Item>
    void operator()(QList<Item>& items) const
    {
        for (Item& item : items)
            (*this)(item);
    }
    void all(auto&... parts) const { ((*this)(parts), ...); }
};

} // namespace

Document::Document(const Message& title, const Snapshot& project)
    : masker(project.scan, project.log), title(title.text()), subject(project.name)
{
    const auto cover = [&](const QString& item) {
        return project.log.valueOf(Record::cover().subject, item).simplified();
    };
    subject = cover("title").isEmpty() ? subject : cover("title");
    author = cover("author");
    organisation = cover("organisation");
    const ScanInfo& info = project.scan.info;
    const QString commit = info.commit.isEmpty() ? Message::tr("Unknown (no git commit was found)").text()
                           : info.dirty          ? Message::tr("%1, with uncommitted changes").with(info.commit).text()
                                                 : info.commit;
    const QString today = QDate::currentDate().toString(Qt::ISODate);
    facts = {{Message::tr("Commit").text(), commit},
             {Message::tr("Target").text(), targetLabels(info.targets)},
             {Message::tr("Date").text(), Message::tr("%1, from the scan of %2")
                                              .with(today, info.time.toLocalTime().date().toString(Qt::ISODate))
                                              .text()}};
    QStringList parts{project.name, this->title, info.commit.left(10), targetLabels(info.targets), today};
    if (!project.filter.isEmpty()) {
        facts.append({Message::tr("Filtered").text(),
                      Message::tr("%1\nOnly the findings that match this filter are listed and counted.")
                          .with(project.filter)
                          .text()});
        parts.prepend(Message::tr("Filtered").text());
    }
    parts.removeAll({});
    footer = parts.join(" · ");
}

void Document::table(const Listing& listing, const Message& ifEmpty, Tone tone)
{
    if (!listing.rows.isEmpty())
        blocks << listing;
    else if (!ifEmpty.isEmpty())
        say(ifEmpty, tone);
}

Document Document::masked()
{
    const BlockMasker mask{masker};
    Document copy = *this;
    mask.all(copy.subject, copy.author, copy.organisation, copy.footer);
    for (auto& fact : copy.facts)
        mask(fact.second);
    for (Block& block : copy.blocks)
        std::visit(mask, block);
    return copy;
}

const QList<ReportKind>& reportKinds()
{
    static const QList<ReportKind> all{{"packet", Message::tr("Procurement packet"), packetReport},
                                       {"summary", Message::tr("Two-page summary"), summaryReport},
                                       {"work-list", Message::tr("Work list"), workList}};
    return all;
}

QString locationText(const Finding& finding)
{
    const Occurrence first = finding.occurrences.value(0);
    const QString place = locationText(first.file, first.line);
    return finding.occurrences.size() > 1
               ? Message::tr("%1 and %2 more").with(place, finding.occurrences.size() - 1).text()
               : place;
}

QString classText(const ListedFinding& entry)
{
    const RemediationClass decided = entry.decision.remediationClass;
    return decided == RemediationClass::Unclassified
               ? Message::tr("suggested: %1").with(labelOf(entry.finding->suggestedClass)).text()
               : labelOf(decided);
}

Cell ownerCell(const Decision& decision)
{
    return decision.owner.isEmpty() ? Cell{Message::tr("nobody").text(), {}, Tone::Faint} : Cell{decision.owner};
}

Listing briefOf(Masker& masker, Listing listing, qsizetype rows, qsizetype characters)
{
    listing.rows = listing.rows.mid(0, rows);
    for (Listing::Row& row : listing.rows) {
        for (Cell& cell : row.cells) {
            cell.text = masker.text(cell.text);
            cell.text = cell.text.size() > characters ? cell.text.simplified().left(characters) + "…"
                                                      : cell.text.replace('\n', ' ');
        }
    }
    return listing;
}

Listing columnsOf(const Listing& listing, const QList<int>& positions)
{
    const auto pick = [&](const auto& all) {
        return mapped(positions, [&](int position) { return all.value(position); });
    };
    return {pick(listing.columns),
            mapped(listing.rows, [&](const Listing::Row& row) { return Listing::Row{pick(row.cells)}; })};
}

} // namespace portside
