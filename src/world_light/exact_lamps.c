#include "world_light/exact_lamps.h"

#include "frame/raycast.h"

#define CORE_DISTANCE 4.0f    /* blocks from the eye within which all lamps matter alike */
#define IN_SIGHT_FACTOR 3.0f  /* of the importance of a lamp that the eye has a clear line to */
#define ROOFED_FACTOR 0.125f  /* of that of one under a roof, unless it is seen */
#define CHOSEN_FACTOR 1.5f    /* of that of one which is exact already, so that it stays so */
#define PLACED_DISTANCE 48.0f /* blocks */
#define DAYLIT_DISTANCE 16.0f /* blocks, beyond which daylight drowns the shadows of a lamp */

enum {
    LAKE_BLOCKS = 8, /* so many blocks cast no sharp shadow, and are never exact */
    SHORTLIST_FACTOR = 3,
    /* A lamp that is placed is exact until the cache has its light, besides the chosen ones. */
    PLACED_FRAMES = 90,
    MOST_PLACED = 8
};

/* A lamp as it is now. */
typedef struct Found {
    const Section *section;
    const SectionEmitters *all;
    const Emitter *emitter; /* NULL if it has gone */
} Found;

void af_exact_lamps_free(ExactLamps *exact, Host *host) {
    af_release(host, exact->lamps);
    af_release(host, exact->candidates);
}

static Found lamps_in(const LitSections *sections, AfCoord at) {
    const Section *section = af_block_cache_find(sections->cache, at);
    return (Found){section, section ? af_emitters_of(sections->emitters, section) : NULL, NULL};
}

static Found find_lamp(const LitSections *sections, AfCoord at, uint64_t key) {
    Found found = lamps_in(sections, at);
    for (uint32_t i = 0; found.all && !found.emitter && i < found.all->count; i++) {
        found.emitter = found.all->emitters[i].key == key ? &found.all->emitters[i] : NULL;
    }
    return found;
}

static ExactLamp *exact_with(const ExactLamps *exact, uint64_t key) {
    for (uint32_t i = 0; i < exact->count; i++) {
        if (exact->lamps[i].point.key == key) {
            return &exact->lamps[i];
        }
    }
    return NULL;
}

static ExactLamp *admit(ExactLamps *exact, const LitSections *sections, Found found) {
    ExactLamp *lamp = exact_with(exact, found.emitter->key);
    if (!lamp && AF_RESERVE(sections->cache->host, exact->lamps, exact->count + 1)) {
        lamp = &exact->lamps[exact->count++];
        *lamp = (ExactLamp){
            .section = found.section->at,
            .point = af_emitter_steady_point(sections->emitters, found.section, found.emitter)};
    }
    return lamp;
}

static void set_steps(LitSections *sections, ExactLamp *lamp, uint32_t steps) {
    if (steps != lamp->steps) {
        const Bounds lit =
            af_bounds_around(af_block_of(lamp->point.position), (int32_t)ceilf(lamp->point.range));
        af_lit_sections_mark(sections, af_sections_of(lit), STALE_EXACT_LAMPS);
        lamp->steps = steps;
    }
}

static bool is_just_placed(Found found, const Clock *clock) {
    return found.emitter->is_placed && found.all->searched_frame == clock->frame &&
           !clock->settling;
}

static void admit_placed(ExactLamps *exact, LitSections *sections, Found found) {
    uint32_t placed_count = 0;
    for (uint32_t i = 0; i < exact->count; i++) {
        placed_count += exact->lamps[i].placed_frame != 0;
    }
    ExactLamp *lamp = placed_count < MOST_PLACED ? admit(exact, sections, found) : NULL;
    if (lamp) {
        lamp->placed_frame = sections->cache->clock->frame;
        set_steps(sections, lamp, EXACT_STEPS);
    }
}

