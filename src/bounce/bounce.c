/* A reach has a record for each row of the cube round the source, in the order y, z. It holds the
 * bits of the blocks that have reach and of those that are open, for that row and for the next. */
#include "bounce/bounce.h"

#define OWN_SHARE_BONUS 4.0f /* a beam is likely to be looked at, wherever it is */

enum { PROBES_PER_FRAME = 4, RECHECK_PERIOD = 16 /* frames */, SIDE = 2 * BOUNCE_RADIUS + 1 };

bool af_bounce_init(Bounce *bounce, BlockCache *cache, Pool *records, Sweep *sweep) {
    *bounce = (Bounce){.cache = cache, .records = records, .sweep = sweep};
    return af_roster_init(&bounce->roster, cache->host, AF_MAX_BOUNCING_LIGHTS) &&
           AF_RESERVE(cache->host, bounce->bouncers, bounce->roster.seat_count);
}

void af_bounce_free(Bounce *bounce, Host *host) {
    af_roster_free(&bounce->roster);
    af_release(host, bounce->bids);
    af_release(host, bounce->bouncers);
}

/* Not by its strength, which is only the present view's. */
static bool shines(const Light *light, const Eyes *eyes, AfPosition place) {
    return (light->is_ready || !light->has_waited) &&
           (light->strength > 0.0f || af_eyes_distance(eyes, place) < LIGHT_LAST_DISTANCE);
}

/* An offer is a beam's seat, or a point's after all of those. */
static uint32_t make_bids(Bounce *bounce, const Lights *lights, const Eyes *eyes) {
    uint32_t count = 0;
    for (uint32_t seat = 0; seat < lights->beam_roster.end; seat++) {
        const Beam *beam = &lights->beams[seat];
        if (beam->light.serial != 0 && shines(&beam->light, eyes, beam->given->position)) {
            bounce->bids[count++] =
                (Bid){af_hash_mix(0, lights->beam_roster.seats[seat].key),
                      OWN_SHARE_BONUS * beam->given->intensity * beam->share, seat, NO_INDEX};
        }
    }
    for (uint32_t seat = 0; seat < lights->point_roster.end; seat++) {
        const Point *point = &lights->points[seat];
        if (point->light.serial != 0 && shines(&point->light, eyes, point->given->position) &&
            point->given->shadowed && !point->is_walled_away) {
            const float share = af_eyes_share(eyes, point->given->position, point->given->range);
            bounce->bids[count++] =
                (Bid){lights->point_roster.seats[seat].key, point->given->intensity * share,
                      MAX_BEAM_SEATS + seat, NO_INDEX};
        }
    }
    return count;
}

static void vacate(Bounce *bounce, Bouncer *bouncer) {
    for (size_t index = 0; index < PATCHES; index++) {
        af_pool_release(bounce->records, &bouncer->reaches[index].span);
    }
    *bouncer = (Bouncer){0};
}

static void seat_lights(Bounce *bounce, const Sighting *sighting, const Eyes *eyes,
                        float fade_step) {
    const Lights *lights = sighting->lights;
    const AfBounceSettings *settings = &sighting->settings->bounce;
    const uint32_t most =
        settings->strength > 0.0f ? lights->beam_roster.end + lights->point_roster.end : 0;
    const bool has_bids = most > 0 && AF_RESERVE(bounce->cache->host, bounce->bids, most);
    const uint32_t count = has_bids ? make_bids(bounce, lights, eyes) : 0;
    const uint32_t old_end = bounce->roster.end;
    bounce->roster.room = settings->lights;
    af_roster_seat(&bounce->roster, bounce->bids, count, fade_step);
    for (uint32_t seat = 0; seat < old_end; seat++) {
        if (bounce->bouncers[seat].serial != bounce->roster.seats[seat].serial) {
            vacate(bounce, &bounce->bouncers[seat]);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const Bid *bid = &bounce->bids[i];
        if (bid->seat != NO_INDEX) {
            Bouncer *bouncer = &bounce->bouncers[bid->seat];
            bouncer->serial = bounce->roster.seats[bid->seat].serial;
            bouncer->beam = bid->offer < MAX_BEAM_SEATS ? &lights->beams[bid->offer] : NULL;
            bouncer->point = bouncer->beam ? NULL : &lights->points[bid->offer - MAX_BEAM_SEATS];
            bouncer->importance = bid->importance;
        }
    }
}

static uint64_t pose_of(const Bouncer *bouncer) {
    if (bouncer->point) {
        const AfPoint *given = bouncer->point->given;
        return af_hash_mix(af_hash_bytes(&given->position, sizeof given->position),
                           af_float_bits(given->range));
    }
    const AfBeam *given = bouncer->beam->given;
    const Record shape =
        af_record((vec3s){{given->inner_angle, given->outer_angle, given->range}}, given->cookie);
    return af_hash_mix(af_hash_bytes(&bouncer->beam->cone, sizeof(Cone)),
                       af_hash_bytes(&shape, sizeof shape));
}

/* 0 for one that need not be probed. One that has moved comes before one whose blocks may have
 * changed. */
static float urgency_of(const Bounce *bounce, const Bouncer *bouncer) {
    const Clock *clock = bounce->cache->clock;
    const uint32_t age = clock->frame - bouncer->probed_frame;
    if (bouncer->serial == 0 || (age == 0 && bouncer->pose != 0)) {
        return 0.0f;
    }
    const float weight =
        (bouncer->importance + FLT_MIN) * (float)(bouncer->pose != 0 ? age : RECHECK_PERIOD);
    if (clock->settling || bouncer->pose != pose_of(bouncer)) {
        return weight * RECHECK_PERIOD;
    }
    return bouncer->revision != bounce->cache->revision || age > 2 * RECHECK_PERIOD ? weight : 0.0f;
}

static void keep_reach(PatchReach *reach, const Sweep *sweep, Record *records) {
    const Bounds cube = af_bounds_round(reach->source, BOUNCE_RADIUS);
    uint64_t any_reach = (uint64_t)1 << BOUNCE_RADIUS;
    reach->lit = af_bounds_round(reach->source, 0);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        /* A row that the sweep never came to is dark, and counts as open. */
        const SweepRow *row = &sweep->rows[i];
        records[i] = (Record){(uint32_t)row->reach,
                              row->sources != 0 ? (uint32_t)row->open : UINT32_MAX, 0, 0};
        if (i % SIDE != 0) {
            records[i - 1].z = records[i].x;
            records[i - 1].w = records[i].y;
        }
        if (row->reach != 0) {
            const AfCoord at = {reach->source.x, cube.min.y + i / SIDE, cube.min.z + i % SIDE};
            reach->lit = af_bounds_union(reach->lit, (Bounds){at, at});
            any_reach |= row->reach;
        }
    }
    reach->lit.min.x = cube.min.x + af_lowest_bit(any_reach);
    reach->lit.max.x = cube.min.x + af_highest_bit(any_reach);
}

