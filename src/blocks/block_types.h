/* What each block id is, and the alpha mask of the block atlas. */
#ifndef AF_BLOCKS_BLOCK_TYPES_H
#define AF_BLOCKS_BLOCK_TYPES_H

#include "base/grid.h"
#include "base/host.h"

enum { BLOCK_IDS = 65536 };

/* The facts about an id that hot loops need, as flags. */
typedef enum BlockTrait {
    TRAIT_OPAQUE = 1, /* a full cube that stops all light */
    TRAIT_SHAPED = 2, /* does something to light, but is not opaque */
    TRAIT_ROOF = 4,   /* keeps daylight out */
    TRAIT_EMITS = 8,
    TRAIT_CLOSES = 16,     /* could wall something off, so that no bounced light may pass */
    TRAIT_FIRST_WALL = 32, /* << an AfFace: the shape's opaque boxes cover all of that side */
    TRAIT_WALLS = TRAIT_FIRST_WALL * ((1 << AF_FACE_COUNT) - 1)
} BlockTrait;

/* One bit a pixel, set for a hole. Rows go from the top, and are padded to whole words. */
typedef struct AlphaMask {
    uint32_t *bits;
    int32_t width, height; /* 0 with no atlas */
    uint32_t version;
} AlphaMask;

typedef struct BlockTypes {
    Host *host;
    uint16_t *traits; /* for all ids */
    /* By id, up to the highest defined. A cube is stored as one box. The parts are owned. */
    AfBlockType *types;
    uint32_t count;
    uint32_t emitting_count;
    uint32_t version;
    AlphaMask alpha_mask;
} BlockTypes;

bool af_block_types_init(BlockTypes *types, Host *host);
void af_block_types_free(BlockTypes *types);
AfResult af_block_types_define(BlockTypes *types, AfBlockId id, const AfBlockType *type);
AfResult af_block_types_set_atlas(BlockTypes *types, const AfAtlas *atlas);

const AfBlockType *af_block_type(const BlockTypes *types, AfBlockId id);

/* Whether both have the same tint. They then count as one volume, with no face between them. */
bool af_block_types_tint_alike(const AfBlockType *a, const AfBlockType *b);

static inline int32_t af_alpha_mask_row_words(const AlphaMask *alpha_mask) {
    return (alpha_mask->width + 31) / 32;
}

/* `across` is 0..1 over the rectangle. */
bool af_alpha_mask_is_transparent(const AlphaMask *alpha_mask, AfUvRect rect, vec2s across);

#endif
