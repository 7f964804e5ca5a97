#include "light_pass/air.h"

#define FARTHEST_DRIFT 1.5f /* blocks that a point may be from where its map was drawn */
/* The sun's samples, as a fraction of a beam's. Haze in the open is too faint to show how few it
 * has. Shafts are thin and need more, above all where the air has few texels. */
#define OPEN_SAMPLE_FRACTION 0.25f
#define SHAFT_SAMPLE_FRACTION 2.0f
#define SOFT_SHAFT_SAMPLE_FRACTION 2.25f

enum {
    SPARING_SAMPLES = 6,         /* along a ray; with no more, the air has fewer rays too */
    MAPS_PER_FRAME = 24,         /* that are merely out of date */
    SOFT_SHAFT_VIEW_HEIGHT = 540 /* pixels, at least */
};

void af_air_plan_free(AirPlan *plan, Host *host) {
    af_air_quads_free(&plan->setup, host);
    af_air_quads_free(&plan->beams, host);
    af_air_quads_free(&plan->beams_with_extras, host);
    af_air_quads_free(&plan->points, host);
    af_coarse_air_free(&plan->coarse, host);
    af_release(host, plan->maps.quads);
    af_release(host, plan->by_slot);
    af_release(host, plan->candidates);
}

/* Adds a copy of `quad` for each rectangle of the tiles. */
static void cover(AirQuads *quads, const TileClassifier *classifier, TileMask tiles,
                  const TileMask *wet, Quad quad) {
    TileMask dry = tiles;
    af_tile_mask_remove(&dry, wet);
    af_tile_mask_remove(&tiles, &dry);
    for (int is_wet = 0; is_wet < 2; is_wet++) {
        for (ScreenTileRect rect; af_tile_mask_take(is_wet ? &tiles : &dry, &rect);) {
            quad.rect = af_tile_grid_clip_of(&classifier->grid, rect);
            af_quads_add(af_air_quads_of(quads, is_wet), classifier->host, quad);
        }
    }
}

/* The quad lies at the depth where the lamp's light begins, so that the depth test skips rays
 * that end sooner. */
static Quad lamp_quad(uint32_t slot, uint32_t lamp_or_drift, float depth) {
    return (Quad){.words = {[AIR_SLOT] = slot,
                            [AIR_LAMP] = lamp_or_drift,
                            [QUAD_DEPTH] = af_float_bits(glm_clamp_zo(depth / AIR_DEPTH))}};
}

static void plan_beam(AirQuads *quads, const TileClassifier *classifier, const Beam *beam) {
    const Camera *camera = classifier->grid.camera;
    vec3s hull[CONE_CORNERS];
    af_cone_corners(&beam->cone, camera->block, hull);
    float depth = AIR_DEPTH;
    for (size_t i = 0; i < CONE_CORNERS; i++) {
        depth = glm_min(depth, af_plane_height(camera->planes[CAMERA_NEAR_PLANE], hull[i]));
    }
    const TileMask *wet = classifier->fluids.beam_slots >> beam->light.slot & 1U
                              ? &classifier->needing[FEATURE_INDEX_FLUIDS]
                              : &classifier->fluids.seen;
    for (uint32_t lamp = 0; lamp < beam->desc->lamp_count; lamp++) {
        cover(quads, classifier, classifier->beams[beam->light.slot], wet,
              lamp_quad(beam->light.slot, lamp, depth));
    }
}

static Quad map_quad(const AirPlan *plan, uint32_t slot) {
    const uint32_t row = slot / OCTAHEDRAL_ACROSS;
    const vec2s size = {{2.0f / OCTAHEDRAL_ACROSS, 2.0f / (float)plan->map_rows}};
    const vec2s first = {
        {(float)(slot % OCTAHEDRAL_ACROSS) * size.x - 1.0f, (float)row * size.y - 1.0f}};
    return (Quad){{{first.x, first.y, first.x + size.x, first.y + size.y}}, {[AIR_SLOT] = slot}};
}

static void plan_map(AirPlan *plan, const ViewContext *context, const Point *point,
                     const PointInfo *info) {
    const uint32_t slot = point->light.slot;
    af_quads_add(&plan->maps, context->cache->host, map_quad(plan, slot));
    plan->by_slot[slot] = (OctahedralShadow){point->light.generation, info->content_hash,
                                             point->desc->position, context->cache->clock->frame};
}

