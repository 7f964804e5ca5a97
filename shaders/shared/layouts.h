/* Sizes and bit layouts of the data that shaders read. Both C and GLSL include this file, so no
 * line of it may be continued with a backslash. */
#ifndef AF_SHARED_LAYOUTS_H
#define AF_SHARED_LAYOUTS_H

/* Buffer pools are arrays of 32-bit words, of which the GPU keeps a copy. */
#define POOL_GRAIN 64  /* words; every span starts on a multiple of this */
#define RECORD_WORDS 4 /* in one texel of the record pool */

/* A point's visibility volume has two bits for each block of the cube around it. Rows run along x,
 * in the order y, z, and are padded to whole words. A word holds the low bits of 16 blocks, and
 * then their high bits. */
#define VIS_NONE 0x00000u    /* The block is opaque or out of range, or no ray gets to it. */
#define VIS_PARTIAL 0x00001u /* Some rays may get to it. */
#define VIS_FULL 0x10000u    /* All rays get to it, and meet nothing on the way. */
#define VIS_SHAPED 0x10001u  /* Some rays may get to it, and its shape decides which go on. */

/* A cluster is 2x2x2 blocks, and has two lists of points: those that may shine on it, and the baked
 * ones whose flood may get there. A section's lists begin with a header word for each cluster, in
 * the order y, z, x, for one kind and then for the other. The points' slots follow, two to a word,
 * and each list starts a new word. A header's low bits are its list's offset in half words, and its
 * high bits are the count. */
#define SHINE_LIST 0
#define FLOOD_LIST 1
#define CLUSTER_LISTS 2
#define SECTION_CLUSTERS 512
#define CLUSTER_COUNT_SHIFT 21
#define MAX_CLUSTER_LIGHTS 2044

/* A block id's look is a word: its mean colour as RGB8, and these flags. */
#define LOOK_HAS_COLOR 0x1000000u
#define LOOK_GLOWS 0x2000000u
#define LOOK_IS_FOLIAGE 0x4000000u

/* The height map has a word for each column of blocks. Its low half is the skyline, and its high
 * half the y from which all is sky; both wrap. Each column of sections has 256 words together, and
 * those wrap around the map in x and z. */
#define HEIGHT_MAP_COLUMNS 32
#define UNKNOWN_HEIGHT 24000 /* blocks below the eye, of a column that has not been read */
#define SKY_CLEARANCE 16     /* blocks from the skyline to the sky */

#define CEILINGS_SIDE 80 /* blocks around the eye, with a word for each */

/* The game's picture is tapped at so many places across the widest view, to estimate the light that
 * it was drawn with. A square of taps makes one texel of the estimate. */
#define DRAWN_LIGHT_TAPS 64
#define DRAWN_LIGHT_DOWNSCALE 4

/* A brick of baked light has a value for each corner of a section's blocks. */
#define BRICKS_ACROSS 16
#define BRICKS_UP 8
#define BRICKS_DEEP 8
#define BAKED_BRICK_SIDE 17

/* A short vector is three 10-bit numbers from -2 to 2, with this many steps to a block. */
#define SHORT_VECTOR_STEPS 256.0f

/* The shadow atlas, in texels. It is square until it needs more room. */
#define WIDEST_ATLAS 4096
#define ATLAS_HEIGHT 2048

/* An occluder's vertex has 21-bit coordinates that wrap, with this many steps to a block. */
#define VERTEX_STEPS 1024.0f
#define VERTEX_BITS 21

/* An opaque vertex has half a word for each axis across its face: the face's length, and flags. */
#define EDGE_STEPS 256.0f /* to a block */
#define EDGE_AT_HIGH_END 0x2000u
#define EDGE_LOW_IS_OPEN 0x4000u
#define EDGE_HIGH_IS_OPEN 0x8000u

/* The octahedral shadow maps of points, and the cookies of beams, each share one texture. */
#define OCTAHEDRAL_SIDE 64
#define OCTAHEDRAL_ACROSS 64
#define COOKIE_SIDE 256
#define COOKIES_ACROSS 4
#define LOWEST_COOKIE_SUN 0.2f /* a sine; a lower sun projects its cookie as if it were there */

#define SUN_CASCADES 3
#define SUN_CASCADE_RATIO 3.2f /* of each cascade's width to the last one's */
#define SUN_FADE_RATIO 1.125f  /* of the distance where the sun ends to that where it is whole */
#define SUN_HEIGHT 600.0f      /* blocks toward the sun that a cascade covers */
#define SUN_COLUMNS 31         /* sections across the table of floors */
/* A word of that table has three bytes: the section from which the sun is whole, the one from which
 * it is fading in, and how far it has. The sections count from this many below the camera's. */
#define SUN_FLOOR_BIAS 128
/* A word of the far shade has the opacities of 2x2 texels, and above those a byte of depth. */
#define FAR_SHADE_BITS 6
#define FAR_SHADE_OPAQUE ((1 << FAR_SHADE_BITS) - 1)

#define BOUNCE_RADIUS 15 /* blocks */
#define BOUNCE_SIDE 96   /* texels across the widest view */

/* The points of a cluster are a crowd from this number on, or if one of them is so soft that its
 * shadows have no edges. */
#define CROWD_SIZE 20
#define EDGELESS_RADIUS 0.15f /* blocks */
#define CROWD_CELL_SIDE 4     /* pixels */

#define AIR_DOWNSCALE 2      /* pixels across one texel of the air */
#define SOFT_AIR_DOWNSCALE 4 /* the same, while no lamp is in view */
#define CORE_TEXELS 3.0f     /* of the coarse air, from a point to the edge of its core */
#define AIR_DEPTH 4096.0f    /* blocks beyond the near plane at which view rays end */

#define DUST_CELL_SIDE 2       /* blocks */
#define DUST_BATCH 4           /* motes in one instance */
#define DUST_DRIFT 0.5f        /* blocks that a mote sways by, along each axis */
#define DUST_PERIOD 2048.0f    /* seconds after which all motes are back where they were */
#define SUN_DUST_FRACTION 0.5f /* of the dust's distance, since the sun lights every cell */

/* Beyond this many blocks only some of the motes show, or they would crowd the picture. */
#define DUST_FULL_DISTANCE 6.0f
#define DUST_THINNING(distance) (DUST_FULL_DISTANCE / (distance))

/* The values of AfShow. */
#define SHOW_LIGHT 1
#define SHOW_AIR 2
#define SHOW_NORMALS 3
#define SHOW_AMBIENT 4
#define SHOW_ATLAS 5
#define SHOW_BOUNCE 6
#define SHOW_SUN 7
#define SHOW_COST 8
#define SHOW_GLINTS 9

#define MAX_TARGET_SAMPLES 16 /* of one pixel, that are lit */

/* The values of u_fog_curve. */
#define FOG_POWER 0       /* t */
#define FOG_SMOOTH 1      /* smoothstep(0, 1, t) */
#define FOG_EXPONENTIAL 2 /* 1 - exp(-t) */

#endif
