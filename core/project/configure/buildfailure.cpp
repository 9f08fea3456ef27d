// SPDX-License-Identifier: GPL-3.0-or-later
#include "buildfailure.h"

#include <QRegularExpression>

namespace portside {

QString causeOfFailure(const ProgramRun& run)
{
    constexpr qsizetype longest = 400;
    static const QList<QRegularExpression> patterns{
        // CMake indents the text of an error.
        QRegularExpression(R"((?m)^CMake Error.*(\n+ +\S.*)*)"),
        // Meson's error.
        QRegularExpression(R"((?m)^(\S+:\d+:\d+: )?ERROR: .*)"),
        // Make's.
        QRegularExpression(R"((?m)^.*\*\*\* .*)"),
        // The exception at the end of Python's last traceback, or an error from setuptools.
        QRegularExpression(R"((?m)^([\w.]*(Error|Exception)\b.*|error: .*)(?![\s\S]*^Traceback))")};
    const QString text = (run.output + '\n' + run.errors).right(1 << 20);
    QString cause = (run.errors.trimmed().isEmpty() ? run.output : run.errors).trimmed().section('\n', -2);
    for (const QRegularExpression& pattern : patterns) {
        if (const QRegularExpressionMatch match = pattern.match(text); match.hasMatch()) {
            cause = match.captured();
            break;
        }
    }
    static const QRegularExpression controlCodes(R"(\x1b\[[\d;]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f])");
    cause = cause.remove(controlCodes).simplified();
    return cause.size() > longest ? QString(cause.left(longest) + "…") : cause;
}

Message adviceForFailure(const QString& cause, const ConfigurePlan& plan)
{
    const auto found = [&](const char* pattern) {
        return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption).match(cause);
    };
    for (const QString& submodule : plan.missingSubmodules) {
        if (cause.contains(submodule.section('/', -1)) || cause.contains("submodule"))
            return Message::tr("Check out the submodule %1: git submodule update --init --recursive.").with(submodule);
    }
    if (const auto program = found(R"(env: .?([\w/.+-]+).?: No such file)"); program.hasMatch())
        return Message::tr("Install %1.").with(program.captured(1));
    if (found("CMAKE_C(XX)?_COMPILER|CMAKE_MAKE_PROGRAM|Unknown compiler|command '(cc|c\\+\\+)' failed").hasMatch())
        return Message::tr("Install g++ and make, which the build uses to test the system.");
    if (const auto module = found("No module named '([^'.]+)"); module.hasMatch())
        return Message::tr("Install the Python module %1, or name an environment that has it with --python.")
            .with(module.captured(1));
    if (const auto version = found(R"(CMake (\S+) or higher is required)"); version.hasMatch())
        return Message::tr("Put CMake %1 or later on the PATH.").with(version.captured(1));
    if (found("download|resolve host|name resolution|failed to clone|FetchContent|urlopen|Build step for").hasMatch())
        return Message::tr(
            "The build downloads a dependency, and a sandbox has no network. Install that dependency, or "
            "name a local copy, as in --configure-arg=-DFETCHCONTENT_SOURCE_DIR_NAME=FOLDER.");
    if (const auto package =
            found(R"re((?|Could NOT find (?!a )([\w.+-]+)|provided by "([^"]+)"|Dependency "([^"]+)"))re");
        package.hasMatch())
        return Message::tr("Install the development package of %1, or say where it is: "
                           "--configure-arg=CMAKE_PREFIX_PATH=FOLDER. The project may also have an option that leaves "
                           "it out.")
            .with(package.captured(1));
    if (!plan.missingSubmodules.isEmpty())
        return Message::tr("Check out the submodule %1: git submodule update --init --recursive.")
            .with(plan.missingSubmodules.first());
    return Message::tr("Pass the options that the project's instructions name, each with --configure-arg.");
}

} // namespace portside
