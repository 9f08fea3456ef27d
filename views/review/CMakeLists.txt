portside_library(view_review WIDGETS MOC
    SOURCES decisioncommand.cpp decisionform.cpp explanation.cpp findingdelegate.cpp findinglist.cpp findingsmodel.cpp
        history.cpp reviewpage.cpp
    USES session view_code)
