/* A compact set of pictures that draws with every pass. It runs on each platform that CI has, so it
 * uses nothing beyond OpenGL 3.3 and OpenGL ES 3.0. Every change of format costs a round of
 * compiling, which is slow in a browser with no GPU. */
#include "library/random_scene.h"
#include "library/stages.h"
#include "reference/comparison.h"
#include "reference/surfaces.h"
#include "support/suite.h"

#define AIR_ERROR_ALLOWED 0.05
#define BOUNCE_ERROR_ALLOWED 0.25

enum { WIDTH = 160, HEIGHT = 90, AIR_STRIDE = 7, BOUNCE_STRIDE = 13 };

static void lamps_match_the_ray_tracer_among_shapes_holes_and_glass(Game *game) {
    static const Block blocks[] = {BLOCK_STONE, BLOCK_SLAB,   BLOCK_FENCE,     BLOCK_LEAVES,
                                   BLOCK_DOOR,  BLOCK_LADDER, BLOCK_RED_GLASS, BLOCK_BLUE_PANE};
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Scene_randomise(&game->scene, (Recipe){blocks, COUNT_OF(blocks), 3}, kind, 500);
        assert_at_least(assert_matches_reference(game, LampKind_name(kind)).shadowed, 1000);
    }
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
        GAME_TEST(the_sun_matches_the_ray_tracer),
        GAME_TEST(the_air_matches_the_integral),
        GAME_TEST(the_bounce_matches_the_ray_tracer),
        GAME_TEST(the_final_picture_matches_the_ray_tracer),
        GAME_TEST(glows_and_dust_show),
        GAME_TEST(a_bound_framebuffer_is_lit_as_textures_are),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
