// SPDX-License-Identifier: GPL-3.0-or-later
#include "explanation.h"

#include "core/base/util/lists.h"
#include "core/porting/simulate/counterexampletext.h"
#include "core/review/decisions/manualfinding.h"
#include "core/source/compiledb/sourcetree.h"

#include "core/base/util/files.h"
#include "views/common/richtext.h"
#include "views/common/theme.h"

#include "core/base/model/target.h"
#include <QScrollBar>

namespace portside {

Explanation::Explanation()
{
    setAccessibleName(tr("Explanation"));
    setFrameShape(NoFrame);

    document()->setDocumentMargin(10);
    document()->setIndentWidth(22);
    connect(this, &QTextBrowser::anchorClicked, this, &Explanation::follow);
}

void Explanation::setFinding(const Finding& finding, int occurrence, const FixPreview& fixes, const Results& results)
{
    const int scrolled = finding.id == m_finding.id ? verticalScrollBar()->value() : 0;
    m_finding = finding;
    m_fixes = fixes;
    m_results = results;
    m_occurrence = occurrence;
    compose();
    verticalScrollBar()->setValue(scrolled);
}

void Explanation::setHint(const QString& hint)
{
    m_finding = {};
    showHtml(html::text(hint));
}

void Explanation::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_finding.id.isEmpty())
        compose();
}

void Explanation::follow(const QUrl& link)
{
    const int number = link.path().toInt();
    if (const auto decision = FixPreview::decisionAt(link))
        Q_EMIT fixDecided(decision->first, decision->second);
    else if (link.scheme() == "occurrence")
        Q_EMIT occurrenceChosen(number);
    else if (link.scheme() == "finding")
        Q_EMIT findingChosen(m_results.ofCause.value(number).first);
    else if (const CompileError error = m_results.errors.value(number).error; link.scheme() == "error")
        Q_EMIT lineChosen({error.file, error.line});
    else if (const Step step = m_finding.occurrences.value(m_occurrence).steps.value(number); link.scheme() == "step")
        Q_EMIT lineChosen({step.file, step.line});
}

QString Explanation::heading(const QString& text) const
{
    return "<p style=\"margin: 10px 0 3px 0\"><b>" + html::colored(text, colorOf(Hue::Grey, palette())) + "</b></p>";
}

void Explanation::compose()
{
    const QColor faint = colorOf(Hue::Grey, palette());
    QStringList facts{m_finding.rule, labelOf(m_finding.detection), targetLabels(m_finding.targets)};
    QString text = html::paragraph("<big>" + html::bold(m_finding.title.text()) + "</big>");
    const QString failure = labelOf(m_finding.failsAs);
    if (m_results.isHandled)
        facts.prepend(tr("with plain renaming: %1").arg(failure));
    const QString state = m_results.isHandled
                              ? html::colored(tr("handled by the translation"), colorOf(Hue::Green, palette()))
                              : html::colored(failure, colorOf(hueOf(m_finding.failsAs), palette()));
    text += html::paragraph("<b>" + state + "</b>" + html::colored(" · " + facts.join(" · "), faint));
    text += portHtml() + counterexamplesHtml();
    if (m_finding.rule == ManualFinding::rule)
        text += html::paragraph(html::text(tr("Added by hand. No scan can tell whether it is still there.")));
    else
        text += stepsHtml();
    text += causeHtml() + errorsHtml() + sameResultsHtml();
    if (!m_fixes.isEmpty())
        text += heading(tr("Fix")) + m_fixes.toHtml(palette());
    if (!m_finding.proposal.isEmpty())
        text += heading(tr("On ROCm")) + html::paragraph(html::text(m_finding.proposal.text()));
    if (!m_finding.occurrences.isEmpty())
        text += occurrencesHtml();
    text +=
        html::paragraph("<small>" + html::colored(labelOf(m_finding.layer) + " · " + m_finding.id, faint) + "</small>");
    showHtml(text);
}

QString Explanation::stepsHtml() const
{
    const Occurrence occurrence = m_finding.occurrences.value(m_occurrence);
    // The advice that ends a build or deployment finding is also its proposal, and the steps of a finding that a
    // simulation raised are its counterexample.
    const QList<Message> counterexample = describeCounterexample(m_results.confirming.value(0));
    QString items;
    for (qsizetype index = 0; index < occurrence.steps.size(); ++index) {
        const Step& step = occurrence.steps[index];
        if (m_finding.proposal.text().contains(step.text.text()) || counterexample.contains(step.text))
            continue;
        const QString location = step.file.isEmpty() ? QString()
                                                     : ' ' + html::link(shortLocationText(step.file, step.line),
                                                                        QString("step:%1").arg(index));
        items += "<li style=\"margin-bottom: 3px\">" + html::text(step.text.text()) + location + "</li>";
    }
    QString text = items.isEmpty() ? QString() : heading(tr("Why")) + "<ol style=\"margin: 0\">" + items + "</ol>";
    if (occurrence.method == Method::Lexical && isSourceOrHeader(occurrence.file))
        text += html::paragraph(
            html::colored(tr("This code was not parsed with the build's own options."), colorOf(Hue::Grey, palette())));
    return text;
}

// A finding that came from the check already lists its errors as its steps.
QString Explanation::errorsHtml() const
{
    constexpr int mostShown = 3;
    if (m_results.errors.isEmpty() || !m_finding.checkedUnits.isEmpty())
        return {};
    QString text = heading(tr("Explains %n compiler error(s) on AMD", nullptr, int(m_results.errors.size())));
    for (qsizetype index = 0; index < std::min<qsizetype>(mostShown, m_results.errors.size()); ++index) {
        const CompileError& error = m_results.errors[index].error;
        text += html::paragraph(html::link(shortLocationText(error.file, error.line), QString("error:%1").arg(index)) +
                                " <small>" + html::text(error.text) + "</small>");
    }
    return text;
}

