// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "code.h"
#include "core/base/model/edit.h"
#include "core/base/model/unit.h"

#include <QMap>

namespace portside {

/// A use of a name that a toolkit header declares.
struct ToolkitUse {
    /// Where the name is spelled, or where the macro that pasted it together is used.
    int offset = 0;
    QString name;
    /// The enclosing namespaces and classes, joined by `::`.
    QString scope;
    /// The declaring header, relative to its include folder.
    QString header;
    bool isPasted = false;
    PORTSIDE_FIELDS(offset, name, scope, header, isPasted)
};

enum class Provenance { Repository, Toolkit, Torch, Other, Missing };

struct IncludeFact {
    /// The offset of the `#`.
    int offset = 0;
    Provenance provenance = Provenance::Missing;
    /// The path of the included file, if it is in the repository.
    QString path;
    PORTSIDE_FIELDS(offset, provenance, path)
};

struct FunctionExtent {
    /// The qualified name, without parameters or template arguments.
    QString name;
    Range range;
    bool runsOnDevice = false;
    PORTSIDE_FIELDS(name, range, runsOnDevice)
};

/// The closing brace of a function that can reach it without returning a value.
struct MissingReturn {
    int offset = 0;
    /// Whether `return {};` can stand there and does nothing but give a zero.
    bool canReturnZero = false;
    PORTSIDE_FIELDS(offset, canReturnZero)
};

/// A place that relies on the numeric values of one of the toolkit's enumerations.
struct EnumerationUse {
    enum class Kind : quint8 { FromInteger, FromBool, Comparison, Arithmetic, Index, EmptyBraces };

    Kind kind = Kind::FromInteger;
    /// The integer that is converted or compared with, or else the whole expression.
    Range range;
    QString enumeration;
    /// For a comparison, its operator, with the enumeration on the left.
    QString op;
    /// The integer, if it is a constant.
    std::optional<qint64> value;
    /// Whether the range spells a literal or a bool that stands for an enumerator, and nothing else uses that text.
    bool isReplaceable = false;
    /// The enumerator that an operator's operand names, if it is one.
    QString enumerator;
    /// Whether the enumeration's value comes through an integer, which other code may set too.
    bool isIndirect = false;
    PORTSIDE_FIELDS(kind, range, enumeration, op, value, isReplaceable, enumerator, isIndirect)
};

/// A construct that nvcc accepts, and that Clang refuses or that means something else with HIP's headers.
struct DialectUse {
    /// Where two kinds insert text at one offset, the earlier kind's comes first.
    enum class Kind : quint8 {
        ExecutionSpace,
        SharedInitialiser,
        Narrowing,
        /// An initialiser of a vector type that HIP refuses.
        VectorInitialiser,
        /// One that HIP copies to every member.
        VectorBroadcast,
        /// A number for which HIP's operator on vectors is a better match than the project's.
        VectorOperand,
        /// Two vectors for which it is.
        VectorOperator,
        Dim3FromVector,
        Typename,
        This,
        MissingTemplate,
        NeedlessTemplate,
        Register,
        LiteralSuffix,
        StrayUnroll,
        /// A single `%` before a register, or no comma between operands.
        PtxSyntax,
        /// Arithmetic on a `CUdeviceptr`. From here on, the edits are not for nvcc.
        DevicePointer,
        /// A conversion to an integer that CUDA clamps and HIP does not.
        NegativeToUnsigned,
        HalfToInteger,
        /// A `cufftHandle` that is given or compared with a number.
        PlanAsNumber,
        /// One that is kept in an integer.
        PlanInInteger,
        /// Values in braces for a struct whose members HIP has in another order.
        ReorderedMembers,
    };

    bool isOnlyForHip() const { return kind >= Kind::DevicePointer; }

    Kind kind = Kind::Typename;
    Range range;
    /// They add no line, and do not change what nvcc computes. Empty if no edit is certain.
    QList<Edit> edits;
    PORTSIDE_FIELDS(kind, range, edits)
};

/// What parsing one unit reveals about one file of the repository. Facts depend on neither the target nor the catalog.
struct FileFacts {
    QString path;
    /// The hash of the bytes that Clang read. It reveals a file that changed during the scan.
    QString hash;
    QList<Range> skipped;
    QList<IncludeFact> includes;
    QList<ToolkitUse> toolkitUses;
    /// The names that the file declares or defines, unless a toolkit header declared them first.
    QStringList ownNames;
    QList<FunctionExtent> functions;
    QList<MissingReturn> missingReturns;
    QList<EnumerationUse> enumerationUses;
    QList<DialectUse> dialectUses;
    PORTSIDE_FIELDS(path, hash, skipped, includes, toolkitUses, ownNames, functions, missingReturns, enumerationUses,
                    dialectUses)
};

struct UnitFacts {
    QList<FileFacts> files;
    /// Serialised `Body` values. They stay serialised so that a body shared by many units is decoded only once.
    QByteArrayList bodies;
    int errorCount = 0;
    /// The first errors.
    QList<Diagnostic> diagnostics;
    /// The files that Clang read, by absolute path, and the headers that it did not find, as written.
    QStringList inputs;
    QStringList missingHeaders;
    QString tool;
    /// Why there are no facts; empty when there are.
    Message failure;
    /// Whether the unit included a header of PyTorch or of its stand-in.
    bool readsTorch = false;
    PORTSIDE_FIELDS(files, bodies, errorCount, diagnostics, inputs, missingHeaders, tool, failure, readsTorch)
};

/// One job for a worker.
struct ParseRequest {
    QString file;
    QStringList arguments;
    QString repository;
    /// Headers under these folders belong to the toolkit.
    QStringList toolkitFolders;
    /// When set, `file` is precompiled to this path and no facts are gathered.
    QString precompileTo;
    /// Text that Clang reads in place of what is on disk, by absolute path.
    QMap<QString, QByteArray> overlays;
    /// Function bodies are needed only from units that use CUDA.
    bool wantsBodies = false;
    /// Replacements for header names in `#include` lines, by absolute path and offset. Each has the length of the name
    /// that it replaces, so offsets do not move.
    QMap<QString, QMap<int, QByteArray>> respelledIncludes;
    /// Headers under these folders belong to PyTorch and other Python packages, even inside the repository.
    QStringList packageFolders;
    Dialect dialect = Dialect::Cxx;
    PORTSIDE_FIELDS(file, arguments, repository, toolkitFolders, precompileTo, overlays, wantsBodies, respelledIncludes,
                    packageFolders, dialect)
};

} // namespace portside
