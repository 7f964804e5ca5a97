#include "bounce/virtual_lights.h"

#include "blocks/dda.h"
#include "frame/raycast.h"

#include "shared/strengths.h"

#include <cglm/struct.h>

#define ON_FACE 0.002f /* blocks */

/* Fractions of the whole flux, between which a virtual light fades in. Its light goes to the
 * others meanwhile. */
#define FAINTEST_FRACTION 0.01f
#define FULL_FRACTION 0.04f
#define SAME_PLANE 0.3f /* blocks */

/* A beam's bounce comes from one spot, so it needs more probes, or it would jump as each crosses
 * an edge. */
enum { POINT_PROBES = 256, BEAM_PROBES = 1024 };

typedef struct ProbeHit {
    vec3s position; /* from the lamp */
    vec3s flux;
    AfFace face;
} ProbeHit;

typedef struct HitMoments {
    vec3s flux;
    float weight;
    vec3s positions, squares; /* weighted, from the lamp */
} HitMoments;

typedef struct BounceProbes {
    BlockCache *cache;
    AfPosition lamp;
    float range;
    bool is_point;
    uint32_t count;
    ProbeHit hits[BEAM_PROBES];
} BounceProbes;

/* Returns the face of a box that the hit lies on, or else the face by which the block was
 * entered. */
static AfFace face_at(const RayHit *ray_hit, AfPosition lamp, vec3s hit_offset) {
    const vec3s within = glms_vec3_add(af_relative(lamp, ray_hit->block), hit_offset);
    for (uint32_t i = 0; ray_hit->type->boxes && i < ray_hit->type->part_count; i++) {
        const AfBox *box = &ray_hit->type->boxes[i];
        for (uint32_t axis = 0; axis < 3; axis++) {
            const bool rises = hit_offset.raw[axis] > 0.0f;
            if (fabsf(af_vec3(rises ? box->min : box->max).raw[axis] - within.raw[axis]) <
                ON_FACE) {
                return (AfFace)(2 * axis + (rises ? 0 : 1));
            }
        }
    }
    return ray_hit->face;
}

/* `light` is what the lamp sends this way, times the probe's solid angle. */
static void probe(BounceProbes *probes, vec3s direction, vec3s light) {
    const vec3s along = glms_vec3_scale(direction, probes->range);
    const RayHit ray_hit =
        af_raycast(probes->cache, READ_NEVER, probes->lamp, along, probes->is_point);
    if (!ray_hit.type) {
        return;
    }
    const vec3s hit_offset = glms_vec3_scale(along, ray_hit.reached);
    const AfColor face = af_block_face_color(probes->cache->types, ray_hit.id, ray_hit.face);
    const vec3s color = af_linear(glms_vec3_mul(af_color(face), ray_hit.tint));
    const vec3s flux = glms_vec3_scale(glms_vec3_mul(light, color),
                                       SURFACE_FALLOFF(ray_hit.reached * ray_hit.reached) *
                                           glms_vec3_norm2(hit_offset));
    probes->hits[probes->count++] =
        (ProbeHit){hit_offset, flux, face_at(&ray_hit, probes->lamp, hit_offset)};
}

static void add_hit(HitMoments *sum, const ProbeHit *hit) {
    const float weight = glms_vec3_hadd(hit->flux);
    sum->flux = glms_vec3_add(sum->flux, hit->flux);
    sum->weight += weight;
    sum->positions = glms_vec3_muladds(hit->position, weight, sum->positions);
    sum->squares =
        glms_vec3_muladds(glms_vec3_mul(hit->position, hit->position), weight, sum->squares);
}

/* Hits on faces that look the same way are split in two at their mean plane. Returns the weight
 * of all hits. */
static float group_hits(const BounceProbes *probes, HitMoments sums[VIRTUAL_LIGHTS]) {
    const ProbeHit *end = probes->hits + probes->count;
    HitMoments by_face[AF_FACE_COUNT] = {0};
    for (const ProbeHit *hit = probes->hits; hit < end; hit++) {
        add_hit(&by_face[hit->face], hit);
    }
    float total = 0.0f;
    for (const ProbeHit *hit = probes->hits; hit < end; hit++) {
        const HitMoments *all = &by_face[hit->face];
        const uint32_t axis = hit->face / 2;
        const bool is_nearer = (fabsf(hit->position.raw[axis]) + SAME_PLANE) * all->weight <
                               fabsf(all->positions.raw[axis]);
        add_hit(&sums[2 * hit->face + is_nearer], hit);
        total += glms_vec3_hadd(hit->flux);
    }
    return total;
}