QString Explanation::counterexamplesHtml()
{
    if (m_results.confirming.isEmpty())
        return {};
    const auto summaryOf = [this](const Simulation& simulation) {
        return lineLink(simulation.definition, simulation.kernel) + ' ' + stateHtml(simulation) +
               html::colored(" · " + targetLabel(simulation.target), colorOf(Hue::Grey, palette()));
    };
    // A finding in a shared function may be confirmed in many kernels, so only one counterexample is shown in full.
    const Simulation& shown = m_results.confirming.first();
    QString text = heading(tr("Simulated counterexample")) + html::paragraph(summaryOf(shown)) +
                   counterexampleHtml(shown) +
                   html::paragraph(html::text(tr("The HIP side was %1.").arg(simulatedCodeText(shown))));
    if (const QList<Simulation> others = m_results.confirming.mid(1); !others.isEmpty())
        text += heading(tr("%n more counterexample(s), on the Kernels page", nullptr, int(others.size()))) +
                html::paragraph(mapped(others, summaryOf).join("<br>"));
    return text;
}

QString Explanation::sameResultsHtml() const
{
    const QList<Simulation>& simulations = m_results.ofItsKernels;
    const auto isSame = [](const Simulation& each) { return each.verdict.state == SimulationState::Same; };
    if (simulations.isEmpty() || !std::ranges::all_of(simulations, isSame))
        return {};
    const auto kernels = int(sortedUnique(mapped(simulations, &Simulation::kernel)).size());
    QStringList sentences{
        tr("In the %n kernel(s) with this finding, HIP gave the same results as CUDA.", nullptr, kernels),
        tr("The HIP side was %1.").arg(sortedUnique(mapped(simulations, simulatedCodeText)).join(", "))};
    const auto wasMissed = [&](const Occurrence& occurrence) {
        return std::ranges::any_of(simulations, [&](const Simulation& each) {
            return each.verdict.linesMissed.contains(SourceLine{occurrence.file, occurrence.line});
        });
    };
    if (const auto missed = std::ranges::find_if(m_finding.occurrences, wasMissed);
        missed != m_finding.occurrences.end())
        sentences << tr("The trials of a kernel never reached %1.").arg(shortLocationText(missed->file, missed->line));
    sentences << tr("This is simulated on some inputs, and is not proof.");
    if (m_results.canCloseBySimulation)
        sentences << tr("You can close the finding with it (C).");
    return heading(tr("Simulated")) +
           html::paragraph(stateHtml(simulations.first()) + ": " + html::text(sentences.join(' ')));
}

QString Explanation::portHtml() const
{
    const PortVerdict& verdict = m_results.verdict;
    if (m_results.port.isEmpty())
        return {};
    const Occurrence first = verdict.occurrences.value(0);
    const QString detail =
        verdict.occurrences.isEmpty() ? verdict.reason.text() : shortLocationText(first.file, first.line);
    const Hue hue = std::array{Hue::Red, Hue::Green, Hue::Grey}[size_t(verdict.state)];
    return html::paragraph(html::text(m_results.port + ": ") + "<b>" +
                           html::colored(labelOf(verdict.state), colorOf(hue, palette())) + "</b> " +
                           html::colored(detail, colorOf(Hue::Grey, palette())));
}

QString Explanation::causeHtml() const
{
    QStringList lines;
    for (const auto& [id, title] : m_results.ofCause)
        lines << (id == m_finding.id ? html::bold(title) : html::link(title, QString("finding:%1").arg(lines.size())));
    if (const int others = m_results.causeSize - int(lines.size()); others > 0)
        lines << html::text(tr("%n more. Shift+G gives each finding a row.", nullptr, others));
    if (lines.size() > 1 && !m_finding.causeTitle.isEmpty())
        lines.prepend(html::text(m_finding.causeTitle.text() + ':'));
    return lines.size() < 2
               ? QString()
               : heading(tr("One cause: a decision goes to all %n finding(s)", nullptr, m_results.causeSize)) +
                     html::paragraph(lines.join("<br>"));
}

// A finding for renamed APIs can have thousands of occurrences, so only those near the current one are listed.
QString Explanation::occurrencesHtml() const
{
    constexpr int page = 50;
    const int count = int(m_finding.occurrences.size());
    const int first = m_occurrence / page * page;
    const int end = std::min(count, first + page);
    const auto linkTo = [](const QString& text, int index) {
        return html::link(text, QString("occurrence:%1").arg(index));
    };

    QStringList lines;
    if (first > 0)
        lines << linkTo(tr("Earlier…"), first - 1);
    for (int index = first; index < end; ++index) {
        const Occurrence& occurrence = m_finding.occurrences[index];
        const QString location = linkTo(shortLocationText(occurrence.file, occurrence.line), index);
        lines << (index == m_occurrence ? "<b>" + location + "</b>" : location) + ' ' +
                     html::colored(occurrence.symbol, colorOf(Hue::Grey, palette()));
    }
    if (end < count)
        lines << linkTo(tr("More…"), end);
    return heading(tr("Occurrence %1 of %2, in %n file(s)", nullptr, int(m_finding.files().size()))
                       .arg(m_occurrence + 1)
                       .arg(count)) +
           html::paragraph(lines.join("<br>"));
}

} // namespace portside
