#include "tiles/classify.h"

#include "tiles/cone_clip.h"

#include <string.h>

void af_tile_classifier_free(TileClassifier *classifier) {
    af_release(classifier->host, classifier->points);
    af_release(classifier->host, classifier->fluids.points);
}

void af_tile_classifier_begin(TileClassifier *classifier, TileGrid grid) {
    classifier->grid = grid;
    classifier->any = (TileMask){0};
    memset(classifier->needing, 0, sizeof classifier->needing);
    classifier->beam_slots = 0;
    classifier->depth_bounds = (DepthBounds){1.0f};
}

void af_tile_classifier_add(TileClassifier *classifier, ScreenTileRect tiles, Features needs) {
    af_tile_mask_add(&classifier->any, tiles);
    for (; needs != 0; needs &= needs - 1) {
        af_tile_mask_add(&classifier->needing[af_lowest_bit(needs)], tiles);
    }
}

void af_tile_classifier_add_mask(TileClassifier *classifier, const TileMask *tiles,
                                 Features needs) {
    for (int32_t row = 0; row < classifier->grid.rows; row++) {
        classifier->any.rows[row] |= tiles->rows[row];
        for (Features left = needs; left != 0; left &= left - 1) {
            classifier->needing[af_lowest_bit(left)].rows[row] |= tiles->rows[row];
        }
    }
}

void af_tile_classifier_add_sphere(TileClassifier *classifier, ScreenTileRect tiles,
                                   AfPosition center, float radius, Features needs) {
    const Camera *camera = classifier->grid.camera;
    if (!af_tiles_empty(tiles)) {
        af_tile_classifier_add(classifier, tiles, needs);
        af_depth_bounds_add_sphere(&classifier->depth_bounds, camera,
                                   af_relative(center, camera->block), radius);
    }
}

void af_tile_classifier_add_sun(TileClassifier *classifier, const SunCascades *sun) {
    const Camera *camera = classifier->grid.camera;
    af_tile_classifier_add(classifier, af_tile_grid_all(&classifier->grid), FEATURE_SUN);
    af_depth_bounds_add_sphere(&classifier->depth_bounds, camera,
                               glms_vec3_scale(glms_vec3(camera->eye), camera->eye.w),
                               sun->max_distance);
}

void af_tile_classifier_add_world_light(TileClassifier *classifier, const WorldLight *world) {
    const TileGrid *grid = &classifier->grid;
    const bool is_everywhere = world->needs.daylight_distance > 0.0f;
    if (is_everywhere) {
        af_tile_classifier_add(classifier, af_tile_grid_all(grid), FEATURE_WORLD_LIGHT);
    }
    for (uint32_t i = 0; i < world->lamplit.count; i++) {
        const AfCoord at = af_lit_section_at(&world->sections, world->lamplit.items[i])->at;
        const AfPosition center = af_section_center(at);
        if (!is_everywhere) {
            af_tile_classifier_add(
                classifier, af_tile_grid_light_rect(grid, center, SECTION_RADIUS, af_blocks_of(at)),
                FEATURE_WORLD_LIGHT);
        }
        af_depth_bounds_add_sphere(&classifier->depth_bounds, grid->camera,
                                   af_relative(center, grid->camera->block), SECTION_RADIUS);
    }
    classifier->has_lamplit_air = world->lamplit.count > 0;
}

void af_tile_classifier_add_beams(TileClassifier *classifier, const ViewContext *context,
                                  const BeamRecords *records) {
    const Lights *lights = context->lights;
    for (uint32_t i = 0; i < lights->visible.beam_count; i++) {
        const uint32_t slot = lights->visible.beams[i]->light.slot;
        ConvexHull hull;
        af_cone_clip(&hull, lights->visible.beams[i], context->camera, context->cache);
        af_tile_grid_hull(&classifier->grid, &hull, &classifier->beams[slot]);
        af_tile_classifier_add_mask(classifier, &classifier->beams[slot], records->features[slot]);
        af_depth_bounds_add_hull(&classifier->depth_bounds, context->camera, &hull);
        classifier->beam_slots |= (uint64_t)1 << slot;
    }
}

