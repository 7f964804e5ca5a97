/* The played game has the habits that make real games hard to light. */
#include "played/game/suite.h"

static bool is_loaded(Play *play, int32_t x) {
    AfBlockId ids[AF_SECTION_BLOCKS] = {0};
    return Land_fillIds(&play->land, (AfCoord){x, GROUND, 0}, ids);
}

static void start_small(Play *play) {
    play->options.land.terrain.is_flat = true;
    play->options.land.view_distance = 3;
    Play_setNight(play);
    Play_start(play);
}

static void chunks_stream_in_and_out_and_keep_their_edits(Play *play) {
    start_small(play);
    Play_place(play, (AfCoord){3, GROUND, 3}, BLOCK_BRICK);
    Play_frame(play);
    assert_true(is_loaded(play, 0));
    assert_false(is_loaded(play, 48));
    Play_stand(play, 0.2);
    assert_true(is_loaded(play, 48));
    Play_teleport(play, 100, 0);
    Play_frame(play);
    assert_false(is_loaded(play, 0));
    Play_teleport(play, 0, 0);
    Play_frame(play);
    assert_int_equal(AfSkyline_height(play->renderer, 3, 3), GROUND + 1);
}

static void lamps_flood_the_level_and_the_sky_writes_depth(Play *play) {
    start_small(play);
    play->player.look = xyz(1, 0, 0);
    Play_stand(play, 0.2);
    Play_place(play, (AfCoord){4, GROUND, 0}, BLOCK_TORCH);
    Play_frame(play);
    assert_at_least(Picture_average(play->unlit), 1.5 * Picture_average(play->unlit_before));
    const Picture *depth = Album_keep(&play->album, Target_readDepth(&play->drawn), "depth");
    assert_true(Picture_brightness(depth, (Pixel){0, depth->height - 1}) < 1);
}

int main(void) {
    const PlayTest tests[] = {
        PLAY_TEST(chunks_stream_in_and_out_and_keep_their_edits),
        PLAY_TEST(lamps_flood_the_level_and_the_sky_writes_depth),
    };
    return PlaySuite_run(tests, COUNT_OF(tests));
}
