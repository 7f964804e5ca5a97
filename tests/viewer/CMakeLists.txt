pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(X11 REQUIRED IMPORTED_TARGET x11)

add_library(viewer_fixtures STATIC program.c worlds.c)
altflux_house_rules(viewer_fixtures)
target_link_libraries(viewer_fixtures PUBLIC viewer_world test_support PRIVATE PkgConfig::STB)
target_compile_definitions(viewer_fixtures PUBLIC VIEWER="$<TARGET_FILE:altflux-view>")

foreach(name stage level world)
    altflux_test(viewer_${name} SOURCES ${name}.c LIBRARIES viewer_fixtures)
endforeach()

# These two run the program itself.
altflux_test(viewer_command_line SOURCES command_line.c LIBRARIES viewer_fixtures scene_writers)
altflux_test(viewer_window SOURCES window.c dropping.c LIBRARIES viewer_fixtures PkgConfig::X11)
add_dependencies(test_viewer_command_line altflux-view)
add_dependencies(test_viewer_window altflux-view)
set_tests_properties(viewer_window PROPERTIES TIMEOUT 300)
