portside_library(rules
    SOURCES reporter.cpp rules.cpp twins.cpp
        checks/api.changed.cpp checks/api.mapped.cpp checks/api.unknown.cpp checks/api.unsupported.cpp
        checks/library.substitute.cpp checks/ptx.inline.cpp
    USES analysis)
