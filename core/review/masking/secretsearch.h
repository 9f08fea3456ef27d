// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QList>
#include <QString>

namespace portside {

/// A stretch of a text that an export must not show.
struct Secret {
    enum class Kind {
        /// The value of a macro, a variable or an option.
        Value,
        /// The value of a variable that is set for a command, which may be anything.
        Environment,
        /// Known by its own form, or by its place in a URL or a sentence.
        Credential,
        Home
    };

    qsizetype begin = 0;
    qsizetype end = 0;
    Kind kind = Kind::Value;
    /// Of a value.
    QString name;
};

/// Those that the text alone gives away, in no order. They may overlap.
QList<Secret> findSecrets(const QString& text);

/// The macros in one argument of a command. The shell has been through it, so a value may hold any character.
QList<Secret> findSecretMacros(const QString& argument);

} // namespace portside
