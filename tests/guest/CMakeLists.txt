add_subdirectory(tools)

foreach(name allocation bad_lights bad_set_up bad_views callbacks conventions economy portability
             random_calls settings state strict_driver targets)
    altflux_test(guest_${name} SOURCES ${name}.c LIBRARIES guest_tools test_reference)
endforeach()
set_tests_properties(guest_conventions guest_targets PROPERTIES LABELS picture)

add_subdirectory(docs)
if(ALTFLUX_BUILD_EXAMPLES)
    add_subdirectory(examples)
endif()
