// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QToolButton>

namespace portside {

/// A button that names the targets and offers a menu to change them and their ROCm version.
class TargetPicker : public QToolButton {
    Q_OBJECT

public:
    TargetPicker();

    const QStringList& targets() const { return m_targets; }
    void setTargets(const QStringList& targets);

Q_SIGNALS:
    void picked(const QStringList& targets);

private:
    void fillMenu();
    void pickFromRocminfo();
    void pick(const QStringList& targets);

    QStringList m_targets;
};

} // namespace portside
