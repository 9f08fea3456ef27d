set(id org.portside.Portside)
set(share ${CMAKE_INSTALL_DATADIR})
set(docs ${share}/doc/portside)

install(PROGRAMS portside-fetch-rocm TYPE BIN)
install(FILES portside.bash DESTINATION ${share}/bash-completion/completions RENAME portside)
install(FILES ${id}.desktop DESTINATION ${share}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${id}.xml DESTINATION ${share}/mime/packages)
install(FILES ../resources/icons/portside.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${id}.svg)

# Laid out as in the source tree, so that the links between the pages hold.
install(FILES copyright ../README.md DESTINATION ${docs})
install(DIRECTORY ../docs DESTINATION ${docs})
install(FILES ../resources/catalog/README.md ../resources/catalog/HIPIFY-LICENSE.txt DESTINATION ${docs}/resources/catalog)
install(DIRECTORY ../resources/sample DESTINATION ${docs}/resources)
install(FILES ../resources/results/README.md DESTINATION ${docs}/resources/results)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME portside)
set(CPACK_PACKAGE_CONTACT "The Portside developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for moving CUDA code to ROCm")
set(CPACK_PACKAGE_DESCRIPTION "Portside shows CUDA and HIP side by side, and finds the code that compiles for
AMD's GPUs and is silently wrong. A team classes, owns and closes each finding,
plots benchmark results, and exports the evidence.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded or read at run time, which dpkg-shlibdeps cannot see: Qt's plug-ins, the headers that every parse
# needs, and a font for PDFs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, qt6-qpa-plugins, libclang-common-22-dev, libstdc++-dev, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "bubblewrap, clang-22, libomp-22-dev, qt6-translations-l10n, fonts-noto-core, fonts-droid-fallback")
include(CPack)
