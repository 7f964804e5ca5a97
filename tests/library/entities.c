/* Entities in shadows: as boxes, and drawn by the game. */
#include "library/stages.h"
#include "library/subjects.h"
#include "reference/comparison.h"
#include "support/suite.h"

#define HOLDER 7

static const Vector MOB = {0.5, 0.8, 0.5};
static const Vector MOB_HALF_SIZE = {0.45, 0.8, 0.3};

static void hold_lamp(Game *game, LampKind kind, uint32_t holder) {
    Stage_lamp(game, kind);
    game->scene.beams[0].holder = game->scene.points[0].holder = holder;
}

static void a_turned_box_casts_its_shadow_and_is_lit(Game *game) {
    const float half_turn = 0.3f;
    Stage_yard(game);
    game->scene.camera = Camera_looking(xyz(5.4, 4, -1.2), xyz(0.5, 0.5, 1));
    AfEntityBox *box = Scene_box(&game->scene, xyz(0.5, 1.4, 0.5), MOB_HALF_SIZE);
    box->rotation[2] = sinf(half_turn);
    box->rotation[3] = cosf(half_turn);
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Stage_lamp(game, kind);
        assert_at_least(assert_matches_reference(game, LampKind_name(kind)).shadowed, 1000);
    }
}

static void the_holder_casts_no_shadow_and_others_do(Game *game) {
    Stage_yard(game);
    Scene_box(&game->scene, MOB, MOB_HALF_SIZE)->entity = HOLDER;
    Scene_box(&game->scene, LAMP, MOB_HALF_SIZE)->entity = HOLDER;
    Scene_box(&game->scene, xyz(2.5, 0.8, 0.5), MOB_HALF_SIZE);
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        hold_lamp(game, kind, HOLDER);
        assert_at_least(light_at(game, BEHIND), 0.01);
        assert_near(light_at(game, ASIDE), 0, 0);
    }
}

static void holder_0_is_nobody(Game *game) {
    Stage_yard(game);
    Scene_box(&game->scene, MOB, MOB_HALF_SIZE)->entity = 0;
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        hold_lamp(game, kind, 0);
        assert_near(light_at(game, BEHIND), 0, 0);
    }
}

static void a_boxs_shadow_moves_with_it_in_the_same_frame(Game *game) {
    Stage_yard(game);
    watch(game, AF_SHOW_LIGHT);
    AfEntityBox *box = Scene_box(&game->scene, MOB, MOB_HALF_SIZE);
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Stage_lamp(game, kind);
        box->center = MOB;
        assert_near(light_at(game, BEHIND), 0, 0);
        box->center.x += 2;
        const Picture *moved = Game_frame(game);
        assert_at_least(Game_brightnessAt(game, moved, BEHIND), 0.01);
        assert_near(Game_brightnessAt(game, moved, ASIDE), 0, 0);
    }
}

/* A mob that only the callback knows of. */
typedef struct Drawer {
    Game *game;
    AfEntityBox mob;
    bool is_unruly;
    int calls;
    int calls_while_drawing_shadows, calls_with_colour_writes, calls_with_other_bindings;
    AfShadowTile tile; /* the last */
} Drawer;

static GLuint bound(GLenum binding) {
    GLint name = 0;
    glGetIntegerv(binding, &name);
    return (GLuint)name;
}

static void note_state(Drawer *drawer) {
    const Rasteriser *own = &drawer->game->rasteriser;
    GLboolean writes[4];
    glGetBooleanv(GL_COLOR_WRITEMASK, writes);
    drawer->calls++;
    drawer->calls_while_drawing_shadows += LightRenderer_drawingShadows(drawer->game->renderer);
    drawer->calls_with_colour_writes += writes[0] || writes[1] || writes[2] || writes[3];
    drawer->calls_with_other_bindings += bound(GL_CURRENT_PROGRAM) != own->program ||
                                         bound(GL_VERTEX_ARRAY_BINDING) != own->vertex_array ||
                                         bound(GL_ARRAY_BUFFER_BINDING) != own->buffer ||
                                         bound(GL_ACTIVE_TEXTURE) != GL_TEXTURE0 ||
                                         bound(GL_TEXTURE_BINDING_2D) != own->atlas;
}

