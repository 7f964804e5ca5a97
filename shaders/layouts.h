/* Everything that C and GLSL must agree on. Both read this file. */
#ifndef AF_LAYOUTS_H
#define AF_LAYOUTS_H

/* ---- Pools: CPU arrays of 32-bit words, mirrored in textures ---------------------------------- */

#define POOL_ROW_SHIFT 10
#define POOL_ROW_WORDS (1 << POOL_ROW_SHIFT)
#define POOL_GRAIN 64 /* words; every span starts on a multiple */
#define RECORD_WORDS 4 /* one texel of the record pool */

/* ---- A point's reach: two bits for each block round it ----------------------------------------
 * Eight octants, each mirrored so that the light is in block (0, 0, 0) and all others are positive.
 * Rows run along x, in the order octant, y, z. A word holds 16 blocks' low bits, then their high
 * bits. Octant bits 0, 1 and 2 are set for negative x, y and z. */

#define REACH_DARK 0x00000   /* opaque, out of range, or no ray from the light's block gets here */
#define REACH_OPEN 0x00001   /* some rays may */
#define REACH_CLEAR 0x10000  /* all do, and meet nothing */
#define REACH_SHAPED 0x10001 /* some may, and the block's shape decides what goes on */

/* ---- A section's light list -------------------------------------------------------------------
 * A word for each cell of 2x2x2 blocks, in the order y, z, x; then the seats that they point to,
 * two to a word. */

#define LIST_CELLS 512
#define LIST_COUNT_SHIFT 21 /* below: the cell's first entry, in half words from the list's start */
#define LIST_LONGEST 2047

/* ---- Bricks: a section's worth of a 3D texture ------------------------------------------------ */

#define BRICKS_ACROSS 16
#define BRICKS_UP 8
#define BRICKS_DEEP 8
#define LIGHT_BRICK_SIDE 17 /* baked light is kept for the corners of blocks */
#define MAX_PAGES_ACROSS 64 /* sections */

/* ---- Records, by the offset of each texel. src/cpu/records.c says what is in them. ------------ */

#define POINT_PLACE 0
#define POINT_COLOR 1
#define POINT_EXTRAS 2
#define POINT_RECORDS 4
#define POINT_RADIUS_SHIFT 18 /* below: the address of its reach, in grains */
#define POINT_IS_BAKED 0x1000000
#define POINT_HAS_ENTITIES 0x2000000
#define POINT_RANGE_STEPS 1024.0 /* to a block */

#define BEAM_VIEWPOINT 0
#define BEAM_AXIS 1
#define BEAM_TILE 2
#define BEAM_COLOR 3
#define BEAM_SHAPE 4
#define BEAM_AIR 5
#define BEAM_LAMPS 6
#define BEAM_RECORDS 16

#define ENTITY_RECORDS 3

#define SHAPE_OPAQUE 0
#define SHAPE_CUTOUT 1
#define SHAPE_TINT 2
#define PART_STEPS 256.0 /* to a block: a part's vectors are three 10-bit numbers from -2 to 2 */

/* ---- Shadow maps ------------------------------------------------------------------------------ */

#define ATLAS_WIDTH 4096
#define ATLAS_HEIGHT 2048
#define VERTEX_STEPS 1024.0 /* to a block: a mesh's positions are 21-bit numbers that wrap round */
#define VERTEX_BITS 21
#define AIR_MAP_SIDE 64
#define AIR_MAPS_ACROSS 32

/* ---- Dust ------------------------------------------------------------------------------------- */

#define DUST_CELL_SIDE 2  /* blocks */
#define DUST_DRIFT 0.5    /* blocks from a mote's home, along each axis */
#define DUST_PERIOD 2048.0 /* seconds after which all motes are back where they were */

/* ---- Uniform blocks (std140). Only 16-byte members, so that C needs no padding. --------------- */

#ifdef GL_core_profile
#define UNIFORM_BLOCK(name) layout(std140) uniform name
#define FLOAT4 vec4
#define INT4 ivec4
#define MATRIX4 mat4
#else
#include <cglm/struct.h>
#include <stdint.h>
typedef struct Int4 {
    int32_t x, y, z, w;
} Int4;
#define UNIFORM_BLOCK(name) struct name
#define FLOAT4 vec4s
#define INT4 Int4
#define MATRIX4 mat4s
#endif

/* A place is in anchor space: blocks from the camera's block. A pixel is in the game's target. */
UNIFORM_BLOCK(ViewBlock) {
    MATRIX4 u_place_from_pixel; /* takes (x, y, nearness, 1) */
    MATRIX4 u_pixel_from_place;
    FLOAT4 u_eye;     /* where view rays meet; with w = 0, the way back along parallel ones */
    FLOAT4 u_forward; /* w: pixels for each block across, where the pixel's w is 1 */
    FLOAT4 u_depth;   /* nearness = x + y * depth; z: one step of it; w: the most that is lit */
    FLOAT4 u_surface; /* offsets from it, x: in blocks, y: in pixels; z: one step of the colour */
    FLOAT4 u_fog_axes;  /* weights of the square of: x: distance, y: height, z: depth */
    FLOAT4 u_fog_curve; /* t = (x * distance + y) ^ z; w: the most that t may be */
    FLOAT4 u_fog_color; /* w: 0 for t itself, 1 for its smoothstep, 2 for 1 - exp(-t) */
    FLOAT4 u_dust;      /* x: time, wrapped; y: distance; z: the share of motes that exist */
    INT4 u_viewport;    /* the first pixel, and the last */
    INT4 u_pages_first; /* the lowest block that the page table covers; w: AfShow */
    INT4 u_pages_size;  /* sections; w: shadow samples along a ray in a beam */
    INT4 u_addresses;   /* of records, x: beams, y: points, z: shapes; w: samples in a pixel */
    INT4 u_holes;       /* x: address in words, y: words in a row, z and w: the atlas's size */
};

#endif
