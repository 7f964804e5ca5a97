/* Whatever GL state the game has left, the library draws the same and puts that state back. */
#include "guest/tools/showcase.h"
#include "guest/tools/snapshot.h"
#include "guest/tools/spoilers.h"

enum { VARIANTS = 2 };

/* A test that failed may have left its state spoiled. */
static size_t begin(Game *game) {
    const size_t spoilers = Spoilers_prepare();
    Spoilers_setAll(false);
    Showcase_build(game);
    game->view.viewport = (AfRect){0, 0, SHOWCASE_WIDTH / 2, SHOWCASE_HEIGHT / 2};
    Game_resize(game, game->view.viewport.width, game->view.viewport.height);
    game->settings.shadow_maps.largest_tile = 512;
    return spoilers;
}

/* Frames take turns between two scenes, so that each must mesh and upload. */
static void draw_variant(Game *game, size_t variant) {
    Game_edit(game, -1, 0, 1, variant == 0 ? BLOCK_AIR : BLOCK_LEAVES);
    game->scene.points[0].position.y = 1.7 + (double)variant;
    game->view.time = 0;
    LightRenderer_settle(game->renderer);
    Game_beginFrame(game);
    Game_drawLevel(game);
}

static void light_and_expect_state(Game *game, const char *label) {
    const Snapshot before = Snapshot_take();
    assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
    LightRenderer_endFrame(game->renderer);
    Snapshot_expect(&before, label);
    if (GlContext_takeFaults(game->context) > 0) {
        fail_msg("%s: GL complained", label);
    }
}

static void spoil_each_item(Game *game, size_t spoilers) {
    const Picture *expected[VARIANTS];
    Showcase_lit(game);
    for (size_t variant = 0; variant < VARIANTS; variant++) {
        draw_variant(game, variant);
        light_and_expect_state(game, "nothing spoiled");
        expected[variant] = Game_read(game);
    }
    for (size_t which = 0; which < spoilers; which++) {
        draw_variant(game, which % VARIANTS);
        const char *name = Spoilers_set(which, true);
        light_and_expect_state(game, name);
        Spoilers_set(which, false);
        expect_same(Game_read(game), expected[which % VARIANTS], name);
    }
}

static void each_item_spoiled_with_srgb_textures(Game *game) {
    const size_t spoilers = begin(game);
    game->options.format.color = GL_SRGB8_ALPHA8;
    game->options.format.depth = GL_DEPTH24_STENCIL8;
    spoil_each_item(game, spoilers);
}

static void each_item_spoiled_with_a_multisampled_framebuffer(Game *game) {
    const size_t spoilers = begin(game);
    game->options.format.depth = GL_DEPTH24_STENCIL8;
    game->options.format.samples = 4;
    spoil_each_item(game, spoilers);
}

static void expect_a_whole_life_in_spoiled_state(Game *game) {
    LightRendererDesc desc = Game_desc(game);
    desc.blocks.fill_levels = World_fillLevels;
    World_setSky(&game->scene.world, (AfColor){0.2f, 0.2f, 0.3f});
    game->view.lightmap = game->scene.world.lightmap[0];
    Game_restart(game, &desc);
    assert_ok(Showcase_defineCookie(game->renderer));
    Showcase_raiseSun(game);
    const Picture *expected = Showcase_lit(game);

    Game_drawLevel(game);
    Spoilers_setAll(true);
    const Snapshot before = Snapshot_take();
    Game_restart(game, &desc);
    assert_ok(Showcase_defineCookie(game->renderer));
    Showcase_raiseSun(game);
    Snapshot_expect(&before, "destroy and create");
    LightRenderer_settle(game->renderer);
    Game_beginFrame(game);
    light_and_expect_state(game, "everything spoiled");
    Spoilers_setAll(false);
    expect_same(Game_read(game), expected, "everything spoiled");
}

static void all_spoiled_from_creation_with_every_texture(Game *game) {
    begin(game);
    game->options.format.color = GL_RGBA16F;
    game->options.gives_albedo = true;
    game->options.gives_normals = true;
    expect_a_whole_life_in_spoiled_state(game);
}

