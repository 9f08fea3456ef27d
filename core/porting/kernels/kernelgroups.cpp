// SPDX-License-Identifier: GPL-3.0-or-later
#include "kernelgroups.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include <QRegularExpression>

namespace portside {
namespace {

QStringList templateArgumentsOf(const Kernel& kernel)
{
    const qsizetype open =
        kernel.instantiation.indexOf('<', kernel.instantiation.startsWith(kernel.name) ? kernel.name.size() : 0);
    QStringList arguments{{}};
    int depth = 0;
    for (const QChar each : open < 0 ? QString() : kernel.instantiation.mid(open + 1).chopped(1)) {
        depth += int(QStringView(u"<({").contains(each)) - int(QStringView(u">)}").contains(each));
        if (each == ',' && depth == 0)
            arguments.emplace_back();
        else
            arguments.last() += each;
    }
    return arguments;
}

// Many kernels take one class of traits, whose own arguments are what differs. Those are compared one by one if all
// instantiations nest in the same way.
QList<QStringList> comparableArgumentsOf(const QList<Kernel>& kernels)
{
    static const QRegularExpression notPunctuation("[^<>,]");
    static const QRegularExpression punctuation("[<>,]\\s*");
    const QStringList names = mapped(kernels, &Kernel::fullName);
    if (sortedUnique(mapped(names, [](const QString& name) -> QString {
            return QString(name).remove(notPunctuation);
        })).size() > 1)
        return mapped(kernels, templateArgumentsOf);
    return mapped(names, [](const QString& name) { return name.split(punctuation, Qt::SkipEmptyParts).mid(1); });
}

/// Replaces each run of arguments that are the same in all lists by an ellipsis. The result is empty where all are.
QStringList differingArguments(const QList<QStringList>& lists)
{
    QList<QStringList> kept(lists.size());
    bool anyDiffers = false;
    const qsizetype count = std::ranges::max(mapped(lists, [](const QStringList& each) { return each.size(); }));
    for (qsizetype position = 0; position < count; ++position) {
        const QStringList values =
            mapped(lists, [&](const QStringList& each) { return each.value(position).trimmed(); });
        const bool differs = values.count(values.first()) < values.size();
        anyDiffers |= differs;
        for (qsizetype index = 0; index < lists.size(); ++index) {
            if (differs || !kept[index].endsWith("…"))
                kept[index] << (differs ? values[index] : "…");
        }
    }
    return mapped(
        kept, [&](const QStringList& each) { return anyDiffers ? QString('<' + each.join(", ") + '>') : QString(); });
}

QStringList labelsOf(const QList<Kernel>& kernels)
{
    const auto launchOf = [](const Kernel& each) {
        return each.launchFile.isEmpty() ? QString() : shortLocationText(each.launchFile, each.launchLine);
    };
    const QStringList arguments = differingArguments(comparableArgumentsOf(kernels));
    QHash<QString, QSet<QString>> launches;
    for (qsizetype index = 0; index < kernels.size(); ++index)
        launches[arguments[index]] << launchOf(kernels[index]);
    QStringList labels;
    for (qsizetype index = 0; index < kernels.size(); ++index) {
        const QString label =
            arguments[index] + ' ' + (launches[arguments[index]].size() > 1 ? launchOf(kernels[index]) : QString());
        labels << (label.trimmed().isEmpty() ? kernels[index].fullName() : label.trimmed());
    }
    return labels;
}

} // namespace

QList<KernelGroup> kernelGroupsOf(const QList<KernelFit>& fits, const QList<Simulation>& simulations)
{
    QList<KernelGroup> groups;
    std::map<std::tuple<QString, int, QString>, qsizetype> positions;
    for (int index = 0; index < fits.size(); ++index) {
        const Kernel& kernel = fits[index].kernel;
        const auto [position, isNew] = positions.try_emplace({kernel.file, kernel.line, kernel.name}, groups.size());
        (isNew ? groups.emplace_back() : groups[position->second]).fits << index;
    }
    for (KernelGroup& group : groups) {
        group.worst = group.fits.first();
        if (group.fits.size() == 1)
            continue;
        group.labels = labelsOf(mapped(group.fits, [&](int index) { return fits[index].kernel; }));
        group.worst = std::ranges::min(group.fits, {}, [&](int index) {
            const KernelFit& fit = fits[index];
            const std::optional<int> workgroups = fit.occupancy.workgroups;
            return std::pair(-int(simulations[index].verdict.state),
                             workgroups ? *workgroups * fit.wavefronts().value_or(1) : INT_MAX);
        });
    }
    return groups;
}

} // namespace portside
