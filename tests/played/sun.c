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
}

static void shadows_reach_the_full_distance_on_flat_land(Play *play) {
    assert_shaded_to_the_full_distance(play, 3);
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
    Play_stand(play, 3);
    play->after_frame = assert_nothing_is_redrawn;
    Play_stand(play, 0.5);
    assert_at_most(Play_shareOff(play, 4), 0.01);
}

static void the_sun_reaches_under_a_floating_island(Play *play) {
    start_on_flat_land(play, 8);
    Play_fill(play, region(0, GROUND + 80, 0, 47, GROUND + 80, 47), BLOCK_STONE);
    play->sun.direction = (AfVec3){1, 1, 0};
    play->roof_share = 1;
    play->player.eye = xyz(24, GROUND + 40, 23);
    play->player.look = xyz(0, -40, 1);
    play->options.desc.settings.light_pass.show = AF_SHOW_SUN;
    assert_ok(LightRenderer_setSettings(play->renderer, &play->options.desc.settings));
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

static void assert_shadow_comes_gently(Play *play, double distance) {
    double largest = 0;
    assert_at_least(Play_gainAt(play, ground_ahead(play)), SHADE_GAIN);
    const double before = Play_gainAt(play, ground_ahead(play));
    play->user = &largest;
    play->after_frame = keep_largest_step;
    Play_fly(play, xyz(distance, 0, 0));
    Play_stand(play, 1.5);
    assert_at_most(Play_gainAt(play, ground_ahead(play)), before + SHADE_GAIN);
    assert_at_most(largest, 5);
}

static void a_far_mountains_shadow_fades_in_as_it_comes_within_range(Play *play) {
    start_under_a_far_mountain(play, 14, -44, ROAD);
    assert_shadow_comes_gently(play, 70);
}

static void a_far_mountains_shadow_fades_in_as_its_chunks_are_loaded(Play *play) {
    start_under_a_far_mountain(play, 7, 40, 0.5 * CHUNK_SIDE);
    assert_shadow_comes_gently(play, 28);
}

int main(void) {
    const PlayTest tests[] = {
        PLAY_TEST(shadows_reach_the_full_distance_on_flat_land),
        PLAY_TEST(shadows_reach_as_far_in_a_world_1024_blocks_high),
        PLAY_TEST(sky_that_is_not_loaded_lets_the_sun_in),
        PLAY_TEST(far_shadows_stay_on_a_walk_over_a_chunk_border),
        PLAY_TEST(each_half_of_a_split_screen_keeps_its_cascades),
        PLAY_TEST(the_sun_reaches_under_a_floating_island),
        PLAY_TEST(a_far_mountains_shadow_fades_in_as_it_comes_within_range),
        PLAY_TEST(a_far_mountains_shadow_fades_in_as_its_chunks_are_loaded),
    };
    return PlaySuite_run(tests, COUNT_OF(tests));
}
