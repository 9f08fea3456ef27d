// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace portside {

class CodePane;

/// Finds text on both sides of the diff, row by row. Capitals in the text make it heed letter case.
class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar(CodePane* left, CodePane* right);

    /// With the selected text, if there is some.
    void open();
    /// To the next (1) or previous (-1) match, around the end.
    void step(int direction);
    /// For when the panes have another text.
    void refresh();

Q_SIGNALS:
    /// Before the match is selected, so that its row can be unfolded.
    void rowNeeded(int row);

private:
    struct Match {
        int row = 0;
        int side = 0;
        int column = 0;

        auto operator<=>(const Match&) const = default;
    };

    void choose(qsizetype index);
    void dismiss();

    std::array<CodePane*, 2> m_panes;
    QLineEdit* m_edit;
    QLabel* m_count;
    QList<Match> m_matches;
    qsizetype m_current = -1;
};

} // namespace portside
