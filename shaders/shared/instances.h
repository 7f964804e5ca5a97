/* The fields of each kind of quad instance, by the offset of their first word. Both C and GLSL
 * include this file. A vector starts on a multiple of four words. */
#ifndef AF_SHARED_INSTANCES_H
#define AF_SHARED_INSTANCES_H

#define QUAD_WORDS 12
#define QUAD_DEPTH 3 /* float, 0..1; where quad.vsh puts the quad for the depth test */

/* Tiles of the scene pass. */
#define TILES_BEAMS_LOW 0  /* a bit for each of the first 32 slots whose beam may light them */
#define TILES_BEAMS_HIGH 1 /* the same for the other 32 */
#define TILES_SAMPLE 2     /* which of a pixel's samples is lit */

/* One lamp's haze, or one point's octahedral shadow map. */
#define AIR_SLOT 0
#define AIR_LAMP 1  /* which of a beam's lamps */
#define AIR_DRIFT 1 /* a short vector: how far a point has moved since its map was drawn */
#define AIR_CORE 4  /* vec3: a point's pixel, and the width of its peak in pixels */

/* What a level of the air is initialised with. Each is 0 or 1. */
#define AIR_HAS_SUN 0
#define AIR_HAS_LAMP_BLOCKS 1

/* Where the levels of the coarse air are: the one that a quad draws to or reads, and the next. */
#define COARSE_SIDE 8      /* float, pixels across a texel; 0 if there is no such level */
#define COARSE_FIRST_ROW 9 /* of the air's texture */
#define COARSER_SIDE 10
#define COARSER_FIRST_ROW 11

/* The estimate of the drawn light. */
#define DRAWN_LIGHT_RECT 4 /* ivec4: the first tap that holds anything, and the last */

/* The texels of the bounce. */
#define BOUNCE_FIRST_LIGHT 0 /* an address in the record pool */
#define BOUNCE_LIGHT_COUNT 1

/* The sprite of a glow or a lens. Lengths are in pixels. */
#define SPRITE_CENTER 0       /* vec3: the pixel, and its reversed depth */
#define SPRITE_PROBE_RADIUS 3 /* float, over which the scene may hide it */
#define SPRITE_COLOR 4        /* vec3, linear */

/* A sprite is either a disc with glare, or a halo. These fields are floats. */
#define DISC_RADIUS 8
#define DISC_STREAK_LENGTH 9
#define DISC_STREAK_WIDTH 10
#define DISC_GLARE 11
#define HALO_TIGHT_WIDTH 8
#define HALO_WIDE_WIDTH 9
#define HALO_RADIUS 10
#define HALO_WIDE_HEIGHT 11 /* relative to the tight glow's */

/* DUST_BATCH motes of one cell. */
#define MOTES_CORNER 0 /* vec3, the cell's lowest */
#define MOTES_SEED 3
#define MOTES_BEAM 4  /* its slot */
#define MOTES_COUNT 5 /* float, that the cell has when it is close to the eye */
#define MOTES_FIRST 6

#endif
