/* A compact set of pictures that draws with every pass. It runs on each platform that CI has, so it
 * uses nothing beyond OpenGL 3.3 and OpenGL ES 3.0. Every change of format costs a round of
 * compiling, which is slow in a browser with no GPU. */
#include "game_shaders/own/own_shaders.h"
#include "library/random_scene.h"
#include "library/stages.h"
#include "reference/comparison.h"
#include "reference/surfaces.h"
#include "reference/verdict.h"
#include "support/suite.h"
#include "world_light/painted_stages.h"

#include <string.h>

#define AIR_ERROR_ALLOWED 0.05
#define CROWD_ERROR_ALLOWED 0.02
#define BOUNCE_ERROR_ALLOWED 0.25
#define WORLD_LIGHT_ERROR_ALLOWED 0.12

enum { WIDTH = 160, HEIGHT = 90, AIR_STRIDE = 7, BOUNCE_STRIDE = 13, PATHS_PER_PIXEL = 32 };

static void lamps_match_the_ray_tracer_among_shapes_holes_and_glass(Game *game) {
    static const Block blocks[] = {BLOCK_STONE, BLOCK_SLAB,   BLOCK_FENCE,     BLOCK_LEAVES,
                                   BLOCK_DOOR,  BLOCK_LADDER, BLOCK_RED_GLASS, BLOCK_BLUE_PANE};
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Scene_randomise(&game->scene, (Recipe){blocks, COUNT_OF(blocks), 3}, kind, 500);
        assert_at_least(assert_matches_reference(game, LampKind_name(kind)).shadowed, 1000);
    }
}

/* Only a view at least 240 pixels high merges them. */
static void a_crowd_of_points_matches_the_ray_tracer(Game *game) {
    Stage_pillar(game);
    Stage_crowd(game, 0);
    Game_resize(game, WIDTH, 240);
    const Picture *light = Game_show(game, AF_SHOW_LIGHT);
    assert_at_most(summed_error(Surfaces_light(game, 5).light, light), CROWD_ERROR_ALLOWED);
}

static void the_sun_matches_the_ray_tracer(Game *game) {
    Stage_fair(game);
    Scene_removeLights(&game->scene);
    game->scene.camera = Camera_looking(xyz(1.3, 5, 7.5), xyz(0, 0, 1));
    game->scene.sun = AfSun_defaults();
    game->scene.sun.direction = (AfVec3){0.13f, 0.6f, -0.75f};
    game->scene.sun.color = (AfColor){1, 1, 1};
    game->scene.sun.directness = 1;
    game->view.ambient = (AfColor){1, 1, 1};
    Tally tally = {0};
    const Picture *sun = Game_show(game, AF_SHOW_SUN);
    Tally_addLight(&tally, game, Surfaces_sun(game, 1), sun);
    Tally_check(&tally, "the sun");
    assert_at_least(tally.shadowed, 1000);
}

static void the_air_matches_the_integral(Game *game) {
    World *world = &game->scene.world;
    Stage_yard(game);
    World_fill(world, region(-6, 0, -2, 6, 5, -2), BLOCK_STONE);
    World_fill(world, region(-2, 1, -2, -1, 3, -2), BLOCK_AIR);
    World_fill(world, region(1, 1, -2, 2, 3, -2), BLOCK_RED_GLASS);
    game->settings.dust.amount = 0;
    game->settings.bloom.strength = 0;
    game->scene.camera = Camera_looking(xyz(7.3, 2.4, 3.1), xyz(0, 1.8, 0));
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Stage_lamp(game, kind);
        const Picture *air = Game_show(game, AF_SHOW_AIR);
        assert_at_most(mean_air_error(Reference_air(game, AIR_STRIDE), air), AIR_ERROR_ALLOWED);
    }
}