static void all_spoiled_from_creation_with_a_plain_framebuffer(Game *game) {
    begin(game);
    game->options.format.samples = 1;
    expect_a_whole_life_in_spoiled_state(game);
}

static void the_helpers_change_only_what_they_say(Game *game) {
    begin(game);
    Game_drawLevel(game);
    Spoilers_setAll(true);
    glBindTextureUnit(3, game->target.color);
    glActiveTexture(GL_TEXTURE0);
    const Snapshot expected = Snapshot_take();
    Spoilers_setAll(true);

    uint32_t program = 0;
    assert_ok(AfAfterLights_linkProgram(
        game->renderer, "#version 410\nin vec4 place; void main() { gl_Position = place; }",
        "#version 410\nout vec4 color; void main() { color = vec4(1.0); }",
        (const char *const[]){"place", NULL}, &program));
    AfAfterLights_bindTexture(game->renderer, 3, game->target.color);
    Snapshot_expect(&expected, "the helpers");
    Spoilers_setAll(false);
    glDeleteProgram(program);
}

static void the_lightmap_texture_draws_the_same_in_spoiled_state(Game *game) {
    begin(game);
    Spoilers_setAll(true);
    const Snapshot before = Snapshot_take();
    AfLightmapTextureDesc desc = AfLightmapTexture_defaults();
    desc.gl_loader = GlContext_loader();
    AfLightmapTexture *texture = NULL;
    assert_ok(AfLightmapTexture_create(&desc, &texture));
    AfLightmapDraw draw = AfLightmapDraw_defaults();
    draw.info.sky_factor = 0.3f;
    assert_ok(AfLightmapTexture_draw(texture, &draw));
    Snapshot_expect(&before, "the lightmap");
    Spoilers_setAll(false);

    uint8_t drawn[AF_LIGHTMAP_BYTES];
    uint8_t computed[AF_LIGHTMAP_BYTES];
    glGetTextureImage(AfLightmapTexture_name(texture), 0, GL_RGBA, GL_UNSIGNED_BYTE, sizeof drawn,
                      drawn);
    AfLightmapTexture_destroy(texture);
    assert_ok(AfLightmap_compute(&draw.info, computed, NULL));
    for (size_t i = 0; i < AF_LIGHTMAP_BYTES; i++) {
        assert_near(drawn[i], computed[i], 1);
    }
}

