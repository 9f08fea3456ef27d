// SPDX-License-Identifier: GPL-3.0-or-later
#include "argumentlist.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "views/common/icons.h"
#include "views/common/richtext.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

namespace portside {

TypedArgument TypedArgument::of(const UserLaunch::Argument& argument)
{
    if (argument.zeros)
        return {Kind::Zeros, QString::number(*argument.zeros)};
    return argument.file.isEmpty() ? TypedArgument{Kind::Number, argument.number}
                                   : TypedArgument{Kind::File, argument.file, argument};
}

UserLaunch::Argument TypedArgument::read(const QString& folder) const
{
    const QString typed = text.trimmed();
    if (typed.isEmpty())
        throw Error(ArgumentList::tr("It has no value."));
    if (kind == Kind::Number)
        return UserLaunch::Argument::ofNumber(typed);
    if (kind == Kind::Zeros) {
        bool isWhole = false;
        const qint64 size = typed.toLongLong(&isWhole);
        if (!isWhole)
            throw Error(ArgumentList::tr("\"%1\" is not a size in bytes, such as 4096.").arg(typed));
        return UserLaunch::Argument::ofZeros(size);
    }
    if (text == supplied.file)
        return supplied;
    return UserLaunch::Argument::ofFile(typed.startsWith("~/") ? QDir::homePath() + typed.mid(1)
                                                               : joinPath(folder, typed));
}

ArgumentList::ArgumentList() : m_layout(new QVBoxLayout)
{
    auto* rows = new QWidget;
    rows->setLayout(m_layout);
    m_layout->addStretch();
    auto* area = new QScrollArea;
    area->setWidget(rows);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setMinimumHeight(13 * fontMetrics().height());
    auto* add = new QPushButton(tr("Add Argument"));
    add->setObjectName("addArgument");
    add->setAutoDefault(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(area);
    layout->addWidget(add, 0, Qt::AlignLeft);
    setFocusProxy(add);
    connect(add, &QPushButton::clicked, this, [this, area] {
        addRow({});
        QComboBox* kind = m_rows.last().kind;
        kind->setFocus();
        // The row has no position until the layout has run.
        QTimer::singleShot(0, kind, [area, kind] { area->ensureWidgetVisible(kind); });
    });
}

void ArgumentList::setArguments(const QList<TypedArgument>& arguments)
{
    for (const Row& row : std::exchange(m_rows, {}))
        delete row.value->parentWidget();
    for (const TypedArgument& argument : arguments)
        addRow(argument);
}

QList<TypedArgument> ArgumentList::arguments() const
{
    return mapped(m_rows, [](const Row& row) {
        return TypedArgument{TypedArgument::Kind(row.kind->currentIndex()), row.value->text(), row.supplied};
    });
}

void ArgumentList::addRow(const TypedArgument& argument)
{
    const Row row{plainLabel(), new QComboBox, new QLineEdit(argument.text), argument.supplied};
    row.number->setMinimumWidth(fontMetrics().horizontalAdvance("00"));
    row.kind->addItems({tr("File"), tr("Zeros"), tr("Number")});
    row.kind->setCurrentIndex(int(argument.kind));
    QAction* browse = row.value->addAction(lineIcon("attach"), QLineEdit::TrailingPosition);
    browse->setToolTip(tr("Choose a file. The project keeps a copy, with its hash."));
    connect(browse, &QAction::triggered, this, [this, value = row.value] {
        if (const QString path = QFileDialog::getOpenFileName(this); !path.isEmpty())
            value->setText(path);
    });
    const auto showKind = [kind = row.kind, value = row.value, browse] {
        const QStringList hints{tr("Raw bytes or a .npy array"), tr("The buffer's size in bytes"),
                                tr("Such as 7 or 0.5")};
        value->setPlaceholderText(hints[kind->currentIndex()]);
        browse->setVisible(kind->currentIndex() == int(TypedArgument::Kind::File));
    };
    connect(row.kind, &QComboBox::currentIndexChanged, this, showKind);
    showKind();
    auto* remove = new QToolButton;
    remove->setText(tr("Remove"));
    remove->setAutoRaise(true);

    auto* widget = new QWidget;
    auto* layout = new QHBoxLayout(widget);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(row.number);
    layout->addWidget(row.kind);
    layout->addWidget(row.value, 1);
    layout->addWidget(remove);
    connect(remove, &QToolButton::clicked, this, [this, widget] { removeRow(widget); });
    m_layout->insertWidget(int(m_rows.size()), widget);
    // New widgets join the end of the tab order, behind the dialog's buttons.
    QWidget* last = focusProxy()->previousInFocusChain();
    for (QWidget* next : QList<QWidget*>{row.kind, row.value, remove})
        setTabOrder(std::exchange(last, next), next);
    m_rows.append(row);
    renumber();
}

void ArgumentList::removeRow(QWidget* row)
{
    m_rows.removeIf([row](const Row& each) { return each.value->parentWidget() == row; });
    m_layout->removeWidget(row);
    row->hide();
    row->deleteLater();
    renumber();
}

void ArgumentList::renumber()
{
    for (qsizetype index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows.at(index);
        row.number->setText(QString::number(index));
        row.kind->setAccessibleName(tr("Kind of argument %1").arg(index));
        row.value->setAccessibleName(tr("Argument %1").arg(index));
    }
}

} // namespace portside
