// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "preparedpatch.h"

#include <QObject>

namespace portside {

class Session;

/// The dual-build patch of a session's scan and accepted fixes. It is made in the background, and only on demand.
class LiveDualBuild : public QObject {
    Q_OBJECT

public:
    explicit LiveDualBuild(Session& session);

    /// Null until the patch of the current scan is ready. While fixes change, it is the last one that was made.
    const PreparedPatch* patch();

Q_SIGNALS:
    void changed();

private:
    Session& m_session;
    std::optional<PreparedPatch> m_patch;
    /// What `m_patch` was made from.
    std::shared_ptr<const ScanResult> m_scan;
    QList<Fix> m_fixes;
    bool m_isPreparing = false;
};

} // namespace portside
