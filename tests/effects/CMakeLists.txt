add_library(effects_stages STATIC huts.c ../library/stages.c)
altflux_house_rules(effects_stages)
target_link_libraries(effects_stages PUBLIC test_reference)

foreach(name bounce coarse_air cookies crowds lines query soft_shadows sun)
    altflux_test(effects_${name} SOURCES ${name}.c LIBRARIES effects_stages)
    set_tests_properties(effects_${name} PROPERTIES LABELS picture)
endforeach()
target_link_libraries(test_effects_query PRIVATE guest_tools)
