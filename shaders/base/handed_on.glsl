// Where the driver has room, quad.vsh hands on the uniforms that every pixel reads, and they stand
// in for themselves from here on. llvmpipe reads a flat input in a sixth of the instructions. A
// fragment shader includes this file first.
#include "base/view_block.glsl"

#ifdef HANDED_ON
#ifdef HANDS_ON
#define HANDED flat out
#else
#define HANDED flat in
#endif

HANDED mat4 v_position_from_pixel;
HANDED vec4 v_eye;
HANDED vec4 v_near_plane;
HANDED ivec4 v_viewport;
HANDED float v_pixels_per_block;
HANDED float v_surface_offset;
HANDED vec2 v_depth_texel_size;
HANDED vec2 v_color_texel_size;
HANDED float v_depth_offset;
HANDED float v_depth_scale;
HANDED float v_depth_error;
HANDED float v_nearest_lit_depth;
HANDED float v_color_step;
HANDED float v_fog_scale;
HANDED float v_fog_offset;
HANDED vec3 v_fog_weights;
HANDED float v_fog_limit;
HANDED vec3 v_fog_color;
HANDED float v_fog_exponent;
HANDED vec3 v_open_sky;
HANDED float v_open_sky_peak;
HANDED vec3 v_sun_direction;
HANDED float v_sun_direct_fraction;
HANDED vec3 v_sun_light;
HANDED float v_sun_haze;
HANDED float v_sun_distance;
HANDED float v_cascade_radius;
HANDED float v_cascade_texel_width;
HANDED int v_cascades_address;
HANDED ivec2 v_sun_floors_origin;
HANDED int v_sun_floors_address;
HANDED int v_camera_block_y;
HANDED float v_eye_sky_level;
HANDED float v_eye_ambient_peak;
HANDED int v_sun_air_samples;
HANDED int v_sun_air_is_faint;
HANDED ivec3 v_pages_origin;
HANDED int v_pages_address;
HANDED ivec3 v_pages_size;
HANDED int v_beams_address;
HANDED ivec2 v_alpha_mask_size;
HANDED int v_alpha_mask_address;
HANDED int v_alpha_mask_row_words;
HANDED int v_points_address;
HANDED int v_shapes_address;
HANDED int v_last_shape;
HANDED int v_air_samples;
HANDED float v_air_scale;
HANDED float v_bounce_scale;
HANDED int v_fog_curve;

#ifdef HANDS_ON
void hand_on() {
    v_position_from_pixel = u_position_from_pixel;
    v_eye = u_eye;
    v_near_plane = u_near_plane;
    v_viewport = u_viewport;
    v_pixels_per_block = u_pixels_per_block;
    v_surface_offset = u_surface_offset;
    v_depth_texel_size = u_depth_texel_size;
    v_color_texel_size = u_color_texel_size;
    v_depth_offset = u_depth_offset;
    v_depth_scale = u_depth_scale;
    v_depth_error = u_depth_error;
    v_nearest_lit_depth = u_nearest_lit_depth;
    v_color_step = u_color_step;
    v_fog_scale = u_fog_scale;
    v_fog_offset = u_fog_offset;
    v_fog_weights = u_fog_weights;
    v_fog_limit = u_fog_limit;
    v_fog_color = u_fog_color;
    v_fog_exponent = u_fog_exponent;
    v_open_sky = u_open_sky;
    v_open_sky_peak = u_open_sky_peak;
    v_sun_direction = u_sun_direction;
    v_sun_direct_fraction = u_sun_direct_fraction;
    v_sun_light = u_sun_light;
    v_sun_haze = u_sun_haze;
    v_sun_distance = u_sun_distance;
    v_cascade_radius = u_cascade_radius;
    v_cascade_texel_width = u_cascade_texel_width;
    v_cascades_address = u_cascades_address;
    v_sun_floors_origin = u_sun_floors_origin;
    v_sun_floors_address = u_sun_floors_address;
    v_camera_block_y = u_camera_block_y;
    v_eye_sky_level = u_eye_sky_level;
    v_eye_ambient_peak = u_eye_ambient_peak;
    v_sun_air_samples = u_sun_air_samples;
    v_sun_air_is_faint = u_sun_air_is_faint;
    v_pages_origin = u_pages_origin;
    v_pages_address = u_pages_address;
    v_pages_size = u_pages_size;
    v_beams_address = u_beams_address;
    v_alpha_mask_size = u_alpha_mask_size;
    v_alpha_mask_address = u_alpha_mask_address;
    v_alpha_mask_row_words = u_alpha_mask_row_words;
    v_points_address = u_points_address;
    v_shapes_address = u_shapes_address;
    v_last_shape = u_last_shape;
    v_air_samples = u_air_samples;
    v_air_scale = u_air_scale;
    v_bounce_scale = u_bounce_scale;
    v_fog_curve = u_fog_curve;
}
#else
#define u_position_from_pixel v_position_from_pixel
#define u_eye v_eye
#define u_near_plane v_near_plane
#define u_viewport v_viewport
#define u_pixels_per_block v_pixels_per_block
#define u_surface_offset v_surface_offset
#define u_depth_texel_size v_depth_texel_size
#define u_color_texel_size v_color_texel_size
#define u_depth_offset v_depth_offset
#define u_depth_scale v_depth_scale
#define u_depth_error v_depth_error
#define u_nearest_lit_depth v_nearest_lit_depth
#define u_color_step v_color_step
#define u_fog_scale v_fog_scale
#define u_fog_offset v_fog_offset
#define u_fog_weights v_fog_weights
#define u_fog_limit v_fog_limit
#define u_fog_color v_fog_color
#define u_fog_exponent v_fog_exponent
#define u_open_sky v_open_sky
#define u_open_sky_peak v_open_sky_peak
#define u_sun_direction v_sun_direction
#define u_sun_direct_fraction v_sun_direct_fraction
#define u_sun_light v_sun_light
#define u_sun_haze v_sun_haze
#define u_sun_distance v_sun_distance
#define u_cascade_radius v_cascade_radius
#define u_cascade_texel_width v_cascade_texel_width
#define u_cascades_address v_cascades_address
#define u_sun_floors_origin v_sun_floors_origin
#define u_sun_floors_address v_sun_floors_address
#define u_camera_block_y v_camera_block_y
#define u_eye_sky_level v_eye_sky_level
#define u_eye_ambient_peak v_eye_ambient_peak
#define u_sun_air_samples v_sun_air_samples
#define u_sun_air_is_faint v_sun_air_is_faint
#define u_pages_origin v_pages_origin
#define u_pages_address v_pages_address
#define u_pages_size v_pages_size
#define u_beams_address v_beams_address
#define u_alpha_mask_size v_alpha_mask_size
#define u_alpha_mask_address v_alpha_mask_address
#define u_alpha_mask_row_words v_alpha_mask_row_words
#define u_points_address v_points_address
#define u_shapes_address v_shapes_address
#define u_last_shape v_last_shape
#define u_air_samples v_air_samples
#define u_air_scale v_air_scale
#define u_bounce_scale v_bounce_scale
#define u_fog_curve v_fog_curve
#endif
#endif