/* The last open block on the way, as far as light gets. False if there is none. */
static bool find_source(const BounceProbes *probes, vec3s along, AfCoord *source) {
    const RayHit ray_hit =
        af_raycast(probes->cache, READ_NEVER, probes->lamp, along, probes->is_point);
    Dda ray = af_dda_start(probes->cache, READ_NEVER, probes->lamp, along);
    bool is_found = false;
    do {
        if (ray.section && !af_rows_hold(ray.section->closing, ray.index)) {
            *source = ray.block;
            is_found = true;
        }
    } while (af_dda_step(&ray) && ray.entered < ray_hit.reached);
    return is_found;
}

static void fit_virtual_lights(const BounceProbes *probes,
                               VirtualLight virtual_lights[VIRTUAL_LIGHTS]) {
    HitMoments sums[VIRTUAL_LIGHTS] = {0};
    const float total = group_hits(probes, sums) + FLT_EPSILON;
    float fades[VIRTUAL_LIGHTS];
    float kept = FLT_EPSILON;
    for (size_t i = 0; i < VIRTUAL_LIGHTS; i++) {
        fades[i] = glm_smoothstep(FAINTEST_FRACTION, FULL_FRACTION, sums[i].weight / total);
        kept += fades[i] * sums[i].weight;
    }
    for (size_t i = 0; i < VIRTUAL_LIGHTS; i++) {
        const HitMoments *sum = &sums[i];
        const AfFace face = (AfFace)(i / 2);
        VirtualLight *virtual_light = &virtual_lights[i];
        *virtual_light = (VirtualLight){.face = face};
        if (fades[i] == 0.0f) {
            continue;
        }
        const vec3s mean = glms_vec3_divs(sum->positions, sum->weight);
        const vec3s variance =
            glms_vec3_sub(glms_vec3_divs(sum->squares, sum->weight), glms_vec3_mul(mean, mean));
        const vec3s before = glms_vec3_muladds(af_coord_to_vec3(af_face_step(face)), 0.6f, mean);
        if (find_source(probes, before, &virtual_light->source)) {
            virtual_light->flux = glms_vec3_scale(sum->flux, fades[i] * total / kept);
            virtual_light->center = af_moved(probes->lamp, mean);
            virtual_light->spread = glms_vec3_sqrt(glms_vec3_maxv(variance, glms_vec3_zero()));
        }
    }
}

/* Probes lie on a spiral that covers the cap around the third axis evenly, down to this cosine. */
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

void af_virtual_lights_of_point(BlockCache *cache, const Point *point,
                                VirtualLight virtual_lights[VIRTUAL_LIGHTS]) {
    BounceProbes probes = {cache, point->desc->position, point->desc->range,
                           .is_point = !af_lamp_is_line(point->lamp)};
    Spiral spiral = {
        {.col = {GLMS_ZUP, GLMS_XUP, GLMS_YUP}}, -1.0f, POINT_PROBES, 0, {{1.0f, 0.0f}}};
    const vec3s light = glms_vec3_broadcast(POINT_GAIN * spiral_solid_angle(&spiral));
    while (spiral.index < spiral.count) {
        probe(&probes, spiral_next(&spiral), light);
    }
    fit_virtual_lights(&probes, virtual_lights);
}

void af_virtual_lights_of_beam(BlockCache *cache, const Cookies *cookies, const Beam *beam,
                               VirtualLight virtual_lights[VIRTUAL_LIGHTS]) {
    const AfBeam *desc = beam->desc;
    const Cone *cone = &beam->cone;
    BounceProbes probes = {cache, af_moved(desc->position, af_vec3(desc->lamps[0])), desc->range,
                           .is_point = false};
    Spiral spiral = {{.col = {cone->right, cone->up, cone->forward}},
                     cosf(glm_rad(desc->outer_angle)),
                     BEAM_PROBES,
                     0,
                     {{1.0f, 0.0f}}};
    const float gain = BEAM_GAIN * spiral_solid_angle(&spiral);
    while (spiral.index < spiral.count) {
        const vec3s direction = spiral_next(&spiral);
        const vec3s cookie = af_linear(af_cookies_color(cookies, desc, cone, direction));
        probe(&probes, direction, glms_vec3_scale(cookie, gain * af_cone_light(desc, direction)));
    }
    fit_virtual_lights(&probes, virtual_lights);
}
