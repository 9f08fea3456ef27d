// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDataStream>
#include <QIODevice>

#include <tuple>

/// Lists the members of a plain value, which makes it comparable and lets QDataStream and the store carry it.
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

template <HasFields T>
QDataStream& operator<<(QDataStream& stream, const T& value)
{
    std::apply([&](const auto&... field) { (stream << ... << field); }, value.fields());
    return stream;
}

template <HasFields T>
QDataStream& operator>>(QDataStream& stream, T& value)
{
    std::apply([&](auto&... field) { (stream >> ... >> field); }, value.fields());
    return stream;
}

/// For traffic between Portside's own processes. Nothing in a project file uses this layout.
template <typename T>
QByteArray serialize(const T& value)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << value;
    return bytes;
}

template <typename T>
T deserialize(const QByteArray& bytes)
{
    T value;
    QDataStream stream(bytes);
    stream >> value;
    return value;
}

} // namespace portside
