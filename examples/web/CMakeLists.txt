# One file, web/index.html, with the script and the WebAssembly inside it.
add_executable(altflux-web drawing.c level.c main.c player.c)
altflux_house_rules(altflux-web)
set(page ${CMAKE_CURRENT_SOURCE_DIR}/page.html)
set_target_properties(altflux-web PROPERTIES OUTPUT_NAME index SUFFIX .html LINK_DEPENDS ${page}
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/web)
target_include_directories(altflux-web SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/src/cglm)
target_compile_definitions(altflux-web PRIVATE CGLM_ALL_UNALIGNED)
target_link_libraries(altflux-web PRIVATE altflux::altflux)
target_link_options(altflux-web PRIVATE --shell-file ${page} -sSINGLE_FILE -sMINIFY_HTML=0
    -sENVIRONMENT=web -sFILESYSTEM=0 --no-entry)
