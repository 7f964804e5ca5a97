#include "frame/lights.h"

#include "frame/raycast.h"

#define GLOW_HALO_RADIUS 4.0f /* in the glow's own radii, when it is weighed against others */

enum { READ_AHEAD_PERIOD = 16 /* frames between reads for a point that is out of sight */ };

bool af_lights_init(Lights *lights, Host *host, const Clock *clock, AfRoom capacity) {
    *lights = (Lights){.host = host, .clock = clock};
    return af_light_slots_init(&lights->beam_slots, host, capacity.beams) &&
           af_light_slots_init(&lights->point_slots, host, capacity.points) &&
           af_light_slots_init(&lights->glow_slots, host, capacity.glows) &&
           AF_RESERVE(host, lights->beams, lights->beam_slots.slot_count) &&
           AF_RESERVE(host, lights->points, lights->point_slots.slot_count) &&
           AF_RESERVE(host, lights->seen_glows, lights->glow_slots.slot_count) &&
           af_reserve_bytes(host, &lights->seen_points,
                            lights->point_slots.slot_count * sizeof(Point *));
}

void af_lights_free(Lights *lights) {
    af_light_slots_free(&lights->beam_slots);
    af_light_slots_free(&lights->point_slots);
    af_light_slots_free(&lights->glow_slots);
    af_release(lights->host, lights->candidates);
    af_release(lights->host, lights->beams);
    af_release(lights->host, lights->points);
    af_release(lights->host, lights->seen_points);
    af_release(lights->host, lights->seen_glows);
}

/* A light with no key is known by its place, which is as good while it stands still. */
static Candidate candidate_for(uint32_t frame_index, uint64_t key, AfPosition position,
                               AfColor color, float weight) {
    const uint64_t identity =
        key != 0 ? af_hash_mix(0, key) : af_hash_bytes(&position, sizeof position);
    return (Candidate){identity, glm_max(color.r, glm_max(color.g, color.b)) * weight, frame_index,
                       NO_INDEX};
}

static float beam_coverage(const AfBeam *beam, const ActiveCameras *active) {
    const float half_range = 0.5f * beam->range;
    const vec3s to_middle = glms_vec3_scale(af_vec3(beam->direction), half_range);
    return af_active_cameras_screen_coverage(active, af_moved(beam->position, to_middle),
                                             half_range);
}

/* Returns whether anyone sits there. */
static bool follow_slot(Light *light, const LightSlots *slots, uint32_t slot) {
    if (light->generation != slots->entries[slot].generation) {
        *light = (Light){.slot = slot, .generation = slots->entries[slot].generation};
    }
    return light->generation != 0;
}

static void assign_beams(Lights *lights, const AfFrame *frame, const ActiveCameras *active,
                         float fade_step) {
    for (uint32_t i = 0; i < frame->beam_count; i++) {
        const AfBeam *beam = &frame->beams[i];
        const float weight = beam->intensity * beam->outer_angle * beam_coverage(beam, active);
        lights->candidates[i] = candidate_for(i, beam->key, beam->position, beam->color, weight);
    }
    LightSlots *slots = &lights->beam_slots;
    af_light_slots_assign(slots, lights->candidates, frame->beam_count, fade_step);
    for (uint32_t slot = 0; slot < slots->slot_count; slot++) {
        Beam *beam = &lights->beams[slot];
        if (follow_slot(&beam->light, slots, slot)) {
            beam->desc = &frame->beams[slots->entries[slot].frame_index];
            beam->cone = af_cone_of(beam->desc);
            beam->screen_coverage = beam_coverage(beam->desc, active);
        }
    }
}

