// SPDX-License-Identifier: GPL-3.0-or-later
#include "referencearchitecture.h"

#include "core/analysis/rules/guards/architectureguards.h"
#include "core/base/util/lists.h"

namespace portside {

QStringList architectureToSimulate(const NvccOptions& nvcc, const ScanResult& scan,
                                   const QList<const FileRecord*>& files)
{
    // For each architecture, the number of guards at which the translation takes its branch.
    QMap<int, int> matches;
    const QStringList paths = mapped(files, &FileRecord::path);
    for (const Finding& finding : scan.findings) {
        if (finding.rule != "guard.cuda-macro" || !finding.isReported())
            continue;
        for (const Occurrence& occurrence : finding.occurrences) {
            for (const int value : paths.contains(occurrence.file) ? architecturesLikeHipAt(occurrence) : QList<int>())
                ++matches[value];
        }
    }
    // From sm_90 on, libraries may use TMA, clusters and warp groups, which the simulator lacks. Among equal matches,
    // the newest architecture before it is chosen, or else the oldest.
    constexpr int newestSupported = 890;
    const QList<int> built =
        nvcc.architectures.isEmpty() && !matches.isEmpty() ? matches.keys() : nvcc.architectureValues();
    const int chosen = std::ranges::min(built, {}, [&](int value) {
        return std::pair(-matches.value(value), value <= newestSupported ? newestSupported - value : value);
    });
    const QString number = QString::number(chosen / 10);
    // A suffix such as that of sm_90a is kept.
    QStringList names = nvcc.architectures;
    names.removeIf([&](const QString& name) { return name != number + 'a' && name != number + 'f'; });
    return names << number;
}

} // namespace portside
