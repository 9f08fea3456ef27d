// SPDX-License-Identifier: GPL-3.0-or-later
#include "manpage.h"

#include <CLI/CLI.hpp>
#include <QStringList>

namespace portside {

namespace {

QString roff(const std::string& text)
{
    return "\\&" + QString::fromStdString(text).replace('\\', "\\e").replace('-', "\\-");
}

QStringList optionsOf(const CLI::App& command)
{
    QStringList lines;
    for (const CLI::Option* option : command.get_options()) {
        if (option == command.get_help_ptr() || option->get_group().empty())
            continue;
        const bool namesValue = option->get_expected_min() > 0 && !option->get_positional();
        lines << ".TP"
              << "\\fB" + roff(option->get_name(false, true)) + "\\fR" +
                     (namesValue ? " \\fI" + roff(option->get_type_name()) + "\\fR" : "")
              << roff(option->get_description()) + (option->get_required() ? " (required)" : "");
    }
    return lines;
}

constexpr const char* opening = R"(.TH PORTSIDE 1 "" "Portside )" PORTSIDE_VERSION R"("
.ad l
.SH NAME
portside \- move CUDA code to ROCm, with evidence for every step
.SH SYNOPSIS
.B portside
.RI [ REPO " | " PROJECT ]
.br
.B portside
.I SUBCOMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
Portside scans a CUDA repository into a project file, in which a team classifies, assigns and closes each finding.
It only reads the repository, and kernels are simulated in an interpreter.
The build files run only if you ask for that, and then on a copy.
With no subcommand it opens its window. Subcommands need no display.
Progress goes to standard error, and results to standard output.
.SH OPTIONS)";

constexpr const char* closing = R"(.SH EXIT STATUS
.TP
.B 0
Done, whatever was found and whatever failed to parse or compile.
.TP
.B 1
An error, with a message that names the file and the cause.
.TP
.B 2
\fBgate\fR failed: a condition of \fB\-\-fail\-on\fR was found.
.TP
.B 3
\fBgate\fR is inconclusive, because evidence is missing.
.SH ENVIRONMENT
.TP
.B PORTSIDE_AUTHOR
The author to record for decisions.
.TP
.B ROCM_PATH
The folder of ROCm's headers. On Debian, \fBportside\-fetch\-rocm\fR unpacks them into the cache instead.
.SH FILES
.TP
.I ~/.cache/portside
Results of parses, compiles and simulations, and ROCm's headers. It can be deleted.
.TP
.I ~/.config/portside/portside.conf
The preferences and the window's layout.
.SH SEE ALSO
The manual in the window's Help menu, which is also in \fIshare/doc/portside\fR under the prefix of the installation.
\fBportside\-worker\fR, \fBportside\-simulator\fR and \fBportside\-highlighter\fR are started by Portside, and are of no use alone.
)";

} // namespace

QByteArray manPageOf(const CLI::App& program)
{
    QStringList lines = QStringList{opening} + optionsOf(program) + QStringList{".SH SUBCOMMANDS"};
    for (const CLI::App* command : program.get_subcommands([](const CLI::App*) { return true; }))
        lines << ".SS " + QString::fromStdString(command->get_name()) << roff(command->get_description()) + '.'
              << optionsOf(*command);
    return (lines << closing).join('\n').toUtf8();
}

} // namespace portside
