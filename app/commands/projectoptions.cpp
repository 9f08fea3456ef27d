// SPDX-License-Identifier: GPL-3.0-or-later
#include "projectoptions.h"

#include "core/base/lists.h"
#include "core/documents/document.h"
#include "core/report/exports.h"
#include "core/review/dependencyrecord.h"
#include "options.h"
#include "resultoptions.h"

namespace portside {
namespace {

void addFixes(CLI::App* command, QString& fixes)
{
    addText(command, "--fixes", fixes, "Which fixes to apply; accepted by default")
        ->check(oneOf(mapped(valuesOf<FixChoice>(), nameOf<FixChoice>)));
}

} // namespace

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

void define(CLI::App* command, RulesArguments& arguments)
{
    addWords(command, "RULE", arguments.ids, "Only these");
}

void define(CLI::App* command, CatalogArguments& arguments)
{
    addWords(command, "TABLE", arguments.tables, "HIPIFY's tables, or folders of them")->required();
    addText(command, "--origin", arguments.origin, "Where they come from, such as \"HIPIFY 7.0.2\"")->required();
    addText(command, "-o", arguments.output, "Where; standard output by default")->type_name("PATH");
}

} // namespace portside
