/* A bad light is skipped and reported once, by the name of its field, and the others still draw. */
#include "guest/tools/fields.h"
#include "guest/tools/showcase.h"

#include <float.h>

typedef enum Kind { KIND_BEAM, KIND_POINT, KIND_LINE, KIND_GLOW, KIND_SUN, KIND_BOX } Kind;

typedef union Item {
    AfBeam beam;
    AfPoint point;
    AfLine line;
    AfGlow glow;
    AfSun sun;
    AfEntityBox box;
} Item;

/* Each would be plain to see if it were drawn. */
static Item good_item(Kind kind) {
    const AfPosition place = {1.5, 2.5, 3.5};
    Item item;
    if (kind == KIND_BEAM) {
        item.beam = AfBeam_defaults();
        item.beam.position = place;
    } else if (kind == KIND_POINT) {
        item.point = AfPoint_defaults();
        item.point.position = place;
    } else if (kind == KIND_LINE) {
        item.line = AfLine_defaults();
        item.line.from = place;
        item.line.to = xyz(4.5, 1.5, 3.5);
    } else if (kind == KIND_GLOW) {
        item.glow = AfGlow_defaults();
        item.glow.position = place;
    } else if (kind == KIND_SUN) {
        item.sun = AfSun_defaults();
    } else {
        item.box = AfEntityBox_defaults();
        item.box.center = xyz(4.5, 2.5, -2.5);
    }
    return item;
}

static AfResult add(AfFrame *frame, Kind kind, const Item *item) {
    switch (kind) {
    case KIND_BEAM:
        return AfFrame_addBeam(frame, item ? &item->beam : NULL);
    case KIND_POINT:
        return AfFrame_addPoint(frame, item ? &item->point : NULL);
    case KIND_LINE:
        return AfFrame_addLine(frame, item ? &item->line : NULL);
    case KIND_GLOW:
        return AfFrame_addGlow(frame, item ? &item->glow : NULL);
    case KIND_SUN:
        return AfFrame_setSun(frame, item ? &item->sun : NULL);
    default:
        return AfFrame_addEntityBox(frame, item ? &item->box : NULL);
    }
}

static void expect_refusal(Game *game, Kind kind, const Item *item, const char *words) {
    assert_int_equal(add(LightRenderer_frame(game->renderer), kind, item), AF_INVALID_ARGUMENT);
    Log_expectOne(&game->log, AF_INVALID_ARGUMENT, words);
}

static void expect_each_refused(Game *game, Kind kind, Item good, const Field *fields,
                                size_t count) {
    Showcase_build(game);
    const Picture *expected = Showcase_lit(game);
    AfFrame *frame = LightRenderer_frame(game->renderer);
    for (const Field *field = fields; field < fields + count; field++) {
        Item item = good;
        for (size_t which = 0; Field_spoil(field, &item, which); which++) {
            if (add(frame, kind, &item) != AF_INVALID_ARGUMENT) {
                fail_msg("bad value %zu of %s was let in", which, field->name);
            }
        }
        Log_expectOne(&game->log, AF_INVALID_ARGUMENT, field->name);
    }
    expect_refusal(game, kind, NULL, "NULL");
    expect_same(Game_settled(game), expected, "beside the bad ones");

    assert_ok(add(frame, kind, &good));
    assert_at_least(Picture_countChanged(Game_settled(game), expected), 1);
}

static void each_bad_field_of_a_beam_is_refused(Game *game) {
    const Field fields[] = {FIELD_PART(AfBeam, position, .y, 2e9),
                            FIELD_PART(AfBeam, direction, .z, 0),
                            FIELD(AfBeam, inner_angle, -1),
                            FIELD(AfBeam, outer_angle, -1),
                            FIELD(AfBeam, range, -1),
                            FIELD_PART(AfBeam, color, .b, -1),
                            FIELD(AfBeam, intensity, -1),
                            FIELD_PART(AfBeam, velocity, .x, 1e30),
                            FIELD(AfBeam, lamp_count, 0),
                            FIELD_PART(AfBeam, lamps, [1].y, 9),
                            FIELD(AfBeam, lens_size, -1),
                            FIELD(AfBeam, radius, -1),
                            FIELD(AfBeam, cookie, AF_MAX_COOKIES + 1),
                            FIELD_PART(AfBeam, up, .y, 1e30),
                            FIELD(AfBeam, ambient.kind, 3),
                            FIELD_PART(AfBeam, ambient.color, .g, -1)};
    Item good = good_item(KIND_BEAM);
    good.beam.lamp_count = 2;
    good.beam.cookie = 1;
    good.beam.ambient = (AfAmbient){.kind = AF_AMBIENT_COLOR, .color = {0.2f, 0.2f, 0.2f}};
    expect_each_refused(game, KIND_BEAM, good, fields, COUNT_OF(fields));
}

