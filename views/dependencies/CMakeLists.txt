portside_library(view_dependencies WIDGETS MOC
    SOURCES dependenciespage.cpp dependencypanel.cpp
    USES view_common)
