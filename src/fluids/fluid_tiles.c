#include "fluids/fluid_tiles.h"

#define SPILL_DISTANCE 32.0f /* blocks beyond a waterfall that the sun is filtered for */

ScreenTileRect af_tiles_of_blocks(const TileGrid *grid, Bounds blocks) {
    const vec3s half_size = glms_vec3_scale(af_coord_to_vec3(af_bounds_size(blocks)), 0.5f);
    const AfPosition center = af_moved(af_corner_of(blocks.min), half_size);
    const float radius = glms_vec3_norm(half_size) + 1.0f;
    return af_camera_sees_sphere(grid->camera, af_relative(center, grid->camera->block), radius)
               ? af_tile_grid_light_rect(grid, center, radius, blocks)
               : (ScreenTileRect){0};
}

static void add_sections(TileMask *tiles, const TileGrid *grid, const FluidMap *map,
                         const AfSun *sun) {
    const AfCoord shift = af_floor(glms_vec3_scale(af_vec3(sun->direction), -SPILL_DISTANCE));
    for (uint32_t i = 0; i < map->held_count; i++) {
        const FluidSection *section = af_fluid_map_section(map, map->held[i]);
        Bounds blocks = section->blocks;
        if (section->spills && sun->directness > 0.0f) {
            const Bounds shaded = {af_coord_add(blocks.min, shift),
                                   af_coord_add(blocks.max, shift)};
            blocks = af_bounds_union(blocks, af_bounds_grown(shaded, 1));
        }
        af_tile_mask_add(tiles, af_tiles_of_blocks(grid, blocks));
    }
}

/* Light gets from fluid to a dry surface only from a lamp below the fluid's top, or where it
 * spills. `cone` may be NULL. */
static bool shines_out_of_fluid(const FluidMap *map, Bounds reach, double lowest_lamp,
                                const Cone *cone) {
    const Bounds sections = af_bounds_overlap(af_sections_of(reach), map->window);
    AF_EACH_IN(at, sections) {
        const FluidSection *section = af_fluid_map_section(map, at);
        if (section && (section->spills || lowest_lamp < section->blocks.max.y + 1) &&
            !af_bounds_empty(af_bounds_overlap(section->blocks, reach)) &&
            (!cone || af_cone_touches(cone, af_section_center(at), 0.5f * AF_SECTION_SIDE))) {
            return true;
        }
    }
    return false;
}

static void add_lamps(TileMask *tiles, const TileClassifier *classifier, const FluidMap *map,
                      const VisibleLights *visible) {
    for (uint32_t i = 0; i < visible->point_count; i++) {
        const Point *point = visible->points[i];
        if (shines_out_of_fluid(map, af_bounds_around(point->block, point->radius),
                                point->desc->position.y - point->extent, NULL)) {
            af_tile_mask_add(tiles, classifier->points[i]);
        }
    }
    for (uint32_t i = 0; i < visible->beam_count; i++) {
        const Beam *beam = visible->beams[i];
        if (shines_out_of_fluid(map, af_cone_bounds(&beam->cone, 0.0f), beam->desc->position.y,
                                &beam->cone)) {
            for (int32_t row = 0; row < classifier->grid.rows; row++) {
                tiles->rows[row] |= classifier->beams[beam->light.slot].rows[row];
            }
        }
    }
}

static bool is_near_fluid(const FluidMap *map, AfCoord block) {
    for (uint32_t i = 0; i < map->held_count; i++) {
        if (af_bounds_hold(af_bounds_grown(af_fluid_map_section(map, map->held[i])->blocks, 1),
                           block)) {
            return true;
        }
    }
    return false;
}

void af_fluid_tiles_classify(TileClassifier *classifier, const FluidMap *map,
                             const ViewContext *context) {
    classifier->is_eye_near_fluid = is_near_fluid(map, context->camera->block);
    if (map->held_count == 0) {
        return;
    }
    TileMask tiles = {0};
    add_sections(&tiles, &classifier->grid, map, &context->frame->sun);
    add_lamps(&tiles, classifier, map, &context->lights->visible);
    for (int32_t row = 0; row < classifier->grid.rows; row++) {
        tiles.rows[row] &= classifier->any.rows[row];
    }
    af_tile_classifier_add_mask(classifier, &tiles, FEATURE_FLUIDS);
}
