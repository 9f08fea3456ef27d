// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <tuple>

/// Lists the members of a plain value, which makes it comparable and lets `pack` and the store carry it.
/// Project files hold the names of the members of stored values, so renaming one takes a migration.
#define PORTSIDE_FIELDS(Type, ...)                                                                                     \
    [[maybe_unused]] static constexpr const char* fieldNames = #__VA_ARGS__;                                           \
    auto fields()                                                                                                      \
    {                                                                                                                  \
        return std::tie(__VA_ARGS__);                                                                                  \
    }                                                                                                                  \
    auto fields() const                                                                                                \
    {                                                                                                                  \
        return std::tie(__VA_ARGS__);                                                                                  \
    }                                                                                                                  \
    bool operator==(const Type& other) const                                                                           \
    {                                                                                                                  \
        return fields() == other.fields();                                                                             \
    }

namespace portside {

template <typename T>
concept HasFields = requires(T value) { value.fields(); };

} // namespace portside
