foreach(part common code coverage dependencies review settings welcome)
    add_subdirectory(${part})
endforeach()