static void the_bounce_matches_the_ray_tracer(Game *game) {
    Game_resize(game, WIDTH, HEIGHT);
    AfBlockType plaster = game->scene.world.palette.types[BLOCK_PLASTER];
    plaster.color = (AfColor){0.6f, 0.6f, 0.6f}; /* the ray tracer reads no colour from the atlas */
    Game_define(game, BLOCK_PLASTER, &plaster);
    World_room(&game->scene.world, region(-4, 0, -4, 4, 4, 4), BLOCK_PLASTER);
    game->scene.camera = Camera_looking(xyz(0.7, 1.9, 4.8), xyz(0.4, 1.7, 0));
    Scene_beam(&game->scene, xyz(1.2, 1.6, 1.3), xyz(-4, 2, -1));
    Scene_point(&game->scene, xyz(0.4, 2.2, 0.3), 14);
    const Picture *bounce = Game_show(game, AF_SHOW_BOUNCE);
    assert_at_most(summed_error(Surfaces_bounce(game, BOUNCE_STRIDE), bounce),
                   BOUNCE_ERROR_ALLOWED);
}

static void the_final_picture_matches_the_ray_tracer(Game *game) {
    Stage_pillar(game);
    keep_to_direct_light(game);
    Game_resize(game, WIDTH, HEIGHT);
    Stage_lamp(game, LAMP_BEAM);
    Scene_point(&game->scene, xyz(-2.3, 1.7, 1.4), 9)->color = (AfColor){0.4f, 0.6f, 1};
    const Picture *unlit = Game_unlit(game);
    const Picture *lit = Game_settled(game);
    Tally tally = {0};
    Tally_addFinal(&tally, Reference_light(game), unlit, lit);
    Tally_check(&tally, "8-bit picture");
}

static void world_light_matches_the_path_tracer(Game *game) {
    static const size_t stages[] = {STAGE_WINDOW, STAGE_LAVA};
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        PaintedStage_build(&PAINTED_STAGES[stages[i]], game);
        game->settings.lighting = AF_LIGHTING_FULL;
        const PathTraced traced = Paths_trace(game, VERDICT_SQUARE, PATHS_PER_PIXEL);
        const double error = Verdict_of(game, traced, Game_settled(game)).error;
        print_message("%s: %.1f%% off\n", PAINTED_STAGES[stages[i]].name, 100 * error);
        assert_at_most(error, WORLD_LIGHT_ERROR_ALLOWED);
    }
}

static const Picture *light_the_fair(Game *game) {
    Stage_fair(game);
    Game_resize(game, WIDTH, HEIGHT);
    const Picture *picture = Game_settled(game);
    assert_at_least(Picture_countChanged(picture, Game_unlit(game)), 0.3 * WIDTH * HEIGHT);
    return picture;
}

static void a_bound_framebuffer_is_lit_as_textures_are(Game *game) {
    const Picture *expected = light_the_fair(game);
    game->options.format = (TargetFormat){WIDTH, HEIGHT, GL_RGB8, GL_DEPTH24_STENCIL8, 1};
    assert_at_most(Picture_largestStep(Game_settled(game), expected), 1);

    /* Only the edges may differ. */
    game->options.format = (TargetFormat){WIDTH, HEIGHT, GL_RGBA8, GL_DEPTH24_STENCIL8, 4};
    const Picture *smooth = Game_settled(game);
    assert_near(Picture_average(smooth), Picture_average(expected),
                0.03 * Picture_average(expected));
    assert_at_most(Picture_countDiffering(smooth, expected, 12 * BYTE_STEP), 0.15 * WIDTH * HEIGHT);
}

static void glows_and_dust_show(Game *game) {
    const Picture *with_both = light_the_fair(game);
    game->settings.dust.amount = 0;
    const Picture *with_glow = Game_settled(game);
    assert_at_least(Picture_countChanged(with_both, with_glow), 5);
    const Vector place = game->scene.glows[0].position;
    game->scene.glow_count = 0;
    assert_at_least(Game_brightnessAt(game, with_glow, place),
                    Game_brightnessAt(game, Game_settled(game), place) + 0.1);
}

static void draw_no_entity(void *calls, const AfShadowTile *tile, const AfView *view) {
    (void)tile;
    (void)view;
    ++*(int *)calls;
}

static void spoil_state(bool spoiled) {
    static const GLenum switches[] = {GL_BLEND, GL_SCISSOR_TEST, GL_RASTERIZER_DISCARD,
                                      GL_POLYGON_OFFSET_FILL};
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        (spoiled ? glEnable : glDisable)(switches[i]);
    }
    glScissor(1, 2, 3, 4);
    glBlendFuncSeparate(GL_DST_COLOR, GL_ZERO, GL_ONE, GL_SRC_ALPHA);
    glBlendEquationSeparate(GL_FUNC_SUBTRACT, GL_MAX);
    glColorMask(!spoiled, GL_TRUE, !spoiled, GL_TRUE);
    glDepthMask(!spoiled);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, spoiled ? 3 : 0);
    glActiveTexture(spoiled ? GL_TEXTURE5 : GL_TEXTURE0);
}

