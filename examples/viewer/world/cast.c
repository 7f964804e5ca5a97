#include "world/cast.h"

#include "stage/motion.h"

#include <altflux/renderer.h>

static const uint64_t TORCH_KEY = UINT64_MAX; /* the stage's lights count from 1 */

static AfPosition position_of(const World *world, const StageMotion *motion, Vector written) {
    const PathEntry still = {.position = written};
    return cast_position(world, motion_place(&world->stage, motion, still, world->frame).position);
}

static uint32_t holder_of(uint32_t written, const StageMotion *motion) {
    return written != 0 ? written : motion->rides;
}

/* An angle that was left out keeps its usual proportion to the other. */
static void complete_angles(AfBeam *beam) {
    const AfBeam usual = AfBeam_defaults();
    if (isnan(beam->outer_angle)) {
        const float margin = usual.outer_angle - usual.inner_angle;
        const float widened = fminf(beam->inner_angle + margin, AF_MAX_BEAM_ANGLE);
        beam->outer_angle =
            isnan(beam->inner_angle) ? usual.outer_angle : fmaxf(widened, beam->inner_angle);
    }
    if (isnan(beam->inner_angle)) {
        beam->inner_angle = beam->outer_angle * usual.inner_angle / usual.outer_angle;
    }
}

static AfBeam beam_now(const World *world, const StageBeam *written) {
    const Stage *stage = &world->stage;
    AfBeam beam = written->light;
    const PathEntry still = {beam.position, vector_from_floats(beam.direction)};
    const PathEntry now = motion_place(stage, &written->motion, still, world->frame);
    const PathEntry next = motion_place(stage, &written->motion, still, world->frame + 1.0);
    beam.position = cast_position(world, now.position);
    beam.direction = vector_to_floats(now.direction);
    beam.velocity = vector_to_floats(
        vector_scale(vector_subtract(next.position, now.position), STAGE_FRAMES_PER_SECOND));
    beam.holder = holder_of(beam.holder, &written->motion);
    complete_angles(&beam);

    const double turn = motion_of_entity(stage, written->motion.rides, world->frame).turn;
    beam.up = vector_to_floats(vector_turn(vector_from_floats(beam.up), turn));
    for (uint32_t i = 0; i < written->lamps.count; i++) {
        const Vector offset = vector_from_floats(*LIST_AT(&written->lamps, AfVec3, i));
        beam.lamps[i] = vector_to_floats(vector_turn(offset, turn));
        beam.lamp_count = i + 1;
    }
    return beam;
}

static AfBeam torch_now(const World *world, LightRenderer *renderer) {
    AfBeam torch = AfBeam_handTorch(renderer, cast_position(world, world->camera.eye),
                                    vector_to_floats(camera_forward(&world->camera)));
    torch.key = TORCH_KEY;
    torch.cookie = world->cookies.of_torch;
    torch.up = vector_to_floats(camera_up(&world->camera));
    torch.velocity = vector_to_floats(world->camera_velocity);
    torch.range = isnan(world->stage.torch_range) ? torch.range : world->stage.torch_range;
    return torch;
}

static AfEntityBox box_now(const World *world, const StageEntity *written) {
    const PlacedBox placed = motion_place_box(&world->stage, written, world->frame);
    AfEntityBox box = AfEntityBox_defaults();
    box.entity = written->id;
    box.center = cast_position(world, placed.center);
    box.half_size = vector_to_floats(placed.half_size);
    box.rotation[1] = (float)sin(placed.turn / 2.0);
    box.rotation[3] = (float)cos(placed.turn / 2.0);
    return box;
}

static AfPoint point_now(const World *world, const StagePoint *written) {
    AfPoint point = written->light;
    point.position = position_of(world, &written->motion, point.position);
    point.holder = holder_of(point.holder, &written->motion);
    return point;
}

static AfLine line_now(const World *world, const StageLine *written) {
    AfLine line = motion_place_line(&world->stage, written, world->frame);
    line.from = cast_position(world, line.from);
    line.to = cast_position(world, line.to);
    line.holder = holder_of(line.holder, &written->motion);
    return line;
}

void cast_add_to_frame(const World *world, LightRenderer *renderer) {
    const Stage *stage = &world->stage;
    AfFrame *frame = LightRenderer_frame(renderer);
    if (stage->sun.is_on) {
        AfFrame_setSun(frame, &world->climate.sun);
    }
    if (stage->torch == STAGE_ON) {
        const AfBeam torch = torch_now(world, renderer);
        AfFrame_addBeam(frame, &torch);
    }
    for (size_t i = 0; i < stage->beams.count; i++) {
        AfBeam beam = beam_now(world, LIST_AT(&stage->beams, StageBeam, i));
        beam.key = i + 1;
        AfFrame_addBeam(frame, &beam);
    }
    for (size_t i = 0; i < stage->points.count; i++) {
        AfPoint point = point_now(world, LIST_AT(&stage->points, StagePoint, i));
        point.key = i + 1;
        AfFrame_addPoint(frame, &point);
    }
    for (size_t i = 0; i < stage->lines.count; i++) {
        AfLine line = line_now(world, LIST_AT(&stage->lines, StageLine, i));
        line.key = i + 1;
        AfFrame_addLine(frame, &line);
    }
    for (size_t i = 0; i < stage->glows.count; i++) {
        const StageGlow *written = LIST_AT(&stage->glows, StageGlow, i);
        AfGlow glow = written->light;
        glow.key = i + 1;
        glow.position = position_of(world, &written->motion, glow.position);
        AfFrame_addGlow(frame, &glow);
    }
    for (size_t i = 0; i < stage->entities.count; i++) {
        const AfEntityBox box = box_now(world, LIST_AT(&stage->entities, StageEntity, i));
        AfFrame_addEntityBox(frame, &box);
    }
}

AfColor cast_light_at(const World *world, LightRenderer *renderer, const StageProbe *probe) {
    const bool has_normal = vector_length(vector_from_floats(probe->normal)) > 0.0;
    return LightRenderer_lightAt(renderer, cast_position(world, probe->position),
                                 has_normal ? &probe->normal : NULL, probe->entity);
}