static void assign_points(Lights *lights, const AfFrame *frame, const ActiveCameras *active,
                          float fade_step) {
    LightSlots *slots = &lights->point_slots;
    for (uint32_t i = 0; i < frame->point_count; i++) {
        const AfPoint *point = &frame->points[i].point;
        const bool must_compete = frame->point_count > slots->capacity;
        const float screen_coverage =
            must_compete ? af_active_cameras_screen_coverage(active, point->position, point->range)
                         : 1.0f;
        lights->candidates[i] = candidate_for(i, point->key, point->position, point->color,
                                              point->intensity * screen_coverage);
    }
    const uint32_t old_end = slots->end;
    af_light_slots_assign(slots, lights->candidates, frame->point_count, fade_step);
    for (uint32_t slot = 0; slot < slots->end || slot < old_end; slot++) {
        Point *point = &lights->points[slot];
        point->is_occluded =
            point->is_occluded && point->light.generation == slots->entries[slot].generation;
        if (follow_slot(&point->light, slots, slot)) {
            point->lamp = &frame->points[slots->entries[slot].frame_index];
            point->desc = &point->lamp->point;
            point->block = af_block_of(point->desc->position);
            point->radius = (int32_t)ceilf(point->desc->range);
            point->radius += af_lamp_is_line(point->lamp) || point->desc->radius > 0.0f ? 1 : 0;
        }
    }
}

static void assign_glows(Lights *lights, const AfFrame *frame, const ActiveCameras *active,
                         float fade_step) {
    for (uint32_t i = 0; i < frame->glow_count; i++) {
        const AfGlow *glow = &frame->glows[i];
        const float screen_coverage = af_active_cameras_screen_coverage(
            active, glow->position, GLOW_HALO_RADIUS * glow->size);
        lights->candidates[i] = candidate_for(i, glow->key, glow->position, glow->color,
                                              glow->intensity * screen_coverage);
    }
    af_light_slots_assign(&lights->glow_slots, lights->candidates, frame->glow_count, fade_step);
}

void af_lights_assign_slots(Lights *lights, const AfFrame *frame, const ActiveCameras *active,
                            float fade_step) {
    static const AfFrame no_lights;
    const uint32_t count = frame->beam_count + frame->point_count + frame->glow_count;
    if (count > 0 && !AF_RESERVE(lights->host, lights->candidates, count)) {
        frame = &no_lights;
    }
    assign_beams(lights, frame, active, fade_step);
    assign_points(lights, frame, active, fade_step);
    assign_glows(lights, frame, active, fade_step);
}

bool af_light_wait_for_blocks(Light *light, const Clock *clock, bool lamp_known, bool all_known) {
    if (!lamp_known || (!light->is_ready && !all_known)) {
        light->is_ready = false;
        light->has_waited = true;
        return false;
    }
    if (!light->is_ready) {
        light->is_ready = true;
        light->fade_in = light->has_waited ? 0.0f : 1.0f;
    }
    if (light->faded_frame != clock->frame) {
        light->faded_frame = clock->frame;
        light->fade_in = glm_min(light->fade_in + af_clock_fade_step(clock), 1.0f);
    }
    light->strength *= light->fade_in;
    return true;
}

static float distance_fade(const Camera *camera, vec3s position) {
    const float distance = af_camera_is_orthographic(camera) ? 0.0f : glms_vec3_norm(position);
    return 1.0f - glm_smoothstep(LIGHT_FADE_DISTANCE, LIGHT_LAST_DISTANCE, distance);
}

static void cull_beams(Lights *lights, const Camera *camera) {
    lights->seen_beam_count = 0;
    for (Beam *beam = lights->beams; beam < lights->beams + lights->beam_slots.end; beam++) {
        if (beam->light.generation == 0) {
            continue;
        }
        vec3s hull[CONE_CORNERS];
        af_cone_corners(&beam->cone, camera->block, hull);
        const vec3s lamp = af_relative(beam->desc->position, camera->block);
        const vec3s nearest = glms_vec3_muladds(
            beam->cone.forward,
            glm_clamp(-glms_vec3_dot(lamp, beam->cone.forward), 0.0f, beam->desc->range), lamp);
        beam->light.strength = beam->desc->intensity * distance_fade(camera, nearest) *
                               lights->beam_slots.entries[beam->light.slot].fade;
        if (beam->light.strength > 0.0f && af_camera_sees_hull(camera, hull, CONE_CORNERS)) {
            lights->seen_beams[lights->seen_beam_count++] = beam;
        }
    }
}

