// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace portside {

/// An instruction, a directive, a label or a brace.
struct PtxItem {
    enum class Kind { Instruction, Directive, Label, OpeningBrace, ClosingBrace, Comment, Unreadable };

    Kind kind = Kind::Instruction;
    /// Such as `add.cc.u32` or `.reg.pred`. For the other kinds, their text.
    QString opcode;
    QStringList operands;
    /// Such as `p` for `@p`, and `!p` for `@!p`.
    QString guard;
    /// Where it starts in the template.
    qsizetype offset = 0;
    /// For a comment, whether it shares its line with what comes before.
    bool followsCode = false;

    QString name() const { return opcode.section('.', 0, 0); }
    bool readsCarry() const;
    bool setsCarry() const;
};

/// Accepts any text. One percent sign is as good as two before a register's name, as it is for nvcc.
QList<PtxItem> parsePtxItems(const QString& assembly);
QList<PtxItem> instructionsAmong(QList<PtxItem> items);
/// Splits at the commas that no bracket encloses.
QStringList splitPtxOperands(const QString& text);

} // namespace portside
