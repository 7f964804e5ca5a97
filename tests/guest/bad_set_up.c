/* Bad descriptors, contexts, block types and atlases are refused by name, and nothing is lost. */
#include "guest/tools/census.h"
#include "guest/tools/fields.h"
#include "guest/tools/heap.h"
#include "guest/tools/showcase.h"

#include <string.h>

static void expect_no_renderer(Game *game, LightRendererDesc desc, AfResult result,
                               const char *words) {
    LightRenderer *renderer = game->renderer;
    const AfResult returned = LightRenderer_create(&desc, &renderer);
    if (returned != result) {
        fail_msg("%s: got %s, not %s", words, AfResult_name(returned), AfResult_name(result));
    }
    assert_null(renderer);
    Log_expectOne(&game->log, result, words);
}

static void each_bad_field_of_the_descriptor_is_refused(Game *game) {
    const Field fields[] = {FIELD(LightRendererDesc, room.beams, 49),
                            FIELD(LightRendererDesc, room.points, 8193),
                            FIELD(LightRendererDesc, room.glows, 65537),
                            FIELD(LightRendererDesc, blocks.max_y, -65),
                            FIELD(LightRendererDesc, blocks.min_y, INT32_MIN),
                            FIELD_PART(LightRendererDesc, blocks.grid_offset, .y, 1e30)};
    for (const Field *field = fields; field < fields + COUNT_OF(fields); field++) {
        LightRendererDesc desc = Game_desc(game);
        for (size_t which = 0; Field_spoil(field, &desc, which); which++) {
            expect_no_renderer(game, desc, AF_INVALID_ARGUMENT, field->name);
        }
    }
}

static void a_descriptor_with_parts_missing_or_in_conflict_is_refused(Game *game) {
    LightRendererDesc desc = Game_desc(game);
    desc.gl_loader = NULL;
    expect_no_renderer(game, desc, AF_INVALID_ARGUMENT, "gl_loader");

    desc = Game_desc(game);
    desc.allocator.allocate = Heap_allocator(NULL).allocate;
    expect_no_renderer(game, desc, AF_INVALID_ARGUMENT, "allocator.release");

    desc = Game_desc(game);
    desc.blocks.fill_levels = World_fillLevels;
    desc.blocks.fill_colors = World_fillColors;
    expect_no_renderer(game, desc, AF_INVALID_ARGUMENT, "fill_levels");

    desc = Game_desc(game);
    desc.settings.light_pass.haze = NAN;
    expect_no_renderer(game, desc, AF_INVALID_ARGUMENT, "haze");

    LightRenderer *renderer = game->renderer;
    assert_int_equal(LightRenderer_create(NULL, &renderer), AF_INVALID_ARGUMENT);
    assert_null(renderer);
    desc = Game_desc(game);
    assert_int_equal(LightRenderer_create(&desc, NULL), AF_INVALID_ARGUMENT);
    Log_clear(&game->log);
}

static struct {
    const char *version;
    int links_left;
} pretence;

static const GLubyte *GLAD_API_PTR pretend_string(GLenum name) {
    return name == GL_VERSION ? (const GLubyte *)pretence.version : glGetString(name);
}

static void GLAD_API_PTR pretend_link(GLuint program) {
    if (pretence.links_left-- > 0) {
        glLinkProgram(program);
    }
}

static AfGlFunction load_pretence(const char *name) {
    if (strcmp(name, "glGetString") == 0) {
        return (AfGlFunction)pretend_string;
    }
    return strcmp(name, "glLinkProgram") == 0 ? (AfGlFunction)pretend_link
                                              : GlContext_loader()(name);
}

static AfGlFunction load_nothing(const char *name) {
    (void)name;
    return NULL;
}

static void a_context_that_is_absent_or_too_old_is_named(Game *game) {
    static const char *const versions[] = {"2.1 Metal - 88", "3.2.0 NVIDIA 340", "OpenGL ES 2.0",
                                           "OpenGL ES-CM 1.1"};
    LightRendererDesc desc = Game_desc(game);
    desc.gl_loader = load_pretence;
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        pretence.version = versions[i];
        expect_no_renderer(game, desc, AF_UNSUPPORTED_GL, versions[i]);
    }
    pretence.version = NULL;
    expect_no_renderer(game, desc, AF_UNSUPPORTED_GL, "current");
    desc.gl_loader = load_nothing;
    expect_no_renderer(game, desc, AF_UNSUPPORTED_GL, "gl_loader");
}

static AfGlFunction load_all_but_one(const char *name) {
    return strcmp(name, "glTexBuffer") == 0 ? NULL : GlContext_loader()(name);
}

