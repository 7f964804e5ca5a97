#include "enclosure/enclosure.h"

#include "ambient/ambient.h"
#include "blocks/dda.h"

#include "shared/strengths.h"

#define PROBE_LENGTH 16.0f  /* blocks */
#define ORIGIN_SPACING 3.0f /* blocks between the positions along a beam */
#define SKY_LEVELS 15.0f    /* sky light loses one for each block that it spreads */

/* Between these peaks of the open sky's ambient, a lamp's haze outdoors falls to that fraction. */
#define DUSK_AMBIENT 0.35f
#define DAY_AMBIENT 0.75f
#define DAY_CONTRAST 0.05f

/* Frames between probes, while blocks nearby keep changing, and while some are not known. */
enum { REPROBE_PERIOD = 8, RETRY_PERIOD = 4 };

enum { UPWARD_PROBES = 5 /* the first of those below */ };

/* No probe points down, since even a field has a floor. None runs along an edge of the grid. */
static const vec3s probe_directions[] = {
    {{0.02f, 1.00f, 0.03f}},   {{0.66f, 0.73f, 0.18f}},   {{-0.18f, 0.73f, 0.66f}},
    {{-0.66f, 0.73f, -0.18f}}, {{0.18f, 0.73f, -0.66f}},  {{0.99f, 0.12f, 0.02f}},
    {{0.68f, 0.12f, 0.72f}},   {{-0.02f, 0.12f, 0.99f}},  {{-0.72f, 0.12f, 0.68f}},
    {{-0.99f, 0.12f, -0.02f}}, {{-0.68f, 0.12f, -0.72f}}, {{0.02f, 0.12f, -0.99f}},
    {{0.72f, 0.12f, -0.68f}}};

/* The probes of one light, while they are being cast. */
typedef struct EnclosureProbes {
    const Enclosure *enclosure;
    ReadPriority priority;
    bool wants_sky;
    bool is_complete;
    bool needs_roof;
} EnclosureProbes;

bool af_enclosure_init(Enclosure *enclosure, BlockCache *cache, Skyline *skyline,
                       uint32_t point_slots) {
    *enclosure = (Enclosure){.cache = cache, .skyline = skyline};
    return AF_RESERVE(cache->host, enclosure->points, point_slots);
}

void af_enclosure_free(Enclosure *enclosure, Host *host) {
    af_release(host, enclosure->points);
}

/* Raises *sky to `level` if the block is under the open sky. */
static void sample_sky(EnclosureProbes *probes, AfCoord block, float level, float *sky) {
    if (!probes->wants_sky || level <= *sky) {
        return;
    }
    int32_t height = 0;
    if (!af_skyline_height(probes->enclosure->skyline, block.x, block.z, probes->priority,
                           &height)) {
        probes->is_complete = false;
    } else if (block.y >= height) {
        *sky = level;
    }
}

/* Returns whether the probe was stopped. */
static bool cast_probe(EnclosureProbes *probes, AfPosition from, vec3s direction, float *sky) {
    Dda ray = af_dda_start(probes->enclosure->cache, probes->priority, from,
                           glms_vec3_scale(direction, PROBE_LENGTH));
    for (int steps = 1; af_dda_step(&ray); steps++) {
        if (!ray.section || ray.section->status != SECTION_LOADED) {
            probes->is_complete = probes->is_complete && ray.section != NULL;
            return false;
        }
        if (af_dda_traits(&ray) & TRAIT_OPAQUE) {
            return true;
        }
        sample_sky(probes, ray.block, 1.0f - (float)steps / SKY_LEVELS, sky);
        if (af_dda_traits(&ray) != 0) {
            return true;
        }
    }
    return false;
}

static Surroundings probe_from(EnclosureProbes *probes, AfCoord block) {
    const AfPosition center = af_moved(af_corner_of(block), glms_vec3_broadcast(0.5f));
    const size_t probe_count = AF_COUNT_OF(probe_directions);
    Surroundings found = {0};
    sample_sky(probes, block, 1.0f, &found.sky);
    uint32_t stopped = 0;
    uint32_t stopped_above = 0;
    for (size_t i = 0; i < probe_count; i++) {
        stopped += cast_probe(probes, center, probe_directions[i], &found.sky) ? 1 : 0;
        stopped_above = i < UPWARD_PROBES ? stopped : stopped_above;
    }
    found.enclosure = (float)stopped / (float)probe_count;
    if (probes->needs_roof) { /* one probe may find a skylight */
        found.enclosure = fminf(found.enclosure, (float)stopped_above / (UPWARD_PROBES - 1));
    }
    if (!probes->is_complete) {
        found.sky = fmaxf(found.sky, 1.0f - found.enclosure);
    }
    return found;
}

float af_enclosure_contrast(const Light *light, const AfView *view) {
    const float open_sky = glms_vec3_max(af_ambient_of_sky(view, 1.0f));
    const float daylight = glm_smoothstep(DUSK_AMBIENT, DAY_AMBIENT, open_sky);
    return glm_lerp(1.0f, DAY_CONTRAST, daylight * (1.0f - af_enclosure_indoors(light)));
}

float af_enclosure_density(const Light *light, const AfView *view) {
    return glm_lerp(OPEN_DENSITY, ENCLOSED_DENSITY, light->surroundings.enclosure) *
           af_enclosure_contrast(light, view);
}

float af_enclosure_at(const Enclosure *enclosure, AfPosition position) {
    EnclosureProbes probes = {enclosure, READ_AT_ONCE, false, true, false};
    return probe_from(&probes, af_block_of(position)).enclosure;
}

