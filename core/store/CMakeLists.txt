portside_library(store
    SOURCES database.cpp project.cpp scantables.cpp schema.cpp
    USES identity sync
    PRIVATE Qt6::Sql)
