// SPDX-License-Identifier: GPL-3.0-or-later
#include "handoff.h"

#include "core/base/util/lists.h"
#include "core/project/export/markdown.h"
#include "workitem.h"

namespace portside {
namespace {

QString markdownOfLine(const WorkItem::Line& line)
{
    QStringList parts{"-", markdown::text(line.text)};
    if (!line.place.isEmpty())
        parts << (line.link.isEmpty() ? markdown::code(line.place)
                                      : '[' + markdown::code(line.place) + "](" + line.link + ')');
    parts.removeAll({});
    return parts.join(' ');
}

QString markdownOfItem(const WorkItem& item)
{
    QStringList paragraphs{"## " + markdown::text(item.title)};
    for (const WorkItem::Section& section : item.sections) {
        if (!section.heading.isEmpty())
            paragraphs << "### " + markdown::text(section.heading);
        if (!section.lines.isEmpty())
            paragraphs << mapped(section.lines, markdownOfLine).join('\n');
        for (const WorkItem::Code& code : section.code)
            paragraphs << markdown::block(code.text, code.language);
    }
    return paragraphs.join("\n\n") + '\n';
}

} // namespace

QByteArray markdownExport(const Snapshot& project)
{
    return mapped(openWorkItems(project), markdownOfItem).join('\n').toUtf8();
}

QString markdownOf(const Snapshot& project, const QStringList& findings)
{
    const QSet<QString> wanted(findings.begin(), findings.end());
    QList<ListedFinding> entries = project.findings();
    entries.removeIf([&](const ListedFinding& entry) { return !wanted.contains(entry.finding->id); });
    return mapped(workItemsOf(project, entries), markdownOfItem).join('\n');
}

} // namespace portside
