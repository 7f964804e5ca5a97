#include "shadow_maps/atlas.h"

#include "shared/layouts.h"

#include <cglm/struct.h>

enum {
    SMALLEST_SIDE = 256, /* texels; only when the atlas is too full for the usual */
    USUAL_SIDE = 512,
    BORDER = 4, /* texels */
    LARGEST_AREA = WIDEST_ATLAS * ATLAS_HEIGHT
};

/* A beam's spread is its screen coverage times the tangent of its angle, since a wide beam has
 * wide texels. It gets the largest tile above one spread, and loses it below a lower one. */
#define GROWING_SPREAD 0.195f
#define SHRINKING_SPREAD 0.17f

/* Lists the slots that need a tile, by falling screen coverage, and returns their number. */
static size_t rank_slots(Atlas *atlas, const Lights *lights, uint32_t slots[MAX_BEAM_SLOTS]) {
    for (uint32_t i = 0; i < lights->visible.beam_count; i++) {
        const Light *light = &lights->visible.beams[i]->light;
        AtlasTile *tile = &atlas->tiles[light->slot];
        *tile = (AtlasTile){light->generation, lights->clock->frame,
                            .wants_largest = tile->generation == light->generation &&
                                             tile->wants_largest && !lights->clock->settling};
    }
    size_t count = 0;
    for (uint32_t slot = 0; slot < lights->beam_slots.slot_count; slot++) {
        AtlasTile *tile = &atlas->tiles[slot];
        const Beam *beam = &lights->beams[slot];
        tile->texels = (AfRect){0};
        if (tile->generation == 0 || tile->generation != beam->light.generation ||
            tile->seen_frame + 1 < lights->clock->frame) {
            continue;
        }
        const float spread = beam->screen_coverage * beam->cone.sine / beam->cone.cosine;
        tile->wants_largest = spread > (tile->wants_largest ? SHRINKING_SPREAD : GROWING_SPREAD);
        size_t rank = count++;
        for (; rank > 0 && lights->beams[slots[rank - 1]].screen_coverage < beam->screen_coverage;
             rank--) {
            slots[rank] = slots[rank - 1];
        }
        slots[rank] = slot;
    }
    return count;
}

/* Every other bit. */
static int32_t even_bits(int32_t bits) {
    int32_t gathered = 0;
    for (int32_t bit = 0; bits >> (2 * bit) != 0; bit++) {
        gathered |= (bits >> (2 * bit) & 1) << bit;
    }
    return gathered;
}

/* Tiles lie along a Z curve, on which they leave no gaps if the largest come first. */
static AfRect square_after(int32_t used, int32_t side) {
    return (AfRect){even_bits(used), even_bits(used >> 1), side, side};
}

int32_t af_atlas_width(const Atlas *atlas) {
    return atlas->is_wide ? WIDEST_ATLAS : ATLAS_HEIGHT;
}

/* Cascades take the curve's end, so that beams keep their tiles when the sun comes and goes. */
AfRect af_atlas_cascade(const Atlas *atlas, int32_t sun_side, int32_t cascade) {
    const int32_t area = af_atlas_width(atlas) * ATLAS_HEIGHT;
    return square_after(area - (cascade + 1) * sun_side * sun_side, sun_side);
}

static void pack_tiles(Atlas *atlas, const Lights *lights, int32_t largest_side) {
    int32_t used = 0;
    for (int32_t side = largest_side; side >= SMALLEST_SIDE; side /= 2) {
        for (uint32_t slot = 0; slot < lights->beam_slots.slot_count; slot++) {
            AtlasTile *tile = &atlas->tiles[slot];
            if (tile->texels.width == side) {
                const Cone *cone = &lights->beams[slot].cone;
                tile->texels = square_after(used, side);
                tile->tangent =
                    cone->sine / cone->cosine * (float)side / (float)(side - 2 * BORDER);
                used += side * side;
            }
        }
    }
}

bool af_atlas_has_room(const Lights *lights, int32_t sun_side, int32_t sun_tiles) {
    return sun_tiles * sun_side * sun_side +
               (int32_t)lights->beam_slots.end * USUAL_SIDE * USUAL_SIDE <=
           LARGEST_AREA;
}

void af_atlas_arrange(Atlas *atlas, const Lights *lights, uint32_t largest_side, int32_t sun_side,
                      int32_t sun_tiles) {
    uint32_t slots[MAX_BEAM_SLOTS];
    const size_t count = rank_slots(atlas, lights, slots);
    int32_t spare = LARGEST_AREA - sun_tiles * sun_side * sun_side -
                    (int32_t)count * SMALLEST_SIDE * SMALLEST_SIDE;
    for (size_t rank = 0; rank < count; rank++) {
        atlas->tiles[slots[rank]].texels.width = SMALLEST_SIDE;
    }
    for (int32_t side = USUAL_SIDE; side <= (int32_t)largest_side; side *= 2) {
        const int32_t growth = side * side - side * side / 4;
        for (size_t rank = 0; rank < count && growth <= spare; rank++) {
            AtlasTile *tile = &atlas->tiles[slots[rank]];
            if (tile->texels.width == side / 2 && (side == USUAL_SIDE || tile->wants_largest)) {
                tile->texels.width = side;
                spare -= growth;
            }
        }
    }
    atlas->is_wide = atlas->is_wide || LARGEST_AREA - spare > ATLAS_HEIGHT * ATLAS_HEIGHT;
    pack_tiles(atlas, lights, (int32_t)largest_side);
}

ShadowView af_atlas_view(const Atlas *atlas, const Beam *beam) {
    const AtlasTile *tile = &atlas->tiles[beam->light.slot];
    const Cone *cone = &beam->cone;
    const float half_width = tile->tangent * cone->near;
    return (ShadowView){
        .slot = beam->light.slot,
        .texels = tile->texels,
        .viewpoint = cone->viewpoint,
        .rotation = glms_look(glms_vec3_zero(), cone->forward, cone->up),
        .projection =
            glms_frustum(-half_width, half_width, -half_width, half_width, cone->near, cone->far),
        .texel_width = af_tile_texel_width(tile),
        .bias_scale = -2.0f * af_cone_stored_depth(cone).y,
        .tint_scale = 1.0f / cone->far,
        .has_entities = true,
        .key = beam->desc->key,
        .holder = beam->desc->holder,
    };
}
