// SPDX-License-Identifier: GPL-3.0-or-later
// portside-worker MEGABYTES: parses the units that arrive on standard input, one after another.
#include "core/analysis/libclang/parser.h"
#include "core/base/util/channel.h"
#include "core/base/util/confinement.h"
#include "core/base/util/packed.h"

#include <QFile>

#include "core/base/util/programs.h"
#include <csignal>
#include <unistd.h>

int main(int argc, char* argv[])
{
    using namespace portside;
    if (argc > 1 && QByteArray(argv[1]) == "--version")
        return std::puts(qPrintable(clangVersion() + ' ' + buildId())) < 0 ? 1 : 0;
    confineThisProcess(argc > 1 ? QByteArray(argv[1]).toULong() : 0);
    std::set_new_handler([] { _exit(outOfMemoryStatus); });

    // Move the channel off the standard streams, because parsed code could include /dev/stdin or /dev/stdout.
    const int requests = dup(STDIN_FILENO);
    QFile replies;
    if (!replies.open(dup(STDOUT_FILENO), QIODevice::WriteOnly | QIODevice::Unbuffered) ||
        !std::freopen("/dev/null", "r", stdin) || dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
        return 1;

    QByteArray buffer;
    std::array<char, 1 << 16> chunk{};
    for (ssize_t size = 0; (size = read(requests, chunk.data(), chunk.size())) > 0;) {
        buffer.append(chunk.data(), size);
        while (const auto request = takeFrame(buffer))
            replies.write(frame(pack(parseUnit(unpack<ParseRequest>(*request)))));
    }
    return 0;
}
