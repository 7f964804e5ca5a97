#include "frame/emitters.h"

#include "blocks/neighbourhood.h"

/* Blocks of one type merge when they touch within an aligned cube of this side. */
enum { MERGE_SIDE = 4, MERGE_BLOCKS = MERGE_SIDE * MERGE_SIDE * MERGE_SIDE };

#define FADING_FRACTION 0.2f /* of the emitter distance, over which they fade out */
#define MERGED_GROWTH 0.35f  /* intensity grows as this power of the number of blocks */
#define FLICKER_RATE 7.0     /* new values a second */
#define FLICKER_DEPTH 0.3f   /* of an open flame's intensity, from its lowest to its highest */

enum { NEAR_SECTIONS = 1, FAR_PERIOD = 8 /* frames */ };

typedef struct Group {
    AfCoord blocks[MERGE_BLOCKS];
    uint32_t open_faces[MERGE_BLOCKS]; /* a bit for each face that light can leave by */
    uint32_t count;
} Group;

typedef struct EmitterSearch {
    Host *host;
    const Section *section;
    Neighbourhood around;
    uint16_t visited[SECTION_ROWS];
    SectionEmitters *found;
} EmitterSearch;

void af_emitters_free(Emitters *emitters, Host *host) {
    for (uint32_t section_slot = 0; section_slot < emitters->section_count; section_slot++) {
        af_release(host, emitters->by_section[section_slot].emitters);
    }
    af_release(host, emitters->by_section);
}

/* Returns whether this is the first visit. */
static bool visit(EmitterSearch *search, AfCoord block) {
    const int32_t index = af_index_in_section(block);
    const bool was_visited = af_rows_hold(search->visited, index);
    search->visited[index >> SECTION_SHIFT] |= (uint16_t)(1U << block.x);
    return !was_visited;
}

static void gather(EmitterSearch *search, AfCoord first, const AfBlockType *type, Group *group) {
    const AfCoord corner = {first.x & -MERGE_SIDE, first.y & -MERGE_SIDE, first.z & -MERGE_SIDE};
    const AfCoord span = {MERGE_SIDE - 1, MERGE_SIDE - 1, MERGE_SIDE - 1};
    const Bounds cube = {corner, af_coord_add(corner, span)};
    group->blocks[0] = first;
    group->count = 1;
    for (uint32_t i = 0; i < group->count; i++) {
        group->open_faces[i] = 0;
        for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
            const AfCoord next = af_coord_add(group->blocks[i], af_face_step(face));
            if (af_neighbourhood_type(&search->around, next) != type) {
                const bool is_known = af_neighbourhood_section(&search->around, next) != NULL;
                const bool is_open = is_known && !af_neighbourhood_opaque(&search->around, next);
                group->open_faces[i] |= is_open ? 1U << face : 0;
            } else if (af_bounds_hold(cube, next) && visit(search, next)) {
                group->blocks[group->count++] = next;
            }
        }
    }
}

/* Of the blocks that are open on one of `faces`: how many there are, and the one in the middle. */
static uint32_t find_middle(const Group *group, uint32_t faces, AfCoord *middle) {
    vec3s sum = glms_vec3_zero();
    uint32_t count = 0;
    for (uint32_t i = 0; i < group->count; i++) {
        if (group->open_faces[i] & faces) {
            sum = glms_vec3_add(sum, af_coord_to_vec3(group->blocks[i]));
            count++;
        }
    }
    float nearest = INFINITY;
    for (uint32_t i = 0; i < group->count; i++) {
        const vec3s scaled = glms_vec3_scale(af_coord_to_vec3(group->blocks[i]), (float)count);
        if ((group->open_faces[i] & faces) && glms_vec3_distance2(scaled, sum) < nearest) {
            nearest = glms_vec3_distance2(scaled, sum);
            *middle = group->blocks[i];
        }
    }
    return count;
}

static void add_emitter(EmitterSearch *search, const Group *group, AfBlockId id, uint32_t faces,
                        vec3s offset) {
    SectionEmitters *found = search->found;
    AfCoord block = {0};
    const uint32_t count = find_middle(group, faces, &block);
    if (count == 0) {
        return;
    }
    if (!AF_RESERVE(search->host, found->emitters, found->count + 1)) {
        found->version = 0; /* so that the section is searched again */
        return;
    }
    const uint64_t block_hash =
        af_coord_hash(af_coord_add(af_first_block(search->section->at), block));
    found->emitters[found->count++] =
        (Emitter){af_hash_mix(block_hash, faces), glms_vec3_add(af_coord_to_vec3(block), offset),
                  id, (uint16_t)count};
}

