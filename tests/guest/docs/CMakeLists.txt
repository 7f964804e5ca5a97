# The C in the README and the manual is compiled with the tests.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
set(sources "")
foreach(page IN LISTS pages)
    cmake_path(GET page STEM name)
    add_custom_command(OUTPUT ${name}.c
        COMMAND ${CMAKE_COMMAND} -DPAGE=${page} -DOUTPUT=${name}.c
                -P ${CMAKE_CURRENT_SOURCE_DIR}/extract.cmake
        DEPENDS ${page} extract.cmake
        VERBATIM)
    list(APPEND sources ${name}.c)
endforeach()

add_library(doc_snippets OBJECT ${sources})
target_include_directories(doc_snippets PRIVATE .)
target_compile_definitions(doc_snippets PRIVATE GLFW_INCLUDE_NONE)
target_compile_options(doc_snippets PRIVATE -std=c11 -Wall -Wconversion -Wno-unused -Werror)
target_link_libraries(doc_snippets PRIVATE test_support)

add_test(NAME docs_name_every_function
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/names.cmake)
