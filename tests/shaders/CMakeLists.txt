add_executable(write_variants write_variants.c)
altflux_house_rules(write_variants)
target_link_libraries(write_variants PRIVATE altflux_internals)

altflux_test(shaders_emulation SOURCES emulation.c LIBRARIES test_support)
target_compile_definitions(test_shaders_emulation PRIVATE
    PLATFORM_GLSL="${PROJECT_SOURCE_DIR}/shaders/base/platform.glsl")
