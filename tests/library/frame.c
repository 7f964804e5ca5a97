/* How lights are handed over, and who stays when there are too many. */
#include "library/stages.h"
#include "library/subjects.h"
#include "support/random.h"
#include "support/suite.h"

typedef struct Source {
    const Scene *scene; /* what it hands over; may be NULL */
    AfHandle handle;
    bool leaves;
    int calls;
} Source;

static void give_lights(void *user, AfFrame *frame) {
    Source *source = user;
    source->calls++;
    if (source->scene != NULL) {
        Scene_handOver(source->scene, frame);
    }
    if (source->leaves) {
        AfFrame_removeSource(frame, source->handle);
    }
}

static void add_source(Game *game, Source *source) {
    AfFrame *frame = LightRenderer_frame(game->renderer);
    assert_ok(AfFrame_addSource(frame, give_lights, source, &source->handle));
}

/* A frame of so many views, for which the game itself hands nothing over. */
static const Picture *frame_of_views(Game *game, int views) {
    for (int view = 0; view < views; view++) {
        Game_drawLevel(game);
        assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
    }
    return Game_endFrame(game);
}

static void a_source_gives_the_same_picture_as_lights_added_by_hand(Game *game) {
    Source source = {.scene = &game->scene};
    Stage_fair(game);
    const Picture *by_hand = Game_settled(game);
    add_source(game, &source);
    assert_int_equal(Picture_countChanged(frame_of_views(game, 1), by_hand), 0);
    AfFrame_removeSource(LightRenderer_frame(game->renderer), source.handle);
}

static void every_source_is_asked_once_a_frame_until_it_is_removed(Game *game) {
    Source leaver = {.leaves = true};
    Source stayer = {0};
    add_source(game, &leaver);
    add_source(game, &stayer);
    frame_of_views(game, 2);
    frame_of_views(game, 2);
    AfFrame_removeSource(LightRenderer_frame(game->renderer), stayer.handle);
    frame_of_views(game, 1);
    assert_int_equal(leaver.calls, 1);
    assert_int_equal(stayer.calls, 2);
}

static void lights_last_for_one_frame(Game *game) {
    Stage_fair(game);
    game->settings.blocks.emitter_distance = 0;
    assert_at_least(pixels_changed(game), 1000);
    const Picture *next = frame_of_views(game, 1);
    assert_int_equal(Picture_countChanged(next, Game_unlit(game)), 0);
}

static void set_every_key(Scene *scene, uint64_t key) {
    for (size_t i = 0; i < 2; i++) {
        scene->beams[i].key = scene->points[i].key = scene->glows[i].key = key;
    }
}

static void lights_with_key_0_or_the_same_key_all_shine(Game *game) {
    Scene *scene = &game->scene;
    Stage_fair(game);
    Scene_beam(scene, xyz(-6, 4, 5), AIM);
    Scene_point(scene, xyz(-2.5, 1.5, 5.5), 6);
    Scene_glow(scene, xyz(2, 3, 2));
    game->frame_seconds = 0;
    const Picture *keyed = Game_settled(game);
    set_every_key(scene, 0);
    assert_at_most(Picture_largestStep(Game_play(game, 2), keyed), 1);
    set_every_key(scene, 5);
    assert_at_most(Picture_largestStep(Game_play(game, 2), keyed), 1);
}

static void assert_counts(AfLightCounts counts, uint32_t offered, uint32_t room) {
    assert_int_equal(counts.offered, offered);
    assert_int_equal(counts.dropped, offered - room);
    assert_int_equal(counts.drawn, room);
}

static void the_default_room_is_filled_and_the_rest_are_counted(Game *game) {
    Random random = {1};
    Stage_yard(game);
    Game_resize(game, 64, 36);
    for (int i = 0; i < 1100; i++) {
        const double x = Random_between(&random, -5, 5);
        const Vector place = {x, 0.5, Random_between(&random, -5, 5)};
        Scene_point(&game->scene, place, 1);
        Scene_glow(&game->scene, place);
        if (i < 40) {
            Scene_beam(&game->scene, place, xyz(x, 0, place.z))->range = 2;
        }
    }
    Game_settled(game);
    assert_counts(last_stats(game).beams, 40, 32);
    assert_counts(last_stats(game).points, 1100, 1024);
    assert_counts(last_stats(game).glows, 1100, 1024);
}

