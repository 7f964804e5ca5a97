add_library(games_habits STATIC habits.c)
altflux_house_rules(games_habits)
target_link_libraries(games_habits PUBLIC effects_stages)

foreach(name daylight drawn_light lamp_blocks)
    altflux_test(games_${name} SOURCES ${name}.c LIBRARIES games_habits)
    set_tests_properties(games_${name} PROPERTIES LABELS picture)
endforeach()
