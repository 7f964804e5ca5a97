find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# altflux_test(NAME SOURCES ... LIBRARIES ...) builds the cmocka program test_NAME for ctest to run.
function(altflux_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES")
    add_executable(test_${name} ${test_SOURCES})
    altflux_house_rules(test_${name})
    target_link_libraries(test_${name} PRIVATE ${test_LIBRARIES} PkgConfig::CMOCKA m)
    add_test(NAME ${name} COMMAND test_${name})
endfunction()

add_subdirectory(library)
add_subdirectory(lightmap)
if(ALTFLUX_BUILD_EXAMPLES)
    add_subdirectory(formats)
    add_subdirectory(looks)
    add_subdirectory(viewer)
endif()
