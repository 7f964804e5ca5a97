/* The atlas and its tiles, as a game can see them. */
#include "library/stages.h"
#include "library/subjects.h"
#include "reference/lighting.h"
#include "support/suite.h"

static AfShadowTile tile_of(const Game *game, const AfBeam *beam) {
    AfShadowTile tile;
    assert_true(AfShadowMaps_tile(game->renderer, beam->key, &tile));
    return tile;
}

static Matrix widened_matrix(const float floats[16]) {
    Matrix matrix;
    for (int i = 0; i < 16; i++) {
        matrix.at[i] = floats[i];
    }
    return matrix;
}

/* Its last column is where the matrix takes the place. */
static Matrix applied(Matrix matrix, const AfShadowTile *tile, Vector place) {
    const Vector from_origin = minus(place, tile->origin);
    Matrix column = {{[12] = from_origin.x, from_origin.y, from_origin.z, 1}};
    return Matrix_product(matrix, column);
}

static Vector seen_by(const AfShadowTile *tile, Vector place) {
    const Matrix in_view = applied(widened_matrix(tile->model_view), tile, place);
    return xyz(in_view.at[12], in_view.at[13], in_view.at[14]);
}

/* Atlas texels across and up, and depth from 0 to 1. */
static Vector in_atlas(const AfShadowTile *tile, Vector place) {
    const Matrix clip_from_world =
        Matrix_product(widened_matrix(tile->projection), widened_matrix(tile->model_view));
    const Matrix clip = applied(clip_from_world, tile, place);
    const Vector unit =
        advanced(xyz(0.5, 0.5, 0.5), xyz(clip.at[12], clip.at[13], clip.at[14]), 0.5 / clip.at[15]);
    return xyz(tile->texels.x + unit.x * tile->texels.width,
               tile->texels.y + unit.y * tile->texels.height, unit.z);
}

static void read_texel(GLuint texture, GLenum attachment, Vector at, float texel[4]) {
    const bool is_depth = attachment == GL_DEPTH_ATTACHMENT;
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    glReadBuffer(is_depth ? GL_NONE : attachment);
    glReadPixels((GLint)at.x, (GLint)at.y, 1, 1, is_depth ? GL_DEPTH_COMPONENT : GL_RGBA, GL_FLOAT,
                 texel);
    glDeleteFramebuffers(1, &framebuffer);
}

