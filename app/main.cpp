// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/commands/commandline.h"
#include "app/window/mainwindow.h"
#include "core/base/util/allocation.h"
#include "core/base/util/error.h"
#include "core/base/util/message.h"
#include "views/common/preferences.h"
#include "views/common/style.h"

#include <QApplication>

#include <QFileInfo>
#include <csignal>

namespace {

using namespace portside;

int openWindow(int& argc, char** argv, const WindowArguments& arguments)
{
    if (!arguments.path.isEmpty() && !QFileInfo::exists(arguments.path))
        throw Error(
            Message::tr("%1 is not a subcommand, a repository or a project file. See --help.").with(arguments.path));
    // Without a display, constructing QApplication would abort the process.
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty))
        throw Error(
            Message::tr("Cannot open the window: no display is available. Use a subcommand instead; see --help."));

    preferSteadyAllocation();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("portside");
    QApplication::setApplicationDisplayName("Portside");
    QApplication::setApplicationName("portside");
    QApplication::setDesktopFileName("org.portside.Portside");
    QApplication::setStyle(new Style);
    Preferences preferences = Preferences::load();
    preferences.language = arguments.language.isEmpty() ? preferences.language : arguments.language;
    preferences.applyAtStart();
    MainWindow window;
    window.show();
    if (arguments.sample)
        window.openSample();
    else if (!arguments.path.isEmpty())
        window.openPath(arguments.path, arguments.finding);
    return QApplication::exec();
}

} // namespace

int main(int argc, char* argv[])
{
    // With SIGXFSZ ignored, a write past the file size limit fails like a write to a full disk.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    // With no locale at all, as in a container, Qt 6.5 and later print a warning on every run.
    if (qEnvironmentVariableIsEmpty("LANG"))
        setenv("LC_CTYPE", "C.UTF-8", 0);
    return runCommandLine(argc, argv,
                          [&](const WindowArguments& arguments) { return openWindow(argc, argv, arguments); });
}
