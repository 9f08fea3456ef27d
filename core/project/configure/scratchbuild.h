// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "configureplan.h"
#include "core/base/util/scratchfolder.h"

namespace portside {

/// A temporary copy of the checkout, with stand-ins for the compilers and the CUDA toolkit, and the sandbox to run in.
class ScratchBuild {
public:
    ScratchBuild(const ConfigurePlan& plan, const SourceTree& tree, const std::stop_token& stopToken);

    Sandbox& sandbox() { return m_sandbox; }
    const QString& copy() const { return m_copy; }
    /// The copy of the folder that holds a top file.
    QString sourceFolder(const QString& topFile) const;
    QString buildFolder(const QString& topFile) const { return m_work + "/builds/" + topFile; }
    /// A file of resources/configure.
    QString tool(const QString& name) const { return m_work + "/tools/" + name; }

    /// False for a link that leads out of the scratch folder, with which the build could reach a hidden file.
    bool holds(const QString& path) const;
    /// Empty for a file that the scratch folder does not hold.
    QByteArray read(const QString& path) const;
    /// The files at any depth under a folder, sorted.
    QStringList filesUnder(const QString& folder) const;
    /// The commands that the stand-ins recorded since the last call. They have no `file`.
    QList<CompileCommand> takeCalls();
    /// The headers that the builds wrote, keyed by their paths relative to the repository.
    QMap<QString, QByteArray> generatedHeaders() const;
    /// Replaces the scratch folder's paths by those of the checkout and the real toolkit.
    QString toCheckout(QString text) const;

private:
    void copyCheckout();
    void writeStandIns(const ConfigurePlan& plan);
    void setEnvironment(const ConfigurePlan& plan);

    ScratchFolder m_temporary;
    const SourceTree& m_tree;
    QString m_work;
    QString m_copy;
    QString m_realToolkit;
    QSet<QString> m_takenCalls;
    Sandbox m_sandbox;
};

/// Whether a file that a build writes could be included by a source.
bool isHeaderName(const QString& path);

} // namespace portside