static void each_bad_field_of_a_point_is_refused(Game *game) {
    const Field fields[] = {FIELD_PART(AfPoint, position, .x, -2e9),
                            FIELD(AfPoint, range, -1),
                            FIELD_PART(AfPoint, color, .r, -1),
                            FIELD(AfPoint, intensity, -1),
                            FIELD(AfPoint, radius, -1),
                            FIELD(AfPoint, ambient.kind, -1),
                            FIELD(AfPoint, ambient.block_level, 16),
                            FIELD(AfPoint, ambient.sky_level, 16)};
    World_setSky(&game->scene.world, (AfColor){0.2f, 0.2f, 0.2f});
    game->view.lightmap = game->scene.world.lightmap[0];
    Item good = good_item(KIND_POINT);
    good.point.ambient = (AfAmbient){.kind = AF_AMBIENT_LEVELS, .sky_level = 15};
    expect_each_refused(game, KIND_POINT, good, fields, COUNT_OF(fields));
}

static void each_bad_field_of_a_line_is_refused(Game *game) {
    const Field fields[] = {FIELD_PART(AfLine, from, .x, 2e9), FIELD_PART(AfLine, to, .z, -2e9),
                            FIELD(AfLine, range, -1),          FIELD_PART(AfLine, color, .r, -1),
                            FIELD(AfLine, intensity, -1),      FIELD(AfLine, ambient.kind, 3)};
    Item item = good_item(KIND_LINE);
    expect_each_refused(game, KIND_LINE, item, fields, COUNT_OF(fields));
    item.line.to.y += AF_MAX_LINE_LENGTH + 2;
    expect_refusal(game, KIND_LINE, &item, "AF_MAX_LINE_LENGTH");
}

static void each_bad_field_of_a_glow_is_refused(Game *game) {
    const Field fields[] = {FIELD_PART(AfGlow, position, .z, 2e9),
                            FIELD_PART(AfGlow, color, .g, -1), FIELD(AfGlow, intensity, -1),
                            FIELD(AfGlow, size, -1), FIELD(AfGlow, glare, -1)};
    expect_each_refused(game, KIND_GLOW, good_item(KIND_GLOW), fields, COUNT_OF(fields));
}

static void each_bad_field_of_the_sun_is_refused(Game *game) {
    const Field fields[] = {FIELD_PART(AfSun, direction, .y, 0), FIELD_PART(AfSun, color, .g, -1),
                            FIELD(AfSun, directness, 1.5)};
    Item good = good_item(KIND_SUN);
    good.sun.direction = (AfVec3){0, 1, 0};
    expect_each_refused(game, KIND_SUN, good, fields, COUNT_OF(fields));
}

static void each_bad_field_of_an_entity_box_is_refused(Game *game) {
    const Field fields[] = {FIELD_PART(AfEntityBox, center, .x, 2e9),
                            FIELD_PART(AfEntityBox, half_size, .y, -1),
                            FIELD_PART(AfEntityBox, rotation, [3], 0)};
    expect_each_refused(game, KIND_BOX, good_item(KIND_BOX), fields, COUNT_OF(fields));
}

static void a_fault_in_every_frame_is_told_once(Game *game) {
    const LightRendererDesc desc = Game_desc(game);
    Game_restart(game, &desc);
    Showcase_build(game);
    AfBeam *beam = Scene_beam(&game->scene, xyz(1, 2, 3), xyz(0, 0, 0));
    for (uint32_t frame = 0; frame < 5; frame++) {
        beam->lamp_count = AF_MAX_BEAM_LAMPS + 1 + frame;
        Game_frame(game);
    }
    Log_expectOne(&game->log, AF_INVALID_ARGUMENT, "AfBeam.lamp_count");
}

static void a_light_with_a_zero_is_off_and_no_fault(Game *game) {
    Scene *scene = &game->scene;
    const Vector place = xyz(1.5, 2.5, 3.5);
    Showcase_build(game);
    const Picture *expected = Showcase_lit(game);
    Scene_beam(scene, place, xyz(0, 0, 0))->intensity = 0;
    Scene_beam(scene, place, xyz(0, 0, 0))->range = 0;
    Scene_beam(scene, place, xyz(0, 0, 0))->outer_angle = 0;
    Scene_point(scene, place, 0);
    Scene_point(scene, place, 8)->color = (AfColor){0, 0, 0};
    Scene_glow(scene, place)->size = 0;
    expect_same(Game_settled(game), expected, "with lights that are off");
}

