// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "program.h"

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
    /// A C++ expression with exactly the same effect, in which $1 is the first source operand; empty when there is
    /// none.
    QString result;

    bool dependsOnWarpSize() const { return result.startsWith("hip_compat::"); }
};

struct PtxInstruction {
    QString opcode;
    QStringList operands;
    bool isPredicated = false;
};

struct PtxStatement {
    /// From `asm` to the closing parenthesis.
    Range range;
    /// The token that opens the parentheses.
    int open = 0;
    QList<PtxInstruction> instructions;
    /// Helper operations are left out unless the statement has no others.
    QList<PtxOperation> operations;
};

QList<PtxInstruction> splitPtx(const QString& assembly);
/// The `asm` statements of a file that hold PTX, in macros and inactive branches too.
QList<PtxStatement> findInlinePtx(const ProgramFile& file);

} // namespace portside
