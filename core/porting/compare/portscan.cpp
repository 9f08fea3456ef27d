// SPDX-License-Identifier: GPL-3.0-or-later
#include "portscan.h"
#include "porttree.h"

#include "core/analysis/driver/staleness.h"
#include "core/base/util/error.h"
#include "core/porting/translate/translatedtree.h"
#include "core/review/decisions/simulationresult.h"
#include "core/source/compiledb/sourcetree.h"
#include "filepairs.h"
#include "portcomparison.h"

namespace portside {

std::optional<ScanResult> scanWithPort(const ScanOptions& options, const ScanControl& control)
{
    if (options.portFolder.isEmpty() && options.portRevision.isEmpty())
        return scanRepository(options, control);

    // Resolve the port first, so that a wrong folder or revision is reported before a long scan.
    const PortTree port(options);
    const QString& root = port.root();

    std::optional<ScanResult> scan = scanRepository(options, control);
    if (!scan)
        return std::nullopt;
    const QMap<QString, QString> pairs = pairFiles(scan->files.keys(), SourceTree(root).paths());
    ScanControl quiet = control;
    quiet.onInterimResult = {};
    std::optional<ScanResult> ported = scanRepository(port.optionsFor(*scan, pairs), quiet);
    if (!ported)
        return std::nullopt;

    // The diff needs the counterpart of every file that it can show, with a finding or without.
    for (auto pair = pairs.begin(); pair != pairs.end(); ++pair) {
        const FileRecord file = ported->files.value(*pair);
        if (!file.hash.isEmpty() && file.kind != FileKind::Binary && !ported->texts.contains(file.hash) &&
            scan->texts.contains(scan->files[pair.key()].hash))
            ported->texts.insert(file.hash, scannedBytes(*ported, file, root));
    }
    scan->port = compareWithPort(*scan, *ported, pairs);
    scan->port.origin = port.origin();
    scan->port.sourcesHash = port.sourcesHash();
    scan->texts.insert(ported->texts);
    return scan;
}

void requireCurrentScanWithPort(const ScanResult& scan, const ScanOptions& options)
{
    requireCurrentScan(scan, options);
    // A scan of format 1 has no hash of its port.
    if (!scan.port.origin.isEmpty() && scan.port.sourcesHash.isEmpty())
        return;
    const bool hasPort = !options.portFolder.isEmpty() || !options.portRevision.isEmpty();
    if ((hasPort ? PortTree(options).sourcesHash() : QString()) != scan.port.sourcesHash)
        throw Error(
            Message::tr("The port that the project compares with has changed since the scan. Scan again first."));
}

} // namespace portside
