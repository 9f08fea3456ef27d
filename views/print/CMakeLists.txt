portside_library(view_print WIDGETS MOC
    SOURCES pageflow.cpp pagepainter.cpp reportdialog.cpp tablesetter.cpp typesetter.cpp
    USES documents view_benchmarks)