/* The maps that cover most of the view, and have waited longest, are redrawn first. */
static void plan_maps(AirPlan *plan, const ViewContext *context, const TileClassifier *classifier,
                      const PointRecords *points) {
    const Lights *lights = context->lights;
    const Clock *clock = lights->clock;
    uint32_t count = 0;
    for (uint32_t i = 0; i < lights->visible.point_count; i++) {
        const Point *point = lights->visible.points[i];
        const PointInfo *info = &points->infos[point->light.slot];
        const OctahedralShadow *map = &plan->by_slot[point->light.slot];
        const ScreenTileRect tiles = classifier->points[i];
        if (af_tiles_empty(tiles) || (map->generation == point->light.generation &&
                                      map->content_hash == info->content_hash)) {
            continue;
        }
        if (map->generation != point->light.generation || clock->settling ||
            glms_vec3_norm(af_between(map->center, point->desc->position)) > FARTHEST_DRIFT) {
            plan_map(plan, context, point, info);
        } else {
            plan->candidates[count++] =
                (Candidate){point->light.slot,
                            af_tiles_area(tiles) * (float)(clock->frame - map->frame), i, NO_INDEX};
        }
    }
    af_candidates_select(plan->candidates, count, MAPS_PER_FRAME);
    for (uint32_t i = 0; i < count && i < MAPS_PER_FRAME; i++) {
        const Point *point = lights->visible.points[plan->candidates[i].frame_index];
        plan_map(plan, context, point, &points->infos[point->light.slot]);
    }
}

static void plan_point(AirPlan *plan, const TileClassifier *classifier, const Point *point,
                       uint32_t index) {
    const ScreenTileRect tiles = classifier->points[index];
    const Camera *camera = classifier->grid.camera;
    const uint32_t slot = point->light.slot;
    const vec3s position = af_relative(point->desc->position, camera->block);
    const float depth = af_plane_height(camera->planes[CAMERA_NEAR_PLANE], position) -
                        point->desc->range - point->extent;
    const vec3s drift = af_between(plan->by_slot[slot].center, point->desc->position);
    Quad whole = lamp_quad(slot, af_pack_short_vector(drift), depth);
    whole.rect = af_tile_grid_clip_of(&classifier->grid, tiles);
    af_coarse_air_add_point(&plan->coarse, classifier->host, &classifier->grid, point, whole,
                            classifier->fluids.points[index] ||
                                af_tile_mask_overlaps(&classifier->fluids.seen, tiles),
                            &plan->points);
}

/* Thick haze shows its edges, and so do the shafts of a room in a small view. */
static bool is_sun_haze_smooth(const ViewContext *context, const TileGrid *grid,
                               const SunCascades *sun) {
    return af_sun_haze(context) <= 1.0f &&
           (af_sun_indoors(sun) == 0.0f || grid->view.height >= SOFT_SHAFT_VIEW_HEIGHT);
}

/* Only lamps have edges and cores that are sharp enough to need the air's full size. In a small
 * view, so has the bloom of lamp blocks. */
static void plan_sun(AirPlan *plan, const ViewContext *context, const TileGrid *grid,
                     const SunCascades *sun, const BrightPlan *bright) {
    const bool has_fine_bloom =
        bright->in_air.count > 0 && grid->tile_side < SOFT_AIR_DOWNSCALE * BRIGHT_TILE_TEXELS;
    const AfLightPassSettings *settings = &context->settings->light_pass;
    const bool is_soft = !af_lights_any_visible(context->lights) && !has_fine_bloom &&
                         is_sun_haze_smooth(context, grid, sun);
    const float fraction =
        glm_lerp(OPEN_SAMPLE_FRACTION, is_soft ? SOFT_SHAFT_SAMPLE_FRACTION : SHAFT_SAMPLE_FRACTION,
                 af_sun_indoors(sun));
    const bool is_sparing =
        settings->air_samples <= SPARING_SAMPLES && grid->view.height >= SOFT_SHAFT_VIEW_HEIGHT;
    plan->downscale = is_soft || is_sparing ? SOFT_AIR_DOWNSCALE : AIR_DOWNSCALE;
    plan->sun_samples = sun->lights_air && af_sun_haze(context) > 0.0f
                            ? (int32_t)ceilf((float)settings->air_samples * fraction)
                            : 0;
}

/* The haze of lamp blocks is smooth, and so as a rule is the sun's. They go to the coarse air if
 * there is one. That knows no fluids, so an eye in one keeps the sun's from it. */
