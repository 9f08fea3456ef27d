portside_library(view_settings WIDGETS MOC
    SOURCES importdialogs.cpp pathedit.cpp projectdialog.cpp targetpicker.cpp
    USES session view_common)
