// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>
#include <QString>

#include <exception>

namespace portside {

/// A failure that the user can act on. Its message names the file and the cause.
/// It is caught where work starts: a subcommand, a background job or a menu action.
class Error : public std::exception {
public:
    explicit Error(const QString& message);

    QString message() const;
    const char* what() const noexcept override;

private:
    QByteArray m_utf8;
};

} // namespace portside
