#include "cpu/atlas.h"

#include "layouts.h"

#include <string.h>

enum {
    SMALLEST_SIDE = 256, /* texels; only when the atlas is too full for the usual */
    USUAL_SIDE = 512,
    BORDER = 4, /* texels */
    ATLAS_AREA = ATLAS_WIDTH * ATLAS_HEIGHT
};

/* A beam's spread is its share of the view times the tangent of its angle, since a wide beam has
 * wide texels. It gets the largest tile above one spread, and loses it below a lower one. */
#define GROWING_SPREAD 0.195f
#define SHRINKING_SPREAD 0.17f

/* Returns how many seats need a tile, and lists them by falling share. */
static size_t rank_seats(Atlas *atlas, const Lights *lights, uint32_t seats[MAX_BEAM_SEATS]) {
    for (uint32_t i = 0; i < lights->seen_beam_count; i++) {
        const Light *light = &lights->seen_beams[i]->light;
        Tile *tile = &atlas->tiles[light->seat];
        *tile = (Tile){light->serial, lights->clock->frame,
                       .wants_largest = tile->serial == light->serial && tile->wants_largest &&
                                        !lights->clock->settling};
    }
    size_t count = 0;
    for (uint32_t seat = 0; seat < lights->beam_roster.seat_count; seat++) {
        Tile *tile = &atlas->tiles[seat];
        const Beam *beam = &lights->beams[seat];
        tile->texels = (AfRect){0};
        if (tile->serial == 0 || tile->serial != beam->light.serial ||
            tile->seen_frame + 1 < lights->clock->frame) {
            continue;
        }
        const float spread = beam->share * beam->cone.sine / beam->cone.cosine;
        tile->wants_largest = spread > (tile->wants_largest ? SHRINKING_SPREAD : GROWING_SPREAD);
        size_t rank = count++;
        for (; rank > 0 && lights->beams[seats[rank - 1]].share < beam->share; rank--) {
            seats[rank] = seats[rank - 1];
        }
        seats[rank] = seat;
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

/* Along a Z curve, on which squares that come largest first leave no gaps. */
static void place_tiles(Atlas *atlas, const Lights *lights, int32_t largest_side) {
    int32_t used = 0;
    for (int32_t side = largest_side; side >= SMALLEST_SIDE; side /= 2) {
        for (uint32_t seat = 0; seat < lights->beam_roster.seat_count; seat++) {
            Tile *tile = &atlas->tiles[seat];
            if (tile->texels.width == side) {
                const Cone *cone = &lights->beams[seat].cone;
                tile->texels = (AfRect){even_bits(used), even_bits(used >> 1), side, side};
                tile->tangent =
                    cone->sine / cone->cosine * (float)side / (float)(side - 2 * BORDER);
                used += side * side;
            }
        }
    }
}

void af_atlas_arrange(Atlas *atlas, const Lights *lights, uint32_t largest_side) {
    uint32_t seats[MAX_BEAM_SEATS];
    const size_t count = rank_seats(atlas, lights, seats);
    int32_t spare = ATLAS_AREA - (int32_t)count * SMALLEST_SIDE * SMALLEST_SIDE;
    for (size_t rank = 0; rank < count; rank++) {
        atlas->tiles[seats[rank]].texels.width = SMALLEST_SIDE;
    }
    for (int32_t side = USUAL_SIDE; side <= (int32_t)largest_side; side *= 2) {
        const int32_t growth = side * side - side * side / 4;
        for (size_t rank = 0; rank < count && growth <= spare; rank++) {
            Tile *tile = &atlas->tiles[seats[rank]];
            if (tile->texels.width == side / 2 && (side == USUAL_SIDE || tile->wants_largest)) {
                tile->texels.width = side;
                spare -= growth;
            }
        }
    }
    place_tiles(atlas, lights, (int32_t)largest_side);
}

static mat4s projection_of(const Tile *tile, const Cone *cone) {
    const float half_width = tile->tangent * cone->near;
    return glms_frustum(-half_width, half_width, -half_width, half_width, cone->near, cone->far);
}

static mat4s turn_of(const Cone *cone) {
    return glms_look(glms_vec3_zero(), cone->forward, cone->up);
}

AfShadowTile af_atlas_describe(const Atlas *atlas, const Beam *beam, AfPosition origin,
                               AfPosition grid_origin) {
    const Tile *tile = &atlas->tiles[beam->light.seat];
    const mat4s projection = projection_of(tile, &beam->cone);
    const mat4s model_view =
        glms_translate(turn_of(&beam->cone), af_between(beam->cone.viewpoint, grid_origin));
    AfShadowTile described = {.origin = origin,
                              .texels = tile->texels,
                              .key = beam->given->key,
                              .holder = beam->given->holder};
    memcpy(described.projection, projection.raw, sizeof described.projection);
    memcpy(described.model_view, model_view.raw, sizeof described.model_view);
    return described;
}

static int32_t wrapped_steps(int32_t block) {
    return (int32_t)((uint32_t)block * (uint32_t)VERTEX_STEPS & ((1U << VERTEX_BITS) - 1));
}

ShadowBlock af_atlas_shadow_block(const Atlas *atlas, const Beam *beam, Int4 holes) {
    const Tile *tile = &atlas->tiles[beam->light.seat];
    const Cone *cone = &beam->cone;
    const AfCoord block = af_block_of(cone->viewpoint);
    return (ShadowBlock){
        .u_clip_from_offset = glms_mat4_mul(projection_of(tile, cone), turn_of(cone)),
        .u_viewpoint_steps = {wrapped_steps(block.x), wrapped_steps(block.y),
                              wrapped_steps(block.z), 0},
        .u_viewpoint_within = glms_vec4(af_relative(cone->viewpoint, block), 0.0f),
        .u_map = {{af_tile_texel_width(tile), -2.0f * af_cone_stored_depth(cone).y,
                   1.0f / cone->far, 0.0f}},
        .u_map_holes = holes,
    };
}
