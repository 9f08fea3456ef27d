// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/project/status/overview.h"
#include "core/review/masking/masker.h"

#include "core/project/export/excerpts.h"
#include <variant>

namespace portside {

struct Heading {
    QString text;
    /// Level 1 headings appear in the table of contents.
    int level = 1;
    /// A cell or a bar with one of these links leads here.
    QStringList anchors;
};

struct Paragraph {
    QString text;
    Tone tone = Tone::Plain;
    /// One of a heading's anchors.
    QString link;
};

/// Starts the second page, unless the text has already run on to it.
struct EndOfFirstPage {};
struct Contents {};
/// Charts that stand side by side.
using BarCharts = QList<BarChart>;

using Block = std::variant<Heading, Paragraph, Listing, Chart, BarCharts, Excerpt, Contents, EndOfFirstPage>;

/// The content of a report. All of its text is plain, and is never interpreted as markup.
struct Document {
    /// Fills in the project's name, commit, target, date and filter, and the lead's title and name.
    Document(const Message& title, const Snapshot& project);

    void heading(const Message& text, int level = 1, const QStringList& anchors = {})
    {
        blocks << Heading{text.text(), level, anchors};
    }
    void say(const Message& text, Tone tone = Tone::Plain) { blocks << Paragraph{text.text(), tone}; }
    /// Adds a table, or the text `ifEmpty` if it has no rows.
    void table(const Listing& listing, const Message& ifEmpty = {}, Tone tone = Tone::Plain);
    /// Returns a copy with secrets and home folders masked. Every report ends with this call.
    Document masked();

    /// Mask any text before shortening it, as the masker may not recognise part of a secret.
    Masker masker;
    QString title;
    QString subject;
    /// Labels and their values.
    QList<std::pair<QString, QString>> facts;
    QString footer;
    /// Who it is from, if that is recorded.
    QString author;
    QString organisation;
    QList<Block> blocks;
};

struct ReportKind {
    /// The value for `--report`.
    QString name;
    Message label;
    Document (*write)(const Snapshot& project);
};

/// Lists the reports, starting with the packet.
const QList<ReportKind>& reportKinds();

Document packetReport(const Snapshot& project);
Document summaryReport(const Snapshot& project);
Document workList(const Snapshot& project);
/// Adds what a reader who is no engineer needs to decide. With `isShort`, it shortens the lead's recommendation.
void addFirstPage(Document& document, const Snapshot& project, const Overview& overview, bool isShort);
/// Adds the packet's section on benchmarks.
void addPerformanceRecord(Document& document, const Snapshot& project);

/// Adds the packet's appendix: what the analysis says of its own limits and tools.
void addAnalysersNotes(Document& document, const Snapshot& project);

/// Returns a text such as "src/a.cu:12 and 3 more".
QString locationText(const Finding& finding);
/// Returns the decided class, or else the suggested class marked as a suggestion.
QString classText(const ListedFinding& entry);
Cell ownerCell(const Decision& decision);
/// Returns the first rows, with each cell on one line and no longer than `characters`.
Listing briefOf(Masker& masker, Listing listing, qsizetype rows, qsizetype characters);
/// Returns a listing with only the columns at these positions.
Listing columnsOf(const Listing& listing, const QList<int>& positions);

} // namespace portside
