// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "asmstatement.h"
#include "core/analysis/program/program.h"
#include "ptxsyntax.h"

namespace portside {

/// A PTX instruction or special register, with what resources/catalog/ptx.csv says about it.
struct PtxOperation {
    /// As written, such as `prmt.b32` or `%laneid`.
    QString spelling;
    /// The name that all forms of the instruction share.
    QString name;
    /// Empty when ptx.csv does not list the operation.
    QString meaning;
    QString equivalent;
    bool needsRedesign = false;
    /// Plain data movement or arithmetic, which usually serves another instruction of its statement.
    bool isHelper = false;
    bool dependsOnWarpSize = false;
};

struct PtxStatement : AsmStatement {
    QList<PtxItem> items;
    /// Helper operations are left out unless the statement has no others.
    QList<PtxOperation> operations;
};

/// The `asm` statements of a file that hold PTX, in macros and inactive branches too.
QList<PtxStatement> findInlinePtx(const ProgramFile& file, const QHash<QString, QString>& stringMacros = {});

} // namespace portside