static void a_range_past_the_limit_is_clamped_and_reported(Game *game) {
    Showcase_build(game);
    game->scene.beams[0].range = AF_MAX_BEAM_RANGE;
    game->scene.points[0].range = AF_MAX_POINT_RANGE;
    const Picture *expected = Showcase_lit(game);
    game->scene.beams[0].range = 1000;
    expect_same(Game_settled(game), expected, "a long beam");
    Log_expectOne(&game->log, AF_LIMIT_REACHED, "AfBeam.range");
    game->scene.points[0].range = 1000;
    expect_same(Game_settled(game), expected, "a wide point");
    Log_expectOne(&game->log, AF_LIMIT_REACHED, "AfPoint.range");
}

static void forgetting_to_end_frames_is_reported_and_bounded(Game *game) {
    const Item item = good_item(KIND_GLOW);
    AfFrame *frame = LightRenderer_frame(game->renderer);
    for (int i = 0; i < AF_MAX_FRAME_ITEMS; i++) {
        assert_int_equal(add(frame, KIND_GLOW, &item), AF_OK);
    }
    assert_int_equal(add(frame, KIND_GLOW, &item), AF_LIMIT_REACHED);
    Log_expectOne(&game->log, AF_LIMIT_REACHED, "LightRenderer_endFrame");
    LightRenderer_endFrame(game->renderer);
    assert_ok(add(frame, KIND_GLOW, &item));
    LightRenderer_endFrame(game->renderer);
}

static void add_extreme_lights(Scene *scene, Vector place) {
    Scene_beam(scene, place, plus(place, xyz(0, -1, 0)))->inner_angle = 35;
    Scene_beam(scene, place, plus(place, xyz(0, 1, 0)))->intensity = 1e6f;
    Scene_beam(scene, place, xyz(1, 1, 1))->direction = (AfVec3){FLT_MIN, 0, 0};
    Scene_beam(scene, place, xyz(1, 1, 1))->direction = (AfVec3){FLT_MAX, -FLT_MAX, 0};
    Scene_beam(scene, place, xyz(1, 1, 1))->outer_angle = 0.02f;
    Scene_beam(scene, place, xyz(1, 1, 1))->range = 0.02f;
    Scene_beam(scene, place, xyz(1, 1, 1))->velocity = (AfVec3){1e6f, -1e6f, 1e6f};
    Scene_beam(scene, place, xyz(1, 1, 1))->lens_size = 1e6f;
    Scene_beam(scene, place, plus(place, xyz(0, 1, 0)))->cookie = AF_MAX_COOKIES;
    Scene_point(scene, place, 5)->radius = AF_MAX_LIGHT_RADIUS;
    Scene_point(scene, place, 0.02f);
    Scene_point(scene, place, 5)->color = (AfColor){1e6f, 0, FLT_MIN};
    Scene_glow(scene, place)->size = 1e6f;
    Scene_glow(scene, place)->glare = 1e6f;
    Scene_glow(scene, place)->intensity = 1e6f;
    Scene_box(scene, place, xyz(0, 0, 0));
}

static void extreme_but_valid_lights_leave_every_pixel_finite(Game *game) {
    Showcase_build(game);
    game->options.format.color = GL_RGBA16F;
    const Vector places[] = {game->scene.camera.eye, xyz(0, 0, 0), xyz(0.5, 1.5, 0.5), xyz(3, 2, 2),
                             xyz(1e9, -1e9, 1e9)};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Scene_removeLights(&game->scene);
        add_extreme_lights(&game->scene, places[i]);
        assert_between(Picture_average(Game_settled(game)), 0, 65504);
    }
}

static void lights_that_share_a_key_both_shine(Game *game) {
    Showcase_build(game);
    AfPoint *point = Scene_point(&game->scene, xyz(4, 2, 4), 8);
    AfBeam *beam = Scene_beam(&game->scene, xyz(-6, 4, 5), xyz(0, 0, 0));
    const Picture *expected = Showcase_lit(game);
    point->key = game->scene.points[0].key;
    beam->key = game->scene.beams[0].key;
    expect_alike(Game_settled(game), expected, 1, 0, "shared keys");
}

int main(void) {
    const GameTest tests[] = {
        GAME_TEST(each_bad_field_of_a_beam_is_refused),
        GAME_TEST(each_bad_field_of_a_point_is_refused),
        GAME_TEST(each_bad_field_of_a_line_is_refused),
        GAME_TEST(each_bad_field_of_a_glow_is_refused),
        GAME_TEST(each_bad_field_of_the_sun_is_refused),
        GAME_TEST(each_bad_field_of_an_entity_box_is_refused),
        GAME_TEST(a_light_with_a_zero_is_off_and_no_fault),
        GAME_TEST(a_range_past_the_limit_is_clamped_and_reported),
        GAME_TEST(forgetting_to_end_frames_is_reported_and_bounded),
        GAME_TEST(extreme_but_valid_lights_leave_every_pixel_finite),
        GAME_TEST(lights_that_share_a_key_both_shine),
        GAME_TEST(a_fault_in_every_frame_is_told_once),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