bool af_tile_classifier_add_points(TileClassifier *classifier, const Lights *lights,
                                   const Clusters *clusters, const PointRecords *records) {
    if (!AF_RESERVE(classifier->host, classifier->points, lights->visible.point_count + 1) ||
        !AF_RESERVE(classifier->host, classifier->fluids.points, lights->visible.point_count + 1)) {
        return false;
    }
    for (uint32_t i = 0; i < lights->visible.point_count; i++) {
        const Point *point = lights->visible.points[i];
        const float radius = point->desc->range + point->extent;
        classifier->points[i] =
            af_tile_grid_light_rect(&classifier->grid, point->desc->position, radius,
                                    clusters->volumes[point->light.slot].lit);
        af_tile_classifier_add_sphere(classifier, classifier->points[i], point->desc->position,
                                      radius, records->infos[point->light.slot].features);
    }
    return true;
}

Features af_tile_classifier_features(const TileClassifier *classifier) {
    Features features = 0;
    for (uint32_t bit = 0; bit < TILE_FEATURES; bit++) {
        features |= af_tiles_empty(af_tile_mask_bounds(&classifier->needing[bit])) ? 0U : 1U << bit;
    }
    return features;
}

ScreenTileRect af_tile_classifier_bounds(const TileClassifier *classifier, Feature feature) {
    return af_tile_mask_bounds(&classifier->needing[af_lowest_bit(feature)]);
}

ScreenTileRect af_tile_classifier_surroundings(const TileClassifier *classifier) {
    return af_tile_grid_grown(&classifier->grid, af_tile_mask_bounds(&classifier->any), 1);
}

/* Narrows a set to the tiles that have the same beams as its first, and returns those beams. */
static uint64_t keep_alike(const TileClassifier *classifier, TileMask *tiles, int32_t first_row) {
    const int32_t column = af_lowest_bit(tiles->rows[first_row]);
    uint64_t slots = 0;
    for (uint64_t left = classifier->beam_slots; left != 0; left &= left - 1) {
        const int32_t slot = af_lowest_bit(left);
        const TileMask *beam = &classifier->beams[slot];
        const uint64_t is_here = beam->rows[first_row] >> column & 1U;
        slots |= is_here << slot;
        for (int32_t row = first_row; row < classifier->grid.rows; row++) {
            tiles->rows[row] &= beam->rows[row] ^ (is_here - 1);
        }
    }
    return slots;
}

static uint64_t add_quads(const TileClassifier *classifier, TileMask *tiles, uint64_t slots,
                          Quads *quads) {
    uint64_t pixels = 0;
    for (ScreenTileRect rect; af_tile_mask_take(tiles, &rect);) {
        const AfRect covered = af_tile_grid_pixels_of(&classifier->grid, rect);
        pixels += (uint64_t)covered.width * (uint64_t)covered.height;
        af_quads_add(quads, classifier->host,
                     (Quad){af_tile_grid_clip_of(&classifier->grid, rect),
                            {[TILES_BEAMS_LOW] = (uint32_t)slots,
                             [TILES_BEAMS_HIGH] = (uint32_t)(slots >> 32U)}});
    }
    return pixels;
}

static TileMask served_by(const TileClassifier *classifier, Features features, TileMask tiles) {
    for (int32_t row = 0; row < classifier->grid.rows; row++) {
        for (uint32_t bit = 0; bit < TILE_FEATURES; bit++) {
            tiles.rows[row] &=
                features >> bit & 1U ? UINT64_MAX : ~classifier->needing[bit].rows[row];
        }
    }
    return tiles;
}

int32_t af_tile_classifier_count(const TileClassifier *classifier, Features features,
                                 const TileMask *left) {
    const TileMask tiles = served_by(classifier, features, *left);
    int32_t count = 0;
    for (int32_t row = 0; row < classifier->grid.rows; row++) {
        count += af_bit_count((uint32_t)tiles.rows[row]) +
                 af_bit_count((uint32_t)(tiles.rows[row] >> 32U));
    }
    return count;
}

uint64_t af_tile_classifier_take(const TileClassifier *classifier, Features features,
                                 TileMask *left, Quads *quads) {
    const int32_t rows = classifier->grid.rows;
    TileMask taken = served_by(classifier, features, *left);
    af_tile_mask_remove(left, &taken);
    uint64_t pixels = 0;
    for (int32_t first_row = 0; first_row < rows; first_row++) {
        while (taken.rows[first_row] != 0) {
            TileMask alike = taken;
            const uint64_t slots = keep_alike(classifier, &alike, first_row);
            af_tile_mask_remove(&taken, &alike);
            pixels += add_quads(classifier, &alike, slots, quads);
        }
    }
    return pixels;
}
