// SPDX-License-Identifier: GPL-3.0-or-later
#include "resultoptions.h"

#include "core/charts/chart.h"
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
                                               hintFor(field).english().toStdString())
            ->group("What a run records");
    }
}

void define(CLI::App* command, RunsArguments& arguments)
{
    addProject(command, arguments.project);
    CLI::Option* name = addText(command, "NAME", arguments.name, "A run; with none, all are listed");
    addText(command, "--rename", arguments.newName, "Its new name")->needs(name);
    command->add_flag("--remove", arguments.remove, "Remove it")->needs(name);
    addText(command, "--remove-file", arguments.removedFile, "One of its files to remove")
        ->type_name("FILE")
        ->needs(name);
    addText(command, "--original", arguments.original, "One of its files to write to standard output")
        ->type_name("FILE")
        ->needs(name);
    addRunFields(command, arguments.fields);
    addAuthor(command, arguments.author);
}

void define(CLI::App* command, CompareArguments& arguments)
{
    addProject(command, arguments.project);
    addText(command, "RUN", arguments.run, "The run to judge; the newest AMD run by default");
    addText(command, "--baseline", arguments.baseline,
            "What to set it against; empty for nothing. By default an NVIDIA run that shares a benchmark")
        ->type_name("RUN");
    addText(command, "--view", arguments.view, "Which table; ratios by default")
        ->check(oneOf(mapped(chartKinds(), &ChartKind::name)));
    addPairs(command, "--choose", arguments.wishes, "The view's benchmark, point, against, figure or arithmetic")
        ->type_name("WHAT VALUE");
    addPairs(command, "--pair", arguments.pairs,
             "Pair a benchmark of the baseline by hand; none keeps it apart, and auto undoes either")
        ->type_name("NAME NAME");
    addAuthor(command, arguments.author);
}

void define(CLI::App* command, CriteriaArguments& arguments)
{
    addProject(command, arguments.project);
    CLI::Option* add =
        addText(command, "--add", arguments.limit, "Such as \"at most 1.2 times the baseline\" or \"p99 under 50 ms\"")
            ->type_name("LIMIT");
    addText(command, "--benchmark", arguments.benchmark,
            "What it is for, with * for any text; every benchmark by default")
        ->needs(add);
    addText(command, "--run", arguments.run, "The run to judge; the newest AMD run by default")->needs(add);
    addText(command, "--baseline", arguments.baseline, "The baseline; an NVIDIA run by default")->needs(add);
    command->add_option("--remove", arguments.removal, "The number of a criterion to remove");
    addAuthor(command, arguments.author);
}

void define(CLI::App* command, TestsArguments& arguments)
{
    addProject(command, arguments.project);
    command->add_flag("--runs", arguments.runs, "List the test runs instead");
    command->add_option("--remove", arguments.removal, "The number of a test run to remove");
    addAuthor(command, arguments.author);
}

void define(CLI::App* command, ValidateArguments& arguments)
{
    addProject(command, arguments.project);
    CLI::Option* workload =
        addText(command, "WORKLOAD", arguments.workload, "A row to show, add or edit; with none, the matrix is shown");
    addText(command, "--atol", arguments.absolute, "Its absolute tolerance")->needs(workload);
    addText(command, "--rtol", arguments.relative, "Its relative tolerance")->needs(workload);
    addText(command, "--reference", arguments.reference, "What its results are held against")->needs(workload);
    addText(command, "--precision", arguments.precision, "Its precision mode")->needs(workload);
    CLI::Option* category =
        addText(command, "--category", arguments.category, "The cell to fill, such as determinism")->needs(workload);
    addRepeatable(command, "--test", arguments.tests, "The cell's tests, with * for any text; empty for none")
        ->needs(category);
    addText(command, "--state", arguments.state, "For what no test shows: met, not met, not applicable or no evidence")
        ->needs(category);
    addText(command, "--note", arguments.note, "The grounds for that state")->needs(category);
    addWords(command, "--arrays", arguments.arrays, "Compare two arrays, CSV or .npy, under the tolerance")
        ->expected(2)
        ->allow_extra_args(false)
        ->type_name("REFERENCE OUTPUT")
        ->needs(workload);
    command->add_flag("--drop-arrays", arguments.dropArrays, "Forget its earlier comparisons of arrays")
        ->needs(workload);
    command->add_flag("--remove", arguments.remove, "Remove the workload")->needs(workload);
    addAuthor(command, arguments.author);
}

void define(CLI::App* command, RecordArguments& arguments)
{
    addProject(command, arguments.project);
    CLI::Option* name = addText(command, "RECORD", arguments.name, "With none, all are shown")
                            ->check(oneOf({"amd-stack", "nvidia-stack", "build", "operations", "vendor"}));
    addText(command, "VENDOR", arguments.vendor, "Whose answers");
    addPairs(command, "--set", arguments.values, "An item's value; empty for none")
        ->type_name("ITEM VALUE")
        ->needs(name);
    addAuthor(command, arguments.author);
}

} // namespace portside
