portside_library(results
    SOURCES babelstream.cpp googlebenchmark.cpp hyperfine.cpp kernelsummary.cpp launchlog.cpp mlperf.cpp nsight.cpp
        nvbench.cpp plaincolumns.cpp plaincsv.cpp results.cpp resulttable.cpp rocprof.cpp rocprofcompute.cpp
    USES bench)
