#include "frame/lights.h"

#include "frame/raycast.h"

#define GLOW_HALO_RADIUS 4.0f /* in the glow's own radii, when it is weighed against others */

enum { READ_AHEAD_PERIOD = 16 /* frames between reads for a point that is out of sight */ };

bool af_lights_init(Lights *lights, Host *host, const Clock *clock, AfRoom room) {
    *lights = (Lights){.host = host, .clock = clock};
    return af_roster_init(&lights->beam_roster, host, room.beams) &&
           af_roster_init(&lights->point_roster, host, room.points) &&
           af_roster_init(&lights->glow_roster, host, room.glows) &&
           AF_RESERVE(host, lights->beams, lights->beam_roster.seat_count) &&
           AF_RESERVE(host, lights->points, lights->point_roster.seat_count) &&
           AF_RESERVE(host, lights->seen_glows, lights->glow_roster.seat_count) &&
           af_reserve_bytes(host, &lights->seen_points,
                            lights->point_roster.seat_count * sizeof(Point *));
}

void af_lights_free(Lights *lights) {
    af_roster_free(&lights->beam_roster);
    af_roster_free(&lights->point_roster);
    af_roster_free(&lights->glow_roster);
    af_release(lights->host, lights->bids);
    af_release(lights->host, lights->beams);
    af_release(lights->host, lights->points);
    af_release(lights->host, lights->seen_points);
    af_release(lights->host, lights->seen_glows);
}

/* A light with no key is known by its place, which is as good while it stands still. */
static Bid bid_for(uint32_t offer, uint64_t key, AfPosition position, AfColor color, float weight) {
    const uint64_t name =
        key != 0 ? af_hash_mix(0, key) : af_hash_bytes(&position, sizeof position);
    return (Bid){name, glm_max(color.r, glm_max(color.g, color.b)) * weight, offer, NO_INDEX};
}

static float beam_share(const AfBeam *beam, const Eyes *eyes) {
    const float half_range = 0.5f * beam->range;
    const vec3s to_middle = glms_vec3_scale(af_vec3(beam->direction), half_range);
    return af_eyes_share(eyes, af_moved(beam->position, to_middle), half_range);
}

/* Returns whether anyone sits there. */
static bool follow_seat(Light *light, const Roster *roster, uint32_t seat) {
    if (light->serial != roster->seats[seat].serial) {
        *light = (Light){.seat = seat, .serial = roster->seats[seat].serial};
    }
    return light->serial != 0;
}

static void seat_beams(Lights *lights, const AfFrame *frame, const Eyes *eyes, float fade_step) {
    for (uint32_t i = 0; i < frame->beam_count; i++) {
        const AfBeam *beam = &frame->beams[i];
        const float weight = beam->intensity * beam->outer_angle * beam_share(beam, eyes);
        lights->bids[i] = bid_for(i, beam->key, beam->position, beam->color, weight);
    }
    Roster *roster = &lights->beam_roster;
    af_roster_seat(roster, lights->bids, frame->beam_count, fade_step);
    for (uint32_t seat = 0; seat < roster->seat_count; seat++) {
        Beam *beam = &lights->beams[seat];
        if (follow_seat(&beam->light, roster, seat)) {
            beam->given = &frame->beams[roster->seats[seat].offer];
            beam->cone = af_cone_of(beam->given);
            beam->share = beam_share(beam->given, eyes);
        }
    }
}

static void seat_points(Lights *lights, const AfFrame *frame, const Eyes *eyes, float fade_step) {
    Roster *roster = &lights->point_roster;
    for (uint32_t i = 0; i < frame->point_count; i++) {
        const AfPoint *point = &frame->points[i].point;
        const bool must_compete = frame->point_count > roster->room;
        const float share =
            must_compete ? af_eyes_share(eyes, point->position, point->range) : 1.0f;
        lights->bids[i] =
            bid_for(i, point->key, point->position, point->color, point->intensity * share);
    }
    const uint32_t old_end = roster->end;
    af_roster_seat(roster, lights->bids, frame->point_count, fade_step);
    for (uint32_t seat = 0; seat < roster->end || seat < old_end; seat++) {
        Point *point = &lights->points[seat];
        point->is_walled_away =
            point->is_walled_away && point->light.serial == roster->seats[seat].serial;
        if (follow_seat(&point->light, roster, seat)) {
            point->lamp = &frame->points[roster->seats[seat].offer];
            point->given = &point->lamp->point;
            point->block = af_block_of(point->given->position);
            point->radius = (int32_t)ceilf(point->given->range);
            point->radius += af_lamp_is_line(point->lamp) || point->given->radius > 0.0f ? 1 : 0;
        }
    }
}

static void seat_glows(Lights *lights, const AfFrame *frame, const Eyes *eyes, float fade_step) {
    for (uint32_t i = 0; i < frame->glow_count; i++) {
        const AfGlow *glow = &frame->glows[i];
        const float share = af_eyes_share(eyes, glow->position, GLOW_HALO_RADIUS * glow->size);
        lights->bids[i] =
            bid_for(i, glow->key, glow->position, glow->color, glow->intensity * share);
    }
    af_roster_seat(&lights->glow_roster, lights->bids, frame->glow_count, fade_step);
}

void af_lights_seat(Lights *lights, const AfFrame *frame, const Eyes *eyes, float fade_step) {
    static const AfFrame no_lights;
    const uint32_t count = frame->beam_count + frame->point_count + frame->glow_count;
    if (count > 0 && !AF_RESERVE(lights->host, lights->bids, count)) {
        frame = &no_lights;
    }
    seat_beams(lights, frame, eyes, fade_step);
    seat_points(lights, frame, eyes, fade_step);
    seat_glows(lights, frame, eyes, fade_step);
}

