/* The game's world as the library sees it: ids by the section, and a type for each id. */
#ifndef ALTFLUX_BLOCKS_H
#define ALTFLUX_BLOCKS_H

#include <altflux/base.h>

#define AF_SECTION_SIDE 16
#define AF_SECTION_BLOCKS 4096
/* Where block (x, y, z) of a section, each 0..15, stands in the arrays that a game fills. */
#define AF_SECTION_INDEX(x, y, z) (((y)*AF_SECTION_SIDE + (z)) * AF_SECTION_SIDE + (x))
#define AF_MAX_BLOCK_PARTS 32 /* boxes or quads in one block type */

typedef uint16_t AfBlockId;

/* The callbacks run on the caller's thread, inside the library's calls, and must not call back into
 * it. `first` is the section's lowest block, a multiple of 16. Arrays arrive zeroed. */
typedef struct AfBlockSource {
    /* Returns false when the section is not loaded. It is then asked for again later, and meanwhile
     * stops the light that enters it, unless it lies above a column that ends in air. With no
     * callback the world is empty. */
    bool (*fill)(void *user, AfCoord first, AfBlockId ids[AF_SECTION_BLOCKS]);

    /* Optional, at most one: the light that the level is drawn with, so that added light is weighed
     * against it pixel by pixel. Levels are block | sky << 4, and need AfView.lightmap. Colours are
     * three bytes a block, the whole factor that the game multiplies its textures by. */
    void (*fill_levels)(void *user, AfCoord first, uint8_t levels[AF_SECTION_BLOCKS]);
    void (*fill_colors)(void *user, AfCoord first, uint8_t rgb[AF_SECTION_BLOCKS * 3]);

    void *user;
    int32_t min_y, max_y; /* all is air below and above these blocks; -64 and 319 by default */
    AfVec3 grid_offset; /* block (0, 0, 0)'s lowest corner: -0.5s where blocks centre on integers */
    /* In place of `fill_colors`, where the sky's light changes. A block has the red, green and blue
     * of its lamp light, and then the fraction of AfView.ambient that gets to it, 0..255. */
    void (*fill_colors_and_sky)(void *user, AfCoord first, uint8_t rgbs[AF_SECTION_BLOCKS * 4]);
} AfBlockSource;

typedef struct AfBlockSettings {
    uint32_t reads_per_frame; /* sections; one that is empty or not loaded counts as a quarter */
    /* Blocks that emit light the surfaces within this many blocks of the camera, at most and by
     * default 192; 0 is off. */
    float emitter_distance;
} AfBlockSettings;

typedef enum AfBlockShape {
    AF_SHAPE_AIR, /* casts nothing: also torches, and plants that should have no shadow */
    AF_SHAPE_CUBE,
    AF_SHAPE_BOXES,
    AF_SHAPE_QUADS,
    AF_SHAPE_CROSS /* a plant: two upright quads on the diagonals, which show the +z face */
} AfBlockShape;

typedef enum AfBlockMaterial {
    AF_MATERIAL_OPAQUE,
    AF_MATERIAL_CUTOUT, /* light passes the atlas's holes, in the face by which it leaves a box */
    AF_MATERIAL_TINT /* light is tinted once by each body of one tint that it enters or starts in */
} AfBlockMaterial;

typedef enum AfFace {
    AF_FACE_NEGATIVE_X,
    AF_FACE_POSITIVE_X,
    AF_FACE_NEGATIVE_Y,
    AF_FACE_POSITIVE_Y,
    AF_FACE_NEGATIVE_Z,
    AF_FACE_POSITIVE_Z,
    AF_FACE_COUNT
} AfFace;

/* Part of the atlas, whose (0, 0) is the top left of the picture. (u0, v0) is the top left of a
 * face seen from outside. Sides stand upright. On the top face u runs along +x and v along +z; on
 * the bottom face u runs along +x and v along -z. Swap two values to mirror a face. */
typedef struct AfUvRect {
    float u0, v0, u1, v1;
} AfUvRect;

/* Within the block, 0..1. Its faces show the part of the cube's faces that they lie behind. */
typedef struct AfBox {
    AfVec3 min, max;
} AfBox;

/* A parallelogram within the block, which casts from both sides. `corner` shows (u0, v0). */
typedef struct AfQuad {
    AfVec3 corner, along_u, along_v;
    AfUvRect uv;
} AfQuad;

