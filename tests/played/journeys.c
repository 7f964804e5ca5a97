/* Journeys over seeded hills. What is shown stays close to a settled picture, and nothing pops. */
#include "played/game/suite.h"

#define SECONDS_TO_CATCH_UP 3.0
#define WALK_LEG 4.0 /* blocks between comparisons */

static void keep_worst_pop(Play *play) {
    double *worst = play->user;
    *worst = play->shown_before ? fmax(*worst, Play_sharePopped(play, 8)) : 0;
}

/* The first frame is not held against the one before, in which the camera was elsewhere. */
static void stand_until_caught_up(Play *play, const char *label) {
    double popped = 0;
    Play_frame(play);
    play->user = &popped;
    play->after_frame = keep_worst_pop;
    Play_stand(play, SECONDS_TO_CATCH_UP - play->frame_seconds);
    play->after_frame = NULL;
    play->user = NULL;
    const double off = Play_shareOff(play, 4);
    print_message("%s: %.2f%% of pixels popped at worst, and %.2f%% are off\n", label, 100 * popped,
                  100 * off);
    assert_at_most(off, 0.01);
    assert_true(popped < 0.01);
    /* The library has something to show here. */
    assert_at_least(Picture_countDiffering(play->shown, play->unlit, 8 * BYTE_STEP),
                    0.05 * Picture_size(play->shown));
}

static void walk_close_to_settled(Play *play, int legs) {
    double worst = 0;
    for (int leg = 0; leg < legs; leg++) {
        Play_walk(play, xyz(WALK_LEG, 0, 0));
        worst = fmax(worst, Play_shareOff(play, 16));
    }
    print_message("walking: %.2f%% of pixels are off at worst\n", 100 * worst);
    assert_at_most(worst, 0.02);
}

/* A pit ahead of the player, with a lamp beside it. */
static void dig_and_place_a_lamp(Play *play) {
    const AfCoord eye = block_of(play->player.eye);
    const int32_t x = eye.x + 5;
    const int32_t ground = Terrain_ground(&play->land.options.terrain, x, eye.z + 3);
    for (int32_t y = ground + 1; y >= ground - 3; y--) {
        Play_fill(play, region(x - 1, y, eye.z - 1, x + 1, y, eye.z + 1), BLOCK_AIR);
        Play_frame(play);
    }
    Play_place(play, (AfCoord){x, ground, eye.z + 3}, BLOCK_GLOWSTONE);
    Play_stand(play, 2 * play->frame_seconds);
    assert_at_most(Play_shareOff(play, 16), 0.02);
}

static void travel(Play *play, uint64_t seed) {
    play->options.land.terrain.seed = seed;
    Play_start(play);
    Play_teleport(play, 10.5, ROAD);
    stand_until_caught_up(play, "start");
    walk_close_to_settled(play, 3);
    dig_and_place_a_lamp(play);

    Play_fly(play, xyz(0, 12, 0));
    Play_fly(play, xyz(48, 0, 0));
    play->player.look = xyz(1, -0.6, 0.2);
    stand_until_caught_up(play, "flight");

    Play_teleport(play, -20000 + ROAD, 30000 + ROAD);
    play->player.look = xyz(1, -0.25, 0.2);
    stand_until_caught_up(play, "teleport");
}

static void by_day(Play *play) {
    travel(play, 1);
}

static void by_night_with_a_torch(Play *play) {
    Play_setNight(play);
    play->player.holds_torch = true;
    travel(play, 2);
}

static void under_a_low_sun_in_a_game_that_reports_no_chunks(Play *play) {
    play->options.reports_chunks = false;
    play->options.land.terrain.seed = 3;
    play->sun.direction = (AfVec3){0.9f, 0.2f, 0.35f};
    Play_start(play);
    Play_teleport(play, 12.5, ROAD);
    stand_until_caught_up(play, "start");
    walk_close_to_settled(play, 2);
}

/* The further down it points, the brighter it is, and the further it has to fade. */
static void a_torch_comes_back_gently_after_each_teleport(Play *play) {
    Play_setNight(play);
    play->options.land.terrain.seed = 13;
    play->options.land.view_distance = 5;
    play->player.holds_torch = true;
    Play_start(play);
    for (int stop = 1; stop <= 3; stop++) {
        Play_teleport(play, -20000 * stop + ROAD, 30000 + ROAD);
        play->player.look = xyz(1, -0.25 * stop, 0.2);
        stand_until_caught_up(play, "teleport");
    }
}

int main(void) {
    const PlayTest tests[] = {
        PLAY_TEST(by_day),
        PLAY_TEST(by_night_with_a_torch),
        PLAY_TEST(a_torch_comes_back_gently_after_each_teleport),
        PLAY_TEST(under_a_low_sun_in_a_game_that_reports_no_chunks),
    };
    return PlaySuite_run(tests, COUNT_OF(tests));
}
