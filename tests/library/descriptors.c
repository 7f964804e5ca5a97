/* The rules that hold across calls: defaults, out-parameters and the version. */
#include "library/stages.h"
#include "library/subjects.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

enum { STRAY_BYTE = 0x5A };

static void assert_refused(Game *game, AfResult result, const char *defaults) {
    assert_int_equal(result, AF_INVALID_ARGUMENT);
    Log_expectOne(&game->log, AF_INVALID_ARGUMENT, defaults);
}

static void zeroed_lights_are_refused_by_name(Game *game) {
    AfFrame *frame = LightRenderer_frame(game->renderer);
    const AfColor white = {1, 1, 1};
    const AfVec3 up = {0, 1, 0};
    assert_refused(game, AfFrame_addBeam(frame, &(AfBeam){.direction = up}), "AfBeam_defaults");
    assert_refused(game, AfFrame_addPoint(frame, &(AfPoint){.color = white}), "AfPoint_defaults");
    assert_refused(game, AfFrame_addLine(frame, &(AfLine){.range = 4}), "AfLine_defaults");
    assert_refused(game, AfFrame_addGlow(frame, &(AfGlow){.size = 1}), "AfGlow_defaults");
    assert_refused(game, AfFrame_addEntityBox(frame, &(AfEntityBox){0}), "AfEntityBox_defaults");
    assert_refused(game, AfFrame_setSun(frame, &(AfSun){.direction = up}), "AfSun_defaults");
}

static void a_zeroed_view_is_refused_by_name(Game *game) {
    Game_drawLevel(game);
    const AfView view = {.projection = game->view.projection, .camera = game->view.camera};
    assert_refused(game, LightRenderer_afterLevel(game->renderer, &view), "AfView_defaults");
    LightRenderer_endFrame(game->renderer);
}

static void zeroed_set_up_is_refused_by_name(Game *game) {
    const LightRendererDesc desc = {.gl_loader = GlContext_loader(), .log = Log_logger(&game->log)};
    LightRenderer *renderer = game->renderer;
    assert_refused(game, LightRenderer_create(&desc, &renderer), "LightRenderer_defaults");
    assert_null(renderer);
    renderer = game->renderer;
    assert_refused(game, LightRenderer_setSettings(renderer, &(AfSettings){0}),
                   "AfSettings_preset");
    assert_refused(game,
                   AfBlocks_define(renderer, BLOCK_SPARE, &(AfBlockType){.shape = AF_SHAPE_CUBE}),
                   "AfBlockType_defaults");
    assert_int_equal(
        AfBlocks_define(renderer, BLOCK_SPARE, &(AfBlockType){.emission.intensity = 1}),
        AF_INVALID_ARGUMENT);
    const AfAtlas atlas = {.pixels = (uint8_t[4]){0}, .width = 1, .height = 1};
    assert_refused(game, AfBlocks_setAtlas(renderer, &atlas), "AfAtlas_defaults");
}

static void zeroed_lightmap_descriptors_are_refused_by_name(Game *game) {
    AfLightmapStateDesc state_desc = AfLightmapState_defaults();
    state_desc.log = Log_logger(&game->log);
    AfLightmapState *state = NULL;
    assert_ok(AfLightmapState_create(&state_desc, &state));
    assert_refused(game, AfLightmapState_tick(state, &(AfLightmapInputs){.day_tick = 6000}),
                   "AfLightmapInputs_defaults");
    AfLightmapState_destroy(state);

    AfLightmapTextureDesc texture_desc = AfLightmapTexture_defaults();
    texture_desc.gl_loader = GlContext_loader();
    texture_desc.log = state_desc.log;
    AfLightmapTexture *texture = NULL;
    assert_ok(AfLightmapTexture_create(&texture_desc, &texture));
    assert_refused(game, AfLightmapTexture_draw(texture, &(AfLightmapDraw){.time = 1}),
                   "AfLightmapDraw_defaults");
    AfLightmapTexture_destroy(texture);
}

static void a_type_or_an_atlas_that_is_complete_needs_no_defaults(Game *game) {
    const AfAtlas keyed = {.pixels = (uint8_t[4]){0},
                           .width = 1,
                           .height = 1,
                           .has_color_key = true,
                           .color_key = 0xFF00FF};
    AfBlockType torch = {.shape = AF_SHAPE_AIR};
    assert_ok(AfBlocks_setAtlas(game->renderer, &keyed));
    assert_ok(AfBlocks_define(game->renderer, BLOCK_SPARE, &torch));
    torch.emission = AfBlockType_defaults().emission;
    torch.emission.intensity = 1;
    assert_ok(AfBlocks_define(game->renderer, BLOCK_SPARE, &torch));
}

static void zero_is_an_ordinary_value_in_a_struct_from_its_defaults(Game *game) {
    AfSun sun = AfSun_defaults();
    sun.color = (AfColor){0};
    sun.directness = 0;
    assert_ok(AfFrame_setSun(LightRenderer_frame(game->renderer), &sun));
    Game_drawLevel(game);
    game->view.viewport = (AfRect){0};
    game->view.fog = (AfFog){0};
    game->view.ambient = (AfColor){0};
    assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
    LightRenderer_endFrame(game->renderer);
}