/* An eye in the open has little use for the torches of the mines under its feet. */
static float roof_factor(const ExactLampsDesc *desc, AfPosition lamp) {
    const AfCoord block = af_block_of(lamp);
    const SkylineColumn *column =
        desc->is_outdoors ? af_skyline_find(desc->skyline, af_section_of(block)) : NULL;
    return column && af_skyline_covers(column, block) ? ROOFED_FACTOR : 1.0f;
}

/* Only one camera is known to be outdoors, so this holds only if there is no other. */
static bool is_daylit(const ExactLampsDesc *desc) {
    return desc->is_day && desc->is_outdoors && desc->active->count == 1;
}

static uint32_t add_candidates(ExactLamps *exact, LitSections *sections, const ExactLampsDesc *desc,
                               uint32_t section_index, uint32_t count) {
    const Clock *clock = sections->cache->clock;
    Found found = lamps_in(sections, af_lit_section_at(sections, section_index)->at);
    if (!found.all ||
        !AF_RESERVE(sections->cache->host, exact->candidates, count + found.all->count)) {
        return count;
    }
    for (uint32_t i = 0; i < found.all->count; i++) {
        found.emitter = &found.all->emitters[i];
        const AfPoint point =
            af_emitter_steady_point(sections->emitters, found.section, found.emitter);
        const float distance = af_active_cameras_distance(desc->active, point.position);
        if (distance + point.range >= (1.0f - LAMP_FADE_FRACTION) * desc->distance ||
            found.emitter->block_count >= LAKE_BLOCKS) {
            continue;
        }
        if (distance < DAYLIT_DISTANCE || !is_daylit(desc)) {
            exact->candidates[count++] =
                (Candidate){point.key,
                            roof_factor(desc, point.position) * point.intensity * point.range /
                                (distance * distance + CORE_DISTANCE * CORE_DISTANCE),
                            section_index, NO_INDEX};
        }
        if (distance < PLACED_DISTANCE && is_just_placed(found, clock)) {
            admit_placed(exact, sections, found);
        }
    }
    return count;
}

static Found lamp_of(const LitSections *sections, const Candidate *candidate) {
    return find_lamp(sections, af_lit_section_at(sections, candidate->frame_index)->at,
                     candidate->key);
}

static AfPosition position_of(const LitSections *sections, Found found) {
    return af_emitter_steady_point(sections->emitters, found.section, found.emitter).position;
}

static bool is_in_sight(const LitSections *sections, const ActiveCameras *active, AfPosition lamp) {
    bool is_seen = false;
    for (uint32_t i = 0; i < active->count && !is_seen; i++) {
        const vec3s along = af_between(lamp, active->cameras[i].position);
        is_seen = af_raycast(sections->cache, READ_NEVER, lamp, along, true).reached >= 1.0f;
    }
    return is_seen;
}

static void choose(ExactLamps *exact, LitSections *sections, const ExactLampsDesc *desc) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < sections->map.count; i++) {
        if (af_lit_section_at(sections, i)->own_lamp_count > 0) {
            count = add_candidates(exact, sections, desc, i, count);
        }
    }
    const uint32_t wanted = desc->count * desc->active->count;
    af_candidates_select(exact->candidates, count, SHORTLIST_FACTOR * wanted);
    count = count < SHORTLIST_FACTOR * wanted ? count : SHORTLIST_FACTOR * wanted;
    for (uint32_t i = 0; count > wanted && i < count; i++) {
        Candidate *candidate = &exact->candidates[i];
        const ExactLamp *lamp = exact_with(exact, candidate->key);
        const bool stays = lamp && lamp->is_chosen && !sections->cache->clock->settling;
        const AfPosition place = position_of(sections, lamp_of(sections, candidate));
        const bool is_seen = is_in_sight(sections, desc->active, place);
        candidate->importance *= (stays ? CHOSEN_FACTOR : 1.0f) *
                                 (is_seen ? IN_SIGHT_FACTOR / roof_factor(desc, place) : 1.0f);
    }
    af_candidates_select(exact->candidates, count, wanted);
    for (uint32_t i = 0; i < exact->count; i++) {
        exact->lamps[i].is_chosen = false;
    }
    for (uint32_t i = 0; i < count && i < wanted; i++) {
        const Found found = lamp_of(sections, &exact->candidates[i]);
        ExactLamp *lamp = admit(exact, sections, found);
        if (lamp) {
            lamp->is_chosen = true;
            set_steps(sections, lamp,
                      is_just_placed(found, sections->cache->clock) ? EXACT_STEPS : lamp->steps);
        }
    }
}

