portside_library(view_common WIDGETS MOC
    SOURCES badges.cpp decisioncommand.cpp formdialog.cpp icons.cpp listingview.cpp locator.cpp notice.cpp richtext.cpp
        sessionpage.cpp tables.cpp theme.cpp
    USES session
    PRIVATE Qt6::Svg)
