portside_library(catalog
    SOURCES catalog.cpp hipifytables.cpp nametable.cpp rocminfo.cpp
    USES model)
