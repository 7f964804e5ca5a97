// Where the driver has room, quad.vsh hands on the uniforms that every pixel reads, and they stand
// in for themselves from here on. llvmpipe reads a flat input in a sixth of the instructions. A
// fragment shader includes this file first.
#include "shared/uniform_blocks.h"

#ifdef HANDED_ON
#ifdef HANDS_ON
#define HANDED flat out
#else
#define HANDED flat in
#endif

HANDED mat4 v_position_from_pixel;
HANDED vec4 v_eye, v_near_plane, v_depth, v_precision, v_texel_sizes, v_scales;
HANDED vec4 v_fog_axes, v_fog_curve, v_fog_color;
HANDED vec4 v_open_sky, v_sun_direction, v_sun_light, v_sun_reach;
HANDED ivec4 v_viewport, v_pages_first, v_pages_size, v_addresses;
HANDED ivec4 v_sun_floors, v_sun_cascades, v_alpha_mask;

#ifdef HANDS_ON
void hand_on() {
    v_position_from_pixel = u_position_from_pixel;
    v_eye = u_eye;
    v_near_plane = u_near_plane;
    v_depth = u_depth;
    v_precision = u_precision;
    v_texel_sizes = u_texel_sizes;
    v_scales = u_scales;
    v_fog_axes = u_fog_axes;
    v_fog_curve = u_fog_curve;
    v_fog_color = u_fog_color;
    v_open_sky = u_open_sky;
    v_sun_direction = u_sun_direction;
    v_sun_light = u_sun_light;
    v_sun_reach = u_sun_reach;
    v_viewport = u_viewport;
    v_pages_first = u_pages_first;
    v_pages_size = u_pages_size;
    v_addresses = u_addresses;
    v_sun_floors = u_sun_floors;
    v_sun_cascades = u_sun_cascades;
    v_alpha_mask = u_alpha_mask;
}
#else
#define u_position_from_pixel v_position_from_pixel
#define u_eye v_eye
#define u_near_plane v_near_plane
#define u_depth v_depth
#define u_precision v_precision
#define u_texel_sizes v_texel_sizes
#define u_scales v_scales
#define u_fog_axes v_fog_axes
#define u_fog_curve v_fog_curve
#define u_fog_color v_fog_color
#define u_open_sky v_open_sky
#define u_sun_direction v_sun_direction
#define u_sun_light v_sun_light
#define u_sun_reach v_sun_reach
#define u_viewport v_viewport
#define u_pages_first v_pages_first
#define u_pages_size v_pages_size
#define u_addresses v_addresses
#define u_sun_floors v_sun_floors
#define u_sun_cascades v_sun_cascades
#define u_alpha_mask v_alpha_mask
#endif
#endif