static void handles_and_tiles_are_written_even_when_there_are_none(Game *game) {
    LightRenderer *renderers[] = {NULL, game->renderer};
    for (size_t i = 0; i < COUNT_OF(renderers); i++) {
        AfHandle handles[] = {STRAY_BYTE, STRAY_BYTE};
        (void)AfFrame_addSource(LightRenderer_frame(renderers[i]), NULL, NULL, &handles[0]);
        (void)AfAfterLights_add(renderers[i], NULL, NULL, &handles[1]);
        assert_int_equal(handles[0], 0);
        assert_int_equal(handles[1], 0);
        AfShadowTile tile;
        memset(&tile, STRAY_BYTE, sizeof tile);
        assert_false(AfShadowMaps_tile(renderers[i], 1, &tile));
        assert_int_equal(tile.texels.width, 0);
        assert_near(tile.projection[0], 0, 0);
    }
    Log_expectOne(&game->log, AF_INVALID_ARGUMENT, "NULL");
}

static void with_no_lightmap_state_a_game_gets_a_clear_noon(Game *game) {
    AfLightmapInfo info;
    AfSun sun;
    memset(&info, STRAY_BYTE, sizeof info);
    memset(&sun, STRAY_BYTE, sizeof sun);
    assert_ok(AfLightmapState_sample(NULL, 0, &info));
    assert_ok(AfLightmapState_sun(NULL, 0, &sun));
    assert_near(info.sky_factor, 1, 1e-6);
    assert_at_least(sun.direction.y, 0.8);
    assert_ok(AfFrame_setSun(LightRenderer_frame(game->renderer), &sun));
    LightRenderer_endFrame(game->renderer);
}

static void the_sun_follows_the_time_of_day(Game *game) {
    const AfSun morning = AfSun_fromTimeOfDay(0.3);
    const AfSun noon = AfSun_fromTimeOfDay(0.5);
    const AfSun moon = AfSun_fromTimeOfDay(0);
    assert_near(morning.direction.x, cos(18 * RADIANS_PER_DEGREE), 1e-4);
    assert_near(noon.direction.x, 0, 1e-4);
    assert_at_most(morning.color.b, 0.9 * noon.color.b);
    assert_near(noon.directness, 1, 0);
    assert_near(AfSun_fromTimeOfDay(0.75).directness, 0, 1e-4);
    assert_at_least(moon.direction.y, 0.8);
    assert_at_least(moon.color.b, 1.1 * moon.color.r);
    assert_near(AfSun_fromTimeOfDay(-1e6 + 0.3).direction.x, morning.direction.x, 1e-4);
    const AfSun lost = AfSun_fromTimeOfDay(NAN);
    assert_refused(game, AfFrame_setSun(LightRenderer_frame(game->renderer), &lost), "direction");
}

static void a_view_from_a_camera_lights_as_one_filled_in_by_hand(Game *game) {
    Stage_pillar(game);
    Stage_beam(game);
    Game_resize(game, 64, 36);
    game->options.origin_at_zero = true;
    game->options.gives_textures = false;
    game->view.ambient = AfView_defaults().ambient;
    game->view.time = 12;
    game->frame_seconds = 0;
    const Picture *expected = Game_settled(game);
    Game_beginFrame(game);
    Game_drawLevel(game);
    const AfView *given = &game->view;
    const AfView view =
        AfView_fromCamera(given->projection, given->model_view, given->camera, given->time);
    assert_ok(LightRenderer_afterLevel(game->renderer, &view));
    assert_int_equal(Picture_countChanged(Game_endFrame(game), expected), 0);
    assert_at_least(Picture_countChanged(Game_unlit(game), expected), 100);
}

static void the_library_has_the_version_of_its_headers_and_its_package(Game *game) {
    (void)game;
    const AfVersion version = AfVersion_linked();
    assert_int_equal(version.major, AF_VERSION_MAJOR);
    assert_int_equal(version.minor, AF_VERSION_MINOR);
    assert_int_equal(version.patch, AF_VERSION_PATCH);
    char text[32];
    (void)snprintf(text, sizeof text, "%d.%d.%d", AF_VERSION_MAJOR, AF_VERSION_MINOR,
                   AF_VERSION_PATCH);
    assert_string_equal(text, PACKAGE_VERSION);
}

int test_descriptors(void) {
    const GameTest tests[] = {
        GAME_TEST(zeroed_lights_are_refused_by_name),
        GAME_TEST(a_zeroed_view_is_refused_by_name),
        GAME_TEST(zeroed_set_up_is_refused_by_name),
        GAME_TEST(zeroed_lightmap_descriptors_are_refused_by_name),
        GAME_TEST(a_type_or_an_atlas_that_is_complete_needs_no_defaults),
        GAME_TEST(zero_is_an_ordinary_value_in_a_struct_from_its_defaults),
        GAME_TEST(handles_and_tiles_are_written_even_when_there_are_none),
        GAME_TEST(with_no_lightmap_state_a_game_gets_a_clear_noon),
        GAME_TEST(the_sun_follows_the_time_of_day),
        GAME_TEST(a_view_from_a_camera_lights_as_one_filled_in_by_hand),
        GAME_TEST(the_library_has_the_version_of_its_headers_and_its_package),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
