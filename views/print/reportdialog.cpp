// SPDX-License-Identifier: GPL-3.0-or-later
#include "reportdialog.h"

#include "core/base/util/error.h"
#include "core/base/util/freeing.h"
#include "core/review/query/load.h"
#include "views/common/formdialog.h"
#include "views/common/notice.h"
#include "views/common/richtext.h"

#include "views/evidence/recorddialog.h"
#include <QAbstractScrollArea>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>

namespace portside {

/// Paints only the visible pages, so that a long report scrolls smoothly.
class ReportDialog::Preview : public QAbstractScrollArea {
public:
    explicit Preview(const Pages& pages) : m_pages(pages)
    {
        setAccessibleName(ReportDialog::tr("Preview"));
        viewport()->setBackgroundRole(QPalette::Dark);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    }

    void fitPages()
    {
        verticalScrollBar()->setRange(0, std::max(0, int(m_pages.pages.size() * pitch()) + gap - viewport()->height()));
        verticalScrollBar()->setPageStep(viewport()->height());
        verticalScrollBar()->setSingleStep(40);
        viewport()->update();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitPages(); }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        const qreal down = event->position().y() + verticalScrollBar()->value() - gap;
        const auto index = qsizetype(down / pitch());
        const QPointF onPage =
            QPointF(event->position().x() - (viewport()->width() - m_pages.size().width() * scale()) / 2,
                    down - index * pitch()) /
            scale();
        for (const LinkMark& link : m_pages.pages.value(index).links) {
            if (const auto anchor = m_pages.anchors.constFind(link.target);
                link.area.contains(onPage) && anchor != m_pages.anchors.constEnd())
                verticalScrollBar()->setValue(int(anchor->page * pitch() + anchor->y * scale()));
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QSizeF size = QSizeF(m_pages.size()) * scale();
        const int scrolled = verticalScrollBar()->value();
        for (auto index = qsizetype(scrolled / pitch());
             index < m_pages.pages.size() && index * pitch() < scrolled + viewport()->height(); ++index) {
            const QPoint corner(int((viewport()->width() - size.width()) / 2), int(gap + index * pitch()) - scrolled);
            QPainter(viewport()).fillRect(QRectF(corner, size), Qt::white);
            paintPage(m_pages.pages[index], viewport(),
                      QTransform::fromTranslate(corner.x(), corner.y()).scale(scale(), scale()));
        }
    }

private:
    static constexpr int gap = 14;

    qreal scale() const
    {
        return std::clamp((viewport()->width() - 2.0 * gap) / std::max(1, m_pages.size().width()), 0.2, 1.0);
    }
    qreal pitch() const { return m_pages.size().height() * scale() + gap; }