static bool overlap(AfRect a, AfRect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static void every_beam_in_the_room_gets_its_own_tile_of_one_atlas(Game *game) {
    Scene *scene = &game->scene;
    Stage_yard(game);
    Game_resize(game, 32, 18);
    for (int i = 0; i < 32; i++) {
        Scene_beam(scene, xyz(0.2 * i - 3, 4, 0), AIM);
    }
    Game_settled(game);
    const AfShadowAtlas atlas = AfShadowMaps_atlas(game->renderer);
    for (size_t i = 0; i < scene->beam_count; i++) {
        const AfRect texels = tile_of(game, &scene->beams[i]).texels;
        assert_at_least(texels.width, 512);
        assert_between(texels.x, 0, atlas.width - texels.width);
        assert_between(texels.y, 0, atlas.height - texels.height);
        for (size_t other = 0; other < i; other++) {
            assert_false(overlap(texels, tile_of(game, &scene->beams[other]).texels));
        }
    }
    AfShadowTile tile;
    assert_false(AfShadowMaps_tile(game->renderer, 999, &tile));
}

/* The other beams take the atlas's room, and then go again. */
static void the_atlas_is_square_until_it_is_full_and_loses_no_shadow_as_it_grows(Game *game) {
    const LightRendererDesc desc = Game_desc(game);
    Game_restart(game, &desc);
    Stage_yard(game);
    Stage_beam(game);
    const Picture *before = Game_settled(game);
    const AfShadowAtlas square = AfShadowMaps_atlas(game->renderer);
    assert_int_equal(square.width, square.height);
    for (int i = 0; i < 20; i++) {
        Scene_beam(&game->scene, xyz(0.2 * i - 3, 4, 0), AIM)->intensity = 0.01f;
    }
    Game_settled(game);
    assert_int_equal(AfShadowMaps_atlas(game->renderer).width, 2 * square.width);
    game->scene.beam_count = 1;
    assert_int_equal(Picture_countDiffering(Game_settled(game), before, 1.5 * BYTE_STEP), 0);
}

static void a_beam_that_fills_more_of_the_view_gets_a_larger_tile(Game *game) {
    Stage_yard(game);
    const AfBeam *close = Scene_beam(&game->scene, xyz(0, 8, 10), AIM);
    AfBeam *distant = Scene_beam(&game->scene, xyz(0, 2, -15), xyz(0, 0, -15));
    distant->range = 3;
    game->settings.shadow_maps.largest_tile = 1024;
    Game_settled(game);
    assert_int_equal(tile_of(game, close).texels.width, 1024);
    assert_int_equal(tile_of(game, distant).texels.width, 512);
}

static void a_single_lamp_is_seen_from_at_most_a_tenth_of_a_block_behind(Game *game) {
    Stage_yard(game);
    const AfBeam *beam = Stage_beam(game);
    Game_settled(game);
    const AfShadowTile tile = tile_of(game, beam);
    const Vector lamp = seen_by(&tile, LAMP);
    assert_near(hypot(lamp.x, lamp.y), 0, 1e-3);
    assert_between(-lamp.z, -1e-3, 0.1);
}

static void a_tile_holds_the_faces_that_are_turned_away_from_the_lamp(Game *game) {
    const Vector far_face = {0.5, 1, 1};
    Stage_pillar(game);
    const AfBeam *beam = Stage_beam(game);
    Game_settled(game);
    const AfShadowTile tile = tile_of(game, beam);
    const Vector expected = in_atlas(&tile, far_face);
    const Vector near_face = in_atlas(&tile, advanced(far_face, minus(LAMP, far_face), 1 / 5.3));
    float depth[4];
    read_texel(AfShadowMaps_atlas(game->renderer).depth_texture, GL_DEPTH_ATTACHMENT, expected,
               depth);
    assert_between((depth[0] - near_face.z) / (expected.z - near_face.z), 0.5, 1.05);
}

/* The tint and the pane's distance, on the line from the lamp to BEHIND. */
static void read_tint(Game *game, float texel[4]) {
    Game_settled(game);
    const AfShadowTile tile = tile_of(game, &game->scene.beams[0]);
    read_texel(AfShadowMaps_atlas(game->renderer).tint_texture, GL_COLOR_ATTACHMENT0,
               scaled(in_atlas(&tile, BEHIND), 0.5), texel);
}

static void a_tiles_colour_holds_the_tint_and_the_nearest_panes_distance(Game *game) {
    World *world = &game->scene.world;
    const AfColor red = world->palette.types[BLOCK_RED_GLASS].tint;
    float one[4];
    float two[4];
    Stage_yard(game);
    const AfBeam *beam = Stage_beam(game);
    World_fill(world, region(-2, 0, -2, 2, 3, -2), BLOCK_RED_GLASS);
    read_tint(game, one);
    World_fill(world, region(-2, 0, 0, 2, 3, 0), BLOCK_RED_GLASS);
    read_tint(game, two);
    const Vector path = minus(BEHIND, LAMP);
    const double ahead = dot(path, normalized(widened(beam->direction))) * (-2 - LAMP.z) / path.z;
    assert_near(one[1], red.g, 0.01);
    assert_near(two[1], one[1] * one[1], 0.01);
    assert_near(one[3] * one[3] * beam->range, ahead, 0.15);
    assert_near(two[3], one[3], 0);
}

/* How far the shadow's edge wanders about that of the block's edge from `ends[0]` to `ends[1]`, in
 * texels of the map: the width of the band in which pixels on both sides of half lit are found. The
 * view must show no other edge. */
static double edge_wander(Game *game, const Vector ends[2]) {
    const Picture *light = Game_show(game, AF_SHOW_LIGHT);
    const Picture *unshadowed = Reference_light(game).unshadowed;
    const AfShadowTile tile = tile_of(game, &game->scene.beams[0]);
    const Vector first = in_atlas(&tile, ends[0]);
    const Vector along = minus(in_atlas(&tile, ends[1]), first);
    const Vector across = normalized(xyz(-along.y, along.x, 0));
    double least[2] = {HUGE_VAL, HUGE_VAL}; /* of the dark pixels, and of the lit */
    double most[2] = {-HUGE_VAL, -HUGE_VAL};
    for (int i = 0; i < Picture_size(light); i++) {
        const Pixel pixel = Picture_pixel(light, i);
        const Vector place = Reference_see(&game->scene, light, pixel).place;
        const double aside = dot(minus(in_atlas(&tile, place), first), across);
        const bool is_lit =
            Picture_brightness(light, pixel) > 0.5 * Picture_brightness(unshadowed, pixel);
        least[is_lit] = fmin(least[is_lit], aside);
        most[is_lit] = fmax(most[is_lit], aside);
    }
    assert_between(fmin(most[0] - least[0], most[1] - least[1]), 2, 1000);
    const double wander = fmin(most[0] - least[1], most[1] - least[0]);
    print_message("the edge wanders by %.2f texels\n", wander);
    return wander;
}

/* The beam is aimed `aside` blocks to one side, which tilts the edge in its map. The less it tilts,
 * the longer the steps that the texels make of it. */
static void aim_aside(Game *game, Vector lamp, Vector target, double aside) {
    Scene_removeLights(&game->scene);
    AfBeam *beam = Scene_beam(&game->scene, lamp, plus(target, xyz(aside, 0, 0)));
    beam->range = 64;
    beam->inner_angle = 45;
    beam->outer_angle = 50;
}

static const double LARGEST_WANDER = 0.2; /* texels; the bare steps make it 1 */

static void a_beam_that_grazes_the_floor_casts_a_straight_edge(Game *game) {
    static const double asides[] = {-12, -3, 1.5, 6};
    const Vector top_of_wall[2] = {{-16, 1, 0}, {16, 1, 0}};
    Stage_yard(game);
    World_fill(&game->scene.world, region(-16, 0, -1, 15, 0, -1), BLOCK_PLASTER);
    game->scene.camera = Camera_looking(xyz(0, 4, 10.1), xyz(0, 0, 10));
    for (size_t i = 0; i < COUNT_OF(asides); i++) {
        aim_aside(game, xyz(0.3, 2.4, -14), xyz(0, -2, 10), asides[i]);
        assert_at_most(edge_wander(game, top_of_wall), LARGEST_WANDER);
    }
}

static void a_pillar_at_middle_distance_casts_a_straight_edge(Game *game) {
    static const double asides[] = {-20, -5, 2, 11};
    const Vector side_of_pillar[2] = {{0, 0, 0}, {0, 16, 0}};
    World_fill(&game->scene.world, region(0, 0, 0, 7, 15, 0), BLOCK_PLASTER);
    World_fill(&game->scene.world, region(-8, 0, -9, 8, 20, -9), BLOCK_PLASTER);
    game->scene.camera = Camera_looking(xyz(0, 8, -4), xyz(0, 8, -8));
    game->scene.camera.shear =
        0.1; /* so that each row of pixels meets the edge at another offset */
    for (size_t i = 0; i < COUNT_OF(asides); i++) {
        aim_aside(game, xyz(-1.2, 8, 25), xyz(0, 0, -8), asides[i]);
        assert_at_most(edge_wander(game, side_of_pillar), LARGEST_WANDER);
    }
}

int test_shadow_maps(void) {
    const GameTest tests[] = {
        GAME_TEST(every_beam_in_the_room_gets_its_own_tile_of_one_atlas),
        GAME_TEST(the_atlas_is_square_until_it_is_full_and_loses_no_shadow_as_it_grows),
        GAME_TEST(a_beam_that_fills_more_of_the_view_gets_a_larger_tile),
        GAME_TEST(a_single_lamp_is_seen_from_at_most_a_tenth_of_a_block_behind),
        GAME_TEST(a_tile_holds_the_faces_that_are_turned_away_from_the_lamp),
        GAME_TEST(a_tiles_colour_holds_the_tint_and_the_nearest_panes_distance),
        GAME_TEST(a_beam_that_grazes_the_floor_casts_a_straight_edge),
        GAME_TEST(a_pillar_at_middle_distance_casts_a_straight_edge),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
