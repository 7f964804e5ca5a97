# The target `bundle` writes bundle/altflux.c and bundle/altflux/altflux.h, which need only a C
# compiler.
find_package(Python3 3.10 QUIET COMPONENTS Interpreter)
if(NOT Python3_FOUND)
    message(STATUS "There is no Python 3.10 or later, and so no `bundle` target")
    return()
endif()

get_target_property(bundled_sources altflux SOURCES)
add_custom_target(bundle
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/bundle.py
            --root ${PROJECT_SOURCE_DIR} --version ${PROJECT_VERSION}
            --output ${PROJECT_BINARY_DIR}/bundle
            --include "$<TARGET_PROPERTY:altflux,INCLUDE_DIRECTORIES>"
            --define ${private_definitions} --sources ${bundled_sources}
    DEPENDS ${bundled_sources}
    COMMAND_EXPAND_LISTS VERBATIM)