    const Pages& m_pages;
};

ReportDialog::ReportDialog(Session& session, Snapshot project, const QString& filter, QWidget* parent)
    : QDialog(parent), m_session(session), m_project(std::move(project)), m_kind(new QComboBox), m_paper(new QComboBox),
      m_filter(new QComboBox), m_count(plainLabel()), m_problem(new Notice(Hue::Red)), m_preview(new Preview(m_pages))
{
    setWindowTitle(tr("Reports"));
    m_kind->addItems(mapped(reportKinds(), [](const ReportKind& kind) { return kind.label.text(); }));
    for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter})
        m_paper->addItem(paper == QPageSize::A4 ? "A4" : "Letter", paper);
    m_paper->setCurrentIndex(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);
    m_filter->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_filter->addItem(tr("All"), QString());
    if (!filter.trimmed().isEmpty())
        m_filter->addItem(tr("The current filter: %1").arg(filter), filter);
    m_background.setMaxThreadCount(1);
    offerOwners();

    auto* choices = new QWidget;
    auto* row = new QHBoxLayout(choices);
    row->setContentsMargins(0, 0, 0, 0);
    for (const auto& [text, box] :
         {std::pair(tr("&Report"), m_kind), {tr("&Findings"), m_filter}, {tr("P&aper"), m_paper}}) {
        QLabel* label = plainLabel(text);
        label->setBuddy(box);
        row->addWidget(label);
        row->addWidget(box, box == m_filter ? 1 : 0);
        connect(box, &QComboBox::currentIndexChanged, this, &ReportDialog::typesetAgain);
    }
    row->addWidget(m_count);
    QDialogButtonBox* buttons = layOutWithClose(*this, {choices, m_problem, m_preview});
    QPushButton* cover = buttons->addButton(tr("&Title and Recommendation…"), QDialogButtonBox::ResetRole);
    cover->setObjectName("cover");
    connect(cover, &QPushButton::clicked, this, [this] {
        if (const QList<Change> changes = askToFill(Record::cover(), m_project.log, this); !changes.isEmpty()) {
            Q_EMIT coverEdited(changes);
            m_session.afterEdits(this, [this] {
                m_project.log = m_session.log();
                typesetAgain();
            });
        }
    });
    m_savePacket = buttons->addButton(tr("Save Packet F&older…"), QDialogButtonBox::ActionRole);
    m_savePdf = buttons->addButton(tr("&Save PDF…"), QDialogButtonBox::ActionRole);
    m_savePdf->setDefault(true);
    connect(m_savePdf, &QPushButton::clicked, this, [this] {
        QFileDialog dialog(this, tr("Save PDF"), suggestedPath(reportKinds()[m_kind->currentIndex()].name + ".pdf"),
                           tr("PDF (*.pdf)"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("pdf");
        if (dialog.exec() == QDialog::Accepted)
            savePdf(dialog.selectedFiles().first());
    });
    connect(m_savePacket, &QPushButton::clicked, this, [this] {
        const QString parent = QFileDialog::getExistingDirectory(this, tr("Choose Where to Save the Packet"),
                                                                 QFileInfo(m_session.path()).absolutePath());
        if (!parent.isEmpty())
            savePacket(parent + '/' + QFileInfo(suggestedPath("packet")).fileName());
    });
    typesetAgain();
}

ReportDialog::~ReportDialog()
{
    freeInBackground(m_pages);
}

QString ReportDialog::suggestedPath(const QString& ending) const
{
    return QFileInfo(m_session.path()).absoluteDir().filePath(m_project.name + '-' + ending);
}

void ReportDialog::offerOwners()
{
    m_background.start([this, scan = m_project.scan, log = m_project.log] {
        QMetaObject::invokeMethod(this, [this, owners = mapped(loadsOf(scan, log), &Load::owner)] {
            for (const QString& owner : owners)
                m_filter->addItem(owner.isEmpty() ? tr("Unowned") : tr("Owner: %1").arg(owner),
                                  Query::with({}, "owner", {owner.isEmpty() ? "none" : owner}));
        });
    });
}

void ReportDialog::typesetAgain()
{
    m_project.filter = m_filter->currentData().toString();
    const auto task = std::make_shared<std::packaged_task<Pages()>>(
        [project = m_project, write = reportKinds()[m_kind->currentIndex()].write,
         paper = QPageSize(m_paper->currentData().value<QPageSize::PageSizeId>())] {
            return typeset(write(project), paper);
        });
    m_typesetting = task->get_future();
    m_count->setText(tr("Typesetting…"));
    m_savePdf->setEnabled(false);
    m_savePacket->setEnabled(false);
    m_background.start([this, task] {
        (*task)();
        QMetaObject::invokeMethod(this, [this] {
            // Another report may have been chosen meanwhile.
            if (m_typesetting.valid() && m_typesetting.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
                showPages();
        });
    });
}

const Pages& ReportDialog::pages()
{
    if (m_typesetting.valid())
        showPages();
    return m_pages;
}

void ReportDialog::showPages()
{
    try {
        m_pages = std::exchange(m_typesetting, {}).get();
        m_problem->setLines({});
    } catch (const Error& error) {
        m_pages.pages.clear();
        m_problem->setLines({error.message()});
    }
    m_count->setText(tr("%n page(s)", nullptr, int(m_pages.pages.size())));
    m_savePdf->setEnabled(!m_pages.pages.isEmpty());
    m_savePacket->setEnabled(!m_pages.pages.isEmpty() && m_kind->currentIndex() == 0);
    m_preview->verticalScrollBar()->setValue(0);
    m_preview->fitPages();
}

QByteArray ReportDialog::pdf()
{
    return pdfOf(pages(), [] { QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents); });
}

void ReportDialog::savePdf(const QString& path)
{
    m_session.exportBytes(pdf(), path);
    accept();
}

void ReportDialog::savePacket(const QString& folder)
{
    m_session.exportPacket(m_project, pdf(), folder);
    accept();
}

} // namespace portside
