// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/porting/compile/currentchecks.h"
#include "fixpreview.h"
#include "views/simulation/simulationbrowser.h"

namespace portside {

/// Explains a finding: its steps, the ROCm replacement, its fixes and its occurrences, with links to each.
class Explanation : public SimulationBrowser {
    Q_OBJECT

public:
    Explanation();

    /// The results of the target check, the port comparison and the simulation for one finding.
    struct Results {
        QList<CurrentChecks::Attached> errors;
        /// The name of the port, or empty if there is none.
        QString port;
        PortVerdict verdict;
        /// The simulations whose counterexamples confirm or raised the finding.
        QList<Simulation> confirming;
        /// The simulations of the kernels that hold the finding, on its targets.
        QList<Simulation> ofItsKernels;
        bool canCloseBySimulation = false;
        bool isHandled = false;
        /// The ids and titles of the findings near it in its row, and how many the row has.
        QList<std::pair<QString, QString>> ofCause;
        int causeSize = 0;
    };
    void setFinding(const Finding& finding, int occurrence, const FixPreview& fixes, const Results& results);
    void setHint(const QString& hint);

Q_SIGNALS:
    void fixDecided(const QString& field, const QString& value);
    void occurrenceChosen(int occurrence);
    void findingChosen(const QString& id);

protected:
    void changeEvent(QEvent* event) override;

private:
    void follow(const QUrl& link);
    void compose();
    QString heading(const QString& text) const;
    QString causeHtml() const;
    QString stepsHtml() const;
    QString errorsHtml() const;
    QString portHtml() const;
    QString counterexamplesHtml();
    QString sameResultsHtml() const;
    QString occurrencesHtml() const;

    Finding m_finding;
    FixPreview m_fixes;
    Results m_results;
    int m_occurrence = 0;
};

} // namespace portside
