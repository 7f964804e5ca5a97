#include "checks.h"
#include "scene_writer.h"

#include <string.h>

static Scene *finish_and_load(Buffer file) {
    write_end(&file);
    return assert_loads(file);
}

static void ids_and_data_become_modern_states(void **unused) {
    (void)unused;
    const struct {
        uint8_t id, data;
        const char *state;
    } cases[] = {{1, 0xF5, "andesite"},
                 {1, 12, "stone"},
                 {17, 6, "birch_log[axis=x]"},
                 {35, 14, "red_wool"},
                 {43, 1, "sandstone_slab[type=double]"},
                 {44, 13, "stone_brick_slab[type=top]"},
                 {50, 3, "wall_torch[facing=south]"},
                 {50, 5, "torch"},
                 {62, 4, "furnace[facing=west,lit=true]"},
                 {75, 5, "redstone_torch[lit=false]"},
                 {76, 1, "redstone_wall_torch[facing=east,lit=true]"},
                 {96, 14, "oak_trapdoor[facing=west,half=top,open=true]"},
                 {99, 10, "mushroom_stem"},
                 {100, 5, "red_mushroom_block"},
                 {134, 7, "spruce_stairs[facing=north,half=top,shape=straight]"},
                 {187, 5, "acacia_fence_gate[facing=west,open=true]"},
                 {198, 0, "end_rod[facing=down]"},
                 {243, 2, "light_gray_glazed_terracotta[facing=north]"},
                 {251, 9, "cyan_concrete"},
                 {253, 0, "legacy:block_253"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Scene *scene =
            finish_and_load(begin_mcedit((AfCoord){1, 1, 1}, &cases[i].id, &cases[i].data));
        assert_block(scene, 0, 0, 0, cases[i].state);
        scene_destroy(scene);
    }
}

static void every_id_of_the_game_has_a_name_and_only_zero_is_air(void **unused) {
    (void)unused;
    uint8_t ids[256 * 16];
    uint8_t data[256 * 16];
    for (size_t i = 0; i < sizeof ids; i++) {
        ids[i] = (uint8_t)(i % 256);
        data[i] = (uint8_t)(i / 256);
    }
    Scene *scene = finish_and_load(begin_mcedit((AfCoord){256, 1, 16}, ids, data));
    assert_source(scene, "mcedit", 256, 1, 16);
    assert_int_equal(scene_block_count(scene), 255 * 16);
    for (int32_t id = 0; id < 256; id++) {
        const char *text = scene_state_text(scene, scene_get(scene, (AfCoord){id, 0, 0}));
        assert_int_equal(strstr(text, "legacy:") != NULL, id == 253 || id == 254);
    }
    scene_destroy(scene);
}

static void doors_and_tall_plants_combine_their_halves(void **unused) {
    (void)unused;
    const uint8_t ids[] = {193, 175, 64, 193, 175, 0};
    const uint8_t data[] = {6, 4, 8, 9, 10, 0};
    Scene *scene = finish_and_load(begin_mcedit((AfCoord){3, 2, 1}, ids, data));
    assert_block(scene, 0, 0, 0,
                 "spruce_door[facing=west,half=lower,hinge=right,open=true,powered=false]");
    assert_block(scene, 0, 1, 0,
                 "spruce_door[facing=west,half=upper,hinge=right,open=true,powered=false]");
    assert_block(scene, 1, 1, 0, "rose_bush[half=upper]");
    assert_block(scene, 2, 0, 0,
                 "oak_door[facing=east,half=upper,hinge=left,open=false,powered=false]");
    scene_destroy(scene);
}

static void joins_are_derived(void **unused) {
    (void)unused;
    Scene *scene = finish_and_load(
        begin_mcedit((AfCoord){3, 1, 1}, (uint8_t[]){85, 1, 102}, (uint8_t[]){0, 0, 0}));
    assert_block(scene, 0, 0, 0, "oak_fence[east=true,north=false,south=false,west=false]");
    assert_block(scene, 2, 0, 0, "glass_pane[east=false,north=false,south=false,west=true]");
    scene_destroy(scene);
}

static Buffer begin_pair(uint8_t first, uint8_t second) {
    return begin_mcedit((AfCoord){2, 1, 1}, (uint8_t[]){first, second}, (uint8_t[]){0, 0});
}

static void assert_pair(Buffer file, const char *first, const char *second) {
    Scene *scene = finish_and_load(file);
    assert_block(scene, 0, 0, 0, first);
    assert_block(scene, 1, 0, 0, second);
    scene_destroy(scene);
}

static void high_id_bits_follow_the_order_of_the_program_that_wrote_them(void **unused) {
    (void)unused;
    Buffer file = begin_pair(0, 1);
    write_bytes(&file, "AddBlocks", (uint8_t[]){0x20}, 1);
    assert_pair(file, "legacy:block_512", "stone");

    file = begin_pair(0, 1);
    write_bytes(&file, "AddBlocks", (uint8_t[]){0x20}, 1);
    write_number(&file, TAG_INT, "WEOffsetX", 0);
    assert_pair(file, "air", "legacy:block_513");

    file = begin_pair(0, 1);
    write_bytes(&file, "Add", (uint8_t[]){1, 0}, 2);
    assert_pair(file, "legacy:block_256", "stone");
}

static void mod_blocks_take_their_names_from_the_file(void **unused) {
    (void)unused;
    Buffer file = begin_pair(2, 200);
    write_compound(&file, "SchematicaMapping");
    write_number(&file, TAG_SHORT, "minecraft:grass", 2);
    write_number(&file, TAG_SHORT, "Mod:Lamp", 200);
    write_end(&file);
    assert_pair(file, "grass_block", "mod:lamp");

    file = begin_pair(253, 254);
    write_compound(&file, "BlockIDs");
    write_string(&file, "253", "mod:pipe");
    write_string(&file, "254", "odd|mod:some thing");
    write_end(&file);
    assert_pair(file, "mod:pipe", "legacy:block_254");
}

static void beds_and_banners_take_their_colours_from_tile_entities(void **unused) {
    (void)unused;
    Buffer file = begin_pair(26, 176);
    write_list(&file, "TileEntities", TAG_COMPOUND, 3);
    write_tile_entity(&file, (AfCoord){0, 0, 0}, "color", 11);
    write_tile_entity(&file, (AfCoord){1, 0, 0}, "Base", 1);
    write_tile_entity(&file, (AfCoord){2, 0, 0}, "Base", 1);
    assert_pair(file, "blue_bed[facing=south,part=foot]", "red_banner[rotation=0]");
    assert_pair(begin_pair(26, 176), "red_bed[facing=south,part=foot]", "white_banner[rotation=0]");
}

static void blocks_that_disagree_with_the_size_are_refused(void **unused) {
    (void)unused;
    Buffer file = begin_schematic((AfCoord){2, 2, 2});
    write_bytes(&file, "Blocks", (uint8_t[]){1, 1, 1}, 3);
    write_end(&file);
    assert_refused(file, "\"Blocks\" has 3 blocks, but the size calls for 8");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ids_and_data_become_modern_states),
        cmocka_unit_test(every_id_of_the_game_has_a_name_and_only_zero_is_air),
        cmocka_unit_test(doors_and_tall_plants_combine_their_halves),
        cmocka_unit_test(joins_are_derived),
        cmocka_unit_test(high_id_bits_follow_the_order_of_the_program_that_wrote_them),
        cmocka_unit_test(mod_blocks_take_their_names_from_the_file),
        cmocka_unit_test(beds_and_banners_take_their_colours_from_tile_entities),
        cmocka_unit_test(blocks_that_disagree_with_the_size_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
