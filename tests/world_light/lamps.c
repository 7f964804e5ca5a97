/* Lamp blocks: those near the eye are exact, and the rest are in the cache. */
#include "world_light/plot.h"

#define EXPOSURE 0.25f /* at which the ground by a few torches is far from white */

static void start_in_the_dark(Play *play) {
    Plot_start(play, AF_LIGHTING_FULL, EXPOSURE);
    Plot_setDark(play);
}

/* They are behind a camera that looks along +x from near the origin, and out of its lamps' way. */
static void add_many_other_lamps(Play *play) {
    for (int32_t i = 0; i < 24; i++) {
        Plot_place(play, -16 - 2 * (i % 4), 0, 2 * (i / 4) - 5, BLOCK_TORCH);
    }
}

static void add_mob(Play *play, AfFrame *frame) {
    AfEntityBox mob = AfEntityBox_defaults();
    (void)play;
    mob.entity = 1;
    mob.center = Plot_position(xyz(4.5, 0.5, 2.5));
    mob.half_size = (AfVec3){0.15f, 0.5f, 0.15f};
    assert_ok(AfFrame_addEntityBox(frame, &mob));
}

/* The post's shadow and the mob's are each half a block wide where they are looked at. */
static void a_near_lamp_keeps_its_sharp_shadows_and_entity_shadows(Play *play) {
    static const AfBox post = {{0.35f, 0, 0.35f}, {0.65f, 1, 0.65f}};
    start_in_the_dark(play);
    AfBlockType type = play->land.palette.types[BLOCK_SLAB];
    type.boxes = &post;
    Plot_define(play, BLOCK_SPARE, &type);
    add_many_other_lamps(play);
    Plot_place(play, 4, 0, 0, BLOCK_TORCH);
    Plot_place(play, 4, 0, -2, BLOCK_SPARE);
    play->add_lights = add_mob;
    Plot_look(play, xyz(2, 4, 0.5), xyz(4.5, 0, 0.5));
    const Sights sights = Plot_caughtUp(play);
    for (Sight sight = 0; sight < SIGHT_COUNT; sight++) {
        for (int side = -1; side <= 1; side += 2) {
            const double z = 0.5 + 3.5 * side;
            const double beside = Plot_stepsAt(play, sights.of[sight], xyz(3.95, 0, z));
            assert_at_least(beside, 25);
            assert_at_most(Plot_stepsAt(play, sights.of[sight], xyz(4.5, 0, z)), 0.6 * beside);
        }
    }
}

static void a_near_lamp_flickers_at_no_cost_to_the_cache(Play *play) {
    start_in_the_dark(play);
    AfBlockType torch = play->land.palette.types[BLOCK_TORCH];
    torch.emission.flicker = 1;
    Plot_define(play, BLOCK_TORCH, &torch);
    add_many_other_lamps(play);
    Plot_place(play, 4, 0, 0, BLOCK_TORCH);
    Plot_catchUp(play);
    double least[SIGHT_COUNT] = {HUGE_VAL, HUGE_VAL};
    double most[SIGHT_COUNT] = {0, 0};
    for (int moment = 0; moment < 8; moment++) {
        Play_stand(play, 0.1);
        assert_int_equal(play->stats.rays_cast, 0);
        const Sights sights = Plot_sights(play);
        for (Sight sight = 0; sight < SIGHT_COUNT; sight++) {
            least[sight] = fmin(least[sight], Plot_meanLight(sights.of[sight]));
            most[sight] = fmax(most[sight], Plot_meanLight(sights.of[sight]));
        }
    }
    assert_between(most[SIGHT_PLAYED] / least[SIGHT_PLAYED], 1.05, 1.4);
    assert_between(most[SIGHT_SETTLED] / least[SIGHT_SETTLED], 1.05, 1.4);
}

/* A lamp that was counted twice would double the light. */
static void assert_exact_lamps_give_what_cached_ones_do(Play *play) {
    Plot_room(play, region(1, 0, 1, 10, 3, 10));
    for (int32_t i = 0; i < 4; i++) {
        Plot_place(play, 3 + 5 * (i % 2), 1, 3 + 5 * (i / 2),
                   i < 3 ? BLOCK_TORCH : BLOCK_GLOWSTONE);
    }
    Plot_look(play, xyz(1.5, 2, 5.5), xyz(10, 1, 5.5));
    const Sights exact = Plot_caughtUp(play);
    assert_int_equal(play->stats.points.drawn, 4);
    Plot_setExactLamps(play, 0);
    const Sights cached = Plot_caughtUp(play);
    assert_int_equal(play->stats.points.drawn, 0);
    for (Sight sight = 0; sight < SIGHT_COUNT; sight++) {
        assert_at_least(Plot_meanLight(cached.of[sight]), 0.03);
        assert_near(Plot_meanLight(exact.of[sight]) / Plot_meanLight(cached.of[sight]), 1, 0.1);
    }
}