static bool point_has_its_blocks(Point *point, BlockCache *cache) {
    if (!point->desc->shadowed) {
        return true;
    }
    bool all_known = true;
    if (!point->light.is_ready) {
        (void)af_block_cache_read_all(cache, af_point_sections(point), READ_NEEDED, &all_known);
    }
    const Section *own = af_block_cache_section(cache, af_section_of(point->block), READ_NEEDED);
    return af_light_wait_for_blocks(&point->light, cache->clock,
                                    own && own->status == SECTION_LOADED, all_known);
}

/* An eye inside a block sees through the backs of walls, and so may one with parallel rays. */
static bool can_cull_by_occlusion(const ActiveCameras *active, BlockCache *cache) {
    for (const Camera *camera = active->cameras; camera < active->cameras + active->count;
         camera++) {
        const Section *section =
            af_block_cache_section(cache, af_section_of(camera->block), READ_SPARE);
        if (af_camera_is_orthographic(camera) || !section ||
            af_rows_hold(section->opaque, af_index_in_section(camera->block))) {
            return false;
        }
    }
    return true;
}

static bool is_occluded(Point *point, const ActiveCameras *active, BlockCache *cache) {
    if (!point->desc->shadowed || af_lamp_is_line(point->lamp)) {
        return false;
    }
    af_sealed_region_update(&point->region, cache, point->block, point->light.slot);
    bool is_hidden = point->region.is_sealed;
    for (uint32_t i = 0; is_hidden && i < active->count; i++) {
        is_hidden =
            !af_bounds_hold(af_bounds_grown(point->region.bounds, 1), active->cameras[i].block);
    }
    return is_hidden;
}

static void cull_points(Lights *lights, const Camera *camera, const ActiveCameras *active,
                        BlockCache *cache) {
    const bool may_hide = lights->point_slots.end > 0 && can_cull_by_occlusion(active, cache);
    lights->seen_point_count = 0;
    for (Point *point = lights->points; point < lights->points + lights->point_slots.end; point++) {
        Light *light = &point->light;
        if (light->generation == 0) {
            continue;
        }
        const vec3s position = af_relative(point->desc->position, camera->block);
        light->strength = point->desc->intensity * distance_fade(camera, position) *
                          lights->point_slots.entries[light->slot].fade;
        if (light->strength <= 0.0f) {
            continue;
        }
        if (af_camera_sees_sphere(camera, position, point->desc->range + AF_MAX_LIGHT_RADIUS)) {
            const bool has_blocks = point_has_its_blocks(point, cache);
            point->is_occluded = has_blocks && may_hide && is_occluded(point, active, cache);
            if (has_blocks && !point->is_occluded) {
                point->extent = af_lamp_extent(cache, READ_NEVER, point->lamp);
                lights->seen_points[lights->seen_point_count++] = point;
            }
        } else if (point->desc->shadowed &&
                   af_clock_is_scheduled(lights->clock, light->slot, READ_AHEAD_PERIOD)) {
            bool all_known = false;
            (void)af_block_cache_read_all(cache, af_point_sections(point), READ_AHEAD, &all_known);
        }
    }
}

static void cull_glows(Lights *lights, const AfFrame *frame, const Camera *camera) {
    const LightSlots *slots = &lights->glow_slots;
    lights->seen_glow_count = 0;
    for (const Slot *slot = slots->entries; slot < slots->entries + slots->end; slot++) {
        if (slot->generation == 0) {
            continue;
        }
        const AfGlow *glow = &frame->glows[slot->frame_index];
        if (af_camera_sees_sphere(camera, af_relative(glow->position, camera->block), glow->size)) {
            lights->seen_glows[lights->seen_glow_count++] =
                (Glow){glow, glow->intensity * slot->fade};
        }
    }
}

void af_lights_cull(Lights *lights, const AfFrame *frame, const Camera *camera,
                    const ActiveCameras *active, BlockCache *cache) {
    cull_beams(lights, camera);
    cull_points(lights, camera, active, cache);
    cull_glows(lights, frame, camera);
}
