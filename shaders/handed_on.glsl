// The uniforms that every pixel of the light pass reads are handed on by its vertex shader, and
// stand in for themselves from here on. It is all the same to a GPU, and llvmpipe reads a flat
// input far faster. With a quad's own record, they fill 59 of the 60 components that OpenGL 4.1
// promises.
#include "uniform_blocks.h"

#ifdef HANDS_ON
#define HANDED flat out
#else
#define HANDED flat in
#endif

HANDED mat4 v_place_from_pixel;
HANDED vec4 v_eye, v_depth, v_fog_axes, v_fog_curve, v_fog_color;
HANDED vec3 v_texel_sizes;
HANDED ivec4 v_viewport, v_pages_first, v_pages_size, v_addresses;

#ifdef HANDS_ON
void hand_on() {
    v_place_from_pixel = u_place_from_pixel;
    v_eye = u_eye;
    v_depth = u_depth;
    v_fog_axes = u_fog_axes;
    v_fog_curve = u_fog_curve;
    v_fog_color = u_fog_color;
    v_texel_sizes = u_texel_sizes.xyz;
    v_viewport = u_viewport;
    v_pages_first = u_pages_first;
    v_pages_size = u_pages_size;
    v_addresses = u_addresses;
}
#else
#define u_place_from_pixel v_place_from_pixel
#define u_eye v_eye
#define u_depth v_depth
#define u_fog_axes v_fog_axes
#define u_fog_curve v_fog_curve
#define u_fog_color v_fog_color
#define u_texel_sizes v_texel_sizes
#define u_viewport v_viewport
#define u_pages_first v_pages_first
#define u_pages_size v_pages_size
#define u_addresses v_addresses
#endif