bool af_light_wait_for_blocks(Light *light, const Clock *clock, bool lamp_known, bool all_known) {
    if (!lamp_known || (!light->is_ready && !all_known)) {
        light->is_ready = false;
        light->has_waited = true;
        return false;
    }
    if (!light->is_ready) {
        light->is_ready = true;
        light->presence = light->has_waited ? 0.0f : 1.0f;
    }
    if (light->faded_frame != clock->frame) {
        light->faded_frame = clock->frame;
        light->presence = glm_min(light->presence + af_clock_fade_step(clock), 1.0f);
    }
    light->strength *= light->presence;
    return true;
}

static float distance_fade(const Camera *camera, vec3s place) {
    const float distance = af_camera_is_orthographic(camera) ? 0.0f : glms_vec3_norm(place);
    return 1.0f - glm_smoothstep(LIGHT_FADE_DISTANCE, LIGHT_LAST_DISTANCE, distance);
}

static void look_for_beams(Lights *lights, const Camera *camera) {
    lights->seen_beam_count = 0;
    for (Beam *beam = lights->beams; beam < lights->beams + lights->beam_roster.end; beam++) {
        if (beam->light.serial == 0) {
            continue;
        }
        vec3s hull[CONE_HULL_POINTS];
        af_cone_hull(&beam->cone, camera->anchor, hull);
        const vec3s lamp = af_relative(beam->given->position, camera->anchor);
        const vec3s nearest = glms_vec3_muladds(
            beam->cone.forward,
            glm_clamp(-glms_vec3_dot(lamp, beam->cone.forward), 0.0f, beam->given->range), lamp);
        beam->light.strength = beam->given->intensity * distance_fade(camera, nearest) *
                               lights->beam_roster.seats[beam->light.seat].fade;
        if (beam->light.strength > 0.0f && af_camera_sees_hull(camera, hull, CONE_HULL_POINTS)) {
            lights->seen_beams[lights->seen_beam_count++] = beam;
        }
    }
}

static bool point_has_its_blocks(Point *point, BlockCache *cache) {
    if (!point->given->shadowed) {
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
static bool walls_hide_things(const Eyes *eyes, BlockCache *cache) {
    for (const Camera *camera = eyes->cameras; camera < eyes->cameras + eyes->count; camera++) {
        const Section *section =
            af_block_cache_section(cache, af_section_of(camera->anchor), READ_SPARE);
        if (af_camera_is_orthographic(camera) || !section ||
            af_rows_hold(section->opaque, af_index_in_section(camera->anchor))) {
            return false;
        }
    }
    return true;
}

static bool is_walled_away(Point *point, const Eyes *eyes, BlockCache *cache) {
    if (!point->given->shadowed || af_lamp_is_line(point->lamp)) {
        return false;
    }
    af_pocket_update(&point->pocket, cache, point->block, point->light.seat);
    bool is_hidden = point->pocket.is_sealed;
    for (uint32_t i = 0; is_hidden && i < eyes->count; i++) {
        is_hidden =
            !af_bounds_hold(af_bounds_grown(point->pocket.bounds, 1), eyes->cameras[i].anchor);
    }
    return is_hidden;
}

static void look_for_points(Lights *lights, const Camera *camera, const Eyes *eyes,
                            BlockCache *cache) {
    const bool may_hide = lights->point_roster.end > 0 && walls_hide_things(eyes, cache);
    lights->seen_point_count = 0;
    for (Point *point = lights->points; point < lights->points + lights->point_roster.end;
         point++) {
        Light *light = &point->light;
        if (light->serial == 0) {
            continue;
        }
        const vec3s place = af_relative(point->given->position, camera->anchor);
        light->strength = point->given->intensity * distance_fade(camera, place) *
                          lights->point_roster.seats[light->seat].fade;
        if (light->strength <= 0.0f) {
            continue;
        }
        if (af_camera_sees_sphere(camera, place, point->given->range + AF_MAX_LIGHT_RADIUS)) {
            const bool has_blocks = point_has_its_blocks(point, cache);
            point->is_walled_away = has_blocks && may_hide && is_walled_away(point, eyes, cache);
            if (has_blocks && !point->is_walled_away) {
                point->extent = af_sight_lamp_extent(cache, READ_NEVER, point->lamp);
                lights->seen_points[lights->seen_point_count++] = point;
            }
        } else if (point->given->shadowed &&
                   af_clock_is_turn(lights->clock, light->seat, READ_AHEAD_PERIOD)) {
            bool all_known = false;
            (void)af_block_cache_read_all(cache, af_point_sections(point), READ_AHEAD, &all_known);
        }
    }
}

static void look_for_glows(Lights *lights, const AfFrame *frame, const Camera *camera) {
    const Roster *roster = &lights->glow_roster;
    lights->seen_glow_count = 0;
    for (const Seat *seat = roster->seats; seat < roster->seats + roster->end; seat++) {
        if (seat->serial == 0) {
            continue;
        }
        const AfGlow *glow = &frame->glows[seat->offer];
        if (af_camera_sees_sphere(camera, af_relative(glow->position, camera->anchor),
                                  glow->size)) {
            lights->seen_glows[lights->seen_glow_count++] =
                (Glow){glow, glow->intensity * seat->fade};
        }
    }
}

void af_lights_look(Lights *lights, const AfFrame *frame, const Camera *camera, const Eyes *eyes,
                    BlockCache *cache) {
    look_for_beams(lights, camera);
    look_for_points(lights, camera, eyes, cache);
    look_for_glows(lights, frame, camera);
}
