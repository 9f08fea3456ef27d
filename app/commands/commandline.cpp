// SPDX-License-Identifier: GPL-3.0-or-later
#include "commandline.h"

#include "commands.h"
#include "console.h"
#include "core/base/util/error.h"
#include "core/base/util/language.h"
#include "core/base/util/lists.h"
#include "manpage.h"
#include "options.h"
#include "projectoptions.h"
#include "reportcommands.h"
#include "resultoptions.h"
#include "reviewoptions.h"

#include <QApplication>

#include <iostream>

namespace portside {
namespace {

/// Runs a subcommand and returns the exit status. The application outlives the call, because its translators are needed
/// to print an error.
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

// The option may come before the subcommand, after it, or both.
QStringList languagesAskedOf(const CLI::App& parsed)
{
    const CLI::App& command = parsed.get_subcommands().empty() ? parsed : *parsed.get_subcommands().front();
    return mapped(command.get_option("--language")->results(), QString::fromStdString) +
           mapped(parsed.get_option("--language")->results(), QString::fromStdString);
}

void addHelp(CLI::App* command)
{
    command->set_help_flag("-h,--help", shown(Message::tr("Show this help")));
}

void addLanguage(CLI::App* command, QString& language, const Message& help)
{
    addText(command, "--language", language, help)->check(oneOf(mapped(languages(), &Language::code)));
}

template <typename Arguments, typename Status>
void addCommand(CLI::App& program, const char* name, const Message& help, Status (*run)(const Arguments&),
                Action& chosen)
{
    const auto arguments = std::make_shared<Arguments>();
    CLI::App* command = program.add_subcommand(name, shown(help))->group(shown(Message::tr("Subcommands")));
    addHelp(command);
    define(command, *arguments);
    // Scripts read what a subcommand prints, so the desktop's language is not used.
    const auto language = std::make_shared<QString>();
    addLanguage(command, *language, Message::tr("The language of messages and PDFs; en by default"));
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
    command->callback([&program, &chosen, action, language] {
        *language = languageAmong(languagesAskedOf(program));
        chosen = action;
    });
}

void translateLabels(CLI::App& program)
{
    for (const Message& label :
         {Message::tr("Usage"), Message::tr("OPTIONS"), Message::tr("SUBCOMMAND"), Message::tr("Positionals"),
          Message::tr("REQUIRED"), Message::tr("Needs"), Message::tr("Excludes")})
        program.get_formatter()->label(label.id.toStdString(), shown(label));
    program.option_defaults()->group(shown(Message::tr("Options")));
    addHelp(&program);
}

void defineProgram(CLI::App& program, WindowArguments& window, Action& chosen)
{
    translateLabels(program);
    program.name("portside");
    program.description(
        shown(Message::tr("A workbench for moving CUDA code to ROCm. With no subcommand it opens its window.")));
    program.set_version_flag("--version", "Portside " PORTSIDE_VERSION, shown(Message::tr("Show the version")));
    program.require_subcommand(0, 1);
    addText(&program, "PATH", window.path, Message::tr("A repository or a project to open"));
    addText(&program, "ID", window.finding, Message::tr("The finding to show, by id or unique id prefix"));
    addFlag(&program, "--sample", window.sample, Message::tr("Open the bundled sample"));
    addLanguage(&program, window.language, Message::tr("The language of the window; from the preferences by default"));
    program
        .add_flag_callback("--man",
                           [&] {
                               chosen = [&](auto&, int&, char**) {
                                   printResult(manPageOf(program));
                                   return 0;
                               };
                           })
        ->group("");
    addCommand(program, "scan", Message::tr("Create a project, or scan its repository again"), runScan, chosen);
    addCommand(program, "translate", Message::tr("Translate the repository's sources to HIP"), runTranslate, chosen);
    addCommand(program, "check", Message::tr("Compile the translation for the AMD targets"), runCheck, chosen);
    addCommand(program, "simulate",
               Message::tr("Run each kernel as CUDA and as HIP on the CPU, and compare the results"), runSimulate,
               chosen);
    addCommand(program, "review", Message::tr("Record decisions on findings"), runReview, chosen);
    addCommand(program, "list", Message::tr("List the findings that match a filter"), runList, chosen);
    addCommand(program, "changes", Message::tr("List what is new, changed and gone between two scans"), runChanges,
               chosen);
    addCommand(program, "sync", Message::tr("Exchange decisions with colleagues through a folder"), runSync, chosen);
    addCommand(program, "team", Message::tr("Show each owner's workload, or edit the team and its path rules"), runTeam,
               chosen);
    addCommand(program, "stack", Message::tr("Show or pin the versions of the AMD software stack"), runStack, chosen);
    addCommand(program, "add", Message::tr("Add a finding by hand, for something that a scan cannot detect"), runAdd,
               chosen);
    addCommand(program, "dependency", Message::tr("List dependencies and their calls, or record facts about one"),
               runDependency, chosen);
    addCommand(program, "import", Message::tr("Import another tool's output into a project"), runImport, chosen);
    addCommand(program, "runs", Message::tr("List benchmark runs, or show or edit what one records"), runRuns, chosen);
    addCommand(program, "compare", Message::tr("Compare a benchmark run with a baseline"), runCompare, chosen);
    addCommand(program, "criteria", Message::tr("Show or edit the acceptance criteria"), runCriteria, chosen);
    addCommand(program, "tests", Message::tr("List the imported tests and their findings"), runTests, chosen);
    addCommand(program, "validate", Message::tr("Show or edit the validation matrix, or compare two arrays"),
               runValidate, chosen);
    addCommand(program, "record",
               Message::tr("Show or edit the software stacks, build record, operating plan and vendors' answers"),
               runRecord, chosen);
    addCommand(program, "export", Message::tr("Write the findings, a report or the evidence packet"), runExport,
               chosen);
    addCommand(program, "gate", Message::tr("Pass or fail a CI job through the exit status"), runGate, chosen);
    addCommand(program, "rules", Message::tr("Show what each rule finds, and what closes its findings"), runRules,
               chosen);
    addCommand(program, "catalog", Message::tr("Turn HIPIFY's tables into a catalog of names"), runCatalog, chosen);
}

// The language is known only after parsing, so the options are defined a second time, in it.
int printHelp(const CLI::App& parsed, int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    // Help is for people, so unlike what a subcommand prints it follows the desktop.
    useLanguage(languageAmong(languagesAskedOf(parsed) + QLocale::system().uiLanguages()));
    WindowArguments window;
    Action chosen;
    CLI::App program;
    defineProgram(program, window, chosen);
    const std::vector<CLI::App*> asked = parsed.get_subcommands();
    std::cout << (asked.empty() ? program.help()
                                : program.get_subcommand(asked.front()->get_name())->help(program.get_name()));
    return 0;
}

} // namespace

int runCommandLine(int argc, char** argv, const std::function<int(const WindowArguments&)>& openWindow)
{
    WindowArguments window;
    Action chosen;
    CLI::App program;
    defineProgram(program, window, chosen);
    std::unique_ptr<QCoreApplication> application;
    try {
        program.parse(argc, argv);
        return chosen ? chosen(application, argc, argv) : openWindow(window);
    } catch (const CLI::CallForHelp&) {
        return printHelp(program, argc, argv);
    } catch (const CLI::Success& success) {
        return program.exit(success);
    } catch (const CLI::ParseError& error) {
        printNotice(Message::tr("portside: %1. See --help.").with(QString::fromUtf8(error.what())).text());
    } catch (const Refusal& refusal) {
        printNotice("portside: " + refusal.message() + ' ' + Message::tr("To go ahead anyway, give --force.").text());
    } catch (const Error& error) {
        printNotice("portside: " + error.message());
    }
    return 1;
}

} // namespace portside
