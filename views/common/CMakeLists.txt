portside_library(view_common WIDGETS MOC
    SOURCES alerts.cpp badges.cpp decisioncommand.cpp formdialog.cpp icons.cpp layoutmemory.cpp listingview.cpp locator.cpp
        menucommands.cpp notice.cpp preferences.cpp richtext.cpp sessionpage.cpp style.cpp tables.cpp theme.cpp
    USES session
    PRIVATE Qt6::Svg)
