portside_library(view_help WIDGETS MOC
    SOURCES aboutdialog.cpp helpwindow.cpp shortcutsdialog.cpp
    USES view_common)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/resources/*/README.md
    ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/resources/catalog/HIPIFY-LICENSE.txt)
qt6_add_resources(portside_view_help manual PREFIX /portside/manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
