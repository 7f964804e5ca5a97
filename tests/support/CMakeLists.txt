pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)

# The tests load OpenGL for themselves, as a game does, and know more of it than the library may.
set(glad_dir ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
    COMMAND ${ALTFLUX_GLAD} --quiet --reproducible --out-path ${glad_dir}
            --api gl:compatibility=4.5 --extensions GL_ARB_clip_control,GL_KHR_debug c
    VERBATIM)
set_source_files_properties(${glad_dir}/src/gl.c PROPERTIES COMPILE_OPTIONS -w)

function(read_as_c_string file variable)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    string(REPLACE "\n" "\\n" text "${text}")
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()
read_as_c_string(level.vsh vertex_shader)
read_as_c_string(level.fsh fragment_shader)
configure_file(level_shaders.h.in level_shaders.h @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(test_support STATIC ${sources} ${glad_dir}/src/gl.c)
altflux_house_rules(test_support)
target_include_directories(test_support PUBLIC .. PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(test_support SYSTEM PUBLIC ${glad_dir}/include)
target_link_libraries(test_support
    PUBLIC altflux PkgConfig::CMOCKA m
    PRIVATE PkgConfig::EGL PkgConfig::STB)
