include(dependencies.cmake)

# The loader knows OpenGL 4.1 and these extensions alone, so that nothing newer can slip in.
set(glad_dir ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
    COMMAND ${ALTFLUX_GLAD} --quiet --reproducible --out-path ${glad_dir} --api gl:core=4.1
            --extensions GL_ARB_clip_control,GL_ARB_texture_barrier,GL_NV_texture_barrier c --mx
    VERBATIM)
set_source_files_properties(${glad_dir}/src/gl.c PROPERTIES COMPILE_OPTIONS -w)

set(shader_dir ${CMAKE_CURRENT_BINARY_DIR}/shaders)
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
add_custom_command(
    OUTPUT ${shader_dir}/embedded_shaders.c ${shader_dir}/embedded_shaders.h
    COMMAND ${CMAKE_COMMAND} -DOUTPUT_DIR=${shader_dir} -P ${PROJECT_SOURCE_DIR}/shaders/embed.cmake
    DEPENDS ${shaders}
    VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(altflux ${sources} ${glad_dir}/src/gl.c ${shader_dir}/embedded_shaders.c)
add_library(altflux::altflux ALIAS altflux)
altflux_house_rules(altflux)
# Until 1.0, each minor version may change the public structs.
set_target_properties(altflux PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_include_directories(altflux
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE . ${PROJECT_SOURCE_DIR}/shaders ${shader_dir})
target_include_directories(altflux SYSTEM PRIVATE ${glad_dir}/include ${cglm_dir})
# glad's two global names are ours, or a game's own glad would take their place.
target_compile_definitions(altflux PRIVATE
    gladLoadGLContext=af_glad_load gladLoadGLContextUserPtr=af_glad_load_with_user
    CGLM_ALL_UNALIGNED $<$<BOOL:${BUILD_SHARED_LIBS}>:AF_BUILDING_SHARED>)
if(UNIX)
    target_link_libraries(altflux PRIVATE m)
endif()

# For tests of the library's parts. A shared library hides those, so its objects are linked instead.
if(ALTFLUX_BUILD_TESTS)
    add_library(altflux_internals STATIC $<TARGET_OBJECTS:altflux>)
    set_target_properties(altflux_internals PROPERTIES LINKER_LANGUAGE C)
    target_include_directories(altflux_internals
        INTERFACE ${PROJECT_SOURCE_DIR}/include . ${PROJECT_SOURCE_DIR}/shaders ${shader_dir})
    target_include_directories(altflux_internals SYSTEM INTERFACE ${cglm_dir})
    target_compile_definitions(altflux_internals INTERFACE CGLM_ALL_UNALIGNED)
    target_link_libraries(altflux_internals INTERFACE $<$<BOOL:${UNIX}>:m>)
endif()

set(altflux_SHADER_DIR ${PROJECT_SOURCE_DIR}/shaders CACHE INTERNAL "Holds sample_lightmap.glsl")
if(ALTFLUX_INSTALL)
    include(install.cmake)
endif()