static void plan_setup(AirPlan *plan, const ViewContext *context, const TileClassifier *classifier,
                       const SunCascades *sun) {
    const bool has_coarse = plan->coarse.level_count > 0;
    const bool has_sun = plan->sun_samples > 0;
    const bool has_lamp_blocks = classifier->has_lamplit_air && af_lamp_haze(context) > 0.0f;
    const bool is_sun_coarse = has_coarse && is_sun_haze_smooth(context, &classifier->grid, sun) &&
                               !classifier->fluids.is_eye_near;
    const bool has_extras = af_sun_indoors(sun) > 0.0f || context->frame->sun.cookie != 0 ||
                            (af_tile_classifier_features(classifier) & FEATURE_SUN_EXTRAS);
    const Features of_sun = has_sun ? FEATURE_SUN | (has_extras ? FEATURE_SUN_EXTRAS : 0U) : 0U;
    const Features of_lamps = has_lamp_blocks && !has_coarse ? FEATURE_WORLD_LIGHT : 0U;
    plan->marched = of_lamps | (is_sun_coarse ? 0U : of_sun);
    plan->marched_in_fluid = of_lamps | of_sun;

    const ScreenTileRect tiles = af_tile_classifier_surroundings(classifier);
    TileMask mask = {0};
    af_tile_mask_add(&mask, tiles);
    cover(
        &plan->setup, classifier, mask, &classifier->fluids.seen,
        (Quad){
            .words = {
                [AIR_HAS_SUN] = has_sun && !is_sun_coarse, [AIR_HAS_LAMP_BLOCKS] = of_lamps != 0}});
    plan->region = (Quad){af_tile_grid_clip_of(&classifier->grid, tiles),
                          {[AIR_HAS_SUN] = has_sun && is_sun_coarse,
                           [AIR_HAS_LAMP_BLOCKS] = has_lamp_blocks && has_coarse}};
}

/* How many times the points' haze covers the view. */
static float coverage_of(const TileClassifier *classifier, uint32_t point_count) {
    float tiles = 0.0f;
    for (uint32_t i = 0; i < point_count; i++) {
        tiles += af_tiles_area(classifier->points[i]);
    }
    return tiles / af_tiles_area(af_tile_grid_all(&classifier->grid));
}

static bool reserve_maps(AirPlan *plan, Host *host, uint32_t slot_count) {
    int32_t rows = af_max(plan->map_rows, 1);
    while (rows * OCTAHEDRAL_ACROSS < (int32_t)slot_count) {
        rows += af_min(rows, 8);
    }
    const size_t count = (size_t)rows * OCTAHEDRAL_ACROSS;
    if (!AF_RESERVE(host, plan->by_slot, count) || !AF_RESERVE(host, plan->candidates, count)) {
        return false;
    }
    if (rows != plan->map_rows) {
        plan->map_rows = rows;
        af_air_plan_forget_shadows(plan);
    }
    return true;
}

bool af_air_plan(AirPlan *plan, const ViewContext *context, const TileClassifier *classifier,
                 const BeamRecords *beams, const PointRecords *points, const SunCascades *sun,
                 const BrightPlan *bright) {
    const Lights *lights = context->lights;
    plan_sun(plan, context, &classifier->grid, sun, bright);
    af_coarse_air_begin(&plan->coarse, &classifier->grid, plan->downscale,
                        context->settings->light_pass.air_samples,
                        coverage_of(classifier, lights->visible.point_count));
    af_air_quads_clear(&plan->setup);
    af_air_quads_clear(&plan->beams);
    af_air_quads_clear(&plan->beams_with_extras);
    af_air_quads_clear(&plan->points);
    plan_setup(plan, context, classifier, sun);
    plan->maps.count = 0;
    if (af_lamp_haze(context) == 0.0f) {
        return true;
    }
    for (uint32_t i = 0; i < lights->visible.beam_count; i++) {
        const Beam *beam = lights->visible.beams[i];
        const bool has_extras = (beams->features[beam->light.slot] & FEATURE_BEAM_EXTRAS) != 0;
        plan_beam(has_extras ? &plan->beams_with_extras : &plan->beams, classifier, beam);
    }
    if (lights->visible.point_count > 0 &&
        !reserve_maps(plan, classifier->host, lights->point_slots.end)) {
        return false;
    }
    plan_maps(plan, context, classifier, points);
    for (uint32_t i = 0; i < lights->visible.point_count; i++) {
        if (!af_tiles_empty(classifier->points[i])) {
            plan_point(plan, classifier, lights->visible.points[i], i);
        }
    }
    return true;
}

void af_air_plan_forget_shadows(AirPlan *plan) {
    for (int32_t slot = 0; slot < plan->map_rows * OCTAHEDRAL_ACROSS; slot++) {
        plan->by_slot[slot].generation = 0;
    }
}
