# The tests load OpenGL for themselves, as a game does, and know more of it than the library may.
set(extensions GL_ARB_clip_control GL_KHR_debug GL_EXT_polygon_offset_clamp
    GL_KHR_blend_equation_advanced GL_EXT_depth_bounds_test GL_NV_conservative_raster
    GL_INTEL_conservative_rasterization)
list(JOIN extensions , extensions)
set(glad_dir ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
    COMMAND ${ALTFLUX_GLAD} --quiet --reproducible --out-path ${glad_dir}
            --merge --api gl:compatibility=4.5,gles2=3.0 --extensions ${extensions} c
    VERBATIM)
set_source_files_properties(${glad_dir}/src/gl.c PROPERTIES COMPILE_OPTIONS "-w;-O0")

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
target_link_libraries(test_support PUBLIC altflux m)

if(CMAKE_CROSSCOMPILING)
    # Being a header alone, the host's stb serves here too. It is copied away from the host's libc.
    find_file(ALTFLUX_STB_WRITER stb_image_write.h PATHS /usr/include/stb REQUIRED
        CMAKE_FIND_ROOT_PATH_BOTH)
    configure_file(${ALTFLUX_STB_WRITER} stb/stb_image_write.h COPYONLY)
    target_include_directories(test_support SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/stb)
    set_source_files_properties(picture.c PROPERTIES COMPILE_DEFINITIONS STB_IMAGE_WRITE_IMPLEMENTATION)
    target_sources(test_support PRIVATE cmocka_stand_in/cmocka.c)
    target_include_directories(test_support PUBLIC cmocka_stand_in)
else()
    pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
    target_link_libraries(test_support PUBLIC PkgConfig::CMOCKA PRIVATE PkgConfig::STB)
endif()

if(EMSCRIPTEN)
    target_sources(test_support PRIVATE native/webgl.c)
elseif(WIN32)
    target_sources(test_support PRIVATE native/wgl.c)
    target_link_libraries(test_support PRIVATE opengl32)
else()
    pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)
    target_sources(test_support PRIVATE native/egl.c)
    target_link_libraries(test_support PRIVATE PkgConfig::EGL)
endif()
