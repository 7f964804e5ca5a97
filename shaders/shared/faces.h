/* The layout of the world light's cache. Both C and GLSL include this file.
 *
 * A face is a block that is not opaque, and a direction that a surface in it looks in. The top of a
 * floor thus belongs to the block above it. Each face has a slot, and slot 0 stands for none. */
#ifndef AF_SHARED_FACES_H
#define AF_SHARED_FACES_H

/* Slots come in square tiles, so that neighbouring fragments cast rays from neighbouring faces. */
#define FACE_TILE_SIDE 8
#define FACE_TILE_SLOTS 64
#define FACE_TILES_ACROSS 128
#define FACE_PLANE_SIDE 1024 /* texels, of a plane that holds every slot */

/* Two textures each hold planes of one texel a slot, side by side. A pass reads one and writes the
 * other. The first three words of a texel are the shares: the light of the sky, of the sun and of
 * lamp blocks. */
#define GATHERED_PLANE 0 /* the mean of the rays so far; then the lamps' direct light */
#define EASED_PLANE 1    /* a copy of SHOWN_PLANE; then the sun's direct light */
#define WORKING_PLANES 2
#define SHOWN_PLANE 0    /* what pixels get; then the direct light of lamps that are not exact */
#define OUTGOING_PLANE 1 /* what a ray that hits the face brings back */
#define MEAN_PLANE 2     /* a copy of GATHERED_PLANE */
#define RESULT_PLANES 3

/* A face's record has a word for each edge: -u, +u, -v and +v, where u and v are the two axes after
 * the face's own. The low bits are the slot of the face that light may be blended with across that
 * edge. The high bits of the four words hold the fields below. */
#define FACE_LINK_BITS 20
#define FACE_LINK_MASK 0xFFFFFu
#define FACE_BLOCK 0  /* the block's index in its section */
#define FACE_RECT 1   /* where rays start: the first and last eighth along u, and then along v */
#define FACE_TRAITS 2 /* see below */
#define FACE_COLOR 3  /* the low 12 bits of a display colour with 5 bits a channel */

#define FACE_DIRECTION_MASK 0x7u /* an AfFace plus 1, or 0 in a slot that is free */
#define FACE_DEPTH_SHIFT 3       /* sixteenths of a block from its back to the surface */
#define FACE_IS_COVERED 0x80u    /* it is below the skyline */
#define FACE_IS_TINTED 0x100u    /* it is in water or glass */
#define FACE_COLOR_SHIFT 9       /* the colour's high 3 bits */

/* A section's index has a word for each direction, z and x. Its low half has a bit for each y with
 * a face, and its high half counts the faces of all earlier words. The faces' slots follow. */
#define FACE_INDEX_WORDS 1536
#define SLOT_IS_ON_CUBE 0x100000u /* the face's block has no shape, so the surface is its back */

/* A section's solids have a word for each row: 16 bits of opaque blocks, then 16 of shaped ones.
 * The address of its ids comes last. */
#define SOLID_ROWS 256
#define SOLID_IS_OPAQUE 0x00001u
#define SOLID_IS_SHAPED 0x10000u

/* The pages cover the sections round the eye, in the order y, z, x. A page is two words. The first
 * is the address of the section's index. The second is 0 if its blocks are not known. Otherwise it
 * has the address of its solids, and the height from which a rising ray meets nothing. */
#define WORLD_PAGES_ACROSS 32
#define WORLD_PAGE_IS_KNOWN 0x1u
#define WORLD_PAGE_ADDRESS_MASK 0xFFFFC0u
#define WORLD_PAGE_CLEARANCE_SHIFT 24

#define GATHER_DISTANCE 40.0f /* blocks that a ray is followed for */

/* Of the distance that lamp blocks shine to, over which they fade. */
#define LAMP_FADE_FRACTION 0.2f

/* A lamp in a section's list. */
#define LISTED_POSITION 0   /* vec3, from the section's lowest corner */
#define LISTED_INV_RANGE2 3 /* float */
#define LISTED_COLOR 4      /* vec3, linear */
#define LISTED_BAKED 7      /* float, 0 or 1 */
#define LISTED_RECORDS 2

/* The fields of a quad that covers some of one section's slots. */
#define FACES_JOB 0    /* one of those below */
#define FACES_WEIGHT 1 /* float: how much of the old value the new one replaces */
#define FACES_RAYS 2   /* for each face that is covered; the others take half */
#define FACES_CORNER 4 /* ivec3: the section's lowest block, in camera-block space */
#define FACES_FIRST 7  /* the number of its first ray, or the address of its lamps */
#define FACES_SUN 8    /* vec3: toward the sun, for as far as anything may be in the way */
#define FACES_END 11   /* the address after its lamps */

#define JOB_OF_PASS 0     /* for a pass that has only one */
#define JOB_LAMPS 1       /* finds their direct light */
#define JOB_EXACT_LAMPS 2 /* takes theirs from that, since pixels get it from the points */
#define JOB_SUN 3
#define JOB_CLEAR 4
#define JOB_COPY 5    /* from the plane in FACES_FIRST */
#define JOB_REFLECT 6 /* makes the outgoing light */

#endif
