// SPDX-License-Identifier: GPL-3.0-or-later
#include "scanstatus.h"

#include "core/base/util/files.h"
#include "core/project/export/summary.h"
#include "views/common/richtext.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace portside {
namespace {

class ScanStatus : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(portside::ScanStatus)

public:
    explicit ScanStatus(Session& session)
        : m_session(session), m_text(plainLabel()), m_progress(new QProgressBar), m_cancel(new QToolButton)
    {
        m_text->setObjectName("scanStatus");
        // A long text is cut off, and does not widen the window.
        m_text->setMinimumWidth(1);
        m_progress->setFormat("%v / %m");
        m_progress->setFixedSize(12 * fontMetrics().height(), fontMetrics().height() + 2);
        m_cancel->setObjectName("cancelScan");
        m_cancel->setText(tr("Cancel"));
        m_cancel->setAutoRaise(true);
        setFixedHeight(m_cancel->sizeHint().height());
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(0, 0, 4, 0);
        layout->addWidget(m_text);
        layout->addWidget(m_progress);
        layout->addWidget(m_cancel);

        connect(m_cancel, &QToolButton::clicked, &session, &Session::cancel);
        connect(&session, &Session::checkStarted, this, &ScanStatus::showState);
        connect(&session, &Session::checkEnded, this, &ScanStatus::showState);
        connect(&session, &Session::simulationStarted, this, &ScanStatus::showState);
        connect(&session, &Session::simulationEnded, this, &ScanStatus::showState);
        connect(&session, &Session::scanStarted, this, &ScanStatus::showState);
        connect(&session, &Session::scanEnded, this, &ScanStatus::showState);
        connect(&session, &Session::changedElsewhere, this, &ScanStatus::showState);
        connect(&session, &Session::progressed, this, [this](int done, int total, const QString& file) {
            m_progress->setMaximum(total);
            m_progress->setValue(done);
            m_text->setText(fileNameOf(file));
        });
        showState();
    }

private:
    void showState()
    {
        const bool busy = m_session.isBusy();
        m_progress->setRange(0, 0);
        m_progress->setVisible(busy);
        m_cancel->setVisible(busy);
        if (m_session.isSimulating())
            m_text->setText(tr("Simulating the kernels…"));
        else if (m_session.isConfiguring())
            m_text->setText(tr("Running the project's build files…"));
        else if (busy)
            m_text->setText(m_session.isScanning() ? tr("Reading the repository…") : tr("Compiling the translation…"));
        else
            m_text->setText(m_session.scan()->info.number > 0 ? coverage() : tr("Not scanned"));
    }

    QString coverage() const
    {
        const QString partial = partialUnitsText(*m_session.scan());
        return coverageText(*m_session.scan()) + (partial.isEmpty() ? QString() : QString(" · " + partial));
    }

    Session& m_session;
    QLabel* m_text;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
};

} // namespace

QWidget* createScanStatus(Session& session)
{
    return new ScanStatus(session);
}

} // namespace portside
