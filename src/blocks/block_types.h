/* What each block id is. */
#ifndef AF_BLOCKS_BLOCK_TYPES_H
#define AF_BLOCKS_BLOCK_TYPES_H

#include "blocks/block_atlas.h"

enum { BLOCK_IDS = 65536 };

/* The facts about an id that hot loops need, as flags. Plain air has none. */
typedef enum BlockTrait {
    TRAIT_OPAQUE = 1, /* a full cube that stops all light */
    TRAIT_SHAPED = 2, /* does something to light, but is not opaque */
    TRAIT_ROOF = 4,   /* keeps daylight out */
    TRAIT_EMITS = 8,
    TRAIT_CLOSES = 16,     /* could wall something off, so that no bounced light may pass */
    TRAIT_FIRST_WALL = 32, /* << an AfFace: the shape's opaque boxes cover all of that side */
    TRAIT_WALLS = TRAIT_FIRST_WALL * ((1 << AF_FACE_COUNT) - 1),
    TRAIT_FOLIAGE = TRAIT_FIRST_WALL
                    << AF_FACE_COUNT,     /* a plant or leaves, even if it casts nothing */
    TRAIT_HAS_COLOR = TRAIT_FOLIAGE << 1, /* from the game or the atlas, and not the default grey */
    TRAIT_FLUID = TRAIT_HAS_COLOR << 1,
    TRAIT_POLISHED = TRAIT_FLUID << 1, /* not matt, and not a tint */
    TRAIT_TINTS = TRAIT_POLISHED << 1,
    TRAIT_SHINY = TRAIT_POLISHED | TRAIT_TINTS
} BlockTrait;

/* What the atlas decides of a type, and what the game had said of that. */
typedef struct BlockSurface {
    AfColor face_colors[AF_FACE_COUNT];
    AfBlockMaterial given_material;
    bool has_given_color;
    uint32_t version; /* of all the types, when this one last changed */
} BlockSurface;

typedef struct BlockTypes {
    Host *host;
    uint16_t *traits; /* for all ids */
    /* By id, up to the highest defined. A cube is stored as one box and a cross as two quads. The
     * parts are owned. Material and colour are as the atlas has resolved them. */
    AfBlockType *types;
    BlockSurface *surfaces; /* likewise */
    uint32_t count;
    uint32_t emitting_count, fluid_count, polished_count, tint_count;
    uint32_t version; /* an atlas that changes no type noticeably moves only the mask's own */
    AlphaMask alpha_mask;
    AtlasColors atlas_colors;
} BlockTypes;

bool af_block_types_init(BlockTypes *types, Host *host);
void af_block_types_free(BlockTypes *types);
AfResult af_block_types_define(BlockTypes *types, AfBlockId id, const AfBlockType *type);
AfResult af_block_types_set_atlas(BlockTypes *types, const AfAtlas *atlas);

const AfBlockType *af_block_type(const BlockTypes *types, AfBlockId id);

/* The mean colour of one face, where the atlas gave it, and otherwise the type's. */
AfColor af_block_face_color(const BlockTypes *types, AfBlockId id, AfFace face);

/* Whether both have the same tint. They then count as one volume, with no face between them. */
bool af_block_types_tint_alike(const AfBlockType *a, const AfBlockType *b);

#endif
