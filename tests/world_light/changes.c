/* The cache follows changes that are not block edits nearby: of settings, cameras and far roofs. */
#include "world_light/plot.h"

enum { FEW_FACES = 4096, SMALL_BUDGET = 32768 /* rays */ };

static void start_at_the_limit(Play *play) {
    play->options.desc.settings.world_light.most_faces = FEW_FACES;
    Plot_start(play, AF_LIGHTING_FULL, 1);
    Plot_setViewDistance(play, 3);
    Plot_catchUp(play);
    assert_between(play->stats.faces_cached, 0.5 * FEW_FACES, FEW_FACES);
}

static void a_raised_limit_is_used_without_moving(Play *play) {
    start_at_the_limit(play);
    AfSettings settings = LightRenderer_settings(play->renderer);
    settings.world_light.most_faces = 4 * FEW_FACES;
    assert_ok(LightRenderer_setSettings(play->renderer, &settings));
    Play_stand(play, 0.3);
    assert_at_least(play->stats.faces_cached, 1.2 * FEW_FACES);
}

/* The old place has been forgotten by the end, so the faces are all the new one's. */
static void after_a_teleport_the_old_place_gives_up_its_faces(Play *play) {
    start_at_the_limit(play);
    Play_teleport(play, 5000 + ROAD, ROAD);
    Play_stand(play, 4);
    assert_at_least(play->stats.faces_cached, 0.7 * FEW_FACES);
}

static void lamp_blocks_that_are_turned_off_are_forgotten(Play *play) {
    Plot_start(play, AF_LIGHTING_FULL, 1);
    Plot_place(play, 9, 0, 6, BLOCK_TORCH);
    Play_loadAll(play);
    Play_stand(play, 0.6);
    assert_at_least(play->stats.lamp_blocks, 1);
    AfSettings settings = LightRenderer_settings(play->renderer);
    settings.blocks.emitter_distance = 0;
    assert_ok(LightRenderer_setSettings(play->renderer, &settings));
    Play_stand(play, 0.6);
    assert_int_equal(play->stats.lamp_blocks, 0);
}

static void a_roof_far_above_takes_the_sky_from_the_floor(Play *play) {
    const Vector floor = {9, 0, 8};
    Plot_start(play, AF_LIGHTING_FULL, 1);
    play->sun.directness = 0;
    Plot_look(play, xyz(5.5, 1.6, 8), floor);
    Plot_catchUp(play);
    const double open = Plot_stepsAt(play, play->shown, floor);
    Plot_fill(play, region(-16, 70, -16, 31, 70, 31), BLOCK_STONE);
    Play_stand(play, 0.3);
    Plot_catchUp(play);
    assert_at_most(Plot_stepsAt(play, play->shown, floor), 0.9 * open);
}

/* A shaft of lit rooms goes down from under the player, past the depth that is surveyed. */
static void lamps_do_not_lead_the_cache_down_a_mine_that_nobody_is_in(Play *play) {
    enum { ROOMS = 7 };
    Plot_start(play, AF_LIGHTING_ADDED, 0);
    Plot_setDark(play);
    for (int32_t room = 1; room <= ROOMS; room++) {
        Plot_fill(play, region(6, -16 * room, 6, 9, 2 - 16 * room, 9), BLOCK_AIR);
        Plot_place(play, 7, -16 * room, 7, BLOCK_TORCH);
    }
    Play_loadAll(play);
    Play_stand(play, 2);
    assert_between(play->stats.lamp_blocks, 3, ROOMS - 2);
}

/* A passage slopes down from the ground to a room that is deeper than any that is surveyed. */
static void lamps_show_at_the_foot_of_a_deep_slope(Play *play) {
    enum { DEPTH = 40, RUN = 2 };
    Plot_start(play, AF_LIGHTING_FULL, 1);
    Plot_setDark(play);
    Plot_setViewDistance(play, 7);
    for (int32_t x = 0; x < RUN * DEPTH; x++) {
        Plot_fill(play, region(x, -x / RUN - 3, 4, x, 4 - x / RUN, 11), BLOCK_AIR);
    }
    const int32_t end = RUN * DEPTH;
    Plot_place(play, end - 2, -DEPTH - 2, 6, BLOCK_TORCH);
    const Vector wall = {end, 1 - DEPTH, 8};
    Plot_look(play, xyz(-0.5, 1.6, 8), wall);
    Play_loadAll(play);
    Play_stand(play, 3);
    assert_at_least(Plot_stepsAt(play, play->shown, wall), 40);
}

/* The first player's town takes over a hundred frames, and the second has one lit hut. */
static void a_second_view_gets_its_share_of_the_budget(Play *play) {
    play->options.desc.settings.world_light.rays_per_frame = SMALL_BUDGET;
    play->options.desc.settings.world_light.exact_lamps = 0;
    play->options.desc.settings.world_light.distance = 20;
    play->options.desc.settings.blocks.emitter_distance = 20;
    Plot_start(play, AF_LIGHTING_ADDED, 0);
    Plot_setViewDistance(play, 3);
    for (int32_t y = 1; y < 24; y += 3) {
        Plot_fill(play, region(-16, y, -16, 31, y, 31), BLOCK_PLASTER);
    }
    Plot_look(play, xyz(5.5, 0.5, 8), xyz(11, 0.5, 8));
    play->is_split = true;
    play->second_player = play->player;
    play->second_player.eye = Plot_position(xyz(53.5, 1.6, 8));
    play->second_player.look = xyz(1, -0.3, 0);
    Plot_room(play, region(51, 0, 6, 56, 2, 10));
    AfBlockType lamp = play->land.palette.types[BLOCK_TORCH];
    lamp.emission.baked = false;
    lamp.emission.intensity = 2;
    Plot_define(play, BLOCK_TORCH, &lamp);
    Plot_place(play, 55, 0, 9, BLOCK_TORCH);
    Play_loadAll(play);
    Play_stand(play, 2.5);
    assert_at_least(play->stats.world_light_pending, 1);
    const Pixel middle = {play->options.width * 3 / 4, play->options.height / 2};
    assert_at_least(Picture_color(play->shown, middle).x,
                    Picture_color(play->unlit, middle).x + 10 * BYTE_STEP);
}

int main(void) {
    const PlayTest tests[] = {
        PLAY_TEST(a_raised_limit_is_used_without_moving),
        PLAY_TEST(after_a_teleport_the_old_place_gives_up_its_faces),
        PLAY_TEST(lamp_blocks_that_are_turned_off_are_forgotten),
        PLAY_TEST(a_roof_far_above_takes_the_sky_from_the_floor),
        PLAY_TEST(lamps_do_not_lead_the_cache_down_a_mine_that_nobody_is_in),
        PLAY_TEST(lamps_show_at_the_foot_of_a_deep_slope),
        PLAY_TEST(a_second_view_gets_its_share_of_the_budget),
    };
    return PlaySuite_run(tests, COUNT_OF(tests));
}