static const GLenum SPOILED_VALUES[] = {GL_BLEND,
                                        GL_SCISSOR_TEST,
                                        GL_RASTERIZER_DISCARD,
                                        GL_POLYGON_OFFSET_FILL,
                                        GL_SCISSOR_BOX,
                                        GL_BLEND_SRC_RGB,
                                        GL_BLEND_DST_ALPHA,
                                        GL_BLEND_EQUATION_ALPHA,
                                        GL_COLOR_WRITEMASK,
                                        GL_DEPTH_WRITEMASK,
                                        GL_UNPACK_ROW_LENGTH,
                                        GL_ACTIVE_TEXTURE,
                                        GL_TEXTURE_BINDING_2D,
                                        GL_VIEWPORT,
                                        GL_CURRENT_PROGRAM,
                                        GL_VERTEX_ARRAY_BINDING,
                                        GL_DRAW_FRAMEBUFFER_BINDING,
                                        GL_READ_FRAMEBUFFER_BINDING};

/* tests/guest does this thoroughly, but only where the calls for indexed state exist. */
static void the_games_state_neither_matters_nor_changes(Game *game) {
    const Picture *expected = light_the_fair(game);
    int calls = 0;
    assert_ok(AfShadowMaps_setEntityDrawer(game->renderer, draw_no_entity, &calls));
    LightRenderer_worldChanged(game->renderer);
    LightRenderer_settle(game->renderer);
    Game_beginFrame(game);
    Game_drawLevel(game);
    spoil_state(true);
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_UNIFORM_BUFFER, buffer);
    glBufferData(GL_UNIFORM_BUFFER, 512, NULL, GL_STATIC_DRAW);
    glBindBufferRange(GL_UNIFORM_BUFFER, 0, buffer, 256, 16);
    GLint before[COUNT_OF(SPOILED_VALUES)][4] = {0};
    for (size_t i = 0; i < COUNT_OF(SPOILED_VALUES); i++) {
        glGetIntegerv(SPOILED_VALUES[i], before[i]);
    }
    const AfResult result = LightRenderer_afterLevel(game->renderer, &game->view);
    GLint after[COUNT_OF(SPOILED_VALUES)][4] = {0};
    for (size_t i = 0; i < COUNT_OF(SPOILED_VALUES); i++) {
        glGetIntegerv(SPOILED_VALUES[i], after[i]);
    }
    GLint64 start = 0;
    glGetInteger64i_v(GL_UNIFORM_BUFFER_START, 0, &start);
    glDeleteBuffers(1, &buffer);
    spoil_state(false);
    assert_int_equal(start, 256);
    assert_ok(result);
    assert_true(memcmp(before, after, sizeof before) == 0);
    assert_int_equal(calls, 1);
    assert_int_equal(Picture_countChanged(Game_endFrame(game), expected), 0);
}

/* OpenGL ES encodes whatever is drawn into such a format, and desktop OpenGL is told not to. */
static void an_srgb_target_shows_the_same_light(Game *game) {
    const Picture *expected = light_the_fair(game);
    const Picture *level = Game_unlit(game);
    game->options.format.color = GL_SRGB8_ALPHA8;
    LightRenderer_settle(game->renderer);
    Game_beginFrame(game);
    Game_drawLevel(game);
    static uint8_t bytes[WIDTH * HEIGHT][4];
    for (int i = 0; i < 4 * WIDTH * HEIGHT; i++) {
        bytes[i / 4][i % 4] = (uint8_t)lroundf(level->pixels[i / 4][i % 4] * UINT8_MAX);
    }
    glBindTexture(GL_TEXTURE_2D, game->target.color);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, bytes);
    assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
    assert_at_most(Picture_countDiffering(Game_endFrame(game), expected, 2.5 * BYTE_STEP),
                   0.003 * WIDTH * HEIGHT);
}

