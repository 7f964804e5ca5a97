#include "support/scene.h"

#include "support/expect.h"

static const AfColor WHITE = {1, 1, 1};

void Scene_reset(Scene *scene) {
    World_reset(&scene->world);
    scene->camera = Camera_looking(xyz(0.3, 9, 11), xyz(0, 0, 0));
    scene->box_count = 0;
    Scene_removeLights(scene);
}

void Scene_removeLights(Scene *scene) {
    scene->beam_count = 0;
    scene->point_count = 0;
    scene->line_count = 0;
    scene->sun = (AfSun){0};
    scene->glow_count = 0;
}

AfBeam *Scene_beam(Scene *scene, Vector position, Vector target) {
    assert_true(scene->beam_count < SCENE_BEAMS);
    AfBeam *beam = &scene->beams[scene->beam_count++];
    *beam = AfBeam_defaults();
    beam->key = scene->beam_count;
    beam->position = position;
    beam->direction = narrowed(minus(target, position));
    beam->inner_angle = 20;
    beam->outer_angle = 35;
    beam->range = 30;
    beam->color = WHITE;
    beam->intensity = 1;
    beam->lens_size = 0;
    return beam;
}

AfPoint *Scene_point(Scene *scene, Vector position, float range) {
    assert_true(scene->point_count < SCENE_POINTS);
    AfPoint *point = &scene->points[scene->point_count++];
    *point = AfPoint_defaults();
    point->key = scene->point_count;
    point->position = position;
    point->range = range;
    point->color = WHITE;
    point->intensity = 1;
    return point;
}

AfLine *Scene_line(Scene *scene, Vector from, Vector to, float range) {
    assert_true(scene->line_count < SCENE_LINES);
    AfLine *line = &scene->lines[scene->line_count++];
    *line = AfLine_defaults();
    line->key = scene->line_count;
    line->from = from;
    line->to = to;
    line->range = range;
    line->color = WHITE;
    line->intensity = 1;
    return line;
}

AfGlow *Scene_glow(Scene *scene, Vector position) {
    assert_true(scene->glow_count < SCENE_GLOWS);
    AfGlow *glow = &scene->glows[scene->glow_count++];
    *glow = AfGlow_defaults();
    glow->key = scene->glow_count;
    glow->position = position;
    glow->color = WHITE;
    glow->intensity = 1;
    glow->size = 0.2f;
    glow->glare = 0;
    return glow;
}

AfEntityBox *Scene_box(Scene *scene, Vector center, Vector half_size) {
    assert_true(scene->box_count < SCENE_BOXES);
    AfEntityBox *box = &scene->boxes[scene->box_count++];
    *box = AfEntityBox_defaults();
    box->entity = (uint32_t)scene->box_count;
    box->center = center;
    box->half_size = narrowed(half_size);
    return box;
}

void Scene_lamp(Scene *scene, LampKind kind, Vector position, Vector target) {
    const float range = 20;
    if (kind == LAMP_POINT) {
        Scene_point(scene, position, range);
        return;
    }
    AfBeam *beam = Scene_beam(scene, position, target);
    beam->range = range;
    beam->inner_angle = 35;
    beam->outer_angle = 50;
}

const char *LampKind_name(LampKind kind) {
    return kind == LAMP_BEAM ? "beams" : "points";
}

static void keep_failure(AfResult *kept, AfResult result) {
    if (result != AF_OK) {
        *kept = result;
    }
}

AfResult Scene_handOver(const Scene *scene, AfFrame *frame) {
    AfResult result = scene->sun.directness != 0 ? AfFrame_setSun(frame, &scene->sun) : AF_OK;
    for (size_t i = 0; i < scene->beam_count; i++) {
        AfBeam beam = scene->beams[i];
        beam.position = World_position(&scene->world, beam.position);
        keep_failure(&result, AfFrame_addBeam(frame, &beam));
    }
    for (size_t i = 0; i < scene->point_count; i++) {
        AfPoint point = scene->points[i];
        point.position = World_position(&scene->world, point.position);
        keep_failure(&result, AfFrame_addPoint(frame, &point));
    }
    for (size_t i = 0; i < scene->line_count; i++) {
        AfLine line = scene->lines[i];
        line.from = World_position(&scene->world, line.from);
        line.to = World_position(&scene->world, line.to);
        keep_failure(&result, AfFrame_addLine(frame, &line));
    }
    for (size_t i = 0; i < scene->glow_count; i++) {
        AfGlow glow = scene->glows[i];
        glow.position = World_position(&scene->world, glow.position);
        keep_failure(&result, AfFrame_addGlow(frame, &glow));
    }
    for (size_t i = 0; i < scene->box_count; i++) {
        AfEntityBox box = scene->boxes[i];
        box.center = World_position(&scene->world, box.center);
        keep_failure(&result, AfFrame_addEntityBox(frame, &box));
    }
    return result;
}