static void a_function_that_the_loader_lacks_is_named(Game *game) {
    LightRendererDesc desc = Game_desc(game);
    desc.gl_loader = load_all_but_one;
    expect_no_renderer(game, desc, AF_UNSUPPORTED_GL, "glTexBuffer");
}

static void a_shader_that_fails_is_reported_and_leaks_nothing(Game *game) {
    static Heap heap;
    const Census before = Census_take();
    LightRendererDesc desc = Game_desc(game);
    desc.gl_loader = load_pretence;
    desc.allocator = Heap_allocator(&heap);
    pretence.version = "4.1";
    for (int links = 0; links < 3; links++) {
        pretence.links_left = links;
        expect_no_renderer(game, desc, AF_SHADER_FAILED, "link");
        Heap_expectEmpty(&heap);
        Census_expect(before);
    }
}

static void expect_types_refused(Game *game, AfBlockType good, const Field *fields, size_t count) {
    for (const Field *field = fields; field < fields + count; field++) {
        AfBlockType type = good;
        for (size_t which = 0; Field_spoil(field, &type, which); which++) {
            assert_int_equal(AfBlocks_define(game->renderer, BLOCK_BRICK, &type),
                             AF_INVALID_ARGUMENT);
        }
        Log_expectOne(&game->log, AF_INVALID_ARGUMENT, field->name);
    }
}

static void expect_type_refused(Game *game, const AfBlockType *type, const char *words) {
    assert_int_equal(AfBlocks_define(game->renderer, BLOCK_BRICK, type), AF_INVALID_ARGUMENT);
    Log_expectOne(&game->log, AF_INVALID_ARGUMENT, words);
}

static void a_bad_block_type_leaves_the_old_one(Game *game) {
    const Field fields[] = {FIELD(AfBlockType, shape, AF_SHAPE_CROSS + 1),
                            FIELD(AfBlockType, material, 3),
                            FIELD(AfBlockType, part_count, AF_MAX_BLOCK_PARTS + 1),
                            FIELD_PART(AfBlockType, faces, [5].v1, 2),
                            FIELD_PART(AfBlockType, tint, .r, -1),
                            FIELD_PART(AfBlockType, color, .b, 2),
                            FIELD(AfBlockType, emission.intensity, -1),
                            FIELD(AfBlockType, emission.range, -1),
                            FIELD_PART(AfBlockType, emission.color, .g, -1),
                            FIELD_PART(AfBlockType, emission.offset, .z, 2),
                            FIELD(AfBlockType, emission.flicker, 2)};
    Showcase_build(game);
    const Picture *expected = Showcase_lit(game);
    AfBlockType type = game->scene.world.palette.types[BLOCK_SLAB];
    expect_types_refused(game, type, fields, COUNT_OF(fields));
    type.boxes = &(AfBox){{0, 0, 0}, {1, NAN, 1}};
    expect_type_refused(game, &type, "boxes.max");
    type.boxes = &(AfBox){{0, 0.75f, 0}, {1, 0.25f, 1}};
    expect_type_refused(game, &type, "boxes.min");
    type.boxes = NULL;
    expect_type_refused(game, &type, "boxes");
    type.shape = AF_SHAPE_QUADS;
    type.quads = &(AfQuad){.along_u = {INFINITY, 0, 0}};
    expect_type_refused(game, &type, "quads.along_u");
    expect_type_refused(game, NULL, "NULL");
    type = AfBlockType_fromTiles(0, 0, 1, 2, 3);
    assert_int_equal(AfBlocks_define(game->renderer, BLOCK_BRICK, &type), AF_INVALID_ARGUMENT);
    expect_same(Game_settled(game), expected, "after bad types");
}

static void a_bad_atlas_leaves_the_old_one(Game *game) {
    const Field fields[] = {FIELD(AfAtlas, width, 0), FIELD(AfAtlas, height, AF_MAX_ATLAS_SIDE + 1),
                            FIELD(AfAtlas, order, 2)};
    Showcase_build(game);
    const Picture *expected = Showcase_lit(game);
    for (const Field *field = fields; field < fields + COUNT_OF(fields); field++) {
        AfAtlas atlas = Palette_atlas(&game->scene.world.palette);
        Field_spoil(field, &atlas, 0);
        assert_int_equal(AfBlocks_setAtlas(game->renderer, &atlas), AF_INVALID_ARGUMENT);
        Log_expectOne(&game->log, AF_INVALID_ARGUMENT, field->name);
    }
    expect_same(Game_settled(game), expected, "after bad atlases");
}

