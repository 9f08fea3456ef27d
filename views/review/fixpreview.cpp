// SPDX-License-Identifier: GPL-3.0-or-later
#include "fixpreview.h"

#include "core/base/model/lineindex.h"
#include "core/base/util/files.h"
#include "core/porting/translate/hunk.h"
#include "core/review/decisions/decision.h"
#include "core/source/lexer/edits.h"
#include "views/common/richtext.h"
#include "views/common/theme.h"

#include <QUrl>

namespace portside {
namespace {

QString codeBlock(const QString& sign, const QString& code, const QColor& tint)
{
    constexpr qsizetype mostLines = 6;
    const QStringList all = code.split('\n');
    QStringList lines;
    for (const QString& line : all.mid(0, mostLines))
        lines << sign + ' ' + html::code(line.trimmed());
    if (all.size() > mostLines)
        lines << html::text(FixPreview::tr("%n more line(s)", nullptr, int(all.size() - mostLines)));
    return QString("<p style=\"margin: 0; background-color: %1\"><small>%2</small></p>")
        .arg(tint.name(), lines.join("<br>"));
}

// Adds the insertions at the very start and end of a hunk, which the hunk itself leaves out.
QString withInsertionsAround(const Hunk& hunk, const QList<Edit>& edits)
{
    const auto insertedAt = [&](int offset) {
        const auto edit = std::ranges::find(edits, Range{offset, offset}, &Edit::range);
        return edit == edits.end() ? QString() : QString::fromUtf8(edit->replacement).remove('\r');
    };
    return insertedAt(hunk.range.begin) + hunk.hip + (hunk.range.size() > 0 ? insertedAt(hunk.range.end) : QString());
}

} // namespace

FixPreview::FixPreview(const Finding& finding, std::shared_ptr<const ScanResult> scan, const DecisionLog& log)
    : m_scan(std::move(scan)), m_fixes(fixesOf(finding, *m_scan, log))
{
    for (const Finding& other : isEmpty() ? QList<Finding>() : m_scan->findings) {
        if (other.key == finding.key && other.id != finding.id && other.failsAs == Failure::SilentlyWrong &&
            isPending(other, decisionOf(other, log)) && !decisionOf(other, log).isHandled)
            m_stillWrong.append(other.title.text());
    }
}

QString FixPreview::toHtml(const QPalette& palette) const
{
    QString text;
    QSet<QString> shown;
    const QList<ReviewedFix> allParts = withAllParts(m_fixes, *m_scan);
    for (const ReviewedFix& fix : m_fixes) {
        // A fix that spans files is shown by the edits at this finding.
        if (shown.contains(fix.field))
            continue;
        shown << fix.field;
        text += html::paragraph(html::text(fix.fix.title.text())) + linesHtml(fix, palette);
        if (const int others = int(std::ranges::count(allParts, fix.field, &ReviewedFix::field)) - 1; others > 0)
            text += html::paragraph(
                html::colored(tr("It also changes %n other file(s)", nullptr, others), colorOf(Hue::Grey, palette)));
        text += html::paragraph(actionsHtml(fix, palette));
    }
    for (const QString& title : m_stillWrong)
        text += html::paragraph(
            html::colored(tr("Still silently wrong after this fix: %1").arg(title), colorOf(Hue::Red, palette)));
    return text;
}

QString FixPreview::linesHtml(const ReviewedFix& fix, const QPalette& palette) const
{
    constexpr int mostShown = 4;
    const FileRecord file = m_scan->files.value(fix.fix.file);
    const QByteArray source = m_scan->texts.value(file.hash);
    const LineIndex lines(source);
    const QList<Edit> edits = overlaid(file.edits, fix.fix.edits);
    const QColor faint = colorOf(Hue::Grey, palette);

    QString text;
    int shown = 0;
    int lastShownLine = 0;
    for (qsizetype index = 0; index < fix.fix.edits.size(); ++index) {
        const int line = lines.lineOf(fix.fix.edits[index].range.begin);
        if (line <= lastShownLine)
            continue;
        if (++shown > mostShown)
            return text + html::paragraph(html::colored(
                              tr("%n more edit(s) like these", nullptr, int(fix.fix.edits.size() - index)), faint));
        const Hunk hunk = hunkAt(source, edits, line, line);
        lastShownLine = hunk.lastLine;
        text += "<p style=\"margin: 3px 0 0 0\"><small>" + html::colored(shortLocationText(file.path, line), faint) +
                "</small></p>" + codeBlock("−", hunk.cuda, tintOf(Hue::Red, palette, 0.12F)) +
                codeBlock("+", withInsertionsAround(hunk, fix.fix.edits), tintOf(Hue::Green, palette, 0.16F));
    }
    return text;
}

QString FixPreview::actionsHtml(const ReviewedFix& fix, const QPalette& palette)
{
    const auto link = [&](const QString& text, const QString& value) {
        return html::link(text, "decide:" + fix.field + '#' + value);
    };
    const auto state = [&](const QString& text, Hue hue) {
        return "<b>" + html::colored(text, colorOf(hue, palette)) + "</b> · ";
    };
    const QString accept = link(tr("Accept (A)"), nameOf(FixState::Accepted));
    const QString reject = link(tr("Reject (R)"), nameOf(FixState::Rejected));
    switch (fix.state) {
    case FixState::Offered: return accept + " · " + reject;
    case FixState::Accepted:
        return state(tr("In the diff"), Hue::Green) + (fix.isOwn() ? link(tr("Remove"), {}) : reject);
    case FixState::Rejected: return state(tr("Rejected"), Hue::Grey) + accept;
    case FixState::Stale: break;
    }
    const QString why =
        fix.isMasked
            ? tr("Not applied: the sync masked a secret or a home folder in it, so only its author has it whole")
            : tr("Stale: its code has changed, so it is not applied");
    return state(why, Hue::Amber) + link(tr("Remove"), {});
}

std::optional<std::pair<QString, QString>> FixPreview::decisionAt(const QUrl& link)
{
    return link.scheme() == "decide" ? std::optional(std::pair(link.path(), link.fragment())) : std::nullopt;
}

} // namespace portside