/* A light inside a wall of opaque emitters would be hemmed in by the others. It goes just outside
 * the wall's most open side, and another goes outside the opposite one. */
static void add_for_wall(EmitterSearch *search, const Group *group, AfBlockId id) {
    uint32_t counts[AF_FACE_COUNT];
    AfFace most_open = 0;
    for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
        AfCoord unused;
        counts[face] = find_middle(group, 1U << face, &unused);
        most_open = counts[face] > counts[most_open] ? face : most_open;
    }
    for (AfFace face = most_open & ~1U; face <= (most_open | 1U); face++) {
        const vec3s outside = glms_vec3_adds(af_coord_to_vec3(af_face_step(face)), 0.5f);
        add_emitter(search, group, id, 1U << face, outside);
    }
}

static void find_emitters(BlockCache *cache, const Section *section, SectionEmitters *found) {
    EmitterSearch search = {cache->host, section, af_neighbourhood_of(cache, section->at),
                            .found = found};
    found->count = 0;
    found->version = section->border_version;
    for (int32_t index = 0; index < AF_SECTION_BLOCKS; index++) {
        const AfBlockId id = af_section_id(section, index);
        const uint32_t traits = cache->types->traits[id];
        if (!(traits & TRAIT_EMITS) || !visit(&search, af_block_at_index(index))) {
            continue;
        }
        const AfBlockType *type = af_block_type(cache->types, id);
        Group group;
        gather(&search, af_block_at_index(index), type, &group);
        if (group.count > 1 && (traits & TRAIT_OPAQUE)) {
            add_for_wall(&search, &group, id);
        } else {
            /* Never on the block's far side, which belongs to its neighbour. */
            const vec3s offset = glms_vec3_clamp(af_vec3(type->emission.offset), 0.01f, 0.99f);
            add_emitter(&search, &group, id, UINT32_MAX, offset);
        }
    }
}

/* Smooth noise around 1. It is seeded by the position within a section, so that a scene that is
 * moved by whole sections flickers alike. */
static float flicker(const Emitters *emitters, const Emitter *emitter, float amount) {
    if (amount == 0.0f) {
        return 1.0f;
    }
    const uint64_t seed =
        af_hash_mix(emitters->seed, af_coord_hash(af_floor(emitter->offset_in_section)));
    const double steps = emitters->cache->clock->time * FLICKER_RATE;
    const double phased = steps + af_hash_to_unit(seed);
    const double step = floor(phased);
    const float before = af_hash_to_unit(af_hash_mix(seed, (uint64_t)(int64_t)step));
    const float after = af_hash_to_unit(af_hash_mix(seed, (uint64_t)(int64_t)step + 1));
    const float noise = glm_lerp(before, after, glm_smooth((float)(phased - step)));
    /* All start from their mean, which makes a still of time 0 the same wherever the scene is. */
    return 1.0f + amount * FLICKER_DEPTH * (noise - 0.5f) * (float)fmin(fabs(steps), 1.0);
}

static void emit_points(const Emitters *emitters, const Section *section,
                        const ActiveCameras *active, float distance, AfFrame *frame) {
    const SectionEmitters *found = &emitters->by_section[section->section_slot];
    const AfPosition corner = af_corner_of(af_first_block(section->at));
    for (const Emitter *emitter = found->emitters; emitter < found->emitters + found->count;
         emitter++) {
        const AfEmission *emission = &af_block_type(emitters->cache->types, emitter->id)->emission;
        const AfPosition position = af_moved(corner, emitter->offset_in_section);
        const float proximity = 1.0f - af_active_cameras_distance(active, position) / distance;
        if (proximity <= 0.0f || !(emitters->cache->types->traits[emitter->id] & TRAIT_EMITS)) {
            continue;
        }
        const float growth =
            emitter->block_count > 1 ? powf(emitter->block_count, MERGED_GROWTH) : 1.0f;
        const AfPoint point = {
            .key = emitter->key,
            .position = position,
            .range = emission->range,
            .color = emission->color,
            .intensity = emission->intensity * growth * af_arrival_strength(found->fade_in) *
                         glm_min(proximity / FADING_FRACTION, 1.0f) *
                         flicker(emitters, emitter, emission->flicker),
            .shadowed = true,
            .baked = emission->baked,
        };
        (void)af_frame_append_point(frame, &point);
    }
}

