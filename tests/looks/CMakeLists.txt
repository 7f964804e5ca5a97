pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)

altflux_test(looks_shapes SOURCES shapes.c probe.c LIBRARIES viewer_looks)
altflux_test(looks_light SOURCES light.c probe.c LIBRARIES viewer_looks)
altflux_test(looks_textures SOURCES textures.c probe.c
    LIBRARIES viewer_looks viewer_painter PkgConfig::STB)
target_compile_definitions(test_looks_textures PRIVATE _POSIX_C_SOURCE=200809L)
