/* A quad's records: the patch's centre, and the depth where its light ends; its flux and its
 * spread; the address of its reach, its face, its ambient, and where its source is from its
 * centre's block. */
#include "bounce/instances.h"

#include "ambient/ambient.h"

#define BAKED_SHARE 0.5f /* a game's own torch light has gone round corners already */

/* Only what is before a patch can be lit by it. */
static Bounds lit_by(const Bouncer *bouncer, size_t index) {
    const AfFace face = bouncer->patches[index].face;
    Bounds lit = af_bounds_grown(bouncer->reaches[index].lit, 1);
    const AfCoord at = af_block_of(bouncer->patches[index].center);
    int32_t *ends[AF_FACE_COUNT] = {&lit.max.x, &lit.min.x, &lit.max.y,
                                    &lit.min.y, &lit.max.z, &lit.min.z};
    const int32_t planes[3] = {at.x, at.y, at.z};
    *ends[face] = face % 2 == 0 ? af_min(*ends[face], planes[face / 2])
                                : af_max(*ends[face], planes[face / 2]);
    return lit;
}

/* The depth test spares the surfaces that are farther. One may be lit as the block before it is. */
static float depth_behind(const Camera *camera, vec3s center, Bounds lit) {
    const vec4s near_plane = camera->planes[CAMERA_NEAR_PLANE];
    const Bounds blocks = af_bounds_grown(lit, 1);
    const AfCoord corner = {near_plane.x > 0.0f ? blocks.max.x + 1 : blocks.min.x,
                            near_plane.y > 0.0f ? blocks.max.y + 1 : blocks.min.y,
                            near_plane.z > 0.0f ? blocks.max.z + 1 : blocks.min.z};
    const float by_blocks =
        af_plane_height(near_plane, af_coord_to_vec3(af_coord_sub(corner, camera->anchor)));
    const float by_range = af_plane_height(near_plane, center) + AF_BOUNCE_RANGE;
    return glm_clamp_zo(fminf(by_blocks, by_range) / AIR_DEPTH);
}

static Quad quad_of(const Bouncer *bouncer, size_t index, Bounds lit, vec3s light, uint32_t ambient,
                    const Camera *camera) {
    const AfCoord anchor = camera->anchor;
    const Patch *patch = &bouncer->patches[index];
    const vec3s center = af_relative(patch->center, anchor);
    const AfCoord source = af_coord_sub(af_coord_sub(patch->source, anchor), af_floor(center));
    const vec3s spread = glms_vec3_divs(patch->spread, BOUNCE_RADIUS);
    const uint32_t offset = (uint32_t)(source.x + BOUNCE_SOURCE_BIAS) |
                            (uint32_t)(source.y + BOUNCE_SOURCE_BIAS) << 10U |
                            (uint32_t)(source.z + BOUNCE_SOURCE_BIAS) << 20U;
    const float depth = depth_behind(camera, center, lit);
    return (Quad){.records = {af_record(center, af_float_bits(depth)),
                              af_record(glms_vec3_mul(patch->flux, light), af_pack_color(spread)),
                              {af_record_address(bouncer->reaches[index].span), patch->face,
                               ambient, offset}}};
}

static void place_patches(Quads *quads, const Bouncer *bouncer, float scale,
                          const Sighting *sighting, Coverage *coverage) {
    const Beam *beam = bouncer->beam;
    const Point *point = bouncer->point;
    const Light *light = af_bouncer_light(bouncer);
    const vec3s color = af_linear(af_color(beam ? beam->given->color : point->given->color));
    const vec3s ambient = af_ambient_of(sighting->cache, sighting->view, light,
                                        beam ? beam->given->position : point->given->position,
                                        beam ? &beam->given->ambient : &point->given->ambient);
    scale *= light->strength * (point && point->given->baked ? BAKED_SHARE : 1.0f);
    for (size_t index = 0; index < PATCHES; index++) {
        if (!af_bouncer_is_in_sight(bouncer, index, sighting->camera)) {
            continue;
        }
        const Bounds lit = lit_by(bouncer, index);
        const TileRect tiles = af_screen_reach(&coverage->screen, bouncer->patches[index].center,
                                               AF_BOUNCE_RANGE, lit);
        if (!af_tiles_empty(tiles)) {
            Quad quad = quad_of(bouncer, index, lit, glms_vec3_scale(color, scale),
                                af_pack_color(ambient), sighting->camera);
            quad.rect = af_screen_clip_of(&coverage->screen, tiles);
            af_quads_add(quads, coverage->host, quad);
            af_coverage_add_sphere(coverage, tiles, bouncer->patches[index].center, AF_BOUNCE_RANGE,
                                   0);
        }
    }
}

void af_bounce_quads(Quads *of_beams, Quads *of_points, const Bounce *bounce,
                     const Sighting *sighting, Coverage *coverage) {
    of_beams->count = 0;
    of_points->count = 0;
    for (uint32_t seat = 0; seat < bounce->roster.end; seat++) {
        if (bounce->bouncers[seat].serial != 0) {
            const float scale =
                sighting->settings->bounce.strength * bounce->roster.seats[seat].fade;
            place_patches(bounce->bouncers[seat].beam ? of_beams : of_points,
                          &bounce->bouncers[seat], scale, sighting, coverage);
        }
    }
}
