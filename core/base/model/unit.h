// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/util/message.h"
#include "vocabulary.h"

namespace portside {

struct Diagnostic {
    /// Relative inside the repository, absolute outside, empty for the command line.
    QString file;
    int line = 0;
    int column = 0;
    QString text;
    PORTSIDE_FIELDS(file, line, column, text)

    QString toString() const
    {
        return file.isEmpty() ? text
                              : QString("%1:%2:%3: ").arg(file, QString::number(line), QString::number(column)) + text;
    }
};

/// The header named in a "file not found" error from Clang. Empty for any other error.
QString missingHeaderIn(const QString& errorText);

/// One file under one compile command.
struct Unit {
    QString id;
    QString file;
    /// Distinguishes the compile commands of one file.
    QString configuration;
    Dialect dialect = Dialect::Cuda;
    UnitState state = UnitState::Lexical;
    /// Why the state is not `parsed`.
    QList<Message> reasons;
    /// As the database gives it; empty when the flags were guessed. It is never run.
    QStringList command;
    /// The arguments that Clang was given.
    QStringList arguments;
    /// The options that the target check uses, with paths relative to the repository.
    QStringList options;
    /// A hash of the options that affect the parse, with paths relative to the repository.
    QString flagsHash;
    Method method = Method::Lexical;
    QString tool;
    QList<Diagnostic> diagnostics;
    /// False for a source string and for a header that was parsed on its own, which do not count towards coverage.
    bool isRequired = true;
    /// The total number of errors. `diagnostics` holds only the first ones.
    int errorCount = 0;
    OptionsSource optionsFrom = OptionsSource::Guessed;
    Built built = Built::Unknown;
    /// `None` unless PyTorch builds the unit as part of an extension.
    TorchHeaders torch = TorchHeaders::None;
    PORTSIDE_FIELDS(id, file, configuration, dialect, state, reasons, command, arguments, options, flagsHash, method,
                    tool, diagnostics, isRequired, errorCount, optionsFrom, built, torch)

    bool hasDeviceCode() const { return dialect == Dialect::Cuda || dialect == Dialect::Hip; }
};

} // namespace portside
