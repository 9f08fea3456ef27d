file(GLOB checks CONFIGURE_DEPENDS checks/*.cpp)
portside_library(rules
    SOURCES countedlanes.cpp coveredlanes.cpp fixes.cpp kernelruns.cpp lanes.cpp libraryuses.cpp mentions.cpp
        reporter.cpp rules.cpp scriptclaims.cpp scriptuses.cpp
        twins.cpp ${checks}
    USES flow)
