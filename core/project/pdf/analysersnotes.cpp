// SPDX-License-Identifier: GPL-3.0-or-later
#include "document.h"

#include "core/base/model/terms.h"
#include "core/base/util/lists.h"
#include "core/project/export/summary.h"
#include "core/project/status/simulationstatus.h"

namespace portside {
namespace {

/// Paths that share a reason are listed in one table, with the reason as its heading.
void addPaths(Document& document, const Message& title, const QMap<QString, QStringList>& pathsByReason)
{
    document.heading(title, 2);
    Listing singles{columnTitles(Message::tr("Path|Reason"))};
    for (auto each = pathsByReason.begin(); each != pathsByReason.end(); ++each) {
        if (each->size() == 1)
            singles.rows.append({{{each->first()}, {each.key()}}});
        else
            document.table(
                {{Message::tr("%1 × %2").with(each->size(), document.masker.text(each.key()).left(400)).text()},
                 mapped(sortedUnique(*each), [](const QString& path) { return Listing::Row{{{path}}}; })});
    }
    document.table(singles, pathsByReason.isEmpty() ? Message::tr("None.") : Message());
}

} // namespace

void addAnalysersNotes(Document& document, const Snapshot& project)
{
    constexpr qsizetype mostNotes = 10;
    const ScanResult& scan = project.scan;
    document.heading(Message::tr("Appendix: the analyser's notes"), 1, {"part:notes"});
    document.say(Message::verbatim(
        (QStringList{countsText(scan.info.counts)} + mapped(scan.info.notes, &Message::text)).join('\n')));

    QMap<QString, QStringList> units;
    for (const Unit& unit : scan.units) {
        if (unit.isRequired && unit.state != UnitState::Parsed)
            units[labelOf(unit.state) + ". " + mapped(unit.reasons, &Message::text).join(' ')] << unit.file;
    }
    addPaths(document, Message::tr("Units that were not fully examined"), units);
    const auto isTokensOnly = [](const FileRecord& file) {
        return file.kind == FileKind::Source && file.state == UnitState::Lexical;
    };
    if (const auto count = std::ranges::count_if(scan.files, isTokensOnly); count > 0)
        document.say(Message::tr("Clang did not parse %n source or header file(s), so only tokens were examined there.",
                                 nullptr, count));
    QMap<QString, QStringList> specialPaths;
    for (const SpecialPath& specialPath : scan.specialPaths)
        specialPaths[labelOf(specialPath.kind) + ". " + specialPath.reason.text()] << specialPath.path;
    addPaths(document, Message::tr("Special paths: generated, vendored, binary-only, unbuilt or excluded"),
             specialPaths);

    const QMap<QString, QString>& tools = project.scan.info.tools;
    document.heading(Message::tr("Tools used by the scan"), 2);
    document.table({columnTitles(Message::tr("Tool|Version")), mapped(tools.keys(), [&](const QString& tool) {
                        return Listing::Row{{{termFor(tool).text()}, recorded(tools[tool])}};
                    })});

    QStringList setups = SimulationStatus(scan, project.log).setups();
    if (setups.size() > mostNotes)
        setups = setups.first(mostNotes) << Message::tr("And %1 more.").with(setups.size() - mostNotes).text();
    if (setups.isEmpty())
        return;
    document.heading(Message::tr("How kernels were simulated"), 2);
    document.say(Message::verbatim(setups.join('\n')), Tone::Faint);
}

} // namespace portside
