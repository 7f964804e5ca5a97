#include "bounce/instances.h"

#include "ambient/ambient.h"

#define BAKED_FRACTION 0.25f /* a game's own torch light has gone around corners already */

/* A virtual light lights only what is in front of it. */
static Bounds lit_by(const BounceSource *source, size_t index) {
    const AfFace face = source->virtual_lights[index].face;
    Bounds lit = af_bounds_grown(source->visibilities[index].lit, 1);
    const AfCoord at = af_block_of(source->virtual_lights[index].center);
    int32_t *ends[AF_FACE_COUNT] = {&lit.max.x, &lit.min.x, &lit.max.y,
                                    &lit.min.y, &lit.max.z, &lit.min.z};
    const int32_t planes[3] = {at.x, at.y, at.z};
    *ends[face] = face % 2 == 0 ? af_min(*ends[face], planes[face / 2])
                                : af_max(*ends[face], planes[face / 2]);
    return lit;
}

/* The depth test skips surfaces beyond this depth. It allows one block more, since a surface may
 * be lit as the block in front of it is. */
static float depth_behind(const Camera *camera, vec3s center, Bounds lit) {
    const vec4s near_plane = camera->planes[CAMERA_NEAR_PLANE];
    const Bounds blocks = af_bounds_grown(lit, 1);
    const AfCoord corner = {near_plane.x > 0.0f ? blocks.max.x + 1 : blocks.min.x,
                            near_plane.y > 0.0f ? blocks.max.y + 1 : blocks.min.y,
                            near_plane.z > 0.0f ? blocks.max.z + 1 : blocks.min.z};
    const float by_blocks =
        af_plane_height(near_plane, af_coord_to_vec3(af_coord_sub(corner, camera->block)));
    const float by_range = af_plane_height(near_plane, center) + AF_BOUNCE_RANGE;
    return glm_clamp_zo(fminf(by_blocks, by_range) / AIR_DEPTH);
}

static Quad quad_of(const BounceSource *source, size_t index, Bounds lit, vec3s light,
                    uint32_t ambient, const Camera *camera) {
    const AfCoord camera_block = camera->block;
    const VirtualLight *virtual_light = &source->virtual_lights[index];
    const vec3s center = af_relative(virtual_light->center, camera_block);
    const AfCoord to_source =
        af_coord_sub(af_coord_sub(virtual_light->source, camera_block), af_floor(center));
    const vec3s spread = glms_vec3_divs(virtual_light->spread, BOUNCE_RADIUS);
    const uint32_t offset = (uint32_t)(to_source.x + VIRTUAL_SOURCE_BIAS) |
                            (uint32_t)(to_source.y + VIRTUAL_SOURCE_BIAS) << 10U |
                            (uint32_t)(to_source.z + VIRTUAL_SOURCE_BIAS) << 20U;
    Quad quad = {
        .words = {[VIRTUAL_SPREAD] = af_pack_color(spread),
                  [VIRTUAL_VISIBILITY] = af_record_address(source->visibilities[index].span),
                  [VIRTUAL_FACE] =
                      (uint32_t)virtual_light->face | (source->beam ? VIRTUAL_IS_OF_BEAM : 0U),
                  [VIRTUAL_AMBIENT] = ambient,
                  [VIRTUAL_SOURCE] = offset}};
    af_put_vec3(quad.words, VIRTUAL_CENTER, center);
    af_put_vec3(quad.words, VIRTUAL_FLUX, glms_vec3_mul(virtual_light->flux, light));
    af_put_float(quad.words, QUAD_DEPTH, depth_behind(camera, center, lit));
    return quad;
}

static void add_virtual_lights(Quads *quads, const BounceSource *source, float scale,
                               const ViewContext *context, TileClassifier *classifier) {
    const Beam *beam = source->beam;
    const Point *point = source->point;
    const Light *light = af_bounce_source_light(source);
    const vec3s color = af_linear(af_color(beam ? beam->desc->color : point->desc->color));
    const vec3s ambient = af_ambient_of(context->cache, context->view, light,
                                        beam ? beam->desc->position : point->desc->position,
                                        beam ? &beam->desc->ambient : &point->desc->ambient);
    scale *= light->strength * (point && point->desc->baked ? BAKED_FRACTION : 1.0f);
    for (size_t index = 0; index < VIRTUAL_LIGHTS; index++) {
        if (!af_bounce_source_is_visible(source, index, context->camera)) {
            continue;
        }
        const Bounds lit = lit_by(source, index);
        const ScreenTileRect tiles = af_tile_grid_light_rect(
            &classifier->grid, source->virtual_lights[index].center, AF_BOUNCE_RANGE, lit);
        if (!af_tiles_empty(tiles)) {
            Quad quad = quad_of(source, index, lit, glms_vec3_scale(color, scale),
                                af_pack_color(ambient), context->camera);
            quad.rect = af_tile_grid_clip_of(&classifier->grid, tiles);
            af_quads_add(quads, classifier->host, quad);
            af_tile_classifier_add_sphere(classifier, tiles, source->virtual_lights[index].center,
                                          AF_BOUNCE_RANGE, 0);
        }
    }
}

void af_bounce_instances(BouncePlan *bounce, const ViewContext *context,
                         TileClassifier *classifier) {
    bounce->quads.count = 0;
    for (uint32_t slot = 0; slot < bounce->slots.end; slot++) {
        if (bounce->sources[slot].generation != 0) {
            const float scale =
                context->settings->bounce.strength * bounce->slots.entries[slot].fade;
            add_virtual_lights(&bounce->quads, &bounce->sources[slot], scale, context, classifier);
        }
    }
}
