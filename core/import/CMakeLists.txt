portside_library(import
    SOURCES benchmarks.cpp hipifystats.cpp importers.cpp junit.cpp sampleresults.cpp tablechanges.cpp teamnames.cpp tests.cpp
    USES catalog results sheet)
