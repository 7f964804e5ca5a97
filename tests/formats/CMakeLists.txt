find_package(ZLIB REQUIRED)

add_library(scene_writers STATIC buffer.c nbt_writer.c samples.c scene_writer.c vox_writer.c)
altflux_house_rules(scene_writers)
target_link_libraries(scene_writers PUBLIC viewer_formats PRIVATE ZLIB::ZLIB)

add_library(scene_checks STATIC checks.c)
altflux_house_rules(scene_checks)
target_link_libraries(scene_checks PUBLIC scene_writers PkgConfig::CMOCKA)

foreach(subject scene joins load palette_formats mcedit vox)
    altflux_test(formats_${subject} SOURCES test_${subject}.c LIBRARIES scene_checks)
endforeach()

add_executable(fuzz_seeds fuzz_seeds.c)
altflux_house_rules(fuzz_seeds)
target_link_libraries(fuzz_seeds PRIVATE scene_writers)

# Every build compiles the fuzzers, so that they stay whole. Only the script `fuzz` links them.
option(ALTFLUX_LINK_FUZZERS "Link the scene readers' fuzzers with Clang's libFuzzer" OFF)
foreach(reader nbt vox)
    if(ALTFLUX_LINK_FUZZERS)
        add_executable(fuzz_${reader})
        target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${reader} OBJECT)
    endif()
    target_sources(fuzz_${reader} PRIVATE fuzz_${reader}.c fuzz_load.c)
    altflux_house_rules(fuzz_${reader})
    target_link_libraries(fuzz_${reader} PRIVATE viewer_formats)
endforeach()