static void a_bad_cookie_is_refused(Game *game) {
    static const uint8_t pixel[4] = {0};
    assert_int_equal(AfCookies_define(game->renderer, 0, pixel, 1, 1), AF_INVALID_ARGUMENT);
    assert_int_equal(AfCookies_define(game->renderer, AF_MAX_COOKIES + 1, pixel, 1, 1),
                     AF_INVALID_ARGUMENT);
    Log_expectOne(&game->log, AF_INVALID_ARGUMENT, "cookie");
    assert_int_equal(AfCookies_define(game->renderer, 1, pixel, 0, 1), AF_INVALID_ARGUMENT);
    Log_expectOne(&game->log, AF_INVALID_ARGUMENT, "width");
    assert_int_equal(AfCookies_define(game->renderer, 1, pixel, 1, UINT32_MAX),
                     AF_INVALID_ARGUMENT);
    Log_expectOne(&game->log, AF_INVALID_ARGUMENT, "height");
}

static void an_atlas_may_be_bgra_upside_down_and_colour_keyed(Game *game) {
    static uint8_t pixels[ATLAS_SIDE][ATLAS_SIDE][4];
    static const uint8_t key_as_bgra[4] = {0x56, 0x34, 0x12, 0xFF};
    const Palette *palette = &game->scene.world.palette;
    Showcase_build(game);
    const Picture *expected = Showcase_lit(game);
    AfAtlas atlas = AfAtlas_defaults();
    assert_ok(AfBlocks_setAtlas(game->renderer, &atlas));
    assert_at_least(Picture_countChanged(Game_settled(game), expected), 10);

    for (int i = 0; i < ATLAS_SIDE * ATLAS_SIDE; i++) {
        const uint8_t *rgba = palette->atlas[i / ATLAS_SIDE][i % ATLAS_SIDE];
        const uint8_t bgra[4] = {rgba[2], rgba[1], rgba[0], rgba[3]};
        memcpy(pixels[ATLAS_SIDE - 1 - i / ATLAS_SIDE][i % ATLAS_SIDE],
               rgba[3] == 0 ? key_as_bgra : bgra, sizeof bgra);
    }
    atlas = Palette_atlas(palette);
    atlas.pixels = pixels[0][0];
    atlas.order = AF_PIXELS_BGRA;
    atlas.bottom_row_first = true;
    atlas.has_color_key = true;
    atlas.color_key = 0x123456;
    assert_ok(AfBlocks_setAtlas(game->renderer, &atlas));
    expect_same(Game_settled(game), expected, "another layout");
}

static bool fill_with_unknown_ids(void *world, AfCoord first, AfBlockId ids[AF_SECTION_BLOCKS]) {
    const bool is_loaded = World_fillIds(world, first, ids);
    for (int i = 0; i < AF_SECTION_BLOCKS; i++) {
        const bool is_cube = ids[i] == BLOCK_BRICK || ids[i] == BLOCK_PLASTER;
        ids[i] = is_cube ? (AfBlockId)(UINT16_MAX - 15 * i) : ids[i];
    }
    return is_loaded;
}

static void an_unknown_id_is_an_opaque_cube(Game *game) {
    const AfBlockType cube = AfBlockType_defaults();
    Showcase_build(game);
    assert_ok(AfBlocks_define(game->renderer, BLOCK_BRICK, &cube));
    assert_ok(AfBlocks_define(game->renderer, BLOCK_PLASTER, &cube));
    const Picture *expected = Showcase_lit(game);
    LightRendererDesc desc = Game_desc(game);
    desc.blocks.fill = fill_with_unknown_ids;
    Game_restart(game, &desc);
    expect_alike(Game_settled(game), expected, 1, 0.001, "unknown ids");
}

static void queries_and_reports_survive_any_place(Game *game) {
    LightRenderer *renderer = game->renderer;
    const AfCoord lowest = {INT32_MIN, INT32_MIN, INT32_MIN};
    const AfCoord highest = {INT32_MAX, INT32_MAX, INT32_MAX};
    const Vector places[] = {xyz(NAN, 0, 0), xyz(0, INFINITY, 0), xyz(0, 0, -1e300)};
    Showcase_build(game);
    const Picture *expected = Showcase_lit(game);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        assert_between(AfEnclosure_at(renderer, places[i]), 0, 1);
        assert_near(LightRenderer_lightAt(renderer, places[i], NULL, 0).r, 0, 0);
        assert_false(AfSolids_canSee(renderer, places[i], xyz(0, 5, 0)));
        assert_false(AfSolids_canSee(renderer, xyz(0, 5, 0), places[i]));
        const AfBeam torch = AfBeam_handTorch(renderer, places[i], (AfVec3){0, 0, 0});
        assert_int_equal(AfFrame_addBeam(LightRenderer_frame(renderer), &torch),
                         AF_INVALID_ARGUMENT);
    }
    assert_int_equal(AfSkyline_height(renderer, INT32_MIN, INT32_MAX), -64);
    size_t count = 0;
    assert_int_not_equal(AfOccluders_mesh(renderer, lowest, highest, NULL, 0, &count), AF_OK);
    assert_int_not_equal(AfOccluders_mesh(renderer, highest, lowest, NULL, 0, &count), AF_OK);
    LightRenderer_blockChanged(renderer, INT32_MIN, INT32_MAX, INT32_MIN);
    LightRenderer_boxChanged(renderer, lowest, highest);
    LightRenderer_boxChanged(renderer, highest, lowest);
    Log_clear(&game->log);
    expect_same(Game_settled(game), expected, "afterwards");
}

