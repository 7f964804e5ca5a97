# glad's debug loader calls back before every function. It is a module, so that its names stay apart
# from those of the test game's own glad.
set(glad_dir ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad_dir}/src/gl.c
    COMMAND ${ALTFLUX_GLAD} --quiet --reproducible --out-path ${glad_dir} --api gl:core=4.1
            --extensions GL_ARB_clip_control,GL_ARB_texture_barrier,GL_NV_texture_barrier c --debug
    VERBATIM)
add_library(spy_module MODULE ${glad_dir}/src/gl.c)
target_include_directories(spy_module PRIVATE ${glad_dir}/include)
target_compile_options(spy_module PRIVATE -w -O0 -fno-sanitize=all)

add_library(guest_tools STATIC census.c fields.c heap.c rules.c showcase.c snapshot.c spoilers.c spy.c
    strict.c)
altflux_house_rules(guest_tools)
target_compile_definitions(guest_tools PRIVATE SPY_MODULE="$<TARGET_FILE:spy_module>")
target_link_libraries(guest_tools PUBLIC test_support PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(guest_tools spy_module)
