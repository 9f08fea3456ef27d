portside_library(view_evidence WIDGETS MOC
    SOURCES evidencepage.cpp recorddialog.cpp recordstab.cpp teststab.cpp validationdialogs.cpp validationtab.cpp
    USES view_common)