static void probe_origins(const Enclosure *enclosure, ProbeCache *cached, const AfCoord *origins,
                          size_t count, EnclosureNeeds needs) {
    EnclosureProbes probes = {enclosure, READ_WANTED, needs.sky, true, needs.roof};
    cached->found = (Surroundings){0};
    for (size_t i = 0; i < count; i++) {
        const Surroundings found = probe_from(&probes, origins[i]);
        cached->found.enclosure += found.enclosure / (float)count;
        cached->found.sky += found.sky / (float)count;
    }
    cached->is_complete = probes.is_complete;
    cached->has_sky = needs.sky;
    cached->version = enclosure->cache->version;
}

/* A change anywhere in a column may have moved its skyline. */
static bool is_out_of_date(const BlockCache *cache, const ProbeCache *cached, const Light *light,
                           AfCoord origin) {
    if (!cached->is_complete) {
        return af_clock_is_scheduled(cache->clock, light->slot, RETRY_PERIOD);
    }
    const int32_t reach = (int32_t)(PROBE_LENGTH + ORIGIN_SPACING * (ENCLOSURE_ORIGINS - 1)) + 1;
    return af_clock_is_scheduled(cache->clock, light->slot, REPROBE_PERIOD) &&
           af_block_cache_columns_changed_since(
               cache, af_sections_of(af_bounds_around(origin, reach)), cached->version);
}

static void update(const Enclosure *enclosure, ProbeCache *cached, Light *light,
                   const AfCoord *origins, size_t count, EnclosureNeeds needs) {
    const Clock *clock = enclosure->cache->clock;
    const bool is_new = cached->generation != light->generation;
    if (!is_new && cached->eased_frame == clock->frame) {
        return;
    }
    const uint64_t hash = af_hash_bytes(origins, count * sizeof *origins);
    if (is_new || clock->settling || hash != cached->origins || needs.sky != cached->has_sky ||
        is_out_of_date(enclosure->cache, cached, light, origins[0])) {
        probe_origins(enclosure, cached, origins, count, needs);
    }
    /* Exponential in time, so the frame rate does not matter. A light that has been off screen
     * has nothing to ease from. */
    const bool jumps = is_new || clock->settling || cached->eased_frame + 1 != clock->frame;
    const float step = jumps ? 1.0f : 1.0f - expf(-clock->elapsed / needs.easing_seconds);
    Surroundings *eased = &light->surroundings;
    eased->enclosure = glm_lerp(eased->enclosure, cached->found.enclosure, step);
    eased->sky = glm_lerp(eased->sky, cached->found.sky, step);
    cached->generation = light->generation;
    cached->origins = hash;
    cached->eased_frame = clock->frame;
}

/* The lamp's block, and those further along the axis that no opaque block cuts off. */
static size_t origins_along(BlockCache *cache, const AfBeam *beam,
                            AfCoord origins[ENCLOSURE_ORIGINS]) {
    const vec3s along =
        glms_vec3_scale(af_vec3(beam->direction), ORIGIN_SPACING * (ENCLOSURE_ORIGINS - 1));
    Dda ray = af_dda_start(cache, READ_WANTED, beam->position, along);
    bool is_stopped = false;
    while (!is_stopped && af_dda_step(&ray)) {
        is_stopped = (af_dda_traits(&ray) & TRAIT_OPAQUE) != 0;
    }
    size_t count = 0;
    for (float t = 0.0f;
         count == 0 || (count < ENCLOSURE_ORIGINS && (!is_stopped || t < ray.entered));
         t = (float)count / (ENCLOSURE_ORIGINS - 1)) {
        origins[count++] = af_block_of(af_moved(beam->position, glms_vec3_scale(along, t)));
    }
    return count;
}

static EnclosureNeeds needs_of(EnclosureNeeds needs, const AfAmbient *ambient) {
    needs.sky = needs.sky && ambient->kind == AF_AMBIENT_ESTIMATED;
    return needs;
}

void af_enclosure_update(Enclosure *enclosure, Lights *lights, EnclosureNeeds needs) {
    for (uint32_t i = 0; i < lights->visible.beam_count; i++) {
        Beam *beam = lights->visible.beams[i];
        const EnclosureNeeds own = needs_of(needs, &beam->desc->ambient);
        if (own.air || own.sky) {
            AfCoord origins[ENCLOSURE_ORIGINS];
            const size_t count = origins_along(enclosure->cache, beam->desc, origins);
            update(enclosure, &enclosure->beams[beam->light.slot], &beam->light, origins, count,
                   own);
        }
    }
    for (uint32_t i = 0; i < lights->visible.point_count; i++) {
        Point *point = lights->visible.points[i];
        const EnclosureNeeds own = needs_of(needs, &point->desc->ambient);
        if (own.air || own.sky) {
            update(enclosure, &enclosure->points[point->light.slot], &point->light, &point->block,
                   1, own);
        }
    }
}

void af_enclosure_update_eye(const Enclosure *enclosure, ProbeCache *cached, Light *light,
                             AfCoord eye, EnclosureNeeds needs) {
    update(enclosure, cached, light, &eye, 1, needs);
}

float af_enclosure_eye_sky(Enclosure *enclosure, uint32_t view_number, AfCoord eye,
                           EnclosureNeeds needs) {
    EyeProbes *own = &enclosure->eyes[view_number % MAX_ACTIVE_CAMERAS];
    own->light.generation = 1;
    af_enclosure_update_eye(enclosure, &own->cached, &own->light, eye, needs);
    return own->light.surroundings.sky;
}
