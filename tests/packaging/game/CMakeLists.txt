# A game that gets libaltflux in the way that WAY names.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES ${LANGUAGE})

if(WAY STREQUAL "find_package")
    find_package(altflux 0.1 REQUIRED) # as the first manual had it
    find_package(altflux 0.2 REQUIRED)
elseif(WAY STREQUAL "add_subdirectory")
    add_subdirectory(${FROM} altflux)
elseif(WAY STREQUAL "FetchContent")
    include(FetchContent)
    FetchContent_Declare(altflux GIT_REPOSITORY ${FROM} GIT_TAG main)
    FetchContent_MakeAvailable(altflux)
endif()

if(altflux_SOURCE_DIR)
    get_directory_property(parts DIRECTORY ${altflux_SOURCE_DIR} SUBDIRECTORIES)
    if(NOT parts STREQUAL "${altflux_SOURCE_DIR}/src")
        message(FATAL_ERROR "a game must get the library alone, and got ${parts}")
    endif()
endif()
if(CMAKE_BUILD_TYPE)
    message(FATAL_ERROR "libaltflux chose the game's build type")
endif()
configure_file(${altflux_SHADER_DIR}/sample_lightmap.glsl . COPYONLY)

add_executable(game game.c)
set_source_files_properties(game.c PROPERTIES LANGUAGE ${LANGUAGE})
target_link_libraries(game PRIVATE altflux::altflux)
