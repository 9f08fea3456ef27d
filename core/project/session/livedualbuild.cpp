// SPDX-License-Identifier: GPL-3.0-or-later
#include "livedualbuild.h"

#include "core/base/util/lists.h"
#include "session.h"

namespace portside {

LiveDualBuild::LiveDualBuild(Session& session) : m_session(session) {}

const PreparedPatch* LiveDualBuild::patch()
{
    const std::shared_ptr<const ScanResult> scan = m_session.scan();
    const QList<Fix> fixes = mapped(m_session.translation().applied(), &ReviewedFix::fix);
    if (!m_isPreparing && (scan != m_scan || fixes != m_fixes)) {
        m_isPreparing = true;
        m_session.preparePatch(true, this, [this, scan, fixes](const PreparedPatch& patch) {
            m_patch = patch;
            m_scan = scan;
            m_fixes = fixes;
            m_isPreparing = false;
            Q_EMIT changed();
        });
    }
    return m_patch && scan == m_scan ? &*m_patch : nullptr;
}

} // namespace portside
