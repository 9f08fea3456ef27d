foreach(part common code coverage dependencies kernels review settings welcome)
    add_subdirectory(${part})
endforeach()
