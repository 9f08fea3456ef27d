// SPDX-License-Identifier: GPL-3.0-or-later
#include "findingcharts.h"

#include "core/base/util/lists.h"
#include "tally.h"

namespace portside {
namespace {

/// A bar's label, and the filter term that selects its findings.
using Category = std::pair<QString, QString>;

BarChart chartBy(const Message& title, const QList<ListedFinding>& entries,
                 const std::function<QList<Category>(const ListedFinding&)>& categoriesOf)
{
    constexpr qsizetype mostBars = 7;
    QMap<Category, std::pair<qsizetype, qsizetype>> counts;
    qsizetype longest = 0;
    for (const ListedFinding& entry : entries) {
        for (const Category& category : categoriesOf(entry)) {
            auto& [forPeople, handled] = counts[category];
            ++(isTranslated(*entry.finding, entry.decision) ? handled : forPeople);
            longest = std::max(longest, forPeople + handled);
        }
    }
    QList<Category> order = counts.keys();
    std::ranges::stable_sort(order, std::greater(), [&](const Category& each) { return counts.value(each); });
    BarChart chart{title.text()};
    for (const Category& category : order.mid(0, order.size() > mostBars ? mostBars - 1 : mostBars)) {
        const auto [forPeople, handled] = counts.value(category);
        chart.bars.append({category.first,
                           {{forPeople, Tone::Plain}, {handled, Tone::Faint}},
                           longest,
                           QString::number(forPeople) + (handled > 0 ? QString(" + %1").arg(handled) : QString()),
                           "findings:" + filters::open + ' ' + category.second.trimmed()});
    }
    if (const qsizetype more = order.size() - chart.bars.size(); more > 0)
        chart.bars.append({.label = Message::tr("and %1 more").with(more).text(), .link = "findings:" + filters::open});
    return chart;
}

QStringList foldersOf(const QStringList& files, int depth)
{
    return sortedUnique(mapped(files, [depth](const QString& file) { return file.section('/', 0, depth); }));
}

// A project with nearly all its code in src/ is shown by what is inside that folder.
int tellingDepthOf(const QList<ListedFinding>& entries)
{
    constexpr int deepest = 3;
    QSet<QString> nested;
    for (const ListedFinding& entry : entries) {
        for (const Occurrence& each : entry.finding->occurrences) {
            if (each.file.contains('/'))
                nested << each.file;
        }
    }
    int depth = 0;
    while (depth < deepest && foldersOf(nested.values(), depth).size() == 1)
        ++depth;
    return depth;
}

} // namespace

QList<BarChart> findingChartsOf(const Snapshot& project)
{
    const QList<ListedFinding> entries = project.findings(filters::open);
    const auto classOf = [](const ListedFinding& entry) -> QList<Category> {
        const RemediationClass decided = entry.decision.remediationClass;
        const RemediationClass suggested = entry.finding->suggestedClass;
        if (decided != RemediationClass::Unclassified)
            return {{labelOf(decided), termFor("class", decided)}};
        return {{Message::tr("%1?").with(labelOf(suggested)).text(),
                 termFor("class", decided) + termFor("suggested", suggested)}};
    };
    const Team team(project.log);
    const auto ownerOf = [&](const ListedFinding& entry) -> QList<Category> {
        if (entry.decision.owner.isEmpty())
            return {{Message::tr("nobody").text(), filters::unowned}};
        const QString name = team.nameFor({entry.decision.owner});
        return {{name, Query::with({}, "owner", {name})}};
    };
    const auto placesOf = [depth = tellingDepthOf(entries)](const ListedFinding& entry) {
        return mapped(foldersOf(entry.finding->files(), depth),
                      [](const QString& folder) { return Category{folder, Query::with({}, "path", {'/' + folder})}; });
    };
    if (entries.isEmpty())
        return {};
    return {chartBy(Message::tr("By class"), entries, classOf), chartBy(Message::tr("By owner"), entries, ownerOf),
            chartBy(Message::tr("By folder"), entries, placesOf)};
}

} // namespace portside