static uint64_t choice_hash(const LitSections *sections, const ExactLampsDesc *desc) {
    uint64_t hash =
        af_hash_mix(af_hash_mix(sections->lamps_version, 2 * desc->count + is_daylit(desc)),
                    af_float_bits(desc->distance));
    for (uint32_t i = 0; i < desc->active->count; i++) {
        hash += af_coord_hash(desc->active->cameras[i].block);
    }
    return hash;
}

/* Each step costs the cache a pass over the lamp's surroundings, so only one lamp takes one in a
 * frame. A lamp that has hardly faded in yet can jump, and all do when the setting changes. */
static void take_step(ExactLamps *exact, LitSections *sections, ExactLamp *lamp, float fade_in) {
    const Clock *clock = sections->cache->clock;
    if (clock->settling || clock->frame - lamp->placed_frame > PLACED_FRAMES) {
        lamp->placed_frame = 0;
    }
    const uint32_t goal = lamp->is_chosen || lamp->placed_frame != 0 ? EXACT_STEPS : 0;
    if (clock->settling || exact->recounted_frame == clock->frame ||
        af_arrival_strength(fade_in) < 1.0f / EXACT_STEPS) {
        set_steps(sections, lamp, goal);
    } else if (goal != lamp->steps && exact->stepped_frame != clock->frame) {
        set_steps(sections, lamp, goal > lamp->steps ? lamp->steps + 1 : lamp->steps - 1);
        exact->stepped_frame = clock->frame;
    }
}

/* Returns whether the lamp is still wanted. */
static bool add_point(ExactLamps *exact, LitSections *sections, ExactLamp *lamp, AfFrame *frame) {
    const Found found = find_lamp(sections, lamp->section, lamp->point.key);
    if (!found.emitter) {
        set_steps(sections, lamp, 0);
        return false;
    }
    const float fade_in = af_emitters_fade_in(sections->emitters, found.section);
    take_step(exact, sections, lamp, fade_in);
    lamp->point = af_emitter_steady_point(sections->emitters, found.section, found.emitter);
    AfPoint point = af_emitter_point(sections->emitters, found.section, found.emitter);
    point.intensity *= (float)lamp->steps / EXACT_STEPS * af_arrival_strength(fade_in);
    if (point.intensity > 0.0f && lamp->added_frame != sections->cache->clock->frame) {
        lamp->added_frame = sections->cache->clock->frame;
        (void)af_frame_append_lamp_block(frame, &point);
    }
    return lamp->is_chosen || lamp->steps > 0;
}

void af_exact_lamps_add_points(ExactLamps *exact, LitSections *sections, ExactLampsDesc desc,
                               AfFrame *frame) {
    if (desc.count != exact->wanted_count) {
        exact->wanted_count = desc.count;
        exact->recounted_frame = sections->cache->clock->frame;
    }
    const uint64_t hash = choice_hash(sections, &desc);
    if (hash != exact->choice_hash || sections->cache->clock->settling) {
        exact->choice_hash = hash;
        choose(exact, sections, &desc);
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < exact->count; i++) {
        if (add_point(exact, sections, &exact->lamps[i], frame)) {
            exact->lamps[kept++] = exact->lamps[i];
        }
    }
    exact->count = kept;
}