/* Returns whether the section has emitters that have not been added to this frame yet. */
static bool bring_up_to_date(Emitters *emitters, const Section *section) {
    BlockCache *cache = emitters->cache;
    if (!AF_RESERVE(cache->host, emitters->by_section, cache->section_count)) {
        return false;
    }
    emitters->section_count = cache->section_count;
    SectionEmitters *found = &emitters->by_section[section->section_slot];
    if (found->emitted_frame == cache->clock->frame && found->first_frame == section->first_frame) {
        return false;
    }
    const bool is_same = found->first_frame == section->first_frame;
    const uint32_t frames = is_same ? cache->clock->frame - found->emitted_frame : 1;
    found->fade_in = glm_min((is_same ? found->fade_in : 0.0f) +
                                 (float)frames * af_clock_arrival_step(cache->clock),
                             1.0f);
    found->emitted_frame = cache->clock->frame;
    found->first_frame = section->first_frame;
    if (section->status != SECTION_LOADED || !(section->traits & TRAIT_EMITS)) {
        return false;
    }
    if (found->version != section->border_version) {
        find_emitters(cache, section, found);
    }
    return true;
}

static Bounds sections_near(const BlockCache *cache, const Camera *camera, float distance) {
    Bounds blocks = af_bounds_around(camera->block, (int32_t)distance + 1);
    blocks.min.y = af_max(blocks.min.y, cache->source.min_y - 1);
    blocks.max.y = af_min(blocks.max.y, cache->source.max_y + 1);
    return af_sections_of(blocks);
}

static bool is_near(const Camera *camera, AfCoord section, float distance) {
    const float max_distance = distance + SECTION_RADIUS;
    return glms_vec3_norm2(af_between(camera->position, af_section_center(section))) <
           max_distance * max_distance;
}

/* Most sections have no emitters, and one that is far off can wait a few frames to get some. */
static bool is_scan_due(const Emitters *emitters, AfCoord at, AfCoord eye) {
    const Clock *clock = emitters->cache->clock;
    const int32_t index = af_index_in_section(at);
    return clock->settling || af_bounds_hold(af_bounds_around(eye, NEAR_SECTIONS), at) ||
           emitters->emitting_frames[index] + 1 >= clock->frame ||
           af_clock_is_scheduled(clock, (uint32_t)(at.x + at.y + at.z), FAR_PERIOD);
}

static void scan_section(Emitters *emitters, AfCoord at, const ActiveCameras *active,
                         float distance, AfFrame *frame) {
    BlockCache *cache = emitters->cache;
    const Section *section = af_request_section(cache, at, READ_WANTED);
    if (section && (section->traits & TRAIT_EMITS)) {
        emitters->emitting_frames[af_index_in_section(at)] = cache->clock->frame;
    }
    if (section && bring_up_to_date(emitters, section)) {
        emit_points(emitters, section, active, distance, frame);
    }
}

/* Shell by shell, so that the budget for reading goes to the nearest first. */
static void scan_near(Emitters *emitters, const Camera *camera, const ActiveCameras *active,
                      float distance, AfFrame *frame) {
    const BlockCache *cache = emitters->cache;
    const AfCoord eye = af_section_of(camera->block);
    const Bounds all = sections_near(cache, camera, distance);
    Bounds done = af_no_bounds();
    for (int32_t radius = 1; radius <= (int32_t)distance / AF_SECTION_SIDE + 2; radius++) {
        const Bounds cube = af_bounds_overlap(all, af_bounds_around(eye, radius));
        AF_EACH_IN(at, cube) {
            if (!af_bounds_hold(done, at) && is_scan_due(emitters, at, eye) &&
                is_near(camera, at, distance)) {
                scan_section(emitters, at, active, distance, frame);
            }
        }
        done = cube;
    }
}

/* Which faces of an emitter are open depends on the sections around its own. */
static void read_all_near(BlockCache *cache, const Camera *camera, float distance) {
    const Bounds all = sections_near(cache, camera, distance);
    AF_EACH_IN(at, all) {
        if (is_near(camera, at, distance)) {
            (void)af_request_section(cache, at, READ_AHEAD);
        }
    }
}

void af_emitters_add_points(Emitters *emitters, const ActiveCameras *active, float distance,
                            AfFrame *frame) {
    if (distance > 0.0f && emitters->cache->types->emitting_count > 0) {
        for (uint32_t i = 0; i < active->count; i++) {
            if (emitters->cache->clock->settling) {
                read_all_near(emitters->cache, &active->cameras[i], distance + AF_SECTION_SIDE);
            }
            scan_near(emitters, &active->cameras[i], active, distance, frame);
        }
    }
}
