file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    targets.csv catalog/*.csv fixes/* icons/* prelude/* rules/* sample/*)
list(FILTER files EXCLUDE REGEX "^sample/(build|.*\\.portside)")

qt6_add_resources(portside_base portside PREFIX /portside FILES ${files})
