#include "dust/dust.h"

#define OPEN_MOTES 2.0f /* in a cell */
#define ENCLOSED_MOTES 32.0f

void af_dust_free(Dust *dust, Host *host) {
    af_release(host, dust->in_beams.quads);
    af_release(host, dust->in_sun.quads);
}

static Bounds cells_of(Bounds blocks) {
    _Static_assert(DUST_CELL_SIDE == 2, "a shift finds a block's cell");
    return (Bounds){{blocks.min.x >> 1, blocks.min.y >> 1, blocks.min.z >> 1},
                    {blocks.max.x >> 1, blocks.max.y >> 1, blocks.max.z >> 1}};
}

/* With no beam, it takes all cells in view. Returns whether it added any. */
static bool add_cells(Quads *found, uint64_t seed, const ViewContext *context, const Beam *beam,
                      float motes) {
    const Camera *camera = context->camera;
    const float half_side = 0.5f * DUST_CELL_SIDE + DUST_DRIFT;
    const float radius = sqrtf(3.0f) * half_side;
    const float farthest =
        context->settings->dust.distance * (beam ? 1.0f : SUN_DUST_FRACTION) + radius;
    const Bounds near = af_bounds_around(camera->block, (int32_t)farthest);
    const Bounds cells =
        cells_of(beam ? af_bounds_overlap(af_cone_bounds(&beam->cone, DUST_DRIFT), near) : near);
    const uint32_t count_before = found->count;
    AF_EACH_IN(cell, cells) {
        const AfPosition corner = af_corner_of(
            (AfCoord){cell.x * DUST_CELL_SIDE, cell.y * DUST_CELL_SIDE, cell.z * DUST_CELL_SIDE});
        const AfPosition center = af_moved(corner, glms_vec3_broadcast(0.5f * DUST_CELL_SIDE));
        const float distance = glms_vec3_norm(af_between(camera->position, center));
        if (distance > farthest ||
            !af_camera_sees_sphere(camera, af_relative(center, camera->block), radius) ||
            (beam && !af_cone_touches(&beam->cone, center, half_side))) {
            continue;
        }
        Quad quad = {.words = {[MOTES_SEED] = (uint32_t)af_hash_mix(seed, af_coord_hash(cell)),
                               [MOTES_BEAM] = beam ? beam->light.slot : 0}};
        af_put_vec3(quad.words, MOTES_CORNER, af_relative(corner, camera->block));
        af_put_float(quad.words, MOTES_COUNT, motes);
        const float shown = motes * DUST_THINNING(glm_max(distance - radius, DUST_FULL_DISTANCE));
        for (uint32_t first = 0; (float)first < shown; first += DUST_BATCH) {
            quad.words[MOTES_FIRST] = first;
            af_quads_add(found, context->cache->host, quad);
        }
    }
    return found->count > count_before;
}

void af_dust_plan(Dust *dust, const ViewContext *context, const SunCascades *sun,
                  TileClassifier *classifier) {
    const AfDustSettings *settings = &context->settings->dust;
    dust->in_beams.count = 0;
    dust->in_sun.count = 0;
    if (settings->amount == 0.0f || settings->distance == 0.0f) {
        return;
    }
    for (uint32_t i = 0; i < context->lights->visible.beam_count; i++) {
        const Beam *beam = context->lights->visible.beams[i];
        const float motes =
            glm_lerp(OPEN_MOTES, ENCLOSED_MOTES, beam->light.surroundings.enclosure) *
            af_enclosure_contrast(&beam->light, context->view);
        if (add_cells(&dust->in_beams, dust->seed, context, beam, settings->amount * motes)) {
            af_tile_classifier_add_mask(classifier, &classifier->beams[beam->light.slot],
                                        FEATURE_SPRITES);
        }
    }
    /* Under the open sky, daylight hides them. */
    const float motes = settings->amount * ENCLOSED_MOTES * af_sun_indoors(sun);
    if (sun->lights_air && motes > 0.0f &&
        add_cells(&dust->in_sun, dust->seed, context, NULL, motes)) {
        af_tile_classifier_add(classifier, af_tile_grid_all(&classifier->grid), FEATURE_SPRITES);
    }
}
