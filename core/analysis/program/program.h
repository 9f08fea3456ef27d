// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/source/compiledb/unitplanner.h"
#include "core/source/lexer/platformguards.h"
#include "core/source/scripts/survey.h"
#include "joinedfacts.h"

namespace portside {

struct ProgramFile {
    const SourceFile* source = nullptr;
    /// Null when Clang did not read the file.
    const JoinedFile* facts = nullptr;
    /// Null for C and C++.
    const SurveyedFile* surveyed = nullptr;
    UnitState state = UnitState::Lexical;
    PlatformRanges platform;
    QList<const PlannedUnit*> units;
    /// The repository file that each include line names, by the offset of the name.
    QHash<int, QString> includeTargets;
    /// Whether it is part of a vendored library that has no CUDA code and knows Clang.
    bool isInHostLibrary = false;

    const QString& path() const { return source->path; }
    const SourceText& text() const { return source->text; }
    /// Whether the AMD build can compile the code at `offset`. Only such code is reported and translated.
    bool isCompiledForAmd(int offset) const { return !anyContains(platform.nvidiaOnly, offset); }
    /// Whether the name only selects such a library's workaround for nvcc, which Clang does not need.
    bool selectsNvccWorkaround(const QString& name) const
    {
        return isInHostLibrary && (name.startsWith("__CUDACC_") || name == "__NVCC__");
    }
    bool hasUnitIn(Dialect dialect) const;
    Method methodAt(int offset) const;
    /// The outermost function around an offset. Null outside a function and in code that Clang did not parse.
    const FunctionExtent* functionAt(int offset) const;
};

/// Whether to include files that none of the given units reaches. They are omitted while a scan is still running.
enum class UnreachedFiles { Include, Omit };

/// The repository's sources with all that is known about them. Rules and the translator read this.
class Program {
public:
    Program(SourceTree& tree, const Survey& survey, const QList<const PlannedUnit*>& units, const JoinedFacts& facts,
            const Catalog& catalog, const ScanOptions& options, UnreachedFiles unreachedFiles);

    /// The C and C++ files, including device code held in strings.
    const std::map<QString, ProgramFile>& files() const { return m_files; }
    /// Scripts and binaries. They have no tokens.
    const std::map<QString, ProgramFile>& surveyedFiles() const { return m_surveyedFiles; }
    /// Looks in both `files` and `surveyedFiles`.
    const ProgramFile* file(const QString& path) const;
    const SourceTree& tree() const { return m_tree; }
    const ScanOptions& options() const { return m_options; }
    const QList<const PlannedUnit*>& units() const { return m_units; }
    QStringList filesParsedIn(const PlannedUnit& unit) const;
    QList<ParsedCode> codeOf(const PlannedUnit& unit) const { return m_facts.codeOfUnit(unit.unit.id); }
    const Catalog& catalog() const { return m_catalog; }
    const QList<Target>& targets() const { return m_targets; }
    /// The names of the targets that pass a test.
    QStringList targetsWhere(const std::function<bool(const Target&)>& test) const;

private:
    ProgramFile* add(const QString& path);
    void addUnit(const PlannedUnit& unit);
    void resolveIncludes(ProgramFile& file) const;
    void findHostLibraries();
    void findPlatformRanges();
    void inheritPlatformRanges();
    QSet<QString> macrosOfOneVendor(QList<Range> PlatformRanges::* side) const;
    QHash<QString, bool> vendorFlags(QMultiHash<QString, const ProgramFile*>& definingFiles) const;

    SourceTree& m_tree;
    const JoinedFacts& m_facts;
    const Catalog& m_catalog;
    const ScanOptions& m_options;
    QList<const PlannedUnit*> m_units;
    QList<Target> m_targets;
    std::map<QString, ProgramFile> m_files;
    std::map<QString, ProgramFile> m_surveyedFiles;
};

} // namespace portside