static void no_lamp_is_counted_twice_in_full_lighting(Play *play) {
    start_in_the_dark(play);
    assert_exact_lamps_give_what_cached_ones_do(play);
}

static void no_lamp_is_counted_twice_in_added_lighting(Play *play) {
    Plot_start(play, AF_LIGHTING_ADDED, 0);
    Play_setNight(play);
    assert_exact_lamps_give_what_cached_ones_do(play);
}

enum { WATCHED_PLACES = 12 };

typedef struct Watch {
    double steps[WATCHED_PLACES]; /* in the last frame; 0 before the first */
    double largest_change;
    uint32_t sweeps;
} Watch;

static void watch_the_street(Play *play) {
    Watch *watch = play->user;
    for (int i = 0; i < WATCHED_PLACES; i++) {
        const double steps =
            Plot_stepsAt(play, play->shown, xyz(9.5 + 0.5 * i, 0, i % 2 == 0 ? 1.2 : -0.6));
        const double change = watch->steps[i] > 0 ? fabs(steps - watch->steps[i]) : 0;
        watch->largest_change = fmax(watch->largest_change, change);
        watch->steps[i] = steps;
    }
    watch->sweeps += play->stats.points_swept;
}

/* The camera passes high over a street, and keeps a stretch of it in sight. */
static void by_day_in_the_open_only_near_lamps_are_exact(Play *play) {
    Plot_start(play, AF_LIGHTING_ADDED, 0);
    Plot_place(play, 8, 0, 8, BLOCK_TORCH);
    Plot_place(play, 26, 0, 8, BLOCK_TORCH);
    Plot_look(play, xyz(4.5, 1.6, 8), xyz(26, 0, 8));
    Plot_catchUp(play);
    assert_int_equal(play->stats.points.offered, 1);
    Plot_setDark(play);
    Play_stand(play, 1);
    assert_int_equal(play->stats.points.offered, 2);
}

static void no_lamp_pops_between_exact_and_cached(Play *play) {
    start_in_the_dark(play);
    for (int32_t x = -6; x <= 30; x += 3) {
        Plot_place(play, x, 1, x % 2 == 0 ? 3 : -3, BLOCK_TORCH);
    }
    Plot_setExactLamps(play, 4);
    Plot_look(play, xyz(-1, 7, 0.5), xyz(12, 0, 0.5));
    Plot_catchUp(play);
    Watch watch = {0};
    play->user = &watch;
    play->after_frame = watch_the_street;
    for (int frame = 0; frame < 70; frame++) {
        Plot_look(play, xyz(-1 + WALKING_SPEED * play->frame_seconds * frame, 7, 0.5),
                  xyz(12, 0, 0.5));
        Play_frame(play);
    }
    play->after_frame = NULL;
    print_message("%u lamps became exact, with a largest step of %.1f\n", watch.sweeps,
                  watch.largest_change);
    assert_at_least(watch.sweeps, 2);
    assert_at_most(watch.largest_change, 3);
    assert_at_most(Play_shareOff(play, 8), 0.01);
}

/* A cube in a wall that is two blocks thick, with a room on either side. */
static void a_cube_gives_light_from_its_open_face_alone(Play *play) {
    const Vector behind[2] = {{12.8, 1.5, 3.5}, {8, 1, 3.5}};
    start_in_the_dark(play);
    Plot_room(play, region(1, 0, 1, 5, 2, 5));
    Plot_room(play, region(8, 0, 1, 12, 2, 5));
    Plot_look(play, behind[0], behind[1]);
    const Sights dark = Plot_caughtUp(play);
    Plot_place(play, 6, 1, 3, BLOCK_GLOWSTONE);
    for (uint32_t exact = 0; exact <= 1; exact++) {
        Plot_setExactLamps(play, exact);
        Plot_look(play, xyz(1.2, 1.5, 3.5), xyz(6, 1, 3.5));
        Sights sights = Plot_caughtUp(play);
        for (Sight sight = 0; sight < SIGHT_COUNT; sight++) {
            assert_at_least(Plot_stepsAt(play, sights.of[sight], xyz(4.5, 0, 3.5)), 60);
            assert_at_least(Plot_stepsAt(play, sights.of[sight], xyz(4.5, 1.5, 1)), 40);
        }
        Plot_look(play, behind[0], behind[1]);
        sights = Plot_caughtUp(play);
        for (Sight sight = 0; sight < SIGHT_COUNT; sight++) {
            assert_at_most(Picture_largestStep(sights.of[sight], dark.of[sight]), 1);
        }
    }
}

