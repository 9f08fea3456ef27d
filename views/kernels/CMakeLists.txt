portside_library(view_kernels WIDGETS MOC
    SOURCES kerneldetails.cpp kernelsmodel.cpp kernelspage.cpp whatif.cpp
    USES view_common
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
