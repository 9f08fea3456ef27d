// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/driver/scanner.h"
#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/project/store/project.h"
#include "core/review/decisions/decision.h"
#include "suites.h"

#include <QTemporaryDir>

namespace portside::testing {

using Files = QMap<QString, QByteArray>;

inline const QByteArray usesCuda = "void f() { cudaDeviceSynchronize(); }\n";

/// Keeps Clang busy until it is stopped.
inline const QByteArray templateBomb = "template <int N, class T> struct B : B<N - 1, T*>, B<N - 1, B<0, T>> {};\n"
                                       "template <class T> struct B<0, T> {};\nB<60, int> bomb;\n";

/// A path in Portside's own source tree.
QString sourcePath(const QString& relative);

bool hasCudaToolkit();
/// Empty without ROCm's headers. The first call must come before the tests redirect the cache folder.
QString rocmPath();

/// A repository in a temporary folder, with room beside it for projects and exports.
class TestRepository {
public:
    explicit TestRepository(const Files& files = {});

    QString root() const { return beside("repo"); }
    QString path(const QString& relative) const { return root() + '/' + relative; }
    QString beside(const QString& name) const { return realPath(m_folder.path()) + '/' + name; }

    void write(const QString& relative, const QByteArray& bytes) const { writeAtomically(path(relative), bytes); }
    /// Runs a program in the repository's root. On failure it logs what the program printed.
    bool run(const QString& program, const QStringList& arguments) const;
    bool git(const QStringList& arguments) const;
    /// Each command runs in the root and ends with its file.
    void writeDatabase(const QStringList& commands) const;

    /// Without a toolkit, so that the result is the same on every machine.
    ScanOptions options() const
    {
        return {.repository = root(), .cudaPath = ScanOptions::noToolkit, .rocmPath = ScanOptions::noToolkit};
    }
    ScanResult scan() const { return *scanRepository(options()); }
    QByteArray translated(const ScanResult& scan, const QString& relative) const;

private:
    QTemporaryDir m_folder;
};

/// One person's checkout and project.
struct Reviewer {
    explicit Reviewer(const Files& files, QString author = "lead");

    /// Replaces the checkout's files, and scans.
    ScanResult checkOut(const Files& files);
    /// Finds a finding by its rule and key. Throws an `Error` if there is none.
    Finding finding(const QString& rule, const QString& key);
    Decision decision(const Finding& finding) { return decisionOf(finding, project.decisions()); }
    void set(const Finding& finding, const QString& field, const QString& value);

    QString name;
    TestRepository repository;
    Project project{repository.beside("p.portside"), Project::IfMissing::Create};
};

/// A reviewer's edit of one line, as a change to a finding.
Change ownEditOf(const Finding& finding, const QString& file, const QByteArray& text, int line,
                 const QString& replacement);

Files filesIn(const QString& folder);

/// Null when there is none. An empty key matches any finding of the rule.
const Finding* findingOf(const ScanResult& scan, const QString& rule, const QString& key = {});
QStringList keysOf(const ScanResult& scan, const QString& rule);
/// The lines of a rule's occurrences, sorted and without repeats. An empty `file` matches every file.
QList<int> linesOf(const ScanResult& scan, const QString& rule, const QString& file = {});

/// The message of the `Error` that `action` throws; empty when it throws none.
QString errorOf(const std::function<void()>& action);

} // namespace portside::testing

#define REQUIRE_ROCM()                                                                                                 \
    if (rocmPath().isEmpty())                                                                                          \
    QSKIP("There are no ROCm headers. packaging/portside-fetch-rocm fetches them.")

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
