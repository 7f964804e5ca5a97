/* The std140 uniform blocks. Both C and GLSL read this file, each with its own names for the types.
 * All members are 16 bytes wide, so that C needs no padding.
 *
 * A place is in anchor space: blocks from the camera's block. A pixel is in the game's target.
 * Nearness is depth that is 1 at the near plane and 0 at the far. */
#ifndef AF_UNIFORM_BLOCKS_H
#define AF_UNIFORM_BLOCKS_H

#ifdef GL_core_profile
#define UNIFORM_BLOCK(name) layout(std140) uniform name
#define FLOAT4 vec4
#define INT4 ivec4
#define MATRIX4 mat4
#endif

#define MAX_TARGET_SAMPLES 16 /* of a pixel's, that are lit */

UNIFORM_BLOCK(ViewBlock) {
    MATRIX4 u_position_from_pixel; /* takes (x, y, nearness, 1) */
    MATRIX4 u_pixel_from_position;
    FLOAT4 u_eye;        /* where view rays meet; with w = 0, the way back along parallel ones */
    FLOAT4 u_near_plane; /* faces away from the eye */
    FLOAT4 u_depth;      /* nearness = x + y * depth; z: its error; w: the most that is lit */
    /* x: blocks that a surface may be off by; y: one step of the colour; z: pixels for each block
     * across, where the pixel's w is 1; w: texels of the bounce for each pixel */
    FLOAT4 u_precision;
    FLOAT4 u_texel_sizes; /* 1 over the size of the depth texture (xy), and of the colour's (zw) */
    FLOAT4 u_scales; /* x: 1 over the air's shrink; y: blocks across a texel of the first cascade */
    FLOAT4 u_fog_axes;      /* weights of the square of: x: distance, y: height, z: depth */
    FLOAT4 u_fog_curve;     /* t = (x * distance + y) ^ z; w: the most that the base may be */
    FLOAT4 u_fog_color;     /* w: 0 for t itself, 1 for its smoothstep, 2 for 1 - exp(-t) */
    FLOAT4 u_dust;          /* x: time, wrapped; y: distance */
    FLOAT4 u_open_sky;      /* the ambient there; w: its peak, which is never quite 0 */
    FLOAT4 u_sun_direction; /* w: the share of the sky's light that it takes from the shade */
    FLOAT4 u_sun_light;     /* linear; w: the share of it that a block of air scatters */
    /* x: blocks to where it has faded out; y: those that the first cascade serves; z: the sky's
     * level at the eye, 0..1; w: the ambient's peak there */
    FLOAT4 u_sun_reach;
    FLOAT4 u_sample_offsets[MAX_TARGET_SAMPLES]; /* xy: where in its pixel each depth was taken */
    INT4 u_viewport;                             /* the first pixel, and the last */
    INT4 u_canvas;      /* xy: the pixels that clip space spans; z: samples in a pixel; w: AfShow */
    INT4 u_pages_first; /* the lowest block that the pages cover; w: their address */
    INT4 u_pages_size;  /* sections; w: shadow samples along a ray in a beam */
    INT4 u_addresses;   /* of records, x: beams, y: points, z: shapes; w: the last shape */
    INT4 u_sun_floors;  /* xz: the lowest block that they cover; y: the anchor's own; w: address */
    INT4 u_sun_cascades; /* x: address; y: samples along a ray in the air; z: 1 if that is faint */
    INT4 u_alpha_mask;   /* x: address in words, y: words in a row, z and w: the atlas's size */
};

/* An offset is in blocks from the map's viewpoint. */
UNIFORM_BLOCK(ShadowBlock) {
    MATRIX4 u_clip_from_offset;
    INT4 u_viewpoint_steps;    /* its block, in the steps of a mesh */
    FLOAT4 u_viewpoint_within; /* its place in that block */
    /* For a beam, x: a texel's width at depth 1; y: clip z gained as 1 / depth falls by 1; z: 1 /
     * far. For the sun, x: a texel's width; y: clip z for each block; the tint's distance is z *
     * clip z + w. */
    FLOAT4 u_map;
    INT4 u_map_alpha_mask; /* as u_alpha_mask */
};

#endif
