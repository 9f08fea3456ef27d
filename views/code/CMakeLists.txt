portside_library(view_code WIDGETS MOC
    SOURCES codepane.cpp diffview.cpp findbar.cpp folds.cpp markerstrip.cpp syntaxcolors.cpp
    USES highlight translate view_common)
