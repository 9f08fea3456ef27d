file(GLOB checks CONFIGURE_DEPENDS checks/*.cpp)
portside_library(rules
    SOURCES lanes.cpp mentions.cpp reporter.cpp rules.cpp twins.cpp ${checks}
    USES flow)
