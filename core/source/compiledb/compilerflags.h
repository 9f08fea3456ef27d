// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "compilationdatabase.h"
#include "core/base/model/vocabulary.h"
#include "core/base/util/message.h"
#include "nvccoptions.h"
#include "relocation.h"

#include <QMap>

namespace portside {

struct IncludeFolder {
    enum class Kind { Quote, User, System, After };
    Kind kind = Kind::User;
    QString path;
    bool operator==(const IncludeFolder&) const = default;
};

/// What a compile command says about how to read its file. This is the allow-list: an option that has no member here
/// never reaches Clang, so none can load a plug-in or write a file.
struct CompilerFlags {
    std::optional<Dialect> dialect;
    /// As in `c++17`.
    QString standard;
    /// `-DNAME=VALUE` and `-UNAME`, in order.
    QStringList macros;
    QList<IncludeFolder> includeFolders;
    QStringList forcedIncludes;
    /// Switches that change the language, such as `-fno-exceptions`.
    QStringList switches;
    /// The real and virtual architectures that it names, as in `80` and `90a`. They distinguish the configurations of a
    /// file.
    QStringList architectures;
    NvccOptions nvcc;
    bool relocatableDeviceCode = false;
    /// Whether an RDNA workgroup is kept to one compute unit. It does not affect the parse.
    bool cuMode = false;
    /// The options that trade accuracy for speed, as written. They do not affect the parse.
    QStringList fastMathOptions;
    /// The options that take back a part of `--use_fast_math`, as written.
    QStringList preciseMathOptions;
    /// As Clang spells them. They do not affect the parse.
    QStringList warningOptions;
    /// Whether file names are matched in any letter case, as on Windows.
    bool ignoresCase = false;
    /// The on-disk spelling of each `#include` name that differs from it, keyed by absolute file and offset.
    QMap<QString, QMap<int, QByteArray>> respelledIncludes;

    /// The compiler, after any launcher. It hints at where the toolkit is, and is never run.
    QString compiler;
    QString output;
    /// The response files that the command names.
    QStringList optionsFiles;
    /// Parts of the command that could not be read.
    QList<Message> problems;
    /// The folders of PyTorch and other Python packages, which are searched after the toolkit's. They differ between
    /// machines, so `toArguments` leaves them out.
    QStringList packageFolders;
    /// The headers that Portside's stand-in for PyTorch must supply. Empty if it is not used.
    QStringList standInHeaders;

    /// The macros, paths and switches as Clang spells them.
    QStringList toArguments() const;
    /// The options for mathematics, streams and warnings that the HIP build must follow, and the parse does without.
    QStringList codeOptions() const;
    /// Those of `fastMathOptions` that allow a less exact result, which `-fmad=false` does not.
    QStringList approximatingOptions() const;
    /// Drops a C standard in C++ code and vice versa, and the host's `-m` switches in device code.
    void dropWhatDoesNotFit();
};

/// The options that make Clang accept what GCC and nvcc only warn about.
QStringList asLenientAsGcc(Dialect dialect);

/// With `confinedTo`, a response file outside that folder is not read.
CompilerFlags readCompilerFlags(const CompileCommand& command, const Relocation& relocation = {},
                                const QString& confinedTo = {});
/// Adds options that a user gave, with paths relative to `folder`. Returns those that the allow-list drops.
QStringList addUserArguments(CompilerFlags& flags, const QStringList& arguments, const QString& folder);

} // namespace portside
