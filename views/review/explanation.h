// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/model/finding.h"

#include <QTextBrowser>

namespace portside {

/// What a finding is and why: its steps, what could replace it, and its occurrences, each a link.
class Explanation : public QTextBrowser {
    Q_OBJECT

public:
    Explanation();

    void setFinding(const Finding& finding, int occurrence);
    void setHint(const QString& hint);

Q_SIGNALS:
    void occurrenceChosen(int occurrence);
    void stepChosen(const portside::Step& step);

protected:
    void changeEvent(QEvent* event) override;

private:
    void follow(const QUrl& link);
    void compose();
    QString heading(const QString& text) const;
    QString stepsHtml() const;
    QString occurrencesHtml() const;

    Finding m_finding;
    int m_occurrence = 0;
};

} // namespace portside
