#include "tiles/classify.h"

#include "tiles/cone_clip.h"

#include <string.h>

enum {
    ALL_BEAMS = FEATURE_BEAMS | FEATURE_BEAM_DETAIL,
    ALL_POINTS = FEATURE_POINTS | FEATURE_POINT_DETAIL,
    ALL_LAMPS = ALL_BEAMS | ALL_POINTS | FEATURE_RARE_DETAIL | FEATURE_SPECKS,
    ALL_SUN = FEATURE_SUN | FEATURE_SUN_TINT
};

const Features af_scene_variants[SCENE_VARIANTS] = {
    FEATURE_SPECKS,
    FEATURE_BEAMS,
    FEATURE_POINTS,
    FEATURE_BEAMS | FEATURE_POINTS,
    ALL_BEAMS,
    ALL_POINTS,
    ALL_BEAMS | ALL_POINTS,
    ALL_LAMPS,
    FEATURE_SUN,
    ALL_SUN,
    ALL_SUN | FEATURE_BEAMS | FEATURE_POINTS,
    ALL_SUN | ALL_LAMPS,
};

void af_coverage_free(Coverage *coverage) {
    af_release(coverage->host, coverage->points);
}

void af_coverage_begin(Coverage *coverage, Screen screen) {
    coverage->screen = screen;
    coverage->any = (TileMask){0};
    memset(coverage->needing, 0, sizeof coverage->needing);
    coverage->foreground = (TileMask){0};
    coverage->beam_seats = 0;
    coverage->backdrop = (Backdrop){1.0f};
}

void af_coverage_add(Coverage *coverage, TileRect tiles, Features needs) {
    af_tile_mask_add(&coverage->any, tiles);
    for (; needs != 0; needs &= needs - 1) {
        af_tile_mask_add(&coverage->needing[af_lowest_bit(needs)], tiles);
    }
}

void af_coverage_add_mask(Coverage *coverage, const TileMask *tiles, Features needs) {
    for (int32_t row = 0; row < coverage->screen.rows; row++) {
        coverage->any.rows[row] |= tiles->rows[row];
        for (Features left = needs; left != 0; left &= left - 1) {
            coverage->needing[af_lowest_bit(left)].rows[row] |= tiles->rows[row];
        }
    }
}

void af_coverage_add_sphere(Coverage *coverage, TileRect tiles, AfPosition center, float radius,
                            Features needs) {
    const Camera *camera = coverage->screen.camera;
    if (!af_tiles_empty(tiles)) {
        af_coverage_add(coverage, tiles, needs);
        af_backdrop_clear_sphere(&coverage->backdrop, camera, af_relative(center, camera->anchor),
                                 radius);
    }
}

/* A look down at the lowest of the land close by ends within the sun's reach, as a rule. */
static void find_foreground(Coverage *coverage, const Sun *sun) {
    const int32_t height = coverage->screen.camera->anchor.y - af_sunlit_land_eye_floor(&sun->land);
    const float drop = fmaxf((float)height, 1.0f);
    const float half_side = 0.5f * sun->reach;
    if (drop < half_side) {
        Wireframe ground;
        af_wireframe_of_box(&ground, (vec3s){{-half_side, -drop - 1.0f, -half_side}},
                            (vec3s){{half_side, -drop, half_side}});
        af_screen_solid(&coverage->screen, &ground, &coverage->foreground);
    }
}

void af_coverage_add_sun(Coverage *coverage, const Sun *sun) {
    const Camera *camera = coverage->screen.camera;
    af_coverage_add(coverage, af_screen_all(&coverage->screen), sun->features);
    af_backdrop_clear_sphere(&coverage->backdrop, camera,
                             glms_vec3_scale(glms_vec3(camera->eye), camera->eye.w), sun->reach);
    if (sun->side != 0) {
        find_foreground(coverage, sun);
    }
}

void af_coverage_add_beams(Coverage *coverage, const Sighting *sighting,
                           const BeamRecords *records) {
    const Lights *lights = sighting->lights;
    for (uint32_t i = 0; i < lights->seen_beam_count; i++) {
        const uint32_t seat = lights->seen_beams[i]->light.seat;
        Wireframe solid;
        af_confines_of_beam(&solid, lights->seen_beams[i], sighting->camera, sighting->cache);
        af_screen_solid(&coverage->screen, &solid, &coverage->beams[seat]);
        af_coverage_add_mask(coverage, &coverage->beams[seat], records->features[seat]);
        af_backdrop_clear_solid(&coverage->backdrop, sighting->camera, &solid);
        coverage->beam_seats |= (uint64_t)1 << seat;
    }
}

