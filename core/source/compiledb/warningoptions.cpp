// SPDX-License-Identifier: GPL-3.0-or-later
#include "warningoptions.h"

#include <QRegularExpression>

namespace portside {

bool namesNvccWarnings(const QString& text)
{
    static const QRegularExpression kinds(
        "^((all-warnings|cross-execution-space-call|default-stream-launch|reorder|"
        "deprecated-declarations|ext-lambda-captures-this|missing-launch-bounds)(,|$))+$");
    return kinds.match(text).hasMatch();
}

std::optional<QStringList> clangWarningOptionsOf(const QString& option)
{
    // -Wl, -Wa and -Wp pass options to other tools, and their commas keep them out.
    static const QRegularExpression plain(R"(^-W[a-z][\w+=-]*\z)");
    const QString value = option.section('=', 1);
    if ((option.startsWith("-Werror=") || option.startsWith("--Werror=")) && namesNvccWarnings(value)) {
        QStringList options;
        for (const QString& kind : value.split(',')) {
            if (kind == "all-warnings")
                options << "-Werror";
            else if (kind == "reorder" || kind == "deprecated-declarations")
                options << "-Werror=" + kind;
        }
        return options;
    }
    if (option == "-WX" || option == "--Werror" || option == "--promote_warnings")
        return {{"-Werror"}};
    if (option == "-w" || option == "--disable-warnings")
        return {{"-w"}};
    return plain.match(option).hasMatch() ? std::optional(QStringList{option}) : std::nullopt;
}

bool makesWarningsErrors(const QStringList& options)
{
    return !options.contains("-w") &&
           std::ranges::any_of(options, [](const QString& option) { return option.startsWith("-Werror"); });
}

bool makesWarningAnError(const QStringList& options, const QStringList& names)
{
    bool isOn = !options.contains("-w");
    std::optional<bool> isError;
    for (const QString& option : isOn ? options : QStringList()) {
        for (const QString& name : names) {
            if (option == "-Werror=" + name || option == "-Wno-error=" + name)
                isError = option.startsWith("-Werror");
            if (option == "-W" + name || option == "-Werror=" + name || option == "-Wno-" + name)
                isOn = !option.startsWith("-Wno-");
        }
    }
    return isOn && isError.value_or(options.lastIndexOf("-Werror") > options.lastIndexOf("-Wno-error"));
}

// GCC and older versions of Clang call it an unused result, and Clang 22 an unused value.
bool rejectsDroppedResults(const QStringList& options)
{
    return makesWarningAnError(options, {"unused-result", "unused"}) ||
           makesWarningAnError(options, {"unused-value", "unused", "all"});
}

} // namespace portside
