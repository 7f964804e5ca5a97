/* A call that is not allowed inside a callback is refused, and the frame goes on unharmed. */
#include "guest/tools/showcase.h"

typedef struct Intruder {
    Game *game;
    AfResult (*call)(Game *game);
    bool is_armed;
    AfResult result;
} Intruder;

/* Outlives the test, since the renderer's block source points at the world and not at this. */
static Intruder intruder;

static void intrude(void) {
    if (intruder.is_armed) {
        intruder.is_armed = false;
        intruder.result = intruder.call(intruder.game);
    }
}

static bool fill_and_intrude(void *world, AfCoord first, AfBlockId ids[AF_SECTION_BLOCKS]) {
    intrude();
    return World_fillIds(world, first, ids);
}

static void intrude_from_a_source(void *user, AfFrame *frame) {
    (void)user;
    (void)frame;
    intrude();
}

static void intrude_from_the_drawer(void *user, const AfShadowTile *tile, const AfView *view) {
    (void)user;
    (void)tile;
    (void)view;
    intrude();
}

static void intrude_after_the_lights(void *user, const AfView *view) {
    (void)user;
    (void)view;
    intrude();
}

static AfResult light_a_view(Game *game) {
    return LightRenderer_afterLevel(game->renderer, &game->view);
}

static AfResult end_the_frame(Game *game) {
    LightRenderer_endFrame(game->renderer);
    return game->log.last_result;
}

static AfResult destroy_the_renderer(Game *game) {
    LightRenderer_destroy(game->renderer);
    return game->log.last_result;
}

static AfResult change_settings(Game *game) {
    const AfSettings settings = AfSettings_preset(AF_QUALITY_LOW);
    return LightRenderer_setSettings(game->renderer, &settings);
}

static AfResult redefine_a_block(Game *game) {
    return AfBlocks_define(game->renderer, BLOCK_BRICK, &(AfBlockType){.shape = AF_SHAPE_AIR});
}

static AfResult drop_the_atlas(Game *game) {
    const AfAtlas atlas = AfAtlas_defaults();
    return AfBlocks_setAtlas(game->renderer, &atlas);
}

static AfResult define_a_cookie(Game *game) {
    return Showcase_defineCookie(game->renderer);
}

static AfResult add_a_light(Game *game) {
    return AfFrame_addPoint(LightRenderer_frame(game->renderer), &game->scene.points[0]);
}

static AfResult ask_about_blocks(Game *game) {
    AfEnclosure_at(game->renderer, xyz(100, 0, 100));
    return game->log.last_result;
}

static const Picture *begin(Game *game, const LightRendererDesc *desc) {
    intruder = (Intruder){0};
    Game_restart(game, desc);
    Showcase_build(game);
    return Showcase_lit(game);
}

static void expect_refused(Game *game, const Picture *expected, AfResult (*call)(Game *game),
                           const char *words) {
    intruder = (Intruder){.game = game, .call = call, .is_armed = true};
    expect_same(Game_settled(game), expected, words);
    assert_false(intruder.is_armed);
    Log_expectOne(&game->log, AF_CALLED_FROM_CALLBACK, words);
    assert_int_equal(intruder.result, AF_CALLED_FROM_CALLBACK);
}

static void expect_the_frame_is_guarded(Game *game, const Picture *expected) {
    expect_refused(game, expected, light_a_view, "LightRenderer_afterLevel");
    expect_refused(game, expected, end_the_frame, "LightRenderer_endFrame");
    expect_refused(game, expected, destroy_the_renderer, "LightRenderer_destroy");
    expect_refused(game, expected, change_settings, "LightRenderer_setSettings");
    expect_refused(game, expected, redefine_a_block, "AfBlocks_define");
    expect_refused(game, expected, drop_the_atlas, "AfBlocks_setAtlas");
    expect_refused(game, expected, define_a_cookie, "AfCookies_define");
}

static void the_block_source_may_call_nothing(Game *game) {
    LightRendererDesc desc = Game_desc(game);
    desc.blocks.fill = fill_and_intrude;
    const Picture *expected = begin(game, &desc);
    expect_the_frame_is_guarded(game, expected);
    expect_refused(game, expected, add_a_light, "AfPoint");
    expect_refused(game, expected, ask_about_blocks, "AfEnclosure_at");
}

static void the_block_source_may_call_nothing_during_a_query_either(Game *game) {
    LightRendererDesc desc = Game_desc(game);
    desc.blocks.fill = fill_and_intrude;
    begin(game, &desc);
    intruder = (Intruder){.game = game, .call = destroy_the_renderer, .is_armed = true};
    assert_true(AfSolids_canSee(game->renderer, xyz(500, 5, 500), xyz(540, 5, 500)));
    Log_expectOne(&game->log, AF_CALLED_FROM_CALLBACK, "LightRenderer_destroy");
}

static void a_source_may_add_lights_and_ask_about_blocks(Game *game) {
    const LightRendererDesc desc = Game_desc(game);
    const Picture *expected = begin(game, &desc);
    AfFrame *frame = LightRenderer_frame(game->renderer);
    assert_ok(AfFrame_addSource(frame, intrude_from_a_source, NULL, NULL));
    expect_the_frame_is_guarded(game, expected);

    intruder = (Intruder){.game = game, .call = ask_about_blocks, .is_armed = true};
    expect_same(Game_settled(game), expected, "after a query");
    game->scene.point_count = 0;
    intruder = (Intruder){.game = game, .call = add_a_light, .is_armed = true};
    expect_same(Game_settled(game), expected, "with the point from a source");
}

static void the_entity_drawer_may_not_change_the_frame(Game *game) {
    const LightRendererDesc desc = Game_desc(game);
    const Picture *expected = begin(game, &desc);
    assert_ok(AfShadowMaps_setEntityDrawer(game->renderer, intrude_from_the_drawer, NULL));
    expect_the_frame_is_guarded(game, expected);
    expect_refused(game, expected, add_a_light, "AfPoint");
}

static void an_after_lights_callback_may_not_change_the_frame(Game *game) {
    const LightRendererDesc desc = Game_desc(game);
    const Picture *expected = begin(game, &desc);
    assert_ok(AfAfterLights_add(game->renderer, intrude_after_the_lights, NULL, NULL));
    expect_the_frame_is_guarded(game, expected);
    expect_refused(game, expected, add_a_light, "AfPoint");
}

static void a_null_callback_is_refused(Game *game) {
    AfFrame *frame = LightRenderer_frame(game->renderer);
    assert_int_equal(AfFrame_addSource(frame, NULL, NULL, NULL), AF_INVALID_ARGUMENT);
    Log_expectOne(&game->log, AF_INVALID_ARGUMENT, "NULL");
    assert_int_equal(AfAfterLights_add(game->renderer, NULL, NULL, NULL), AF_INVALID_ARGUMENT);
    Log_clear(&game->log);
}

int main(void) {
    const GameTest tests[] = {
        GAME_TEST(a_null_callback_is_refused),
        GAME_TEST(the_block_source_may_call_nothing),
        GAME_TEST(the_block_source_may_call_nothing_during_a_query_either),
        GAME_TEST(a_source_may_add_lights_and_ask_about_blocks),
        GAME_TEST(the_entity_drawer_may_not_change_the_frame),
        GAME_TEST(an_after_lights_callback_may_not_change_the_frame),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
