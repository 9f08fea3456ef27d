foreach(part common code coverage dependencies kernels review settings team welcome)
    add_subdirectory(${part})
endforeach()
