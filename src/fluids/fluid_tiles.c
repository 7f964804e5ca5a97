#include "fluids/fluid_tiles.h"

#include <string.h>

#define SPILL_DISTANCE 32.0f /* blocks beyond a waterfall that the sun is filtered for */

static void add_sections(TileMask *tiles, TileClassifier *classifier, const FluidMap *map,
                         const AfSun *sun) {
    const AfCoord shift = af_floor(glms_vec3_scale(af_vec3(sun->direction), -SPILL_DISTANCE));
    for (uint32_t i = 0; i < map->held_count; i++) {
        const FluidSection *section = af_fluid_map_section(map, map->held[i]);
        const Bounds blocks = section->blocks;
        ScreenTileRect covered = af_tiles_of_blocks(&classifier->grid, blocks);
        af_tile_mask_add(&classifier->fluids.seen, covered);
        classifier->fluids.is_eye_near |=
            af_bounds_hold(af_bounds_grown(blocks, 1), classifier->grid.camera->block);
        if (section->spills && sun->directness > 0.0f) {
            const Bounds shaded = {af_coord_add(blocks.min, shift),
                                   af_coord_add(blocks.max, shift)};
            covered = af_tiles_of_blocks(&classifier->grid,
                                         af_bounds_union(blocks, af_bounds_grown(shaded, 1)));
        }
        af_tile_mask_add(tiles, covered);
    }
}

/* A lamp, as far as fluids care. */
typedef struct Source {
    AfPosition position;
    float extent, range; /* blocks from there that its light starts within, and that it gets to */
    Bounds reach;
    const Cone *cone; /* NULL for a point */
} Source;

/* The blocks round some fluid, and round all that lies behind it as seen from the lamp. */
static Bounds shadow_of(Bounds fluid, const Source *lamp) {
    const AfCoord block = af_block_of(lamp->position);
    const vec3s low =
        glms_vec3_subs(af_between(lamp->position, af_corner_of(fluid.min)), lamp->extent);
    const vec3s high =
        glms_vec3_adds(af_between(lamp->position, af_corner_of(fluid.max)), 1.0f + lamp->extent);
    const float gap = glms_vec3_norm(
        glms_vec3_maxv(glms_vec3_maxv(low, glms_vec3_negate(high)), glms_vec3_zero()));
    if (gap < 1.0f) {
        return lamp->reach;
    }
    const float scale = fmaxf(lamp->range / gap, 1.0f);
    const Bounds farthest = {af_coord_add(block, af_floor(glms_vec3_scale(low, scale))),
                             af_coord_add(block, af_floor(glms_vec3_scale(high, scale)))};
    return af_bounds_overlap(
        af_bounds_grown(af_bounds_union(fluid, farthest), 1 + (int32_t)ceilf(2.0f * lamp->extent)),
        lamp->reach);
}

/* Light gets from fluid to a dry place only from a lamp below the fluid's top, or where it spills.
 */
static ScreenTileRect shadows_of(const TileGrid *grid, const FluidMap *map, const Source *lamp) {
    const Bounds sections = af_bounds_overlap(af_sections_of(lamp->reach), map->window);
    Bounds shadows = af_no_bounds();
    AF_EACH_IN(at, sections) {
        const FluidSection *section = af_fluid_map_section(map, at);
        if (!section ||
            !(section->spills || lamp->position.y - lamp->extent < section->blocks.max.y + 1)) {
            continue;
        }
        const Bounds fluid = af_bounds_overlap(section->blocks, lamp->reach);
        if (!af_bounds_empty(fluid) &&
            (!lamp->cone ||
             af_cone_touches(lamp->cone, af_section_center(at), 0.5f * AF_SECTION_SIDE))) {
            shadows = af_bounds_union(shadows, shadow_of(fluid, lamp));
        }
    }
    return af_bounds_empty(shadows) ? (ScreenTileRect){0} : af_tiles_of_blocks(grid, shadows);
}

static Source source_of_beam(const Beam *beam) {
    float extent = 0.0f;
    for (uint32_t i = 0; i < beam->desc->lamp_count; i++) {
        extent = fmaxf(extent, glms_vec3_norm(af_vec3(beam->desc->lamps[i])));
    }
    return (Source){beam->desc->position, extent, beam->desc->range + extent,
                    af_cone_bounds(&beam->cone, 0.0f), &beam->cone};
}

static void add_lamps(TileMask *tiles, TileClassifier *classifier, const FluidMap *map,
                      const VisibleLights *visible) {
    for (uint32_t i = 0; i < visible->point_count; i++) {
        const Point *point = visible->points[i];
        const Source lamp = {point->desc->position, point->extent,
                             point->desc->range + point->extent,
                             af_bounds_around(point->block, point->radius), NULL};
        const ScreenTileRect shaded =
            af_tiles_overlap(shadows_of(&classifier->grid, map, &lamp), classifier->points[i]);
        classifier->fluids.points[i] = !af_tiles_empty(shaded);
        af_tile_mask_add(tiles, shaded);
    }
    for (uint32_t i = 0; i < visible->beam_count; i++) {
        const uint32_t slot = visible->beams[i]->light.slot;
        const Source lamp = source_of_beam(visible->beams[i]);
        const ScreenTileRect shaded = shadows_of(&classifier->grid, map, &lamp);
        for (int32_t row = shaded.bottom; !af_tiles_empty(shaded) && row < shaded.top; row++) {
            tiles->rows[row] |=
                classifier->beams[slot].rows[row] & af_tile_run(shaded.left, shaded.right);
            classifier->fluids.beam_slots |= (uint64_t)1 << slot;
        }
    }
}

void af_fluid_tiles_classify(TileClassifier *classifier, const FluidMap *map,
                             const ViewContext *context) {
    classifier->fluids = (FluidTiles){.points = classifier->fluids.points};
    memset(classifier->fluids.points, 0, context->lights->visible.point_count * sizeof(bool));
    if (map->held_count == 0) {
        return;
    }
    TileMask tiles = {0};
    add_sections(&tiles, classifier, map, &context->frame->sun);
    add_lamps(&tiles, classifier, map, &context->lights->visible);
    for (int32_t row = 0; row < classifier->grid.rows; row++) {
        tiles.rows[row] &= classifier->any.rows[row];
    }
    af_tile_classifier_add_mask(classifier, &tiles, FEATURE_FLUIDS);
}
