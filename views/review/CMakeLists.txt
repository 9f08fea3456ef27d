portside_library(view_review WIDGETS MOC
    SOURCES decisionform.cpp editor.cpp explanation.cpp filetree.cpp filterbar.cpp findingdelegate.cpp findinglist.cpp
        findingsmodel.cpp fixpreview.cpp history.cpp hunkdialog.cpp manualdialog.cpp reviewactions.cpp reviewpage.cpp
        shownfile.cpp statusdialog.cpp triage.cpp
    USES session view_code)
