portside_library(view_review WIDGETS MOC
    SOURCES decisionform.cpp explanation.cpp findingdelegate.cpp findinglist.cpp findingsmodel.cpp
        fixpreview.cpp history.cpp hunkdialog.cpp manualdialog.cpp reviewpage.cpp shownfile.cpp
    USES session view_code)
