/* The sun while the land streams in: how far its shadows reach, and that they neither pop nor
 * blink. */
#include "played/game/suite.h"

/* In steps of 255, on plaster. */
#define SHADE_GAIN (-15.0)

/* It lies in the shadow of a wall, 110 blocks from the eye of watch_far_shadow. */
static const Vector FAR_SHADE = {104, GROUND, 0};

static void start_on_flat_land(Play *play, int32_t view_distance) {
    play->options.land.terrain.is_flat = true;
    play->options.land.view_distance = view_distance;
    Play_start(play);
}

static void watch_far_shadow(Play *play) {
    start_on_flat_land(play, 12);
    Play_fill(play, region(116, GROUND, -24, 117, GROUND + 29, 24), BLOCK_STONE);
    play->sun.direction = (AfVec3){1, 1, 0};
    play->player.eye = xyz(0.5, GROUND + 40, 0.5);
    play->player.look = minus(FAR_SHADE, play->player.eye);
    Play_loadAll(play);
}

static void assert_shaded_to_the_full_distance(Play *play, double seconds) {
    watch_far_shadow(play);
    Play_stand(play, seconds);
    assert_at_most(Play_gainAt(play, FAR_SHADE), SHADE_GAIN);
    assert_at_most(Play_shareOff(play, 4), 0.01);
    assert_near(play->stats.sun_reach, LightRenderer_settings(play->renderer).sun.distance, 0);
}

static double reads_in_a_still_frame(Play *play) {
    uint32_t reads = 0;
    for (int frame = 0; frame < 64; frame++) {
        Play_frame(play);
        reads += play->stats.sections_read;
    }
    return reads / 64.0;
}

/* Blocks are read again in case a change goes unreported. Lamps are sought over nearly twice the
 * area that the sun needs. */
static void shadows_reach_the_full_distance_on_flat_land(Play *play) {
    assert_shaded_to_the_full_distance(play, 3);
    assert_at_most(reads_in_a_still_frame(play), 8);
    AfSettings settings = LightRenderer_settings(play->renderer);
    settings.blocks.emitter_distance = 0;
    assert_ok(LightRenderer_setSettings(play->renderer, &settings));
    Play_stand(play, 1);
    assert_at_most(reads_in_a_still_frame(play), 4);
}

static uint32_t work_pending(const Play *play) {
    return play->stats.reads_pending + play->stats.meshes_pending + play->stats.sweeps_pending;
}

static void statistics_follow_the_work_and_the_suns_reach(Play *play) {
    start_on_flat_land(play, 4);
    Play_stand(play, 0.2);
    assert_at_least(work_pending(play), 100);
    assert_at_most(play->stats.sun_reach, CHUNK_SIDE);
    Play_stand(play, 3);
    assert_int_equal(work_pending(play), 0);
    /* The nearest chunk that is not loaded lies three along each axis. */
    assert_near(play->stats.sun_reach, sqrt(2) * (2 * CHUNK_SIDE + ROAD), 0.1);
    Play_setNight(play);
    Play_frame(play);
    assert_near(play->stats.sun_reach, 0, 0);
}

/* It has nearly four times the sky to read. */
static void shadows_reach_as_far_in_a_world_1024_blocks_high(Play *play) {
    play->options.desc.blocks.max_y = 1023;
    assert_shaded_to_the_full_distance(play, 7);
}

static void sky_that_is_not_loaded_lets_the_sun_in(Play *play) {
    play->options.land.unloaded_from = 192;
    assert_shaded_to_the_full_distance(play, 3);
}

static void assert_far_shadow_stays(Play *play) {
    assert_at_most(Play_gainAt(play, FAR_SHADE), SHADE_GAIN);
}

static void far_shadows_stay_on_a_walk_over_a_chunk_border(Play *play) {
    watch_far_shadow(play);
    play->player.eye.z = -1;
    LightRenderer_settle(play->renderer);
    Play_frame(play);
    play->after_frame = assert_far_shadow_stays;
    for (int frame = 0; frame < 20; frame++) {
        play->player.eye.z += WALKING_SPEED * play->frame_seconds;
        Play_frame(play);
    }
}

static void assert_nothing_is_redrawn(Play *play) {
    assert_int_equal(play->stats.tiles_drawn, 0);
}

static void each_half_of_a_split_screen_keeps_its_cascades(Play *play) {
    play->options.land.view_distance = 4;
    Play_start(play);
    play->is_split = true;
    play->second_player = play->player;
    play->second_player.eye = xyz(40.5, GROUND + 16, ROAD);
    Play_loadAll(play);
    LightRenderer_settle(play->renderer);
    Play_stand(play, 0.5);
    play->after_frame = assert_nothing_is_redrawn;
    Play_stand(play, 0.5);
    assert_at_most(Play_shareOff(play, 4), 0.01);
}

static void show_sun(Play *play) {
    AfSettings settings = LightRenderer_settings(play->renderer);
    settings.light_pass.show = AF_SHOW_SUN;
    assert_ok(LightRenderer_setSettings(play->renderer, &settings));
}

static void the_sun_reaches_under_a_floating_island(Play *play) {
    start_on_flat_land(play, 8);
    Play_fill(play, region(0, GROUND + 80, 0, 47, GROUND + 80, 47), BLOCK_STONE);
    play->sun.direction = (AfVec3){1, 1, 0};
    play->roof_share = 1;
    play->player.eye = xyz(24, GROUND + 40, 23);
    play->player.look = xyz(0, -40, 1);
    show_sun(play);
    Play_stand(play, 3);
    const Pixel middle = {play->shown->width / 2, play->shown->height / 2};
    assert_near(Picture_mean(play->shown, around(middle, play->shown->height / 3)), 1, 0.01);
}

