// SPDX-License-Identifier: GPL-3.0-or-later
#include "findbar.h"

#include "codepane.h"
#include "views/common/richtext.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QShortcut>
#include <QToolButton>

namespace portside {

FindBar::FindBar(CodePane* left, CodePane* right) : m_panes{left, right}, m_edit(new QLineEdit), m_count(plainLabel())
{
    m_edit->setObjectName("find");
    m_edit->setPlaceholderText(tr("Find on both sides"));
    m_edit->setAccessibleName(m_edit->placeholderText());
    m_count->setObjectName("matches");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 3, 6, 3);
    layout->addWidget(m_edit, 1);
    layout->addWidget(m_count);
    const auto addButton = [&](const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& run) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setToolTip(keys.first().toString(QKeySequence::NativeText));
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        layout->addWidget(button);
        connect(button, &QToolButton::clicked, this, run);
        for (const QKeySequence& key : keys)
            new QShortcut(key, m_edit, this, run, Qt::WidgetShortcut);
    };
    addButton(tr("Previous"), {Qt::SHIFT | Qt::Key_Return}, [this] { step(-1); });
    addButton(tr("Next"), {Qt::Key_Return, Qt::Key_Enter}, [this] { step(1); });
    addButton(tr("Close"), {Qt::Key_Escape}, [this] { dismiss(); });
    connect(m_edit, &QLineEdit::textChanged, this, [this] {
        refresh();
        step(1);
    });
    hide();
}

void FindBar::open()
{
    const QString selected = m_panes[m_panes[1]->hasFocus() ? 1 : 0]->textCursor().selectedText();
    show();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_edit->setText(selected);
    refresh();
    m_edit->setFocus();
    m_edit->selectAll();
}

void FindBar::dismiss()
{
    m_panes[size_t(m_matches.value(m_current).side)]->setFocus();
    hide();
    refresh();
}

void FindBar::refresh()
{
    const QString wanted = isHidden() ? QString() : m_edit->text();
    const Qt::CaseSensitivity sensitivity = wanted == wanted.toLower() ? Qt::CaseInsensitive : Qt::CaseSensitive;
    m_matches.clear();
    m_current = -1;
    for (int side = 0; side < (m_panes[1]->isHidden() ? 1 : 2); ++side) {
        m_panes[size_t(side)]->setSearchText(wanted, sensitivity);
        for (QTextBlock block = m_panes[size_t(side)]->document()->begin(); !wanted.isEmpty() && block.isValid();
             block = block.next()) {
            for (const int column : columnsOf(wanted, block.text(), sensitivity))
                m_matches.append({block.blockNumber(), side, column});
        }
    }
    std::ranges::sort(m_matches);
    m_count->setText(wanted.isEmpty() ? QString() : tr("%n match(es)", nullptr, int(m_matches.size())));
}

void FindBar::step(int direction)
{
    if (isHidden())
        open();
    if (m_matches.isEmpty())
        return;
    const int row = m_panes[0]->currentRow();
    if (m_current >= 0 && m_matches[m_current].row == row)
        choose(m_current + direction);
    else
        choose(std::ranges::lower_bound(m_matches, row, {}, &Match::row) - m_matches.begin() + std::min(direction, 0));
}

void FindBar::choose(qsizetype index)
{
    m_current = (index + m_matches.size()) % m_matches.size();
    const Match match = m_matches[m_current];
    Q_EMIT rowNeeded(match.row);
    m_panes[size_t(1 - match.side)]->goToRow(match.row);
    m_panes[size_t(match.side)]->goToRow(match.row, match.column, int(m_edit->text().size()));
    m_count->setText(tr("%1 of %2").arg(m_current + 1).arg(m_matches.size()));
}

} // namespace portside