static void spoil_everything(void *user, const AfShadowTile *tile, const AfView *view) {
    (void)tile;
    (void)view;
    ++*(int *)user;
    Spoilers_setAll(true);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

static void an_entity_drawer_may_spoil_everything(Game *game) {
    begin(game);
    Scene_beam(&game->scene, xyz(-6, 4, 5), xyz(0, 0, 0));
    const Picture *expected = Showcase_lit(game);

    int calls = 0;
    assert_ok(AfShadowMaps_setEntityDrawer(game->renderer, spoil_everything, &calls));
    LightRenderer_settle(game->renderer);
    Game_beginFrame(game);
    Game_drawLevel(game);
    assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
    Spoilers_setAll(false);
    expect_same(Game_endFrame(game), expected, "after the drawer");
    assert_int_equal(calls, 2);
}

static void draw_nothing(void *user, const AfShadowTile *tile, const AfView *view) {
    (void)user;
    (void)tile;
    (void)view;
}

static void the_state_that_an_entity_drawer_is_given_is_put_back(Game *game) {
    begin(game);
    assert_ok(AfShadowMaps_setEntityDrawer(game->renderer, draw_nothing, NULL));
    draw_variant(game, 0);
    Spoilers_setAll(true);
    light_and_expect_state(game, "with a drawer");
    Spoilers_setAll(false);
}

static GLuint link_with_subroutines(void) {
    static const char *const source = "#version 410\n"
                                      "subroutine vec4 Paint();\n"
                                      "subroutine(Paint) vec4 black() { return vec4(0.0); }\n"
                                      "subroutine(Paint) vec4 white() { return vec4(1.0); }\n"
                                      "subroutine uniform Paint paint;\n"
                                      "out vec4 color;\n"
                                      "void main() { color = paint(); }\n";
    return glCreateShaderProgramv(GL_FRAGMENT_SHADER, 1, &source);
}

static void the_chosen_subroutines_are_put_back(Game *game) {
    begin(game);
    const GLuint program = link_with_subroutines();
    GLuint pipeline = 0;
    glGenProgramPipelines(1, &pipeline);
    glUseProgramStages(pipeline, GL_FRAGMENT_SHADER_BIT, program);
    for (GLuint trial = 0; trial < 4; trial++) {
        const bool uses_pipeline = trial >= 2;
        const GLuint chosen = trial % 2;
        draw_variant(game, 0);
        glUseProgram(uses_pipeline ? 0 : program);
        glBindProgramPipeline(uses_pipeline ? pipeline : 0);
        glUniformSubroutinesuiv(GL_FRAGMENT_SHADER, 1, &chosen);
        light_and_expect_state(game, "subroutines");
        GLuint found = GL_INVALID_INDEX;
        glGetUniformSubroutineuiv(GL_FRAGMENT_SHADER, 0, &found);
        assert_int_equal(found, chosen);
    }
    glDeleteProgramPipelines(1, &pipeline);
    glDeleteProgram(program);
}

static void a_game_that_resets_its_own_state_gets_the_same_picture(Game *game) {
    begin(game);
    const Picture *expected = Showcase_lit(game);
    game->settings.restore_gl_state = false;
    LightRenderer_settle(game->renderer);
    Game_beginFrame(game);
    Game_drawLevel(game);
    Spoilers_setAll(true);
    assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
    Spoilers_setAll(false);
    expect_same(Game_endFrame(game), expected, "without restoring");
}

static void a_program_deleted_while_in_use_causes_no_error(Game *game) {
    begin(game);
    const Picture *expected = Showcase_lit(game);
    const Rasteriser doomed = Rasteriser_create();
    LightRenderer_settle(game->renderer);
    Game_beginFrame(game);
    Game_drawLevel(game);
    glUseProgram(doomed.program);
    Rasteriser_release(&doomed);
    assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
    expect_same(Game_endFrame(game), expected, "after a deleted program");
}

static void the_games_pending_error_is_left_for_the_game(Game *game) {
    begin(game);
    LightRenderer_settle(game->renderer);
    Game_beginFrame(game);
    Game_drawLevel(game);
    glDisable(GL_DEBUG_OUTPUT);
    glDepthFunc(GL_TEXTURE_2D);
    glEnable(GL_DEBUG_OUTPUT);
    assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
    assert_int_equal(glGetError(), GL_INVALID_ENUM);
    Game_endFrame(game);
}

int main(void) {
    const GameTest tests[] = {
        GAME_TEST(each_item_spoiled_with_srgb_textures),
        GAME_TEST(each_item_spoiled_with_a_multisampled_framebuffer),
        GAME_TEST(the_helpers_change_only_what_they_say),
        GAME_TEST(the_lightmap_texture_draws_the_same_in_spoiled_state),
        GAME_TEST(an_entity_drawer_may_spoil_everything),
        GAME_TEST(the_state_that_an_entity_drawer_is_given_is_put_back),
        GAME_TEST(the_chosen_subroutines_are_put_back),
        GAME_TEST(a_game_that_resets_its_own_state_gets_the_same_picture),
        GAME_TEST(a_program_deleted_while_in_use_causes_no_error),
        GAME_TEST(the_games_pending_error_is_left_for_the_game),
        GAME_TEST(all_spoiled_from_creation_with_every_texture),
        GAME_TEST(all_spoiled_from_creation_with_a_plain_framebuffer),
    };
    const int core_status = Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
    return Suite_run(PROFILE_COMPATIBILITY, tests, COUNT_OF(tests)) | core_status;
}
