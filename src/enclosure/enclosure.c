#include "enclosure/enclosure.h"

#include "blocks/dda.h"

#include "shared/strengths.h"

#define PROBE_LENGTH 16.0f /* blocks */
#define PLACE_SPACING 3.0f /* blocks between the places along a beam */
#define SKY_LEVELS 15.0f   /* sky light loses one for each block that it spreads */

enum { RESURVEY_PERIOD = 8 /* frames, while blocks keep changing somewhere */ };

/* None points down, since even a field has a floor. None runs along an edge of the grid. */
static const vec3s probes[] = {
    {{0.02f, 1.00f, 0.03f}},   {{0.66f, 0.73f, 0.18f}},   {{-0.18f, 0.73f, 0.66f}},
    {{-0.66f, 0.73f, -0.18f}}, {{0.18f, 0.73f, -0.66f}},  {{0.99f, 0.12f, 0.02f}},
    {{0.68f, 0.12f, 0.72f}},   {{-0.02f, 0.12f, 0.99f}},  {{-0.72f, 0.12f, 0.68f}},
    {{-0.99f, 0.12f, -0.02f}}, {{-0.68f, 0.12f, -0.72f}}, {{0.02f, 0.12f, -0.99f}},
    {{0.72f, 0.12f, -0.68f}}};

/* One light's probing, while it is under way. */
typedef struct Probing {
    const Enclosure *enclosure;
    Urgency urgency;
    bool wants_sky;
    bool is_complete;
} Probing;

bool af_enclosure_init(Enclosure *enclosure, BlockCache *cache, Skyline *skyline,
                       uint32_t point_seats) {
    *enclosure = (Enclosure){.cache = cache, .skyline = skyline};
    return AF_RESERVE(cache->host, enclosure->points, point_seats);
}

void af_enclosure_free(Enclosure *enclosure, Host *host) {
    af_release(host, enclosure->points);
}

/* Raises *sky to `level` if the block is under the open sky. */
static void look_up(Probing *probing, AfCoord block, float level, float *sky) {
    if (!probing->wants_sky || level <= *sky) {
        return;
    }
    int32_t height = 0;
    if (!af_skyline_height(probing->enclosure->skyline, block.x, block.z, probing->urgency,
                           &height)) {
        probing->is_complete = false;
    } else if (block.y >= height) {
        *sky = level;
    }
}

/* Returns whether the probe was stopped. */
static bool cast_probe(Probing *probing, AfPosition from, vec3s direction, float *sky) {
    Ray ray = af_ray_start(probing->enclosure->cache, probing->urgency, from,
                           glms_vec3_scale(direction, PROBE_LENGTH));
    for (int steps = 1; af_ray_step(&ray); steps++) {
        if (!ray.section || ray.section->status != SECTION_LOADED) {
            probing->is_complete = probing->is_complete && ray.section != NULL;
            return false;
        }
        if (af_ray_traits(&ray) & TRAIT_OPAQUE) {
            return true;
        }
        look_up(probing, ray.block, 1.0f - (float)steps / SKY_LEVELS, sky);
        if (af_ray_traits(&ray) != 0) {
            return true;
        }
    }
    return false;
}

static Surroundings probe_from(Probing *probing, AfCoord block) {
    const AfPosition center = af_moved(af_corner_of(block), glms_vec3_broadcast(0.5f));
    const size_t probe_count = AF_COUNT_OF(probes);
    Surroundings found = {0};
    look_up(probing, block, 1.0f, &found.sky);
    uint32_t stopped = 0;
    for (size_t i = 0; i < probe_count; i++) {
        stopped += cast_probe(probing, center, probes[i], &found.sky) ? 1 : 0;
    }
    found.enclosure = (float)stopped / (float)probe_count;
    if (!probing->is_complete) {
        found.sky = fmaxf(found.sky, 1.0f - found.enclosure);
    }
    return found;
}

float af_enclosure_density(const Light *light) {
    return glm_lerp(OPEN_DENSITY, ENCLOSED_DENSITY, light->surroundings.enclosure);
}

float af_enclosure_at(const Enclosure *enclosure, AfPosition place) {
    Probing probing = {enclosure, READ_AT_ONCE, false, true};
    return probe_from(&probing, af_block_of(place)).enclosure;
}

