// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanoptions.h"
#include "core/base/util/csv.h"
#include "nametable.h"

#include <QHash>
#include <QRegularExpression>

#include <optional>

namespace portside {

/// Reads a CSV file from resources/catalog.
QList<CsvRecord> readCatalogTable(const QString& name);

struct Library {
    QString name;
    /// Whether its calls can be ported by renaming. If not, their HIP equivalents are only suggestions.
    bool translated = false;
    /// The ROCm library to evaluate; empty when there is none.
    QString candidate;
    QString effort;
    QRegularExpression names;
    QRegularExpression headers;
    /// Matches what follows `-l`, ignoring case.
    QRegularExpression linkNames;
    /// The link name of the candidate; empty when it is not known.
    QString linkName;
    /// The architectures that the candidate does not support.
    QStringList missingOn;

    bool isPartOfHip() const { return candidate == "HIP" || candidate == "hipRTC"; }
};

struct CatalogEntry : NamePair {
    /// How the HIP equivalent differs in signature or meaning.
    QString note;
    /// What the note is about.
    enum class Difference : quint8 {
        Behaviour,
        /// The renamed call does not compile.
        Arguments,
        /// The translation uses another name, which compiles.
        Name,
        /// It uses another name, as HIP refuses the one of the same name at run time.
        Refused,
        /// HIP refuses it at run time, and has no replacement.
        Fails,
    };
    Difference differsIn = Difference::Behaviour;
    /// True for one of the team's own mappings, which apply wherever the name appears.
    bool isTeamMapping = false;
};

struct HeaderPair {
    /// Empty when ROCm has no such header.
    QString hip;
    QString library;
};

/// Everything known about CUDA's names and headers: HIPIFY's pairs, with Portside's additions and corrections on top.
class Catalog {
public:
    explicit Catalog(const ScanOptions& options);
    static const Catalog& bundled();
    static Catalog of(const ScanOptions& options);
    /// The HIPIFY name pairs that the options select: imported ones, or else the bundled ones.
    static NameTable tableOf(const ScanOptions& options);

    QString origin() const { return m_origin; }
    /// Changes when a team imports HIPIFY tables or mappings, and not from one release to the next.
    QString hash() const { return m_hash; }

    const CatalogEntry* find(const QString& name) const;
    /// Also handles names whose HIP equivalent depends on how they are used. `form` is a number of arguments,
    /// `location` for a call that takes a `cudaMemLocation`, or `tag` after `struct` or `enum`.
    const CatalogEntry* find(const QString& name, const QString& form) const;
    bool hasForm(const QString& name, const QString& form) const { return m_overloads.contains({name, form}); }
    /// Whether some name is longer than `text` and starts with it.
    bool hasNameStartingWith(const QString& text) const;
    /// Returns nothing unless the path is a header of the toolkit or of another NVIDIA library.
    std::optional<HeaderPair> findHeader(const QString& path) const;

    /// A workaround for a name or header that has no HIP equivalent; empty when none is known.
    QString workaroundFor(const QString& name) const;

    const Library* library(const QString& name) const;
    /// Finds the library by its naming convention alone, so the catalog need not list the identifier.
    const Library* libraryByNamingConvention(const QString& identifier) const;
    /// Finds the library by a link name such as `cublas` or `cudart_static`.
    const Library* libraryLinkedAs(const QString& linkName) const;
    /// Finds the library by a file name such as `libcublas.so.12` or `cublas64_12.dll`.
    const Library* libraryOfFile(const QString& fileName) const;

private:
    struct HeaderPattern {
        QRegularExpression cuda;
        HeaderPair pair;
    };

    void readAdditions();
    void readCorrections();
    std::optional<HeaderPair> matchHeader(const QString& path) const;
    void addTeamNames(const QMap<QString, QString>& mappings);

    QString m_origin;
    QString m_hash;
    QHash<QString, CatalogEntry> m_entries;
    QHash<std::pair<QString, QString>, CatalogEntry> m_overloads;
    QStringList m_sortedNames;
    QList<Library> m_libraries;
    QList<HeaderPattern> m_headers;
    QList<std::pair<QRegularExpression, QString>> m_routes;
};

} // namespace portside
