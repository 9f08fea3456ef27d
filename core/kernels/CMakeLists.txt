portside_library(kernels
    SOURCES grade.cpp kernelfit.cpp
    USES bench targetcheck)
