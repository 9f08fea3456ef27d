portside_library(view_review WIDGETS MOC
    SOURCES decisioncommand.cpp decisionform.cpp explanation.cpp findingdelegate.cpp findinglist.cpp findingsmodel.cpp
        fixpreview.cpp history.cpp hunkdialog.cpp reviewpage.cpp
    USES session view_code)