static void a_lake_lights_the_roof_over_it_evenly(Play *play) {
    start_in_the_dark(play);
    Plot_room(play, region(0, 0, 0, 15, 3, 15));
    Plot_fill(play, region(0, -1, 0, 15, -1, 15), BLOCK_LAVA);
    Plot_look(play, xyz(0.5, 0.5, 8), xyz(8, 4, 8));
    const Sights sights = Plot_caughtUp(play);
    for (Sight sight = 0; sight < SIGHT_COUNT; sight++) {
        const Vector middle = Plot_colorAt(play, sights.of[sight], xyz(8, 4, 8));
        assert_at_least(middle.x, 0.25);
        assert_at_most(middle.z, 0.5 * middle.x);
        for (int i = 0; i < 25; i++) {
            const AfCoord at = Region_block(region(6, 4, 6, 10, 4, 10), (size_t)i);
            assert_near(Plot_colorAt(play, sights.of[sight], corner_of(at)).x / middle.x, 1, 0.1);
        }
    }
}

/* The lamp stands in a porch that opens toward the camera. */
static void assert_edits_show_soon(Play *play, int32_t distance) {
    const Vector wall = {distance + 2, 1.5, 0.5};
    add_many_other_lamps(play);
    Plot_room(play, region(distance - 3, 0, -4, distance + 1, 4, 4));
    Plot_fill(play, region(distance - 4, 0, -3, distance - 4, 3, 3), BLOCK_AIR);
    Plot_look(play, xyz(0.5, 1.6, 0.5), wall);
    Plot_catchUp(play);
    for (int is_placed = 1; is_placed >= 0; is_placed--) {
        const double before = Plot_stepsAt(play, play->shown, wall);
        Plot_place(play, distance, 0, 2, is_placed ? BLOCK_TORCH : BLOCK_AIR);
        Play_stand(play, 2 * play->frame_seconds);
        const double soon = Plot_stepsAt(play, play->shown, wall);
        const Picture *settled = Play_settled(play);
        const double after = Plot_stepsAt(play, settled, wall);
        print_message("from %.0f to %.0f in 2 frames, and to %.0f in the end\n", before, soon,
                      after);
        assert_at_least(fabs(after - before), 30);
        /* In linear light. What is left is the bounce. */
        assert_between((soon * soon - before * before) / (after * after - before * before), 0.6,
                       1.1);
        Play_stand(play, 58 * play->frame_seconds);
        assert_near(Plot_stepsAt(play, play->shown, wall), after, 2);
        assert_at_most(Picture_countDiffering(play->shown, settled, 4.5 * BYTE_STEP),
                       0.002 * Picture_size(settled));
    }
}

static void a_near_lamp_that_is_placed_or_broken_shows_in_2_frames_and_settles_in_60(Play *play) {
    start_in_the_dark(play);
    assert_edits_show_soon(play, 8);
}

static void so_does_one_that_is_32_blocks_away_with_many_nearer(Play *play) {
    start_in_the_dark(play);
    Plot_setViewDistance(play, 4);
    for (int32_t z = -8; z <= 8; z += 2) {
        Plot_place(play, -2, 0, z, BLOCK_TORCH);
    }
    assert_edits_show_soon(play, 32);
}

int main(void) {
    const PlayTest tests[] = {
        PLAY_TEST(a_near_lamp_keeps_its_sharp_shadows_and_entity_shadows),
        PLAY_TEST(a_near_lamp_flickers_at_no_cost_to_the_cache),
        PLAY_TEST(no_lamp_is_counted_twice_in_full_lighting),
        PLAY_TEST(no_lamp_is_counted_twice_in_added_lighting),
        PLAY_TEST(by_day_in_the_open_only_near_lamps_are_exact),
        PLAY_TEST(no_lamp_pops_between_exact_and_cached),
        PLAY_TEST(a_cube_gives_light_from_its_open_face_alone),
        PLAY_TEST(a_lake_lights_the_roof_over_it_evenly),
        PLAY_TEST(a_near_lamp_that_is_placed_or_broken_shows_in_2_frames_and_settles_in_60),
        PLAY_TEST(so_does_one_that_is_32_blocks_away_with_many_nearer),
    };
    return PlaySuite_run(tests, COUNT_OF(tests));
}