static void upset_state(const Game *game) {
    glBindFramebuffer(GL_FRAMEBUFFER, game->target.framebuffer);
    glViewport(3, 3, 5, 5);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 1, 1);
    glDepthFunc(GL_NEVER);
    glDepthMask(GL_FALSE);
    glColorMask(GL_TRUE, GL_FALSE, GL_TRUE, GL_FALSE);
    glUseProgram(0);
    glBindVertexArray(0);
    glBindTexture(GL_TEXTURE_2D, 0);
    glActiveTexture(GL_TEXTURE3);
}

static void draw_mob(void *user, const AfShadowTile *tile, const AfView *view) {
    Drawer *drawer = user;
    note_state(drawer);
    drawer->tile = *tile;
    if (tile->holder != drawer->mob.entity) {
        AfView from_lamp = *view;
        from_lamp.projection = tile->projection;
        from_lamp.model_view = tile->model_view;
        from_lamp.origin = tile->origin;
        Mesh mesh = {0};
        Mesh_addBox(&mesh, &drawer->mob, view->ambient);
        Rasteriser_draw(&drawer->game->rasteriser, &mesh, &drawer->game->scene.world, &from_lamp,
                        OUTPUT_COLOR);
        Mesh_release(&mesh);
    }
    if (drawer->is_unruly) {
        upset_state(drawer->game);
    }
}

static void install(Game *game, Drawer *drawer) {
    *drawer = (Drawer){.game = game, .mob = AfEntityBox_defaults()};
    drawer->mob.entity = HOLDER;
    drawer->mob.center = MOB;
    drawer->mob.half_size = narrowed(MOB_HALF_SIZE);
    Stage_yard(game);
    Stage_beam(game);
    watch(game, AF_SHOW_LIGHT);
    assert_ok(AfShadowMaps_setEntityDrawer(game->renderer, draw_mob, drawer));
}

static void the_callback_casts_shadows_with_the_beams_matrices_and_is_told_the_holder(Game *game) {
    Drawer drawer;
    install(game, &drawer);
    assert_near(light_at(game, BEHIND), 0, 0);
    assert_at_least(light_at(game, ASIDE), 0.01);
    assert_int_equal(drawer.tile.key, game->scene.beams[0].key);
    game->scene.beams[0].holder = HOLDER;
    assert_at_least(light_at(game, BEHIND), 0.01);
}

static void an_entity_that_the_callback_draws_does_not_shadow_itself(Game *game) {
    Drawer drawer;
    install(game, &drawer);
    game->scene.camera = Camera_looking(xyz(3.4, 3.5, -2.2), MOB);
    Scene_box(&game->scene, MOB, MOB_HALF_SIZE)->entity = HOLDER + 1;
    game->scene.beams[0].holder = HOLDER + 1; /* so that the box is seen, and casts nothing */
    const Picture *light = Game_settled(game);
    game->scene.beams[0].holder = 0;
    Tally tally = {0};
    const Traced traced = Reference_light(game);
    Tally_addLight(&tally, game, traced, light);
    Tally_check(&tally, "callback");
    const AfRect top = around(Game_pixel(game, plus(MOB, xyz(0, MOB_HALF_SIZE.y, 0))), 4);
    assert_near(Picture_mean(light, top) / Picture_mean(traced.light, top), 1, 0.02);
}

static void an_entity_that_the_callback_draws_takes_the_sun_without_speckles(Game *game) {
    Drawer drawer;
    install(game, &drawer);
    Scene_removeLights(&game->scene);
    Scene_box(&game->scene, MOB, MOB_HALF_SIZE);
    game->scene.sun = AfSun_defaults();
    game->scene.sun.direction = (AfVec3){0.7f, 0.3f, -0.5f};
    game->scene.sun.color = (AfColor){1, 1, 1};
    game->scene.camera = Camera_looking(xyz(1.4, 3.5, -0.2), MOB);
    const Picture *sun = Game_show(game, AF_SHOW_SUN);
    const AfRect top = around(Game_pixel(game, plus(MOB, xyz(0, MOB_HALF_SIZE.y, 0))), 6);
    assert_at_least(drawer.calls, 1);
    assert_near(Picture_mean(sun, top), 1, 0.01);
}

