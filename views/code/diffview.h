// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "codepane.h"
#include "core/base/model/scanresult.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QGridLayout;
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

/// Shows CUDA beside or above HIP, aligned row by row and scrolling together. A file with no change is shown once.
class DiffView : public QWidget {
    Q_OBJECT

public:
    enum class RightPane { Translation, DualBuild, Port };

    /// `Automatic` stacks the sides unless there is room for `columnsInView` of each.
    enum class Arrangement { Automatic, SideBySide, Stacked };
    static constexpr int columnsInView = 80;

    DiffView();

    void setArrangement(Arrangement arrangement);
    void setWrapping(bool wraps);
    /// The width that shows `columnsInView` of one side, or of two side by side.
    int widthFor(int sides) const;
    /// Adds a button at the top.
    void addTool(QAction* action);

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
    enum class Shape { Single, SideBySide, Stacked };

    void arrange();
    void alignRows();
    void updateTitles();
    void updateFolds();
    void unfold(int row);
    void goToRow(int row, int column = 0);

    DiffContents m_contents;
    SideBySide m_alignment;
    CodePane* m_cuda;
    CodePane* m_hip;
    QGridLayout* m_grid;
    QWidget* m_cudaHeading;
    QWidget* m_hipHeading;
    QWidget* m_tools;
    Arrangement m_arrangement = Arrangement::Automatic;
    std::optional<Shape> m_shape;
    /// Aligns the rows once both panes have their new width.
    QTimer m_afterRewrapping;
    /// Whether the cursor was moved while the panes did not yet have their size.
    bool m_followsCursor = false;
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
    /// Whether the rows have been replaced since they were last folded and aligned.
    bool m_hasNewRows = false;
    /// The line and scroll position to restore once `setMarks` has determined the folds.
    std::optional<std::pair<int, int>> m_positionToRestore;
};

} // namespace portside
