portside_library(bench
    SOURCES comparison.cpp criteria.cpp gpus.cpp judgement.cpp limit.cpp merging.cpp measurement.cpp numbers.cpp pairing.cpp run.cpp signature.cpp
        sources.cpp statistics.cpp units.cpp
    USES review)
