// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/util/contentcache.h"
#include "core/base/util/message.h"
#include "precompiledheaders.h"
#include "toolchain.h"

#include <chrono>
#include <stop_token>

namespace portside {

struct CompilerLimits {
    std::chrono::seconds time{600};
    int memoryMegabytes = 8192;
};

/// One pass over one unit.
struct Compilation {
    bool succeeded = false;
    /// What the compiler printed, starting with the runs that found missing headers.
    QString output;
    /// Why the compiler gave no result: it crashed or exceeded a limit.
    Message failure;
    /// The headers that had an empty stand-in.
    QStringList missingHeaders;
    /// The file that the compiler wrote, if it was asked for. Missing headers do not prevent it.
    QByteArray product;
    PORTSIDE_FIELDS(succeeded, output, failure, missingHeaders, product)
};

struct CompileOptions {
    /// What to read in place of some of the tree's files, by relative path. The tree itself is not changed.
    QMap<QString, QByteArray> replacedFiles;
    /// Headers that are known to be missing. They get their stand-ins at once, and are not reported.
    QStringList missingHeaders;
    bool keepsProduct = false;
};

/// Runs the compiler in the root of a tree of sources. Any number of threads may use it at once.
class Compiler {
public:
    /// `scratch` is a folder beside the tree, for temporary files.
    Compiler(const Toolchain& toolchain, QString root, QString scratch, const QString& cacheFolder,
             CompilerLimits limits, std::stop_token stopToken);

    /// The whole command, with paths relative to the root.
    QStringList commandFor(QStringList arguments, const QString& file) const;
    /// A missing header is reported and then replaced by an empty one, so that it does not hide the errors after it.
    /// `contents` is a hash of the unit's own files, and `folders` are its include folders.
    Compilation compile(const QStringList& command, const QString& contents, const QStringList& folders,
                        const CompileOptions& options = {});
    /// Checks a host file's syntax with the system's GCC. Returns the command if that succeeds, and else nothing.
    QStringList passesWithGcc(QStringList arguments, const QString& file) const;
    const QString& root() const { return m_root; }
    void shrinkCache() const { m_cache.shrinkTo(); }

private:
    Compilation run(const QStringList& command) const;
    PrecompiledHeaders::Header precompiledFor(const QStringList& command, const QStringList& folders,
                                              const CompileOptions& options);

    const Toolchain& m_toolchain;
    QString m_root;
    QString m_scratch;
    ContentCache m_cache;
    CompilerLimits m_limits;
    std::stop_token m_stopToken;
    PrecompiledHeaders m_precompiled;
};

} // namespace portside
