portside_library(store
    SOURCES database.cpp project.cpp schema.cpp
    USES review
    PRIVATE Qt6::Sql)
