file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    buildsystems/* configure/* pytorch/*.csv pytorch/*.h
    gpus.csv targets.csv catalog/*.csv hip_build/* hip_compat/*.h icons/* prelude/* results/*.csv results/*.xml rules/* sample/*)
list(FILTER files EXCLUDE REGEX "^sample/(build|.*\\.portside)|__pycache__")

qt6_add_resources(portside_base portside PREFIX /portside FILES ${files})
