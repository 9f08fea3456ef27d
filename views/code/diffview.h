// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "codepane.h"
#include "core/base/model/scanresult.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace portside {

class FindBar;
class MarkerStrip;
class Notice;

/// A file as the diff shows it.
struct DiffContents {
    QString path;
    QByteArray text;
    QList<Edit> edits;
    QList<Range> skipped;
    QList<Range> nvidiaOnly;
    /// The text beside the right pane's title: the targets, or the path of the file in the port.
    QString detail;
    QStringList notices;

    bool operator==(const DiffContents&) const = default;
};

/// Shows CUDA beside HIP, aligned row by row and scrolling together.
class DiffView : public QWidget {
    Q_OBJECT

public:
    enum class RightPane { Translation, DualBuild, Port };

    DiffView();

    /// Call `setMarks` afterwards. The scroll position is kept if the source text is unchanged.
    void setContents(const DiffContents& contents);
    const DiffContents& contents() const { return m_contents; }
    const SideBySide& alignment() const { return m_alignment; }

    /// Offers the port as a choice for the right pane. An empty name withdraws it.
    void offerPort(const QString& name);
    RightPane rightPane() const;
    void setRightPane(RightPane choice);
    /// Switches between that choice and the translation.
    void toggleRightPane(RightPane choice);

    void setMarks(const QList<Mark>& cuda, const QList<Mark>& hip);
    /// Folds the rows that are far from any change or finding.
    void setFolding(bool folds);
    FindBar& findBar() const { return *m_findBar; }

    CodePane* cudaPane() const { return m_cuda; }
    CodePane* hipPane() const { return m_hip; }

    /// The first and last CUDA line of the selection, or of the cursor, in the pane that was last used.
    std::pair<int, int> selectedLines() const;

    /// `line` and `column` are those of the CUDA side, counted from 1.
    void goToLine(int line, int column = 1);
    /// Moves to the start of the next (1) or previous (-1) run of changed rows.
    void goToChange(int direction);

Q_SIGNALS:
    void choiceChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void updateTitles();
    void updateFolds();
    void unfold(int row);
    void goToRow(int row, int column = 0);

    DiffContents m_contents;
    SideBySide m_alignment;
    CodePane* m_cuda;
    CodePane* m_hip;
    QLabel* m_cudaTitle;
    QLabel* m_hipTitle;
    QComboBox* m_choice;
    Notice* m_notice;
    MarkerStrip* m_strip;
    FindBar* m_findBar;
    bool m_isFolding = false;
    /// Tells for each row whether it has a change or a finding.
    QList<bool> m_isRowRelevant;
    /// Holds one row of each fold that the user has opened in this file.
    QList<int> m_unfolded;
    QList<Fold> m_folds;
    /// The line and scroll position to restore once `setMarks` has determined the folds.
    std::optional<std::pair<int, int>> m_positionToRestore;
};

} // namespace portside
