foreach(part common code coverage review settings welcome)
    add_subdirectory(${part})
endforeach()
