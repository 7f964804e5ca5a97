foreach(name buffer_pool hash_map light_slots read_scheduler visibility_sweep)
    altflux_test(units_${name}
        SOURCES ${name}.c ../support/expect.c ../support/random.c
        LIBRARIES altflux_internals)
    target_include_directories(test_units_${name} PRIVATE ..)
endforeach()
