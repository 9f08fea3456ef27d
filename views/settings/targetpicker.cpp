// SPDX-License-Identifier: GPL-3.0-or-later
#include "targetpicker.h"

#include "core/base/model/target.h"
#include "core/base/util/error.h"
#include "core/base/util/lists.h"
#include "core/source/catalog/rocminfo.h"
#include "views/common/alerts.h"

#include <QFileDialog>
#include <QMenu>

namespace portside {
namespace {

QString architectureOf(const QString& target)
{
    return target.section('@', 0, 0);
}

QString withRocmVersion(const QString& target, const QString& rocm)
{
    return Target::parse(architectureOf(target) + '@' + rocm).name();
}

} // namespace

TargetPicker::TargetPicker()
{
    setObjectName("targets");
    setAccessibleName(tr("Targets"));
    setPopupMode(InstantPopup);
    setToolButtonStyle(Qt::ToolButtonTextOnly);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &TargetPicker::fillMenu);
}

void TargetPicker::setTargets(const QStringList& targets)
{
    m_targets = targets;
    setText(tr("Target: %1").arg(targetLabels(targets)) + ' ');
}

void TargetPicker::pick(const QStringList& targets)
{
    setTargets(sortedUnique(targets));
    Q_EMIT picked(m_targets);
}

void TargetPicker::pickFromRocminfo()
{
    const QStringList paths = QFileDialog::getOpenFileNames(this, tr("Open the Saved Output of rocminfo"));
    if (paths.isEmpty())
        return;
    try {
        const RocmAgents agents = readRocminfo(paths);
        if (!agents.unknown.isEmpty())
            showError(this, tr("Skipped %1, which Portside has no data for.").arg(agents.unknown.join(", ")));
        pick(withSameRocmVersion(agents.targets, m_targets));
    } catch (const Error& error) {
        showError(this, error.message());
    }
}

void TargetPicker::fillMenu()
{
    menu()->clear();
    const QString first = m_targets.value(0);
    const QString rocm = first.contains('@') ? first.section('@', 1) : Target::defaultRocm().toString();
    for (const Target& target : Target::known()) {
        QStringList others = m_targets;
        const bool chosen =
            others.removeIf([&](const QString& name) { return architectureOf(name) == target.architecture; }) > 0;
        const QStringList toggled = chosen ? others : others + QStringList{withRocmVersion(target.architecture, rocm)};
        const QString text =
            tr("%1 · %2 · %3 lanes").arg(targetLabel(target.architecture), target.products).arg(target.wavefront);
        QAction* action = menu()->addAction(text, this, [this, toggled] { pick(toggled); });
        action->setCheckable(true);
        action->setChecked(chosen);
        action->setEnabled(!toggled.isEmpty());
    }
    menu()->addSeparator();
    menu()->addAction(tr("From rocminfo's Output…"), this, &TargetPicker::pickFromRocminfo);
    QMenu* versions = menu()->addMenu(tr("ROCm %1").arg(rocm));
    for (const QString version : {"7.2", "7.1", "7.0", "6.4", "6.3", "6.2"}) {
        QAction* action = versions->addAction(version, this, [this, version] {
            pick(mapped(m_targets, [&](const QString& target) { return withRocmVersion(target, version); }));
        });
        action->setCheckable(true);
        action->setChecked(version == rocm);
    }
}

} // namespace portside
