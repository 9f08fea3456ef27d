// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands/commandline.h"

int main(int argc, char* argv[])
{
    return portside::runCommandLine(argc, argv, [](const portside::WindowArguments&) { return 1; });
}
