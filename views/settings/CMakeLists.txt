portside_library(view_settings WIDGETS MOC
    SOURCES columnsdialog.cpp importdialogs.cpp pathedit.cpp preferencesdialog.cpp projectdialog.cpp targetpicker.cpp
    USES session view_common)
