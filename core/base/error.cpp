// SPDX-License-Identifier: GPL-3.0-or-later
#include "error.h"

namespace portside {

Error::Error(const QString& message) : m_utf8(message.toUtf8()) {}

QString Error::message() const
{
    return QString::fromUtf8(m_utf8);
}

const char* Error::what() const noexcept
{
    return m_utf8.constData();
}

} // namespace portside
