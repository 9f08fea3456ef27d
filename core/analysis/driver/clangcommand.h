// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/ast/facts.h"
#include "core/source/compiledb/unitplanner.h"

#include "core/base/util/scratchfolder.h"
#include <mutex>

namespace portside {

/// Turns a unit's flags into a request for a worker. It owns the scan's scratch folder, which holds the built-in
/// declarations and the precompiled headers.
class ClangCommand {
public:
    ClangCommand(const ScanPlan& plan, QString repository);

    ParseRequest requestFor(const QString& absoluteFile, const CompilerFlags& flags) const;
    /// The folders of Clang's search path in which a missing header is likely to be installed later.
    QStringList searchFolders(const CompilerFlags& flags) const;
    const QString& scratchFolder() const { return m_scratch; }
    QString scratchPath(const QString& name) const { return m_scratch + '/' + name; }
    /// The arguments with the scratch folder's random name taken out, for the record.
    QStringList forDisplay(QStringList arguments) const { return arguments.replaceInStrings(m_scratch, "<built-in>"); }

private:
    QStringList languageArguments(const CompilerFlags& flags) const;
    QStringList toolkitFolders(Dialect dialect) const;

    const ScanPlan& m_plan;
    QString m_repository;
    ScratchFolder m_temporary;
    QString m_scratch;
    /// Written when first needed, as the plan may be made after this object.
    mutable std::once_flag m_hasOverlay;
    mutable QStringList m_overlayArguments;
};

} // namespace portside
