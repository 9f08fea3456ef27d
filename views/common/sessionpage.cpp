// SPDX-License-Identifier: GPL-3.0-or-later
#include "sessionpage.h"

namespace portside {

SessionPage::SessionPage(Session& session) : m_session(session)
{
    connect(&session, &Session::scanChanged, this, &SessionPage::markOutdated);
    connect(&session, &Session::decisionsChanged, this, &SessionPage::markOutdated);
}

void SessionPage::markOutdated()
{
    m_isOutdated = !isVisible();
    if (isVisible())
        refresh();
}

void SessionPage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (std::exchange(m_isOutdated, false))
        refresh();
}

} // namespace portside