static void restart_with_room(Game *game, uint32_t room) {
    LightRendererDesc desc = Game_desc(game);
    desc.room = (AfRoom){room, room, room};
    Game_restart(game, &desc);
    Game_resize(game, 160, 90);
    Stage_yard(game);
}

/* A beam, a point and a glow that light a small patch of floor. */
static void add_cluster(Scene *scene, Vector patch, float intensity) {
    const Vector above = plus(patch, xyz(0, 1.5, 0));
    AfBeam *beam = Scene_beam(scene, above, patch);
    beam->range = 4;
    beam->intensity = intensity;
    Scene_point(scene, above, 2.5f)->intensity = intensity;
    Scene_glow(scene, above)->intensity = intensity;
}

static void the_lights_that_matter_most_to_the_view_stay(Game *game) {
    Scene *scene = &game->scene;
    restart_with_room(game, 1);
    add_cluster(scene, xyz(0, 0, 2), 1);
    const Picture *alone = Game_settled(game);
    Scene_removeLights(scene);
    add_cluster(scene, xyz(-4, 0, 2), 0.1f); /* faint */
    add_cluster(scene, xyz(3, 0, -15), 1);   /* far */
    add_cluster(scene, xyz(0, 0, 2), 1);
    add_cluster(scene, xyz(0, 12, 22), 2); /* behind the camera */
    assert_at_most(Picture_largestStep(Game_settled(game), alone), 1);
    assert_counts(last_stats(game).points, 4, 1);
}

static void swap_clusters(Scene *scene, int32_t a, int32_t b) {
    const AfBeam beam = scene->beams[a];
    const AfPoint point = scene->points[a];
    const AfGlow glow = scene->glows[a];
    scene->beams[a] = scene->beams[b];
    scene->points[a] = scene->points[b];
    scene->glows[a] = scene->glows[b];
    scene->beams[b] = beam;
    scene->points[b] = point;
    scene->glows[b] = glow;
}

static void shuffle_clusters(Scene *scene, Random *random) {
    for (int32_t i = (int32_t)scene->beam_count - 1; i > 0; i--) {
        swap_clusters(scene, i, Random_integer(random, 0, i + 1));
    }
}

static void the_same_lights_stay_in_any_order(Game *game) {
    Random random = {2};
    restart_with_room(game, 3);
    game->scene.camera.eye.x = 0; /* so that the clusters tie in pairs */
    game->frame_seconds = 0;
    for (int i = 0; i < 8; i++) {
        add_cluster(&game->scene, xyz(2 * i - 7, 0, 0), 1);
    }
    const Picture *first = Game_settled(game);
    for (int frame = 0; frame < 8; frame++) {
        shuffle_clusters(&game->scene, &random);
        assert_at_most(Picture_largestStep(Game_frame(game), first), 1);
    }
    restart_with_room(game, 3);
    assert_at_most(Picture_largestStep(Game_settled(game), first), 1);
}

static void near_equals_do_not_take_turns(Game *game) {
    restart_with_room(game, 1);
    watch(game, AF_SHOW_LIGHT);
    game->scene.camera.eye.x = 0;
    add_cluster(&game->scene, xyz(-3, 0, 0), 1);
    add_cluster(&game->scene, xyz(3, 0, 0), 0.95f);
    const Picture *first = Game_settled(game);
    for (int frame = 0; frame < 6; frame++) {
        const float intensity = frame % 2 == 0 ? 1.05f : 0.95f;
        game->scene.beams[1].intensity = game->scene.points[1].intensity = intensity;
        assert_int_equal(Picture_countChanged(Game_frame(game), first), 0);
    }
}

static void a_light_that_loses_its_place_fades_out(Game *game) {
    const Vector patch = {-3, 0, 0};
    restart_with_room(game, 1);
    watch(game, AF_SHOW_LIGHT);
    add_cluster(&game->scene, patch, 1);
    const double full = light_at(game, patch);
    add_cluster(&game->scene, xyz(3, 0, 0), 5);
    double share = 1;
    for (int frame = 0; frame < 40; frame++) {
        const double before = share;
        share = Game_brightnessAt(game, Game_frame(game), patch) / full;
        assert_between(before - share, 0, 0.2);
    }
    assert_near(share, 0, 0);
    assert_at_least(light_at(game, xyz(3, 0, 0)), 4 * full);
}

