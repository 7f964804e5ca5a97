#include "bounce/virtual_lights.h"

#include "blocks/dda.h"
#include "frame/raycast.h"

#include "shared/strengths.h"

#define ON_FACE 0.002f /* blocks */

/* Shares of the whole flux, between which a patch fades in. Its light goes to the
 * others meanwhile. */
#define FAINTEST_SHARE 0.01f
#define FULL_SHARE 0.04f
#define SAME_PLANE 0.3f /* blocks */

/* A beam's bounce comes from one spot, so it shows each probe that crosses the edge of a thing. */
enum { POINT_PROBES = 256, BEAM_PROBES = 1024 };

typedef struct Landing {
    vec3s place; /* from the lamp */
    vec3s flux;
    AfFace face;
} Landing;

typedef struct Sum {
    vec3s flux;
    float weight;
    vec3s places, squares; /* weighted, from the lamp */
} Sum;

typedef struct Probing {
    BlockCache *cache;
    AfPosition lamp;
    float range;
    bool is_point;
    uint32_t count;
    Landing landings[BEAM_PROBES];
} Probing;

/* The face of a box that the place lies on; or for want of one, that by which the block was
 * entered. */
static AfFace face_at(const Sight *sight, AfPosition lamp, vec3s hit) {
    const vec3s within = glms_vec3_add(af_relative(lamp, sight->block), hit);
    for (uint32_t i = 0; sight->type->boxes && i < sight->type->part_count; i++) {
        const AfBox *box = &sight->type->boxes[i];
        for (uint32_t axis = 0; axis < 3; axis++) {
            const bool rises = hit.raw[axis] > 0.0f;
            if (fabsf(af_vec3(rises ? box->min : box->max).raw[axis] - within.raw[axis]) <
                ON_FACE) {
                return (AfFace)(2 * axis + (rises ? 0 : 1));
            }
        }
    }
    return sight->face;
}

/* `light` is what the lamp sends this way, times the probe's solid angle. */
static void probe(Probing *probing, vec3s direction, vec3s light) {
    const vec3s along = glms_vec3_scale(direction, probing->range);
    const Sight sight =
        af_sight_trace(probing->cache, READ_NEVER, probing->lamp, along, probing->is_point);
    if (!sight.type) {
        return;
    }
    const vec3s hit = glms_vec3_scale(along, sight.reached);
    const vec3s color = af_linear(glms_vec3_mul(af_color(sight.type->color), sight.tint));
    const vec3s flux =
        glms_vec3_scale(glms_vec3_mul(light, color),
                        SURFACE_FALLOFF(sight.reached * sight.reached) * glms_vec3_norm2(hit));
    probing->landings[probing->count++] = (Landing){hit, flux, face_at(&sight, probing->lamp, hit)};
}

static void add_landing(Sum *sum, const Landing *landing) {
    const float weight = glms_vec3_hadd(landing->flux);
    sum->flux = glms_vec3_add(sum->flux, landing->flux);
    sum->weight += weight;
    sum->places = glms_vec3_muladds(landing->place, weight, sum->places);
    sum->squares =
        glms_vec3_muladds(glms_vec3_mul(landing->place, landing->place), weight, sum->squares);
}

/* Faces that look one way are parted at their mean plane. Returns the weight of all. */
static float sort_landings(const Probing *probing, Sum sums[PATCHES]) {
    const Landing *end = probing->landings + probing->count;
    Sum by_face[AF_FACE_COUNT] = {0};
    for (const Landing *landing = probing->landings; landing < end; landing++) {
        add_landing(&by_face[landing->face], landing);
    }
    float total = 0.0f;
    for (const Landing *landing = probing->landings; landing < end; landing++) {
        const Sum *all = &by_face[landing->face];
        const uint32_t axis = landing->face / 2;
        const bool is_nearer = (fabsf(landing->place.raw[axis]) + SAME_PLANE) * all->weight <
                               fabsf(all->places.raw[axis]);
        add_landing(&sums[2 * landing->face + is_nearer], landing);
        total += glms_vec3_hadd(landing->flux);
    }
    return total;
}