static void probe_places(const Enclosure *enclosure, Survey *survey, const AfCoord *places,
                         size_t count, bool wants_sky) {
    Probing probing = {enclosure, READ_SPARE, wants_sky, true};
    survey->found = (Surroundings){0};
    for (size_t i = 0; i < count; i++) {
        const Surroundings found = probe_from(&probing, places[i]);
        survey->found.enclosure += found.enclosure / (float)count;
        survey->found.sky += found.sky / (float)count;
    }
    survey->is_complete = probing.is_complete;
    survey->has_sky = wants_sky;
    survey->revision = enclosure->cache->revision;
}

static void update(const Enclosure *enclosure, Survey *survey, Light *light, const AfCoord *places,
                   size_t count, EnclosureNeeds needs) {
    const Clock *clock = enclosure->cache->clock;
    const bool is_new = survey->serial != light->serial;
    if (!is_new && survey->eased_frame == clock->frame) {
        return;
    }
    const uint64_t hash = af_hash_bytes(places, count * sizeof *places);
    const bool may_be_old = survey->revision != enclosure->cache->revision || !survey->is_complete;
    if (is_new || clock->settling || hash != survey->places || needs.sky != survey->has_sky ||
        (may_be_old && af_clock_is_turn(clock, light->seat, RESURVEY_PERIOD))) {
        probe_places(enclosure, survey, places, count, needs.sky);
    }
    /* Exponential in time, so the frame rate does not matter. A light that has been out of sight
     * has nothing to ease from. */
    const bool jumps = is_new || clock->settling || survey->eased_frame + 1 != clock->frame;
    const float step = jumps ? 1.0f : 1.0f - expf(-clock->elapsed / needs.easing_seconds);
    Surroundings *eased = &light->surroundings;
    eased->enclosure = glm_lerp(eased->enclosure, survey->found.enclosure, step);
    eased->sky = glm_lerp(eased->sky, survey->found.sky, step);
    survey->serial = light->serial;
    survey->places = hash;
    survey->eased_frame = clock->frame;
}

/* The lamp's block, and those further along the axis that no opaque block cuts off. */
static size_t places_along(BlockCache *cache, const AfBeam *beam,
                           AfCoord places[ENCLOSURE_PLACES]) {
    const vec3s along =
        glms_vec3_scale(af_vec3(beam->direction), PLACE_SPACING * (ENCLOSURE_PLACES - 1));
    Ray ray = af_ray_start(cache, READ_SPARE, beam->position, along);
    bool is_stopped = false;
    while (!is_stopped && af_ray_step(&ray)) {
        is_stopped = (af_ray_traits(&ray) & TRAIT_OPAQUE) != 0;
    }
    size_t count = 0;
    for (float t = 0.0f;
         count == 0 || (count < ENCLOSURE_PLACES && (!is_stopped || t < ray.entered));
         t = (float)count / (ENCLOSURE_PLACES - 1)) {
        places[count++] = af_block_of(af_moved(beam->position, glms_vec3_scale(along, t)));
    }
    return count;
}

static EnclosureNeeds needs_of(EnclosureNeeds needs, const AfAmbient *ambient) {
    needs.sky = needs.sky && ambient->kind == AF_AMBIENT_ESTIMATED;
    return needs;
}

void af_enclosure_update(Enclosure *enclosure, Lights *lights, EnclosureNeeds needs) {
    for (uint32_t i = 0; i < lights->seen_beam_count; i++) {
        Beam *beam = lights->seen_beams[i];
        const EnclosureNeeds own = needs_of(needs, &beam->given->ambient);
        if (own.air || own.sky) {
            AfCoord places[ENCLOSURE_PLACES];
            const size_t count = places_along(enclosure->cache, beam->given, places);
            update(enclosure, &enclosure->beams[beam->light.seat], &beam->light, places, count,
                   own);
        }
    }
    for (uint32_t i = 0; i < lights->seen_point_count; i++) {
        Point *point = lights->seen_points[i];
        const EnclosureNeeds own = needs_of(needs, &point->given->ambient);
        if (own.air || own.sky) {
            update(enclosure, &enclosure->points[point->light.seat], &point->light, &point->block,
                   1, own);
        }
    }
}

void af_enclosure_update_eye(Enclosure *enclosure, Light *light, AfCoord eye,
                             EnclosureNeeds needs) {
    update(enclosure, &enclosure->eye, light, &eye, 1, needs);
}
