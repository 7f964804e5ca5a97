/* What block types take from the atlas, and crossed plants. */
#include "library/stages.h"
#include "library/subjects.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum { ROOF_Y = 3 };

static AfBlockType of_tile(Tile tile) {
    return AfBlockType_fromTiles(ATLAS_TILES, ATLAS_TILES, tile, tile, tile);
}

static void define_spare(Game *game, AfBlockType type) {
    assert_ok(AfBlocks_define(game->renderer, BLOCK_SPARE, &type));
}

static void set_atlas(Game *game, AfAtlas atlas) {
    assert_ok(AfBlocks_setAtlas(game->renderer, &atlas));
}

static bool spare_is_a_roof(Game *game) {
    World_set(&game->scene.world, 0, ROOF_Y, 0, BLOCK_SPARE);
    return AfSkyline_height(game->renderer, 0, 0) == ROOF_Y + 1;
}

static void a_cube_is_opaque_unless_one_of_its_tiles_has_holes(Game *game) {
    define_spare(game, of_tile(TILE_COAL)); /* it lies just before a tile with holes */
    assert_true(spare_is_a_roof(game));
    define_spare(game, of_tile(TILE_PLASTER)); /* and this, just above one */
    assert_true(spare_is_a_roof(game));
    define_spare(game,
                 AfBlockType_fromTiles(ATLAS_TILES, ATLAS_TILES, TILE_COAL, TILE_COAL, TILE_DOOR));
    assert_false(spare_is_a_roof(game));
}

static void foliage_is_no_roof_even_with_no_holes(Game *game) {
    AfBlockType hedge = of_tile(TILE_STONE);
    hedge.foliage = true;
    define_spare(game, hedge);
    assert_false(spare_is_a_roof(game));
}

static void a_new_atlas_opens_and_closes_the_types_that_are_defined(Game *game) {
    Palette *palette = &game->scene.world.palette;
    define_spare(game, of_tile(TILE_STONE));
    uint8_t *last_alpha = &palette->atlas[ATLAS_TILE_SIDE - 1][2 * ATLAS_TILE_SIDE - 1][3];
    for (int round = 0; round < 3; round++) {
        const bool is_whole = round % 2 == 0;
        *last_alpha = is_whole ? UINT8_MAX : 0;
        set_atlas(game, Palette_atlas(palette));
        assert_int_equal(spare_is_a_roof(game), is_whole);
    }
}

/* The light that a floor of the spare block bounces onto a wall. */
static Vector bounce_off_spare(Game *game) {
    World *world = &game->scene.world;
    Game_resize(game, 64, 36);
    World_fill(world, region(-4, -1, -4, 4, -1, 4), BLOCK_SPARE);
    World_fill(world, region(-4, 0, -3, 4, 3, -3), BLOCK_PLASTER);
    Scene_removeLights(&game->scene);
    Scene_beam(&game->scene, xyz(0.5, 4, 0), xyz(0.5, 0, 0));
    return Game_colorAt(game, Game_show(game, AF_SHOW_BOUNCE), xyz(0.5, 1.5, -2));
}

static void assert_same_light(Vector light, Vector expected) {
    assert_at_least(expected.y, 1e-4);
    assert_near(light.x / expected.x, 1, 0.03);
    assert_near(light.y / expected.y, 1, 0.03);
    assert_near(light.z / expected.z, 1, 0.03);
}

static Vector bounce_off_color(Game *game, AfColor color) {
    AfBlockType painted = of_tile(TILE_BRICK); /* a colour that is given wins over the tile's */
    painted.color = color;
    define_spare(game, painted);
    return bounce_off_spare(game);
}

/* An atlas of 3 x 1 tiles, in BGRA. The first and the last are white. The middle one is orange,
 * blue and the colour key by turns, and its edges do not fall on a power of two. */
static uint8_t *paint_striped_atlas(uint32_t tile_side) {
    static const uint8_t stripes[3][4] = {
        {40, 160, 240, 255}, {200, 120, 120, 255}, {255, 0, 255, 255}};
    const size_t count = (size_t)3 * tile_side * tile_side;
    uint8_t *pixels = must_allocate(count, 4);
    memset(pixels, UINT8_MAX, 4 * count);
    for (size_t i = 0; i < count; i++) {
        if (i / tile_side % 3 == 1) {
            memcpy(pixels + 4 * i, stripes[i % 3], 4);
        }
    }
    return pixels;
}

