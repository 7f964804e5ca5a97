# What cmake --install puts in place. The files find each other by relative paths, so the installed
# tree can be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS altflux EXPORT altflux-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/altflux TYPE INCLUDE)
install(FILES ${altflux_SHADER_DIR}/sample_lightmap.glsl DESTINATION ${CMAKE_INSTALL_DATADIR}/altflux)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/altflux)

set(cmake_dir ${CMAKE_INSTALL_LIBDIR}/cmake/altflux)
configure_package_config_file(altflux-config.cmake.in altflux-config.cmake
    INSTALL_DESTINATION ${cmake_dir} PATH_VARS CMAKE_INSTALL_DATADIR)
# A program written for an earlier version still compiles. The changelog has what it may notice.
write_basic_package_version_file(altflux-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT altflux-targets NAMESPACE altflux:: DESTINATION ${cmake_dir})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/altflux-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/altflux-config-version.cmake
    DESTINATION ${cmake_dir})

cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
    OUTPUT_VARIABLE prefix_from_pkgconfig)
foreach(dir INCLUDEDIR LIBDIR DATADIR)
    cmake_path(APPEND pc_${dir} "\${prefix}" ${CMAKE_INSTALL_${dir}}) # an absolute one stays so
endforeach()
set(static_libraries "")
if(UNIX AND NOT BUILD_SHARED_LIBS)
    set(static_libraries -lm)
endif()
configure_file(altflux.pc.in altflux.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/altflux.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
