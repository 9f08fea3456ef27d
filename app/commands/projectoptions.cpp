// SPDX-License-Identifier: GPL-3.0-or-later
#include "projectoptions.h"

#include "core/base/util/lists.h"
#include "core/project/export/exports.h"
#include "core/project/pdf/document.h"
#include "core/review/decisions/dependencyrecord.h"
#include "options.h"
#include "resultoptions.h"

namespace portside {
namespace {

void addOverwrite(CLI::App* command, Force& force)
{
    addForce(command, force,
             Message::tr("Also overwrite files that Portside did not write, or that were edited since"));
}

void addWorkerCount(CLI::App* command, int& workers)
{
    addNumber(command, "-j", workers, Message::tr("Worker processes; one per core by default"))
        ->check(CLI::Range(0, 1024));
}

void addMemoryLimit(CLI::App* command, int& memoryLimitMegabytes)
{
    addNumber(command, "--memory-limit", memoryLimitMegabytes,
              Message::tr("The memory limit per worker, in MiB; 4096 by default"))
        ->check(CLI::PositiveNumber);
}

void addFixes(CLI::App* command, QString& fixes)
{
    addText(command, "--fixes", fixes, Message::tr("Which fixes to apply; accepted by default"))
        ->check(oneOf(mapped(valuesOf<FixChoice>(), nameOf<FixChoice>)));
}

void addConfigure(CLI::App* command, ScanArguments& arguments)
{
    CLI::Option* configure =
        addFlag(
            command, "--configure", arguments.configure,
            Message::tr(
                "First run the project's own CMake, Meson, Make or setup.py on a copy, and keep its compile commands"))
            ->excludes("-p", "--shard");
    addRepeatable(command, "--configure-arg", arguments.configureArguments,
                  Message::tr("An argument for the build tool"))
        ->type_name("ARG")
        ->needs(configure);
    addText(command, "--configure-file", arguments.configureFile,
            Message::tr("The build file to start from, relative to the repository"))
        ->type_name("PATH")
        ->needs(configure);
    addNumber(command, "--configure-time-limit", arguments.configureSeconds,
              Message::tr("The time limit for configuring, in seconds; 300 by default"))
        ->check(CLI::PositiveNumber)
        ->needs(configure);
}

} // namespace

void define(CLI::App* command, ScanArguments& arguments)
{
    addText(command, "REPO", arguments.repository, Message::tr("The repository"))->required();
    addProject(command, arguments.project);
    addText(command, "-p", arguments.database, Message::tr("The compilation database or its folder"))
        ->type_name("PATH");
    addRepeatable(command, "--target", arguments.targets, Message::tr("An AMD architecture; gfx942 by default"))
        ->type_name("ARCH[@ROCM]");
    addText(command, "--cuda-path", arguments.cudaPath, Message::tr("The CUDA toolkit"))->type_name("DIR|none");
    addText(command, "--rocm-path", arguments.rocmPath, Message::tr("ROCm's headers"))->type_name("DIR|none");
    addText(command, "--python", arguments.python,
            Message::tr("A Python interpreter or environment, for PyTorch's headers"))
        ->type_name("PATH|none");
    addText(command, "--port", arguments.portFolder, Message::tr("A tree ported by other means, to compare with"))
        ->type_name("DIR");
    addText(command, "--port-revision", arguments.portRevision, Message::tr("A git revision that holds the port"))
        ->type_name("REV");
    addRepeatable(command, "--exclude", arguments.excludes, Message::tr("Paths to leave out"))->type_name("GLOB");
    addRepeatable(command, "--extra-arg", arguments.extraArguments, Message::tr("A compiler option for every unit"))
        ->type_name("ARG");
    addRepeatable(command, "--extra-arg-for", arguments.globsAndArguments,
                  Message::tr("A compiler option for the units that match a glob"))
        ->type_size(2)
        ->type_name("GLOB ARG");
    addRepeatable(command, "--mark", arguments.marks,
                  Message::tr("Mark paths as generated, vendored, excluded and so on"))
        ->type_size(3)
        ->type_name("GLOB KIND REASON");
    addRepeatable(command, "--unmark", arguments.unmarks, Message::tr("Remove the mark from a pattern"))
        ->type_name("GLOB");
    addFlag(command, "--bundled-catalog", arguments.bundledCatalog,
            Message::tr("Remove imported HIPIFY tables and custom mappings"));
    addText(command, "--cache", arguments.cache,
            Message::tr("The cache folder for parse results; empty disables the cache"))
        ->type_name("DIR");
    addText(command, "--shard", arguments.shard,
            Message::tr("Only parse shard I of N into the cache, for a later scan"))
        ->type_name("I/N");
    addForce(command, arguments.force,
             Message::tr("Scan even if it looks like a different repository from the last scan's"));
    addWorkerCount(command, arguments.workers);
    addNumber(command, "--time-limit", arguments.timeLimitSeconds,
              Message::tr("The time limit per unit, in seconds; 180 by default"))
        ->check(CLI::PositiveNumber);
    addMemoryLimit(command, arguments.memoryLimitMegabytes);
    addConfigure(command, arguments);
}

void define(CLI::App* command, AddArguments& arguments)
{
    addProject(command, arguments.project);
    addText(command, "TITLE", arguments.title, Message::tr("What ties the product to CUDA"))->required();
    addRepeatable(command, "--file", arguments.places, Message::tr("Where it occurs"))->type_name("PATH[:LINE]");
    addText(command, "--dependency", arguments.dependency, Message::tr("The library, product or feature"));
    addText(command, "--call", arguments.call, Message::tr("The call or construct"));
    addText(command, "--proposal", arguments.proposal, Message::tr("The proposed replacement"));
    addText(command, "--layer", arguments.layer, Message::tr("Its layer; dependencies by default"));
    addText(command, "--fails-as", arguments.failsAs, Message::tr("How it fails; needs confirming by default"));
    addText(command, "--suggest", arguments.suggestedClass,
            Message::tr("The class to suggest; manually portable by default"));
    addAuthor(command, arguments.author);
}

void define(CLI::App* command, DependencyArguments& arguments)
{
    addProject(command, arguments.project);
    addText(command, "NAME", arguments.name, Message::tr("The dependency; with none, all are listed"));
    for (const DependencyRecord::Field& field : DependencyRecord::fields())
        addText(command, "--" + QString(field.name).replace('_', '-').toStdString(), arguments.values[field.name],
                field.label);
    addAuthor(command, arguments.author);
}

void define(CLI::App* command, TranslateArguments& arguments)
{
    addProject(command, arguments.project);
    CLI::Option* folder =
        addText(command, "--out", arguments.folder, Message::tr("Where to write the translated files"))
            ->type_name("DIR");
    CLI::Option* patch = addText(command, "--patch", arguments.patch,
                                 Message::tr("Where to write them as a patch; - for standard output"))
                             ->type_name("FILE")
                             ->excludes(folder);
    CLI::Option* dualBuild = addFlag(command, "--dual-build", arguments.dualBuild,
                                     Message::tr("Keep the CUDA sources, and make them build for both vendors"))
                                 ->needs(patch);
    addText(command, "--description", arguments.description,
            Message::tr("Where to write the pull request's description; beside the patch by default"))
        ->type_name("FILE")
        ->needs(dualBuild);
    addOverwrite(command, arguments.force);
    addFixes(command, arguments.fixes);
}

void define(CLI::App* command, CheckArguments& arguments)
{
    addProject(command, arguments.project);
    addText(command, "--rocm-path", arguments.rocmPath, Message::tr("ROCm's headers"))->type_name("DIR|none");
    addFixes(command, arguments.fixes);
    addFlag(command, "--dual-build", arguments.dualBuild, Message::tr("Compile the single-source patch"));
    addText(command, "--cache", arguments.cache, Message::tr("The cache folder for results; empty disables the cache"))
        ->type_name("DIR");
    addText(command, "--shard", arguments.shard,
            Message::tr("Only compile shard I of N into the cache, for a later check"))
        ->type_name("I/N");
    addNumber(command, "-j", arguments.workers, Message::tr("Parallel compiler processes; one per core by default"))
        ->check(CLI::Range(0, 1024));
    addNumber(command, "--time-limit", arguments.timeLimitSeconds,
              Message::tr("The time limit per compile, in seconds; 600 by default"))
        ->check(CLI::PositiveNumber);
}

void define(CLI::App* command, SimulateArguments& arguments)
{
    addProject(command, arguments.project);
    CLI::Option* kernels =
        addWords(command, "KERNEL", arguments.kernels,
                 Message::tr("The kernels to simulate, each as a name, a file or FILE:NAME; all by default"));
    addFixes(command, arguments.fixes);
    CLI::Option* port =
        addFlag(command, "--port", arguments.port, Message::tr("Run the team's own port in place of the translation"));
    addFlag(command, "--dual-build", arguments.dualBuild, Message::tr("Run the single-source patch"))->excludes(port);
    CLI::Option* launch = addText(command, "--launch", arguments.launch,
                                  Message::tr("A launch with real data, which is then kept with the project"))
                              ->type_name("FILE");
    addText(command, "--save", arguments.saveFolder, Message::tr("Where to write the buffers that the launch leaves"))
        ->type_name("DIR")
        ->needs(launch);
    CLI::Option* drop = addRepeatable(command, "--drop-launch", arguments.droppedLaunches,
                                      Message::tr("Only remove the launch that is kept for a kernel"))
                            ->type_name("KERNEL")
                            ->excludes(launch)
                            ->excludes(kernels);
    addText(command, "--rocm-path", arguments.rocmPath, Message::tr("ROCm's headers"))->type_name("DIR|none");
    addText(command, "--cache", arguments.cache, Message::tr("The cache folder for results; empty disables the cache"))
        ->type_name("DIR");
    addText(command, "--shard", arguments.shard,
            Message::tr("Only simulate shard I of N into the cache, for a later run"))
        ->type_name("I/N")
        ->excludes(launch)
        ->excludes(drop);
    addWorkerCount(command, arguments.workers);
    addNumber(command, "--time-limit", arguments.timeLimitSeconds,
              Message::tr("The time limit per kernel, in seconds; 120 by default"))
        ->check(CLI::PositiveNumber);
    addMemoryLimit(command, arguments.memoryLimitMegabytes);
    addAuthor(command, arguments.author);
    addOverwrite(command, arguments.force);
}

void define(CLI::App* command, ImportArguments& arguments)
{
    addProject(command, arguments.project);
    addText(command, "KIND", arguments.kind, Message::tr("The kind of data in the files"))
        ->required()
        ->check(oneOf(mapped(importers(), &Importer::kind)));
    addWords(command, "PATH", arguments.request.paths, Message::tr("The files"))->required();
    addText(command, "--run", arguments.request.run,
            Message::tr("A name for the run; the first file's name by default"))
        ->type_name("NAME");
    addText(command, "--tool", arguments.request.tool, Message::tr("The tool that wrote them, with its version"));
    addRunFields(command, arguments.request.fields);
    addPairs(command, "--column", arguments.request.columns,
             Message::tr("Map a column to a column of the plain CSV format; empty ignores it"))
        ->type_name("TITLE MEANING");
    addFlag(command, "--dry-run", arguments.dryRun, Message::tr("Show what would change, and change nothing"));
    addText(command, "--on-clash", arguments.onClash,
            Message::tr("What to do with a decision that is newer than an edited cell"))
        ->check(oneOf({"keep", "replace"}));
    addText(command, "--on-reformatted", arguments.onReformatted,
            Message::tr("What to do with a value whose cell a spreadsheet may have reformatted, as 12.10 to 12.1"))
        ->check(oneOf({"keep", "replace"}));
    addNumber(command, "--exit-code", arguments.request.exitCode, Message::tr("The tool's exit code"));
    addAuthor(command, arguments.author);
}

void define(CLI::App* command, ExportArguments& arguments)
{
    addProject(command, arguments.project);
    addText(command, "--format", arguments.format, Message::tr("The output format"))
        ->required()
        ->check(oneOf(mapped(exportFormats(), &ExportFormat::name) << "pdf" << "packet"));
    addText(command, "-o", arguments.output,
            Message::tr("The output path; standard output by default, except for pdf and packet"))
        ->type_name("PATH");
    addText(command, "--report", arguments.report, Message::tr("Which PDF report to write; the packet by default"))
        ->check(oneOf(mapped(reportKinds(), &ReportKind::name)));
    addText(command, "--paper", arguments.paper, Message::tr("The paper size; a4 by default"))
        ->transform(CLI::IsMember({"a4", "letter"}, CLI::ignore_case));
    addText(command, "--filter", arguments.filter,
            Message::tr("Only the findings that match this filter, in the syntax of list"));
    addText(command, "--owner", arguments.owner, Message::tr("Only this owner's findings"));
    addOverwrite(command, arguments.force);
}

void define(CLI::App* command, GateArguments& arguments)
{
    addProject(command, arguments.project);
    addText(command, "--baseline", arguments.request.baseline,
            Message::tr("An earlier JSON export; findings that it lacks count as new"))
        ->type_name("JSON");
    addRepeatable(command, "--fail-on", arguments.request.failOn,
                  Message::tr("What fails the gate: any of %1; the first two by default").with(gateGuards().join(", ")))
        ->delimiter(',')
        ->type_name("LIST");
    addNumber(command, "--min-coverage", arguments.request.leastCoverage,
              Message::tr("The fraction of units that must be examined; 1 by default"))
        ->check(CLI::Range(0.0, 1.0))
        ->type_name("RATIO");
}

void define(CLI::App* command, RulesArguments& arguments)
{
    addWords(command, "RULE", arguments.ids, Message::tr("The rules to show; all by default"));
}

void define(CLI::App* command, CatalogArguments& arguments)
{
    addWords(command, "TABLE", arguments.tables, Message::tr("HIPIFY's tables, or folders of them"))->required();
    addText(command, "--origin", arguments.origin, Message::tr("Where they come from, such as \"HIPIFY 7.0.2\""))
        ->required();
    addText(command, "-o", arguments.output, Message::tr("The output path; standard output by default"))
        ->type_name("PATH");
    addOverwrite(command, arguments.force);
}

} // namespace portside
