find_package(Threads REQUIRED)

portside_library(scan
    SOURCES clangcommand.cpp factcache.cpp headerplan.cpp kernellist.cpp materials.cpp parsepool.cpp probes.cpp resultcache.cpp scanner.cpp
        scanresults.cpp shard.cpp sideunits.cpp workerprocess.cpp
    USES rules
    PRIVATE Threads::Threads)
