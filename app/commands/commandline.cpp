// SPDX-License-Identifier: GPL-3.0-or-later
#include "commandline.h"

#include "commands.h"
#include "console.h"
#include "core/base/error.h"
#include "core/base/lists.h"
#include "core/documents/document.h"
#include "core/report/exports.h"
#include "core/review/dependencyrecord.h"
#include "options.h"
#include "reportcommands.h"
#include "resultoptions.h"
#include "reviewoptions.h"

#include <QApplication>

namespace portside {
namespace {

/// Gives the exit status.
using Action = std::function<int(int& argc, char** argv)>;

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

void addFixes(CLI::App* command, QString& fixes)
{
    addText(command, "--fixes", fixes, "Which fixes to apply; accepted by default")
        ->check(oneOf(mapped(valuesOf<FixChoice>(), nameOf<FixChoice>)));
}

void define(CLI::App* command, ScanArguments& arguments)
{
    addText(command, "REPO", arguments.repository, "The repository")->required();
    addProject(command, arguments.project);
    addText(command, "-p", arguments.database, "The compilation database or its folder")->type_name("PATH");
    addRepeatable(command, "--target", arguments.targets, "An AMD architecture; gfx942 by default")
        ->type_name("ARCH[@ROCM]");
    addText(command, "--cuda-path", arguments.cudaPath, "The CUDA toolkit")->type_name("DIR|none");
    addText(command, "--rocm-path", arguments.rocmPath, "ROCm's headers")->type_name("DIR|none");
    addText(command, "--port", arguments.portFolder, "A tree ported by other means, to compare with")->type_name("DIR");
    addText(command, "--port-revision", arguments.portRevision, "A git revision that holds the port")->type_name("REV");
    addRepeatable(command, "--exclude", arguments.excludes, "Paths to leave out")->type_name("GLOB");
    addRepeatable(command, "--extra-arg", arguments.extraArguments, "A compiler option for every unit")
        ->type_name("ARG");
    addRepeatable(command, "--extra-arg-for", arguments.globsAndArguments, "A compiler option for some units")
        ->type_size(2)
        ->type_name("GLOB ARG");
    addRepeatable(command, "--mark", arguments.marks, "List paths apart as generated, vendored, excluded and so on")
        ->type_size(3)
        ->type_name("GLOB KIND REASON");
    addRepeatable(command, "--unmark", arguments.unmarks, "Drop the mark of a pattern")->type_name("GLOB");
    command->add_flag("--bundled-catalog", arguments.bundledCatalog, "Drop imported HIPIFY tables and own mappings");
    addText(command, "--cache", arguments.cache, "Where to keep parse results; empty for nowhere")->type_name("DIR");
    addText(command, "--shard", arguments.shard, "Only parse a share of the units into the cache, for a later scan")
        ->type_name("I/N");
    command->add_option("-j", arguments.workers, "Worker processes; one a core by default")->check(CLI::Range(0, 1024));
    command->add_option("--time-limit", arguments.timeLimitSeconds, "Seconds for one unit; 180 by default")
        ->check(CLI::PositiveNumber);
    command->add_option("--memory-limit", arguments.memoryLimitMegabytes, "MiB for one worker; 4096 by default")
        ->check(CLI::PositiveNumber);
}

void define(CLI::App* command, AddArguments& arguments)
{
    addProject(command, arguments.project);
    addText(command, "TITLE", arguments.title, "What ties the product to CUDA")->required();
    addRepeatable(command, "--file", arguments.places, "Where")->type_name("PATH[:LINE]");
    addText(command, "--dependency", arguments.dependency, "The library, product or feature");
    addText(command, "--call", arguments.call, "The call or construct");
    addText(command, "--proposal", arguments.proposal, "What could take its place");
    addText(command, "--layer", arguments.layer, "Its layer; dependencies by default");
    addText(command, "--fails-as", arguments.failsAs, "How it fails; needs confirming by default");
    addText(command, "--suggest", arguments.suggestedClass, "The class to suggest; manually portable by default");
    addAuthor(command, arguments.author);
}

void define(CLI::App* command, DependencyArguments& arguments)
{
    addProject(command, arguments.project);
    addText(command, "NAME", arguments.name, "The dependency; with none, all are listed");
    for (const DependencyRecord::Field& field : DependencyRecord::fields())
        addText(command, "--" + QString(field.name).replace('_', '-').toStdString(), arguments.values[field.name],
                field.label.english().toStdString());
    addAuthor(command, arguments.author);
}

void define(CLI::App* command, TranslateArguments& arguments)
{
    addProject(command, arguments.project);
    CLI::App* output = command->add_option_group("Output")->require_option(1);
    addText(output, "--out", arguments.folder, "Where to write the translated files")->type_name("DIR");
    CLI::Option* patch =
        addText(output, "--patch", arguments.patch, "Where to write them as a patch; - for standard output")
            ->type_name("FILE");
    command->add_flag("--dual-build", arguments.dualBuild, "Keep the CUDA build, and add a HIP build beside it")
        ->needs(patch);
    addFixes(command, arguments.fixes);
}

void define(CLI::App* command, CheckArguments& arguments)
{
    addProject(command, arguments.project);
    addText(command, "--rocm-path", arguments.rocmPath, "ROCm's headers")->type_name("DIR|none");
    addFixes(command, arguments.fixes);
    addText(command, "--cache", arguments.cache, "Where to keep results; empty for nowhere")->type_name("DIR");
    command->add_option("-j", arguments.workers, "Compilers at once; one a core by default")
        ->check(CLI::Range(0, 1024));
    command->add_option("--time-limit", arguments.timeLimitSeconds, "Seconds for one compile; 600 by default")
        ->check(CLI::PositiveNumber);
}

void define(CLI::App* command, ImportArguments& arguments)
{
    addProject(command, arguments.project);
    addText(command, "KIND", arguments.kind, "What the files hold")
        ->required()
        ->check(oneOf(mapped(importers(), &Importer::kind)));
    addWords(command, "PATH", arguments.request.paths, "The files")->required();
    addText(command, "--run", arguments.request.run, "A name for the run; that of the first file by default")
        ->type_name("NAME");
    addText(command, "--tool", arguments.request.tool, "The tool that wrote them, with its version");
    addRunFields(command, arguments.request.fields);
    addPairs(command, "--column", arguments.request.columns,
             "Read a column as one of the plain CSV's; empty leaves it out")
        ->type_name("TITLE MEANING");
    command->add_flag("--dry-run", arguments.dryRun, "Show what would change, and change nothing");
    addText(command, "--on-clash", arguments.onClash, "What to do with a decision that is newer than an edited cell")
        ->check(oneOf({"keep", "replace"}));
    command->add_option("--exit-code", arguments.request.exitCode, "The tool's exit code");
    addAuthor(command, arguments.author);
}

void define(CLI::App* command, ExportArguments& arguments)
{
    addProject(command, arguments.project);
    addText(command, "--format", arguments.format, "What to write")
        ->required()
        ->check(oneOf(mapped(exportFormats(), &ExportFormat::name) << "pdf" << "packet"));
    addText(command, "-o", arguments.output, "Where; standard output by default, but for pdf and packet")
        ->type_name("PATH");
    addText(command, "--report", arguments.report, "Which PDF; the packet by default")
        ->check(oneOf(mapped(reportKinds(), &ReportKind::name)));
    addText(command, "--paper", arguments.paper, "a4 by default")
        ->transform(CLI::IsMember({"a4", "letter"}, CLI::ignore_case));
    addText(command, "--filter", arguments.filter, "Only the findings that pass it, as for list");
    addText(command, "--owner", arguments.owner, "Only this owner's findings");
}

void define(CLI::App* command, GateArguments& arguments)
{
    addProject(command, arguments.project);
    addText(command, "--baseline", arguments.request.baseline, "An earlier JSON export, to tell new findings by")
        ->type_name("JSON");
    addRepeatable(command, "--fail-on", arguments.request.failOn,
                  "Of " + gateGuards().join(", ").toStdString() + "; the first two by default")
        ->delimiter(',')
        ->type_name("LIST");
    command
        ->add_option("--min-coverage", arguments.request.leastCoverage,
                     "The share of units that must be examined; 1 by default")
        ->check(CLI::Range(0.0, 1.0))
        ->type_name("RATIO");
}

void define(CLI::App* command, CatalogArguments& arguments)
{
    addWords(command, "TABLE", arguments.tables, "HIPIFY's tables, or folders of them")->required();
    addText(command, "--origin", arguments.origin, "Where they come from, such as \"HIPIFY 7.0.2\"")->required();
    addText(command, "-o", arguments.output, "Where; standard output by default")->type_name("PATH");
}

template <typename Arguments, typename Status>
void addCommand(CLI::App& program, const char* name, const char* help, Status (*run)(const Arguments&), Action& chosen)
{
    const auto arguments = std::make_shared<Arguments>();
    CLI::App* command = program.add_subcommand(name, help);
    define(command, *arguments);
    const Action action = [run, arguments](int& argc, char** argv) {
        const std::unique_ptr<QCoreApplication> application = applicationFor(*arguments, argc, argv);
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
    addCommand(program, "catalog", "Turn HIPIFY's tables into a catalog of names", runCatalog, chosen);

    try {
        program.parse(argc, argv);
        return chosen ? chosen(argc, argv) : openWindow(window);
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
