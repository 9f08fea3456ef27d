find_package(QCustomPlotQt6 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS PrintSupport)

foreach(part common benchmarks code coverage dependencies evidence help kernels overview print review settings team welcome)
    add_subdirectory(${part})
endforeach()