#ifdef __EMSCRIPTEN__ /* Only there do these tests have a window of OpenGL ES. */
static void a_canvas_is_lit_only_with_a_depth_texture(Game *game) {
    const Picture *expected = light_the_fair(game);
    LightRenderer_settle(game->renderer);
    Game_beginFrame(game);
    Game_drawLevel(game);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    Rasteriser_draw(&game->rasteriser, &game->mesh, &game->scene.world, &game->view, OUTPUT_COLOR);
    game->view.textures = (AfTextures){0};
    assert_int_equal(LightRenderer_afterLevel(game->renderer, &game->view),
                     AF_UNUSABLE_FRAMEBUFFER);
    Log_expectOne(&game->log, AF_UNUSABLE_FRAMEBUFFER, "window's depth");

    game->view.textures.depth = game->target.depth;
    assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
    LightRenderer_endFrame(game->renderer);
    const Target canvas = {.format = game->options.format};
    const Picture *lit = Album_keep(&game->album, Target_read(&canvas), "canvas");
    assert_near(Picture_average(lit), Picture_average(expected), 0.03 * Picture_average(expected));
}
#endif

static void the_include_matches_the_light_pass(Game *game) {
    Stage_fair(game);
    Game_resize(game, 160, 90);
    Game_clearAir(game);
    game->scene.glow_count = 0;
    game->scene.sun = AfSun_fromTimeOfDay(0.35);
    game->settings.bounce.strength = 0;
    game->options.gives_albedo = true;
    game->options.gives_normals = true;
    const GLuint program = link_own_level(game->renderer, "#define AF_WITHOUT_FULL_LIGHTING\n"
                                                          "#define AF_WITHOUT_AREA_LIGHTS\n"
                                                          "#define AF_WITHOUT_FLUIDS\n");
    assert_matches_the_light_pass(game, program);
    glDeleteProgram(program);
}

static void the_lightmap_texture_matches_its_formula(Game *game) {
    AfLightmapTextureDesc desc = AfLightmapTexture_defaults();
    desc.gl_loader = GlContext_loader();
    desc.log = Log_logger(&game->log);
    AfLightmapTexture *texture = NULL;
    assert_ok(AfLightmapTexture_create(&desc, &texture));
    AfLightmapDraw draw = AfLightmapDraw_defaults();
    draw.info.sky_factor = 0.3f;
    assert_ok(AfLightmapTexture_draw(texture, &draw));

    uint8_t drawn[AF_LIGHTMAP_BYTES];
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           AfLightmapTexture_name(texture), 0);
    glReadPixels(0, 0, AF_LIGHTMAP_SIDE, AF_LIGHTMAP_SIDE, GL_RGBA, GL_UNSIGNED_BYTE, drawn);
    glDeleteFramebuffers(1, &framebuffer);
    AfLightmapTexture_destroy(texture);

    uint8_t computed[AF_LIGHTMAP_BYTES];
    assert_ok(AfLightmap_compute(&draw.info, computed, NULL));
    for (size_t i = 0; i < AF_LIGHTMAP_BYTES; i++) {
        assert_near(drawn[i], computed[i], 1);
    }
}

int main(void) {
    const GameTest tests[] = {
        GAME_TEST(the_lightmap_texture_matches_its_formula),
        GAME_TEST(lamps_match_the_ray_tracer_among_shapes_holes_and_glass),
        GAME_TEST(a_crowd_of_points_matches_the_ray_tracer),
        GAME_TEST(the_sun_matches_the_ray_tracer),
        GAME_TEST(the_air_matches_the_integral),
        GAME_TEST(the_bounce_matches_the_ray_tracer),
        GAME_TEST(the_final_picture_matches_the_ray_tracer),
        GAME_TEST(world_light_matches_the_path_tracer),
        GAME_TEST(the_include_matches_the_light_pass),
        GAME_TEST(glows_and_dust_show),
        GAME_TEST(the_games_state_neither_matters_nor_changes),
        GAME_TEST(a_bound_framebuffer_is_lit_as_textures_are),
#ifdef __EMSCRIPTEN__
        GAME_TEST(a_canvas_is_lit_only_with_a_depth_texture),
#endif
        GAME_TEST(an_srgb_target_shows_the_same_light),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