bool af_coverage_add_points(Coverage *coverage, const Lights *lights, const LightLists *lists,
                            const PointRecords *records) {
    if (!AF_RESERVE(coverage->host, coverage->points, lights->seen_point_count + 1)) {
        return false;
    }
    for (uint32_t i = 0; i < lights->seen_point_count; i++) {
        const Point *point = lights->seen_points[i];
        const float radius = point->given->range + point->extent;
        coverage->points[i] = af_screen_reach(&coverage->screen, point->given->position, radius,
                                              lists->reaches[point->light.seat].lit);
        af_coverage_add_sphere(coverage, coverage->points[i], point->given->position, radius,
                               records->notes[point->light.seat].features);
    }
    return true;
}

TileRect af_coverage_bounds(const Coverage *coverage, Feature feature) {
    return af_tile_mask_bounds(&coverage->needing[af_lowest_bit(feature)]);
}

TileRect af_coverage_surroundings(const Coverage *coverage) {
    const TileRect tiles = af_tile_mask_bounds(&coverage->any);
    return af_tiles_overlap(
        (TileRect){tiles.left - 1, tiles.bottom - 1, tiles.right + 1, tiles.top + 1},
        af_screen_all(&coverage->screen));
}

/* Narrows a set to the tiles that have the same beams as its first, and returns those beams. */
static uint64_t keep_alike(const Coverage *coverage, TileMask *tiles, int32_t first_row) {
    const int32_t column = af_lowest_bit(tiles->rows[first_row]);
    uint64_t seats = 0;
    for (uint64_t left = coverage->beam_seats; left != 0; left &= left - 1) {
        const int32_t seat = af_lowest_bit(left);
        const TileMask *beam = &coverage->beams[seat];
        const uint64_t is_here = beam->rows[first_row] >> column & 1U;
        seats |= is_here << seat;
        for (int32_t row = first_row; row < coverage->screen.rows; row++) {
            tiles->rows[row] &= beam->rows[row] ^ (is_here - 1);
        }
    }
    return seats;
}

static uint64_t add_quads(const Coverage *coverage, TileMask *tiles, uint64_t seats, Quads *quads) {
    uint64_t pixels = 0;
    for (TileRect rect; af_tile_mask_take(tiles, &rect);) {
        const AfRect covered = af_screen_pixels_of(&coverage->screen, rect);
        pixels += (uint64_t)covered.width * (uint64_t)covered.height;
        af_quads_add(quads, coverage->host,
                     (Quad){af_screen_clip_of(&coverage->screen, rect),
                            {{(uint32_t)seats, (uint32_t)(seats >> 32U), 0, 0}}});
    }
    return pixels;
}

uint64_t af_coverage_take(const Coverage *coverage, Features features, TileMask *left,
                          Quads *quads) {
    const int32_t rows = coverage->screen.rows;
    TileMask taken = *left;
    for (int32_t row = 0; row < rows; row++) {
        for (uint32_t bit = 0; bit < TILE_FEATURES; bit++) {
            taken.rows[row] &=
                features >> bit & 1U ? UINT64_MAX : ~coverage->needing[bit].rows[row];
        }
        left->rows[row] &= ~taken.rows[row];
    }
    uint64_t pixels = 0;
    for (int32_t first_row = 0; first_row < rows; first_row++) {
        while (taken.rows[first_row] != 0) {
            TileMask alike = taken;
            const uint64_t seats = keep_alike(coverage, &alike, first_row);
            af_tile_mask_remove(&taken, &alike);
            pixels += add_quads(coverage, &alike, seats, quads);
        }
    }
    return pixels;
}

void af_coverage_veiled(const Coverage *coverage, Features shared, Quads *quads) {
    TileMask tiles =
        shared & FEATURE_AIR ? coverage->any : coverage->needing[af_lowest_bit(FEATURE_SPECKS)];
    af_tile_mask_remove(&tiles, &coverage->foreground);
    add_quads(coverage, &tiles, 0, quads);
}