/* Three clusters that move, are handed over in any order, and compete for two slots. The last one
 * comes late and pushes the first out. Returns the picture from half way through that fade. */
static const Picture *play_moving_clusters(Game *game, bool has_keys) {
    enum { LATECOMER_FRAME = 3, LAST_FRAME = 12 };
    static const float intensities[] = {1, 3, 5};
    Scene *scene = &game->scene;
    Random random = {3};
    Scene_removeLights(scene);
    Game_settled(game);
    const Picture *picture = NULL;
    for (int frame = 0; frame <= LAST_FRAME; frame++) {
        Scene_removeLights(scene);
        for (size_t i = 0; i < (frame < LATECOMER_FRAME ? 2 : 3); i++) {
            add_cluster(scene, xyz(3.0 * (double)i - 3, 0, 0.2 * frame - 2), intensities[i]);
            scene->beams[i].key = scene->points[i].key = scene->glows[i].key = has_keys ? i + 1 : 0;
        }
        shuffle_clusters(scene, &random);
        picture = frame == 0 ? Game_settled(game) : Game_frame(game);
    }
    return picture;
}

static void moving_lights_that_stay_apart_need_no_keys(Game *game) {
    restart_with_room(game, 2);
    watch(game, AF_SHOW_LIGHT);
    const Picture *keyed = play_moving_clusters(game, true);
    const double fading = Game_brightnessAt(game, keyed, xyz(-3, 0, 0.4));
    assert_between(fading / Game_brightnessAt(game, keyed, xyz(0, 0, 0.4)), 0.05, 0.3);
    assert_at_most(Picture_largestStep(play_moving_clusters(game, false), keyed), 1);
}

/* A light that is pushed out lingers while it fades, and only if it is known to be the same. */
static bool is_followed(Game *game, Vector step, bool has_twin) {
    Scene *scene = &game->scene;
    const Vector start = {-3, 0, 0};
    Scene_removeLights(scene);
    add_cluster(scene, start, 1);
    set_every_key(scene, 0);
    Game_settled(game);
    Scene_removeLights(scene);
    add_cluster(scene, xyz(4, 0, 0), 50);
    add_cluster(scene, plus(start, step), 1);
    if (has_twin) {
        add_cluster(scene, minus(start, step), 1);
    }
    for (size_t i = 1; i < scene->beam_count; i++) {
        scene->beams[i].key = scene->points[i].key = scene->glows[i].key = 0;
    }
    const Picture *light = Game_frame(game);
    return Game_brightnessAt(game, light, plus(start, step)) > 0;
}

static void a_light_with_no_key_is_new_if_it_jumps_or_could_be_another(Game *game) {
    restart_with_room(game, 1);
    watch(game, AF_SHOW_LIGHT);
    assert_true(is_followed(game, xyz(0, 0, -1), false));
    assert_false(is_followed(game, xyz(0, 0, -5), false));
    assert_false(is_followed(game, xyz(0, 0, -1), true));
}

int test_frame(void) {
    const GameTest tests[] = {
        GAME_TEST(a_source_gives_the_same_picture_as_lights_added_by_hand),
        GAME_TEST(every_source_is_asked_once_a_frame_until_it_is_removed),
        GAME_TEST(lights_last_for_one_frame),
        GAME_TEST(lights_with_key_0_or_the_same_key_all_shine),
        GAME_TEST(the_default_room_is_filled_and_the_rest_are_counted),
        GAME_TEST(the_lights_that_matter_most_to_the_view_stay),
        GAME_TEST(the_same_lights_stay_in_any_order),
        GAME_TEST(near_equals_do_not_take_turns),
        GAME_TEST(a_light_that_loses_its_place_fades_out),
        GAME_TEST(moving_lights_that_stay_apart_need_no_keys),
        GAME_TEST(a_light_with_no_key_is_new_if_it_jumps_or_could_be_another),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
