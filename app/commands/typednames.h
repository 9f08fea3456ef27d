// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/error.h"
#include "core/base/lists.h"
#include "core/base/message.h"
#include "core/model/vocabulary.h"

namespace portside {

/// The value that an option names, or an error that lists them all.
template <typename Enum>
Enum valueNamed(const QString& typed, const QString& option)
{
    if (const std::optional<Enum> value = parseName<Enum>(typed))
        return *value;
    throw Error(Message::tr("%1 cannot be \"%2\". It is one of: %3.")
                    .with(option, typed, mapped(valuesOf<Enum>(), nameOf<Enum>).join(", "))
                    .text());
}

} // namespace portside
