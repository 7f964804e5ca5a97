// The place and the normal of a pixel's surface, from depth alone.
#include "view.glsl"

#ifdef NORMALS
uniform sampler2D u_normals;
#endif

const float RELATIVE_DEPTH_ERROR = 1.0e-6;
const float RASTER_ERROR = 0.02; // pixels by which a rasteriser may move a triangle
const float SLOPE_SLACK = 0.01;
const float BEND_SLACK = 0.5;
const float LARGEST_MISFIT = 2.5;

struct Surface {
    vec3 place; // just clear of the surface, whatever the errors
    vec3 normal;
};

// The axis that a normal is closest to, from 1.
uint axis_number(vec3 normal) {
    bvec3 axis = least_axis(-abs(normal));
    return axis.x ? 1u : axis.y ? 2u : 3u;
}

// Nearness is linear across a plane's pixels. Returns its slope on either side of the pixel. At the
// view's edge, both are the one that there is.
vec2 slopes_along(ivec2 pixel, int sample_index, int axis, float here) {
    ivec2 stride = ivec2(1 - axis, axis);
    bvec2 at_edge = equal(ivec2(pixel[axis]), ivec2(u_viewport[axis], u_viewport[axis + 2]));
    vec2 slopes = vec2(here - nearness_at(at_edge.x ? pixel : pixel - stride, sample_index),
                       nearness_at(at_edge.y ? pixel : pixel + stride, sample_index) - here);
    return mix(slopes, slopes.yx, at_edge);
}

// For each axis: by how much a face that looks along it misses the closer of the two slopes.
// `fitting` are the slopes that such faces would have.
vec3 misfits_of(vec2 slopes, vec3 fitting) {
    return min(abs(fitting - slopes.x), abs(fitting - slopes.y));
}

float gentler(vec2 slopes) {
    return abs(slopes.x) < abs(slopes.y) ? slopes.x : slopes.y;
}

// `across` and `up` are how the place moves with the pixel, and `nearer` with nearness. Most faces
// in a voxel game look along an axis, so a normal that may do so, does. That also tells which side
// of a crease the pixel is on. Where the two slopes differ they may both be wrong, so they count
// less.
vec3 normal_from_depth(vec2 slopes_x, vec2 slopes_y, vec3 across, vec3 up, vec3 nearer,
                       float error) {
    vec3 per_nearness = -reciprocal(nearer);
    vec2 steepness = vec2(gentler(slopes_x), gentler(slopes_y));
    vec2 slack = error + SLOPE_SLACK * abs(steepness);
    slack += BEND_SLACK * abs(vec2(slopes_x.x - slopes_x.y, slopes_y.x - slopes_y.y));
    vec3 misfits = misfits_of(slopes_x, across * per_nearness) / slack.x +
                   misfits_of(slopes_y, up * per_nearness) / slack.y;
    vec3 normal = smallest(misfits) < LARGEST_MISFIT
                      ? vec3(least_axis(misfits))
                      : cross(across + steepness.x * nearer, up + steepness.y * nearer);
    return normal * (dot(normal, nearer) < 0.0 ? -1.0 : 1.0);
}

Surface surface_at(ivec2 pixel, int sample_index, float nearness) {
    vec4 place = unproject(sample_position(pixel, sample_index), nearness);
    mat4 steps = u_place_from_pixel;
    vec3 across = (steps[0].xyz - place.xyz * steps[0].w) * place.w;
    vec3 up = (steps[1].xyz - place.xyz * steps[1].w) * place.w;
    vec3 nearer = (steps[2].xyz - place.xyz * steps[2].w) * place.w;
    float error = u_depth.z + RELATIVE_DEPTH_ERROR * nearness;
#ifdef NORMALS
    vec3 normal = texelFetch(u_normals, pixel, 0).xyz - 0.5;
#else
    vec3 normal = normal_from_depth(slopes_along(pixel, sample_index, 0, nearness),
                                    slopes_along(pixel, sample_index, 1, nearness), across, up,
                                    nearer, error);
#endif
    normal *= inversesqrt(max(dot(normal, normal), 1.0e-36));

    // The way to the eye is always clear, even in a corner, where the normal's is not.
    float slack = RASTER_ERROR * length(across);
    vec3 toward_eye =
        nearer * (min(error, 0.1 * nearness) + slack * inversesqrt(dot(nearer, nearer)));
    return Surface(place.xyz + toward_eye + normal * (u_precision.x + slack), normal);
}
