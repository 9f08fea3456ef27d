// SPDX-License-Identifier: GPL-3.0-or-later
#include "resultoptions.h"

#include "core/results/charts/chart.h"
#include "options.h"

namespace portside {

void addRunFields(CLI::App* command, QMap<RunField, QString>& fields)
{
    for (const RunField field : valuesOf<RunField>()) {
        const auto take = [&fields, field](const std::string& value) {
            fields.insert(field, QString::fromStdString(value));
        };
        command
            ->add_option_function<std::string>("--" + nameOf(field).toLower().replace(' ', '-').toStdString(), take,
                                               shown(hintFor(field)))
            ->group(shown(Message::tr("What a run records")));
    }
}

void define(CLI::App* command, RunsArguments& arguments)
{
    addProject(command, arguments.project);
    CLI::Option* name = addText(command, "NAME", arguments.name, Message::tr("A run; with none, all are listed"));
    addText(command, "--rename", arguments.newName, Message::tr("Its new name"))->needs(name);
    addFlag(command, "--remove", arguments.remove, Message::tr("Remove the run"))->needs(name);
    addText(command, "--remove-file", arguments.removedFile, Message::tr("One of its files to remove"))
        ->type_name("FILE")
        ->needs(name);
    addText(command, "--original", arguments.original, Message::tr("One of its files to write to standard output"))
        ->type_name("FILE")
        ->needs(name);
    addRunFields(command, arguments.fields);
    addAuthor(command, arguments.author);
}

void define(CLI::App* command, CompareArguments& arguments)
{
    addProject(command, arguments.project);
    addText(command, "RUN", arguments.run, Message::tr("The run to evaluate; the newest AMD run by default"));
    addText(command, "--baseline", arguments.baseline,
            Message::tr("The run to compare with; empty for none. By default an NVIDIA run that shares a benchmark"))
        ->type_name("RUN");
    addText(command, "--view", arguments.view, Message::tr("Which table to show; ratios by default"))
        ->check(oneOf(mapped(chartKinds(), &ChartKind::name)));
    addPairs(command, "--choose", arguments.chosenOptions,
             Message::tr("Set the view's benchmark, point, against, figure or arithmetic"))
        ->type_name("WHAT VALUE");
    addPairs(
        command, "--pair", arguments.pairs,
        Message::tr(
            "Pair a benchmark of the baseline by hand; none leaves it unpaired, and auto matches it by name again"))
        ->type_name("NAME NAME");
    addAuthor(command, arguments.author);
}

void define(CLI::App* command, CriteriaArguments& arguments)
{
    addProject(command, arguments.project);
    CLI::Option* add =
        addText(command, "--add", arguments.limit,
                Message::tr("A limit, such as \"at most 1.2 times the baseline\" or \"p99 under 50 ms\""))
            ->type_name("LIMIT");
    addText(command, "--benchmark", arguments.benchmark,
            Message::tr("The benchmarks that it applies to, with * for any text; every benchmark by default"))
        ->needs(add);
    addText(command, "--run", arguments.run, Message::tr("The run to evaluate; the newest AMD run by default"))
        ->needs(add);
    addText(command, "--baseline", arguments.baseline, Message::tr("The baseline; an NVIDIA run by default"))
        ->needs(add);
    addNumber(command, "--remove", arguments.removal, Message::tr("The number of a criterion to remove"));
    addAuthor(command, arguments.author);
}

void define(CLI::App* command, TestsArguments& arguments)
{
    addProject(command, arguments.project);
    addFlag(command, "--runs", arguments.runs, Message::tr("List the test runs instead"));
    addNumber(command, "--remove", arguments.removal, Message::tr("The number of a test run to remove"));
    addAuthor(command, arguments.author);
}

void define(CLI::App* command, ValidateArguments& arguments)
{
    addProject(command, arguments.project);
    CLI::Option* workload = addText(command, "WORKLOAD", arguments.workload,
                                    Message::tr("A row to show, add or edit; with none, the matrix is shown"));
    addText(command, "--atol", arguments.absolute, Message::tr("Its absolute tolerance"))->needs(workload);
    addText(command, "--rtol", arguments.relative, Message::tr("Its relative tolerance"))->needs(workload);
    addText(command, "--reference", arguments.reference,
            Message::tr("The reference that its results are compared with"))
        ->needs(workload);
    addText(command, "--precision", arguments.precision, Message::tr("Its precision mode"))->needs(workload);
    CLI::Option* category =
        addText(command, "--category", arguments.category, Message::tr("The cell to fill, such as determinism"))
            ->needs(workload);
    addRepeatable(command, "--test", arguments.tests,
                  Message::tr("The cell's tests, with * for any text; empty for none"))
        ->needs(category);
    addText(command, "--state", arguments.state,
            Message::tr("The result, where no test shows it: met, not met, not applicable or no evidence"))
        ->needs(category);
    addText(command, "--note", arguments.note, Message::tr("The justification for that state"))->needs(category);
    CLI::Option* arrays = addWords(command, "--arrays", arguments.arrays,
                                   Message::tr("Compare two arrays, CSV or .npy, within the tolerance"))
                              ->expected(2)
                              ->allow_extra_args(false)
                              ->type_name("REFERENCE OUTPUT")
                              ->needs(workload);
    addText(command, "--gpu", arguments.gpu,
            Message::tr("The GPU that wrote the output. A project with several targets needs it"))
        ->needs(arrays);
    addFlag(command, "--drop-arrays", arguments.dropArrays, Message::tr("Remove its earlier array comparisons"))
        ->needs(workload);
    addFlag(command, "--remove", arguments.remove, Message::tr("Remove the workload"))->needs(workload);
    addAuthor(command, arguments.author);
}

void define(CLI::App* command, RecordArguments& arguments)
{
    addProject(command, arguments.project);
    CLI::Option* name = addText(command, "RECORD", arguments.name, Message::tr("The record; with none, all are shown"))
                            ->check(oneOf({"amd-stack", "nvidia-stack", "build", "operations", "report", "vendor"}));
    addText(command, "VENDOR", arguments.vendor, Message::tr("The vendor whose answers to show or edit"));
    addPairs(command, "--set", arguments.values, Message::tr("An item's value; empty for none"))
        ->type_name("ITEM VALUE")
        ->needs(name);
    addAuthor(command, arguments.author);
}

} // namespace portside
