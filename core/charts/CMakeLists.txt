portside_library(charts
    SOURCES cells.cpp chart.cpp distribution.cpp history.cpp ratios.cpp roofline.cpp runtables.cpp scaling.cpp selection.cpp
    USES bench)
