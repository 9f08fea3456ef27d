portside_library(store
    SOURCES database.cpp project.cpp schema.cpp
    USES identity sync
    PRIVATE Qt6::Sql)