/* The last open block on the way, as far as light gets. False if there is none. */
static bool find_source(const Probing *probing, vec3s along, AfCoord *source) {
    const Sight sight =
        af_sight_trace(probing->cache, READ_NEVER, probing->lamp, along, probing->is_point);
    Ray ray = af_ray_start(probing->cache, READ_NEVER, probing->lamp, along);
    bool is_found = false;
    do {
        if (ray.section && !af_rows_hold(ray.section->closing, ray.index)) {
            *source = ray.block;
            is_found = true;
        }
    } while (af_ray_step(&ray) && ray.entered < sight.reached);
    return is_found;
}

static void sum_up(const Probing *probing, Patch patches[PATCHES]) {
    Sum sums[PATCHES] = {0};
    const float total = sort_landings(probing, sums) + FLT_EPSILON;
    float presences[PATCHES];
    float kept = FLT_EPSILON;
    for (size_t i = 0; i < PATCHES; i++) {
        presences[i] = glm_smoothstep(FAINTEST_SHARE, FULL_SHARE, sums[i].weight / total);
        kept += presences[i] * sums[i].weight;
    }
    for (size_t i = 0; i < PATCHES; i++) {
        const Sum *sum = &sums[i];
        const AfFace face = (AfFace)(i / 2);
        Patch *patch = &patches[i];
        *patch = (Patch){.face = face};
        if (presences[i] == 0.0f) {
            continue;
        }
        const vec3s mean = glms_vec3_divs(sum->places, sum->weight);
        const vec3s variance =
            glms_vec3_sub(glms_vec3_divs(sum->squares, sum->weight), glms_vec3_mul(mean, mean));
        const vec3s before = glms_vec3_muladds(af_coord_to_vec3(af_face_step(face)), 0.6f, mean);
        if (find_source(probing, before, &patch->source)) {
            patch->flux = glms_vec3_scale(sum->flux, presences[i] * total / kept);
            patch->center = af_moved(probing->lamp, mean);
            patch->spread = glms_vec3_sqrt(glms_vec3_maxv(variance, glms_vec3_zero()));
        }
    }
}

/* Probes lie on a spiral that covers the cap round the third axis evenly, down to this cosine. */
typedef struct Spiral {
    mat3s axes;
    float cosine;
    int32_t count, index;
    vec2s heading;
} Spiral;

static float spiral_solid_angle(const Spiral *spiral) {
    return 2.0f * GLM_PIf * (1.0f - spiral->cosine) / (float)spiral->count;
}

static vec3s spiral_next(Spiral *spiral) {
    const float height =
        1.0f - (1.0f - spiral->cosine) * ((float)spiral->index++ + 0.5f) / (float)spiral->count;
    const float out = sqrtf(1.0f - height * height);
    spiral->heading = glms_vec2_rotate(spiral->heading, GOLDEN_ANGLE);
    return glms_mat3_mulv(spiral->axes,
                          (vec3s){{out * spiral->heading.x, out * spiral->heading.y, height}});
}

void af_patches_of_point(BlockCache *cache, const Point *point, Patch patches[PATCHES]) {
    Probing probing = {cache, point->given->position, point->given->range,
                       .is_point = !af_lamp_is_line(point->lamp)};
    Spiral spiral = {
        {.col = {GLMS_ZUP, GLMS_XUP, GLMS_YUP}}, -1.0f, POINT_PROBES, 0, {{1.0f, 0.0f}}};
    const vec3s light = glms_vec3_broadcast(POINT_GAIN * spiral_solid_angle(&spiral));
    while (spiral.index < spiral.count) {
        probe(&probing, spiral_next(&spiral), light);
    }
    sum_up(&probing, patches);
}

void af_patches_of_beam(BlockCache *cache, const Cookies *cookies, const Beam *beam,
                        Patch patches[PATCHES]) {
    const AfBeam *given = beam->given;
    const Cone *cone = &beam->cone;
    Probing probing = {cache, af_moved(given->position, af_vec3(given->lamps[0])), given->range,
                       .is_point = false};
    Spiral spiral = {{.col = {cone->right, cone->up, cone->forward}},
                     cosf(glm_rad(given->outer_angle)),
                     BEAM_PROBES,
                     0,
                     {{1.0f, 0.0f}}};
    const float gain = BEAM_GAIN * spiral_solid_angle(&spiral);
    while (spiral.index < spiral.count) {
        const vec3s direction = spiral_next(&spiral);
        const vec3s cookie = af_linear(af_cookies_color(cookies, given, cone, direction));
        probe(&probing, direction, glms_vec3_scale(cookie, gain * af_cone_light(given, direction)));
    }
    sum_up(&probing, patches);
}
