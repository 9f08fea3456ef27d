portside_library(view_common WIDGETS MOC
    SOURCES badges.cpp icons.cpp notice.cpp richtext.cpp theme.cpp
    USES model
    PRIVATE Qt6::Svg)
