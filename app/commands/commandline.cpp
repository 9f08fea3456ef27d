// SPDX-License-Identifier: GPL-3.0-or-later
#include "commandline.h"

#include "commands.h"
#include "console.h"
#include "core/base/error.h"
#include "core/base/language.h"
#include "core/base/lists.h"
#include "manpage.h"
#include "options.h"
#include "projectoptions.h"
#include "reportcommands.h"
#include "resultoptions.h"
#include "reviewoptions.h"

#include <QApplication>

namespace portside {
namespace {

/// Gives the exit status. The application outlives it, as an error is put into words by its translators.
using Action = std::function<int(std::unique_ptr<QCoreApplication>& application, int& argc, char** argv)>;

template <typename Arguments>
std::unique_ptr<QCoreApplication> applicationFor(const Arguments& arguments, int& argc, char** argv)
{
    // Fonts and plots need a platform, and this one needs no display.
    if constexpr (std::is_same_v<Arguments, ExportArguments>) {
        if (arguments.draws()) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
            qunsetenv("QT_QPA_PLATFORMTHEME");
            return std::make_unique<QApplication>(argc, argv);
        }
    }
    return std::make_unique<QCoreApplication>(argc, argv);
}

void addLanguage(CLI::App* command, QString& language, const std::string& help)
{
    addText(command, "--language", language, help)->check(oneOf(mapped(languages(), &Language::code)));
}

template <typename Arguments, typename Status>
void addCommand(CLI::App& program, const char* name, const char* help, Status (*run)(const Arguments&), Action& chosen)
{
    const auto arguments = std::make_shared<Arguments>();
    CLI::App* command = program.add_subcommand(name, help);
    define(command, *arguments);
    // Scripts read what a subcommand prints, so the desktop's language has no say in it.
    const auto language = std::make_shared<QString>(languages().first().code);
    addLanguage(command, *language, "Of messages and PDFs; en by default");
    const Action action = [run, arguments, language](std::unique_ptr<QCoreApplication>& application, int& argc,
                                                     char** argv) {
        application = applicationFor(*arguments, argc, argv);
        useLanguage(*language);
        QLocale::setDefault(*language == languages().first().code ? QLocale::c() : QLocale(*language));
        if constexpr (std::is_void_v<Status>) {
            run(*arguments);
            return 0;
        } else {
            return run(*arguments);
        }
    };
    command->callback([&chosen, action] { chosen = action; });
}

} // namespace

int runCommandLine(int argc, char** argv, const std::function<int(const WindowArguments&)>& openWindow)
{
    WindowArguments window;
    Action chosen;
    CLI::App program("A workbench for moving CUDA code to ROCm. With no subcommand it opens its window.", "portside");
    program.set_version_flag("--version", "Portside " PORTSIDE_VERSION);
    program.require_subcommand(0, 1);
    addText(&program, "PATH", window.path, "A repository or a project to open");
    program.add_flag("--sample", window.sample, "Open the bundled sample");
    addLanguage(&program, window.language, "Of the window; as in its preferences by default");
    program
        .add_flag_callback("--man",
                           [&] {
                               chosen = [&](auto&, int&, char**) {
                                   printResult(manPageOf(program));
                                   return 0;
                               };
                           })
        ->group("");
    addCommand(program, "scan", "Create a project, or scan its repository again", runScan, chosen);
    addCommand(program, "translate", "Write the repository's sources as HIP", runTranslate, chosen);
    addCommand(program, "check", "Compile the translation for the AMD targets", runCheck, chosen);
    addCommand(program, "review", "Record decisions on findings", runReview, chosen);
    addCommand(program, "list", "List the findings that pass a filter", runList, chosen);
    addCommand(program, "changes", "List what is new, changed and gone between two scans", runChanges, chosen);
    addCommand(program, "sync", "Exchange decisions with colleagues through a folder", runSync, chosen);
    addCommand(program, "team", "Show each owner's load, or edit the team and its path rules", runTeam, chosen);
    addCommand(program, "stack", "Show or pin the versions of the AMD stack", runStack, chosen);
    addCommand(program, "add", "Add a finding for what no scan can see", runAdd, chosen);
    addCommand(program, "dependency", "List dependencies and their calls, or record facts about one", runDependency,
               chosen);
    addCommand(program, "import", "Bring another tool's output into a project", runImport, chosen);
    addCommand(program, "runs", "List benchmark runs, or show or edit what one records", runRuns, chosen);
    addCommand(program, "compare", "Set a benchmark run against a baseline", runCompare, chosen);
    addCommand(program, "criteria", "Show or edit the acceptance criteria", runCriteria, chosen);
    addCommand(program, "tests", "List the imported tests and their findings", runTests, chosen);
    addCommand(program, "validate", "Show or fill the validation matrix, or compare two arrays", runValidate, chosen);
    addCommand(program, "record", "Show or fill the stacks, build record, operating plan and vendors' answers",
               runRecord, chosen);
    addCommand(program, "export", "Write the findings, a report or the evidence packet", runExport, chosen);
    addCommand(program, "gate", "Tell a CI by the exit status whether to stop", runGate, chosen);
    addCommand(program, "rules", "Show what each rule finds, and what closes its findings", runRules, chosen);
    addCommand(program, "catalog", "Turn HIPIFY's tables into a catalog of names", runCatalog, chosen);

    std::unique_ptr<QCoreApplication> application;
    try {
        program.parse(argc, argv);
        return chosen ? chosen(application, argc, argv) : openWindow(window);
    } catch (const CLI::Success& success) {
        return program.exit(success);
    } catch (const CLI::ParseError& error) {
        printNotice(Message::tr("portside: %1. See --help.").with(QString::fromUtf8(error.what())).text());
    } catch (const Error& error) {
        printNotice("portside: " + error.message());
    }
    return 1;
}

} // namespace portside
