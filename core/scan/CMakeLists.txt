find_package(Threads REQUIRED)

portside_library(scan
    SOURCES analyse.cpp clangcommand.cpp factcache.cpp headerplan.cpp jobrunner.cpp kernellist.cpp materials.cpp parsepool.cpp probes.cpp resultcache.cpp scanner.cpp
        shard.cpp sideunits.cpp workerprocess.cpp
    USES rules
    PRIVATE Threads::Threads)