/* The point light that a block gives. Neighbours of one type, such as a lava lake, are merged. */
typedef struct AfEmission {
    float intensity; /* 0, the default, for a block that gives none */
    float range;     /* blocks, at most AF_MAX_POINT_RANGE */
    AfColor color;
    AfVec3 offset; /* where the light is within the block, 0..1 */
    float flicker; /* 0 is steady, 1 is an open flame */
    bool baked;    /* as AfPoint.baked; true by default */
} AfEmission;

/* Water, or anything else that light fades in. A block of any shape but an opaque cube may hold it,
 * as a waterlogged fence does. */
typedef struct AfFluid {
    /* Of its surface in the block, up to 1. With 0, the default, the block holds none. Under more
     * fluid or an opaque cube, it fills the block. */
    float height;
    AfColor absorption; /* d blocks of it leave exp(-absorption * d) of linear light */
    float scattering;   /* 0..1: the fraction of the light that one block turns into haze */
    float ripples;      /* 0 is still, and 1 is a lake in a breeze; they cast the caustics */
} AfFluid;

typedef struct AfBlockType {
    AfBlockShape shape;
    AfBlockMaterial material;
    const AfBox *boxes;  /* for AF_SHAPE_BOXES; copied */
    const AfQuad *quads; /* for AF_SHAPE_QUADS; copied */
    uint32_t part_count;
    /* What its faces show: the holes of cut-out cubes and boxes, and its colour. */
    AfUvRect faces[AF_FACE_COUNT];
    AfColor tint; /* for AF_MATERIAL_TINT: what white light becomes */
    /* Its texture's mean. While it is left at the default grey, it is read from the atlas, where
     * `faces` or its quads name a part of that. */
    AfColor color;
    AfEmission emission;
    /* A plant or leaves, which are lit from either side, whether or not they cast a shadow. Not for
     * glass or doors. AF_SHAPE_CROSS implies it. */
    bool foliage;
    AfFluid fluid; /* clear water by default, but with no height */
    /* Below 1, the default, lamps and the sun glint on it and it mirrors its surroundings: about
     * 0.1 for ice, and 0.3 for polished stone. A tint that is left at 1 is polished glass. A
     * cut-out of 0.1 or less has glass in its holes. */
    float roughness;
    bool metal; /* It mirrors most of the light, in its own colour. It needs a roughness below 1. */
    AfDefaultsMark mark;
} AfBlockType;

/* An opaque cube, which every id but 0 is until it is defined. Id 0 starts as air. */
AF_API AfBlockType AfBlockType_defaults(void);

/* A cube from an atlas of columns x rows tiles, which are counted along the rows from the top left.
 * It takes its colour and its holes from them, and is opaque if they have no holes. */
AF_API AfBlockType AfBlockType_fromTiles(uint32_t columns, uint32_t rows, uint32_t top,
                                         uint32_t side, uint32_t bottom);

/* Foliage of AF_SHAPE_CROSS that shows one such tile. */
AF_API AfBlockType AfBlockType_crossedPlant(uint32_t columns, uint32_t rows, uint32_t tile);

/* Clear water of AF_SHAPE_AIR, whose surface is at this height. */
AF_API AfBlockType AfBlockType_water(float height);

typedef enum AfPixelOrder { AF_PIXELS_RGBA, AF_PIXELS_BGRA } AfPixelOrder;

#define AF_MAX_ATLAS_SIDE 16384

/* The game's block textures. Their holes and their mean colours are kept. */
typedef struct AfAtlas {
    const uint8_t *pixels; /* 4 bytes each, rows packed; NULL for no atlas, and so no holes */
    uint32_t width, height;
    AfPixelOrder order;
    bool bottom_row_first;
    uint8_t alpha_threshold; /* a pixel with less alpha is a hole; 128 by default */
    bool has_color_key;
    uint32_t color_key; /* 0xRRGGBB, a hole too; magenta by default */
    AfDefaultsMark mark;
} AfAtlas;

AF_API AfAtlas AfAtlas_defaults(void);
/* The defaults, with these three fields set. */
AF_API AfAtlas AfAtlas_fromPixels(const uint8_t *pixels, uint32_t width, uint32_t height);

/* These two may be called in either order, at any time between frames, and make no GL call. To
 * define an id before the first block has it costs nothing. To change one that is in use has all
 * blocks read again. */
AF_API AfResult AfBlocks_define(LightRenderer *renderer, AfBlockId id, const AfBlockType *type);
AF_API AfResult AfBlocks_setAtlas(LightRenderer *renderer, const AfAtlas *atlas);

#endif
