cmake_minimum_required(VERSION 3.21)
project(altflux VERSION 0.2.0 LANGUAGES C
    DESCRIPTION "Shadowed, coloured light over a voxel game's finished frame")

option(ALTFLUX_BUILD_EXAMPLES "Build the viewer and the small examples" ${PROJECT_IS_TOP_LEVEL})
option(ALTFLUX_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(ALTFLUX_INSTALL "Let cmake --install install the library" ${PROJECT_IS_TOP_LEVEL})
option(ALTFLUX_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

# The language and the warnings that all of the project's own code is held to.
function(altflux_house_rules target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
            $<$<BOOL:${ALTFLUX_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
    if(MINGW) # its own isfinite and isnan set this off for every double
        target_compile_options(${target} PRIVATE -Wno-float-conversion)
    endif()
endfunction()

add_subdirectory(src)
if(ALTFLUX_BUILD_EXAMPLES)
    add_subdirectory(examples)
endif()
if(ALTFLUX_BUILD_TESTS)
    enable_testing()
    if(NOT CMAKE_CROSSCOMPILING)
        add_subdirectory(tests)
    endif()
    add_subdirectory(tests/platforms)
endif()
