portside_library(view_common WIDGETS MOC
    SOURCES badges.cpp decisioncommand.cpp formdialog.cpp icons.cpp locator.cpp notice.cpp richtext.cpp tables.cpp
        theme.cpp
    USES session
    PRIVATE Qt6::Svg)
