find_package(Threads REQUIRED)

portside_library(scan
    SOURCES clangcommand.cpp headerplan.cpp parsepool.cpp scanner.cpp scanresults.cpp workerprocess.cpp
    USES rules
    PRIVATE Threads::Threads)
