find_package(ZLIB REQUIRED)

# Block scenes and their files. It needs no GL, and only the value types of libaltflux.
add_library(viewer_formats STATIC
    block_state.c
    box.c
    hash_index.c
    inflate.c
    join_traits.c
    joins.c
    legacy_ids.c
    legacy_patterns.c
    litematic.c
    load.c
    mcedit.c
    nbt.c
    nbt_fields.c
    old_states.c
    reading.c
    scene.c
    scene_error.c
    sponge.c
    structure.c
    vox.c
    vox_chunks.c
    vox_graph.c
    vox_palette.c
    vox_values.c)
altflux_house_rules(viewer_formats)
target_include_directories(viewer_formats PUBLIC .. ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(viewer_formats PRIVATE ZLIB::ZLIB m)