static void never_called(void *user, const AfView *view) {
    (void)user;
    (void)view;
    fail();
}

static void every_call_on_a_null_renderer_does_nothing(Game *game) {
    const AfBlockType type = AfBlockType_defaults();
    const AfAtlas atlas = AfAtlas_defaults();
    const AfSettings settings = LightRenderer_settings(NULL);
    const AfCoord block = {0, 0, 0};
    Showcase_build(game);
    const Picture *unlit = Game_unlit(game);
    LightRenderer_setSettings(NULL, &settings);
    AfBlocks_define(NULL, 1, &type);
    AfBlocks_setAtlas(NULL, &atlas);
    Showcase_defineCookie(NULL);
    AfAfterLights_add(NULL, never_called, NULL, NULL);
    AfAfterLights_remove(NULL, 1);
    AfAfterLights_bindTexture(NULL, 1, 1);
    AfShadowMaps_setEntityDrawer(NULL, NULL, NULL);
    AfFrame_addSource(LightRenderer_frame(NULL), NULL, NULL, NULL);
    AfFrame_removeSource(LightRenderer_frame(NULL), 1);
    LightRenderer_blockChanged(NULL, 0, 0, 0);
    LightRenderer_boxChanged(NULL, block, block);
    LightRenderer_worldChanged(NULL);
    LightRenderer_settle(NULL);
    assert_ok(Scene_handOver(&game->scene, LightRenderer_frame(NULL)));
    assert_ok(LightRenderer_afterLevel(NULL, &game->view));
    LightRenderer_endFrame(NULL);
    LightRenderer_destroy(NULL);
    expect_same(Game_read(game), unlit, "without a renderer");
}

static void every_query_on_a_null_renderer_answers_nothing(Game *game) {
    (void)game;
    const AfCoord block = {0, 0, 0};
    uint32_t program = 1;
    size_t count = 1;
    AfShadowTile tile;
    AfAfterLights_linkProgram(NULL, "", "", NULL, &program);
    AfOccluders_mesh(NULL, block, block, NULL, 0, &count);
    assert_int_equal(program, 0);
    assert_int_equal(count, 0);
    assert_false(LightRenderer_drawingShadows(NULL));
    assert_false(AfShadowMaps_tile(NULL, 1, &tile));
    assert_int_equal(AfShadowMaps_atlas(NULL).depth_texture, 0);
    assert_int_equal(LightRenderer_stats(NULL).views, 0);
    assert_int_equal(AfSkyline_height(NULL, 0, 0), 0);
    assert_near(AfEnclosure_at(NULL, xyz(0, 0, 0)), 0, 0);
    assert_near(AfBeam_handTorch(NULL, xyz(5, 0, 0), (AfVec3){1, 0, 0}).position.x, 5, 1);
    assert_near(LightRenderer_lightAt(NULL, xyz(0, 0, 0), NULL, 0).r, 0, 0);
    assert_false(AfSolids_canSee(NULL, xyz(0, 0, 0), xyz(1, 1, 1)));
}

int main(void) {
    const GameTest tests[] = {
        GAME_TEST(each_bad_field_of_the_descriptor_is_refused),
        GAME_TEST(a_descriptor_with_parts_missing_or_in_conflict_is_refused),
        GAME_TEST(a_context_that_is_absent_or_too_old_is_named),
        GAME_TEST(a_function_that_the_loader_lacks_is_named),
        GAME_TEST(a_shader_that_fails_is_reported_and_leaks_nothing),
        GAME_TEST(a_bad_block_type_leaves_the_old_one),
        GAME_TEST(a_bad_atlas_leaves_the_old_one),
        GAME_TEST(a_bad_cookie_is_refused),
        GAME_TEST(an_atlas_may_be_bgra_upside_down_and_colour_keyed),
        GAME_TEST(queries_and_reports_survive_any_place),
        GAME_TEST(every_call_on_a_null_renderer_does_nothing),
        GAME_TEST(every_query_on_a_null_renderer_answers_nothing),
        GAME_TEST(an_unknown_id_is_an_opaque_cube),
    };
    return Suite_run(PROFILE_COMPATIBILITY, tests, COUNT_OF(tests));
}
