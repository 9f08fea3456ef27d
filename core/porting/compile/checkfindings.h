// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "causes.h"

namespace portside {

/// Attaches each compile error to the finding that explains it, and creates a finding where the scan has none.
class CheckFindings {
public:
    CheckFindings(const ScanResult& scan, const Translation& translation, ScratchTree& tree);

    /// Fills in the check's errors and kernels from what its passes printed.
    void add(const Unit& unit, UnitCheck& check, const CompilerOutput& output);
    /// Whether a finding of the scan explains an error.
    bool isExplained(const ReportedError& error, const Unit& unit, const QString& target);

    QList<Finding> findings() const;
    /// The contents of the files that the findings refer to, by hash.
    const QHash<QString, QByteArray>& texts() const { return m_texts; }

private:
    void addErrors(const Unit& unit, UnitCheck& check, const QList<ReportedError>& errors);
    void blameMissingHeader(const QStringList& ids);
    void addLostCode(const Unit& unit, const UnitCheck& check, const Diagnostic& warning);
    void addKernel(const Unit& unit, UnitCheck& check, KernelResources kernel);
    QString raise(const Finding& draft, const Occurrence& occurrence, const Unit& unit, const QString& target);
    Occurrence occurrenceAt(const CudaLocation& location, const QString& symbol, const QList<Step>& steps);
    QList<Step> stepsOf(const MappedError& error);

    const ScanResult& m_scan;
    ScratchTree& m_tree;
    Causes m_causes;
    QHash<QString, QList<const FileRecord*>> m_filesByUnit;
    QMap<QString, Finding> m_findings;
    QHash<QString, QByteArray> m_texts;
};

} // namespace portside