static void keep_largest_step(Play *play) {
    double *largest = play->user;
    const AfRect middle = around((Pixel){play->shown->width / 2, play->shown->height / 2}, 7);
    const double step =
        Picture_mean(play->shown, middle) - Picture_mean(play->shown_before, middle);
    *largest = fmax(*largest, fabs(step) / BYTE_STEP);
}

static Vector ground_ahead(const Play *play) {
    return xyz(play->player.eye.x + 4, GROUND, play->player.eye.z);
}

static void start_under_a_far_mountain(Play *play, int32_t view_distance, double x, double z) {
    start_on_flat_land(play, view_distance);
    Play_fill(play, region(160, GROUND, -40, 163, GROUND + 120, 40), BLOCK_STONE);
    play->sun.direction = (AfVec3){1, 0.4f, 0};
    play->player.eye = xyz(x, GROUND + 4, z);
    play->player.look = xyz(1, -1, 0);
    Play_loadAll(play);
    LightRenderer_settle(play->renderer);
    Play_frame(play);
}

/* Returns how much brighter the ground has become. */
static double fly_gently(Play *play, double distance) {
    double largest = 0;
    const double before = Play_gainAt(play, ground_ahead(play));
    play->user = &largest;
    play->after_frame = keep_largest_step;
    Play_fly(play, xyz(distance, 0, 0));
    Play_stand(play, 1.5);
    play->after_frame = NULL;
    play->user = NULL;
    assert_at_most(largest, 5);
    return Play_gainAt(play, ground_ahead(play)) - before;
}

static void a_far_mountains_shadow_fades_in_as_it_comes_within_range(Play *play) {
    start_under_a_far_mountain(play, 14, -44, ROAD);
    assert_at_most(fly_gently(play, 70), SHADE_GAIN);
}

static void a_far_mountains_shadow_fades_in_as_its_chunks_are_loaded(Play *play) {
    start_under_a_far_mountain(play, 7, 40, 0.5 * CHUNK_SIDE);
    assert_at_most(fly_gently(play, 28), SHADE_GAIN);
}

static void a_far_mountains_shadow_fades_out_as_its_chunks_are_unloaded(Play *play) {
    start_under_a_far_mountain(play, 7, 68, 0.5 * CHUNK_SIDE);
    assert_at_least(fly_gently(play, -48), -SHADE_GAIN);
}

/* A narrow shaft leads down to the cave. */
static void the_sun_reaches_under_a_wide_overhang_and_not_into_a_cave(Play *play) {
    start_on_flat_land(play, 5);
    Play_fill(play, region(-40, GROUND + 30, -40, 40, GROUND + 33, 40), BLOCK_STONE);
    Play_fill(play, region(-40, GROUND, -40, -37, GROUND + 29, 40), BLOCK_STONE);
    Play_fill(play, region(-30, GROUND - 40, -8, 30, GROUND - 30, 8), BLOCK_AIR);
    Play_fill(play, region(29, GROUND - 30, 0, 30, GROUND, 1), BLOCK_AIR);
    play->sun.direction = (AfVec3){1, 0.4f, 0};
    play->player.look = xyz(0.1, -1, 0);
    show_sun(play);
    Play_stand(play, 3);
    assert_near(Picture_average(play->shown), 1, 0.01);
    play->player.eye.y -= 36;
    play->player.look = xyz(-1, -0.2, 0);
    Play_stand(play, 1);
    assert_near(Picture_highest(play->shown), 0, 0);
}

/* The slit is 3 blocks high, and the eye looks at a step 39 blocks in from its mouth. */
static void a_low_sun_reaches_far_under_a_low_roof(Play *play) {
    start_on_flat_land(play, 5);
    Play_fill(play, region(-40, GROUND + 3, -40, 47, GROUND + 40, 40), BLOCK_STONE);
    Play_fill(play, region(8, GROUND, -4, 8, GROUND, 4), BLOCK_STONE);
    play->sun.direction = (AfVec3){1, 0.03f, 0};
    play->player.eye = xyz(9.6, GROUND + 0.5, 0.5);
    play->player.look = xyz(-1, 0, 0);
    show_sun(play);
    Play_stand(play, 3);
    const Pixel middle = {play->options.width / 2, play->options.height / 2};
    assert_near(Picture_color(play->shown, middle).x, 1, 0.01);
}

int main(void) {
    const PlayTest tests[] = {
        PLAY_TEST(shadows_reach_the_full_distance_on_flat_land),
        PLAY_TEST(statistics_follow_the_work_and_the_suns_reach),
        PLAY_TEST(shadows_reach_as_far_in_a_world_1024_blocks_high),
        PLAY_TEST(sky_that_is_not_loaded_lets_the_sun_in),
        PLAY_TEST(far_shadows_stay_on_a_walk_over_a_chunk_border),
        PLAY_TEST(each_half_of_a_split_screen_keeps_its_cascades),
        PLAY_TEST(the_sun_reaches_under_a_floating_island),
        PLAY_TEST(a_far_mountains_shadow_fades_in_as_it_comes_within_range),
        PLAY_TEST(a_far_mountains_shadow_fades_in_as_its_chunks_are_loaded),
        PLAY_TEST(a_far_mountains_shadow_fades_out_as_its_chunks_are_unloaded),
        PLAY_TEST(a_low_sun_reaches_far_under_a_low_roof),
        PLAY_TEST(the_sun_reaches_under_a_wide_overhang_and_not_into_a_cave),
    };
    return PlaySuite_run(tests, COUNT_OF(tests));
}