static void a_block_has_the_mean_colour_of_its_tile_without_the_holes(Game *game) {
    static const uint32_t tile_sides[] = {6, 345};
    const Vector expected =
        bounce_off_color(game, (AfColor){180 / 255.0f, 140 / 255.0f, 120 / 255.0f});
    AfBlockType type = AfBlockType_fromTiles(3, 1, 1, 1, 1);
    type.material = AF_MATERIAL_OPAQUE;
    define_spare(game, type);
    for (size_t i = 0; i < COUNT_OF(tile_sides); i++) {
        uint8_t *pixels = paint_striped_atlas(tile_sides[i]);
        AfAtlas atlas = AfAtlas_fromPixels(pixels, 3 * tile_sides[i], tile_sides[i]);
        atlas.order = AF_PIXELS_BGRA;
        atlas.has_color_key = true;
        set_atlas(game, atlas);
        free(pixels);
        assert_same_light(bounce_off_spare(game), expected);
    }
}

static void a_type_with_no_tile_or_no_atlas_is_grey(Game *game) {
    const Vector grey = bounce_off_color(game, (AfColor){0.551f, 0.551f, 0.551f});
    define_spare(game, AfBlockType_defaults());
    assert_same_light(bounce_off_spare(game), grey);
    AfBlockType brick = of_tile(TILE_BRICK);
    brick.material = AF_MATERIAL_OPAQUE;
    define_spare(game, brick);
    assert_at_least(bounce_off_spare(game).x, 1.2 * grey.x);
    set_atlas(game, AfAtlas_defaults());
    assert_same_light(bounce_off_spare(game), grey);
}

static void a_crossed_plant_casts_the_shadow_of_two_quads(Game *game) {
    const AfUvRect tile = Palette_tile(TILE_LEAVES);
    const AfQuad diagonals[] = {{{0, 1, 0}, {1, 0, 1}, {0, -1, 0}, tile},
                                {{0, 1, 1}, {1, 0, -1}, {0, -1, 0}, tile}};
    AfBlockType by_hand = of_tile(TILE_LEAVES);
    by_hand.shape = AF_SHAPE_QUADS;
    by_hand.quads = diagonals;
    by_hand.part_count = COUNT_OF(diagonals);
    by_hand.foliage = true;
    Stage_yard(game);
    Game_resize(game, 160, 90);
    World_fill(&game->scene.world, region(0, 0, 0, 0, 1, 0), BLOCK_SPARE);
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Stage_lamp(game, kind);
        Game_define(game, BLOCK_SPARE, &by_hand);
        const Picture *expected = Game_show(game, AF_SHOW_LIGHT);
        AfBlockType plant = AfBlockType_crossedPlant(ATLAS_TILES, ATLAS_TILES, TILE_LEAVES);
        define_spare(game, plant);
        assert_int_equal(Picture_countChanged(Game_show(game, AF_SHOW_LIGHT), expected), 0);
        plant.shape = AF_SHAPE_AIR;
        define_spare(game, plant);
        assert_at_least(Picture_countChanged(Game_show(game, AF_SHOW_LIGHT), expected), 50);
    }
    Game_define(game, BLOCK_SPARE, &game->scene.world.palette.types[BLOCK_PLASTER]);
}

int test_block_types(void) {
    const GameTest tests[] = {
        GAME_TEST(a_cube_is_opaque_unless_one_of_its_tiles_has_holes),
        GAME_TEST(foliage_is_no_roof_even_with_no_holes),
        GAME_TEST(a_new_atlas_opens_and_closes_the_types_that_are_defined),
        GAME_TEST(a_block_has_the_mean_colour_of_its_tile_without_the_holes),
        GAME_TEST(a_type_with_no_tile_or_no_atlas_is_grey),
        GAME_TEST(a_crossed_plant_casts_the_shadow_of_two_quads),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