static void
the_callback_runs_for_each_beam_with_the_games_bindings_and_no_colour_writes(Game *game) {
    Drawer drawer;
    install(game, &drawer);
    World_set(&game->scene.world, 2, 0, 0, BLOCK_RED_GLASS);
    Scene_beam(&game->scene, xyz(-4, 3, 1), AIM);
    Game_settled(game);
    assert_int_equal(drawer.calls, 2);
    assert_int_equal(drawer.calls_while_drawing_shadows, 2);
    assert_int_equal(drawer.calls_with_colour_writes, 0);
    assert_int_equal(drawer.calls_with_other_bindings, 0);
    assert_false(LightRenderer_drawingShadows(game->renderer));
}

static void callback_entities_are_redrawn_each_frame_over_cached_blocks(Game *game) {
    Drawer drawer;
    install(game, &drawer);
    World_fill(&game->scene.world, region(-2, 0, 0, -2, 1, 0), BLOCK_STONE);
    Game_settled(game);
    drawer.mob.center.x += 2;
    const Picture *moved = Game_frame(game);
    assert_int_equal(last_stats(game).tiles_drawn, 0);
    assert_at_least(Game_brightnessAt(game, moved, BEHIND), 0.01);
    assert_near(Game_brightnessAt(game, moved, ASIDE), 0, 0);
    assert_near(Game_brightnessAt(game, moved, xyz(-2.2, 0, 2.1)), 0, 0);

    assert_ok(AfShadowMaps_setEntityDrawer(game->renderer, NULL, NULL));
    assert_at_least(Game_brightnessAt(game, Game_frame(game), ASIDE), 0.01);
}

static void a_callback_that_upsets_state_does_not_derail_later_tiles(Game *game) {
    Drawer drawer;
    install(game, &drawer);
    World_set(&game->scene.world, 2, 0, 2, BLOCK_STONE);
    World_set(&game->scene.world, -2, 0, 0, BLOCK_RED_GLASS);
    Scene_beam(&game->scene, xyz(-5, 3, 1), AIM);
    Scene_beam(&game->scene, xyz(5, 3, 2), AIM);
    const Picture *orderly = Game_settled(game);
    drawer.is_unruly = true;
    game->scene.world.shift.x = 1024; /* so that every tile is drawn anew */
    assert_int_equal(Picture_countDiffering(Game_settled(game), orderly, 1e-3), 0);
    assert_int_equal(last_stats(game).tiles_drawn, 3);
}

static void one_setting_turns_entity_shadows_off(Game *game) {
    Drawer drawer;
    install(game, &drawer);
    Scene_box(&game->scene, MOB, MOB_HALF_SIZE);
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Stage_lamp(game, kind);
        game->settings.shadow_maps.entity_shadows = true;
        assert_near(light_at(game, BEHIND), 0, 0);
        drawer.calls = 0;
        game->settings.shadow_maps.entity_shadows = false;
        assert_at_least(Game_brightnessAt(game, Game_frame(game), BEHIND), 0.01);
        assert_int_equal(drawer.calls, 0);
    }
}

int test_entities(void) {
    const GameTest tests[] = {
        GAME_TEST(a_turned_box_casts_its_shadow_and_is_lit),
        GAME_TEST(the_holder_casts_no_shadow_and_others_do),
        GAME_TEST(holder_0_is_nobody),
        GAME_TEST(a_boxs_shadow_moves_with_it_in_the_same_frame),
        GAME_TEST(the_callback_casts_shadows_with_the_beams_matrices_and_is_told_the_holder),
        GAME_TEST(an_entity_that_the_callback_draws_does_not_shadow_itself),
        GAME_TEST(an_entity_that_the_callback_draws_takes_the_sun_without_speckles),
        GAME_TEST(the_callback_runs_for_each_beam_with_the_games_bindings_and_no_colour_writes),
        GAME_TEST(callback_entities_are_redrawn_each_frame_over_cached_blocks),
        GAME_TEST(a_callback_that_upsets_state_does_not_derail_later_tiles),
        GAME_TEST(one_setting_turns_entity_shadows_off),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