static void sweep_patch(Bounce *bounce, PatchReach *reach, AfCoord source) {
    const SweepDesc desc = {source, BOUNCE_RADIUS, OWN_SOURCE, SWEEP_BOUNCE};
    bool all_known = false;
    const uint64_t stamp =
        af_block_cache_read_all(bounce->cache, af_sweep_sections(desc), READ_SPARE, &all_known);
    const bool is_current = reach->span.address != 0 && reach->blocks_stamp == stamp &&
                            af_coord_equal(reach->source, source);
    if (!is_current && af_pool_fit_records(bounce->records, &reach->span, SIDE * SIDE)) {
        reach->source = source;
        reach->blocks_stamp = stamp;
        af_sweep(bounce->sweep, bounce->cache, desc);
        keep_reach(reach, bounce->sweep,
                   (Record *)af_pool_edit(bounce->records, reach->span.address,
                                          SIDE * SIDE * RECORD_WORDS));
    }
}

static bool is_lit(const Bouncer *bouncer, size_t index) {
    return glms_vec3_max(bouncer->patches[index].flux) > 0.0f;
}

static void probe(Bounce *bounce, Bouncer *bouncer, const Cookies *cookies) {
    if (bouncer->beam) {
        af_patches_of_beam(bounce->cache, cookies, bouncer->beam, bouncer->patches);
    } else {
        af_patches_of_point(bounce->cache, bouncer->point, bouncer->patches);
    }
    bouncer->revision = bounce->cache->revision;
    for (size_t index = 0; index < PATCHES; index++) {
        if (is_lit(bouncer, index)) {
            sweep_patch(bounce, &bouncer->reaches[index], bouncer->patches[index].source);
        }
    }
    bouncer->pose = pose_of(bouncer);
    bouncer->probed_frame = bounce->cache->clock->frame;
    bounce->probes++;
}

static Bouncer *most_urgent(const Bounce *bounce) {
    Bouncer *found = NULL;
    float highest = 0.0f;
    for (Bouncer *bouncer = bounce->bouncers; bouncer < bounce->bouncers + bounce->roster.end;
         bouncer++) {
        const float urgency = urgency_of(bounce, bouncer);
        found = urgency > highest ? bouncer : found;
        highest = glm_max(highest, urgency);
    }
    return found;
}

bool af_bouncer_is_in_sight(const Bouncer *bouncer, size_t index, const Camera *camera) {
    return is_lit(bouncer, index) && af_bouncer_light(bouncer)->strength > 0.0f &&
           bouncer->reaches[index].span.address != 0 &&
           af_camera_sees_sphere(camera,
                                 af_relative(bouncer->patches[index].center, camera->anchor),
                                 AF_BOUNCE_RANGE);
}

bool af_bounce_update(Bounce *bounce, const Sighting *sighting, const Eyes *eyes,
                      const Cookies *cookies) {
    const Clock *clock = bounce->cache->clock;
    const bool is_first_view = bounce->frame != clock->frame;
    bounce->probes = is_first_view ? 0 : bounce->probes;
    bounce->frame = clock->frame;
    seat_lights(bounce, sighting, eyes,
                is_first_view || clock->settling ? af_clock_fade_step(clock) : 0.0f);
    for (Bouncer *next;
         (clock->settling || bounce->probes < PROBES_PER_FRAME) && (next = most_urgent(bounce));) {
        probe(bounce, next, cookies);
    }
    bool is_seen = false;
    for (uint32_t i = 0; !is_seen && i < bounce->roster.end * PATCHES; i++) {
        is_seen =
            af_bouncer_is_in_sight(&bounce->bouncers[i / PATCHES], i % PATCHES, sighting->camera);
    }
    return is_seen;
}

Bounds af_bounce_sections(const Bounce *bounce, uint32_t seat) {
    const Bouncer *bouncer = &bounce->bouncers[seat];
    Bounds lit = af_no_bounds();
    for (size_t index = 0; index < PATCHES; index++) {
        lit = is_lit(bouncer, index) ? af_bounds_union(lit, bouncer->reaches[index].lit) : lit;
    }
    return af_sections_of(lit);
}
