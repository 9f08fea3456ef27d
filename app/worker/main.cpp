// SPDX-License-Identifier: GPL-3.0-or-later
// portside-worker MEGABYTES: parses the units that arrive on standard input, one after another.
#include "core/facts/channel.h"
#include "core/frontend/parser.h"

#include <QFile>

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace {

void limitResources(rlim_t megabytes)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFile);
    const rlimit memory{megabytes << 20, megabytes << 20};
    if (megabytes > 0)
        setrlimit(RLIMIT_DATA, &memory);
    std::set_new_handler([] { _exit(portside::outOfMemoryStatus); });
}

} // namespace

int main(int argc, char* argv[])
{
    using namespace portside;
    if (argc > 1 && QByteArray(argv[1]) == "--version")
        return std::puts(qPrintable(clangVersion())) < 0 ? 1 : 0;
    limitResources(argc > 1 ? QByteArray(argv[1]).toULong() : 0);

    // The channel moves off the standard streams, which source code can reach as /dev/stdin and /dev/stdout.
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
            replies.write(frame(serialize(parseUnit(deserialize<ParseRequest>(*request)))));
    }
    return 0;
}
