// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"
#include <QSet>

namespace portside {

bool assumesWarpSize(const Finding& finding);
/// Whether the translation handles the finding with all others of its kind, as it does built-ins and guards.
bool isPartOfTranslation(const Finding& finding);

/// Names what has to change, or to be decided, for each finding of a scan.
class NeededChanges {
public:
    explicit NeededChanges(const ScanResult& scan);

    /// Findings that have any of these in common have one cause. The names mean nothing else.
    QStringList of(const Finding& finding) const;
    /// Whether the finding belongs to a library, the build, the matrix instructions or a topic.
    bool isNamed(const Finding& finding) const;
    /// The change that replaces the vendored or generated code which holds the whole finding, or that ports the source
    /// strings or the NVIDIA-only sources which hold it; else empty.
    QString ofCopyWith(const Finding& finding) const;

private:
    bool isInSourceString(const Occurrence& occurrence) const;
    QString ofVendoredCode(const Finding& finding) const;
    QStringList ofCutlass(const Finding& finding) const;
    QStringList ofKernels(const Finding& finding) const;
    QStringList ofLibraries(const Finding& finding) const;
    QStringList ofBuild(const Finding& finding) const;

    /// Whether the project's build has a side for AMD already.
    bool m_hasOwnPort = false;
    bool m_hasHipUnits = false;
    bool m_loadsModules = false;
    bool m_compilesAtRunTime = false;
    bool m_usesTensorMaps = false;
    QMultiHash<QString, QString> m_kernelsByFinding;
    QSet<QString> m_libraries;
    /// Those of which the code names more than headers, types and constants.
    QSet<QString> m_usedLibraries;
    QSet<QString> m_librariesWithGaps;
    QSet<QString> m_unbuiltLibraries;
    QSet<QString> m_copiedLibraries;
    QSet<QString> m_cutlassFiles;
    QStringList m_cutlassCopies;
    /// The features of CUDA that other files need too, and that CUTLASS's replacement so does not settle.
    QSet<QString> m_topicsBesideCutlass;
    QMap<QString, QSet<QString>> m_scriptsOfLibrary;
    QSet<QString> m_copiesWithOverloads;
    QSet<QString> m_sourceFolders;
    /// The paths of the sources, without their suffixes.
    QSet<QString> m_sourceStems;
    QSet<QString> m_buildScripts;
    QSet<QString> m_generated;
    QMultiHash<QString, Range> m_sourceStrings;
    QSet<QString> m_onlyForNvidia;
    /// The kernels that use matrix instructions, with the change that those need.
    QHash<QString, QString> m_matrixKernels;
};

} // namespace portside
