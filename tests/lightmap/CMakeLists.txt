add_library(lightmap_fixture STATIC fixture.c)
altflux_house_rules(lightmap_fixture)
target_link_libraries(lightmap_fixture PUBLIC test_support)

foreach(name texels world drivers sun refusals)
    altflux_test(lightmap_${name} SOURCES ${name}.c LIBRARIES lightmap_fixture)
endforeach()

altflux_test(lightmap_texture SOURCES texture.c LIBRARIES lightmap_fixture)
altflux_test(lightmap_guest SOURCES guest.c LIBRARIES lightmap_fixture)
altflux_test(lightmap_sampling SOURCES sampling.c LIBRARIES lightmap_fixture)
target_compile_definitions(test_lightmap_sampling PRIVATE
    SHADER_DIR="${PROJECT_SOURCE_DIR}/shaders")
set_tests_properties(lightmap_texture lightmap_guest lightmap_sampling
    PROPERTIES LABELS "picture;small")
