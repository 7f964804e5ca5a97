/* How data is laid out for the GPU. Both C and GLSL read this file. */
#ifndef AF_LAYOUTS_H
#define AF_LAYOUTS_H

/* ---- Pools: arrays of 32-bit words on the CPU, mirrored in buffer textures ----------------- */

#define POOL_GRAIN 64  /* words; every span starts on a multiple */
#define RECORD_WORDS 4 /* one texel of the record pool */

/* ---- A point's reach: two bits for each block of the cube round it ----------------------------
 * Rows run along x, in the order y, z, and are padded to whole words. A word holds the low bits of
 * 16 blocks, then their high bits. */

#define VIS_NONE 0x00000u    /* opaque, out of range, or no ray from the light gets here */
#define VIS_PARTIAL 0x00001u /* some rays may */
#define VIS_FULL 0x10000u    /* all do, and meet nothing */
#define VIS_SHAPED 0x10001u  /* some may, and the block's shape decides what goes on */

/* ---- A section's light list -------------------------------------------------------------------
 * A word for each cell of 2x2x2 blocks, in the order y, z, x; then the seats that they point to,
 * two to a word. Each cell starts a word. */

#define SECTION_CLUSTERS 512
#define CLUSTER_COUNT_SHIFT 21 /* below: the cell's first entry, in half words from the start */
#define MAX_CLUSTER_LIGHTS 2047

/* ---- Bricks of baked light: a value for each corner of a section's blocks ------------------ */

#define BRICKS_ACROSS 16
#define BRICKS_UP 8
#define BRICKS_DEEP 8
#define BAKED_BRICK_SIDE 17

/* ---- Records, by the offset of each texel. src/cpu/..._records.c say what is in them. ------ */

#define POINT_POSITION 0
#define POINT_COLOR 1
#define POINT_STRETCH 2
#define POINT_AIR 3
#define POINT_RECORDS 4
#define POINT_RADIUS_SHIFT 18 /* below: the address of its reach, in grains */
#define POINT_IS_BAKED 0x1000000u
#define POINT_IS_SOFT 0x4000000u
#define POINT_IS_LINE 0x8000000u

/* Sectors round a point, from +x through +z. `x_fraction` is x / (|x| + |z|). */
#define AZIMUTHS 32u
#define AZIMUTH(f, z) ((z) >= 0.0f ? 8.0f - 8.0f * (f) : 24.0f + 8.0f * (f))
/* Bands from straight down to straight up. `y_fraction` is y / (|y| + the distance across). */
#define ELEVATIONS 32u
#define ELEVATION(y_fraction) (16.0f + 15.99f * (y_fraction))
#define ENTITY_ELEVATIONS 4 /* after the table by bearing */
#define ENTITY_BOXES 8
#define ENTITY_RECORDS 3 /* for each box */

#define BEAM_VIEWPOINT 0
#define BEAM_AXIS 1
#define BEAM_TILE 2
#define BEAM_COLOR 3
#define BEAM_SHAPE 4
#define BEAM_DETAILS 5
#define BEAM_AIR 6
#define BEAM_LAMPS 7
#define BEAM_RECORDS 11

#define PART_IS_QUAD 0x1u
#define PART_IS_CUTOUT 0x2u
#define PART_TINTS 0x4u
#define PART_HAS_NEXT 0x8u
#define PART_ADDRESS_SHIFT 4      /* above: where the rest of it is, and the next part */
#define SHORT_VECTOR_STEPS 256.0f /* to a block, in three 10-bit numbers from -2 to 2 */

/* ---- Shadow maps --------------------------------------------------------------------------- */

#define ATLAS_WIDTH 4096
#define ATLAS_HEIGHT 2048
#define VERTEX_STEPS 1024.0f /* to a block: a mesh's positions are 21-bit numbers that wrap */
#define VERTEX_BITS 21
/* An opaque vertex has half a word for each axis across its face: the face's length, and flags. */
#define EDGE_STEPS 256.0f /* to a block */
#define EDGE_AT_HIGH_END 0x2000u
#define EDGE_LOW_IS_OPEN 0x4000u
#define EDGE_HIGH_IS_OPEN 0x8000u
#define OCTAHEDRAL_SIDE 64
#define OCTAHEDRAL_ACROSS 64
#define COOKIE_SIDE 256
#define COOKIES_ACROSS 4

/* ---- The sun and the bounce ---------------------------------------------------------------- */

#define SUN_CASCADES 3
#define SUN_CASCADE_RATIO 3.2f
#define CASCADE_RECORDS 4
#define SUN_HEIGHT 600.0f /* blocks toward the sun that its maps see */
#define SUN_COLUMNS 31    /* sections across the table of floors */
#define BOUNCE_RADIUS 15  /* blocks */
#define BOUNCE_SIDE 96    /* texels, across as many tiles as a screen can have */
#define BOUNCE_SOURCE_BIAS 512

/* ---- The air ------------------------------------------------------------------------------- */

#define AIR_DOWNSCALE 2      /* the view's pixels for each of the air's, each way */
#define SOFT_AIR_DOWNSCALE 4 /* the same, while no lamp is in it */
#define AIR_DEPTH 4096.0f    /* blocks beyond the near plane at which view rays end */
#define DUST_CELL_SIDE 2     /* blocks */
#define DUST_BATCH 4         /* motes in one instance */
/* Beyond this many blocks, where they would crowd the picture, only a share of the motes shows. */
#define DUST_FULL_DISTANCE 6.0f
#define DUST_THINNING(distance) (DUST_FULL_DISTANCE / (distance))
#define SUN_DUST_FRACTION 0.5f /* of the dust's distance */
#define DUST_DRIFT 0.5f        /* blocks from a mote's home, along each axis */
#define DUST_PERIOD 2048.0f    /* seconds after which all motes are back where they were */

#endif
