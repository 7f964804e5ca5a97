// The place and the normal of a pixel's surface, from depth alone.
#include "view.glsl"

#ifdef NORMALS
uniform sampler2D u_normals;
#endif

const float RELATIVE_DEPTH_ERROR = 1.0e-6;
const float RASTER_ERROR = 0.02;  // pixels by which a rasteriser may move a triangle
const float LARGEST_MISFIT = 2.0; // times the depth's error, as is the next
const float CLOSE_MISFIT = 6.0;

struct Surface {
    vec3 place; // just clear of the surface, whatever the errors
    vec3 normal;
    vec3 shown; // where it is drawn, which is what distances are measured from
};

// The axis that a normal is closest to, from 1.
uint axis_number(vec3 normal) {
    bvec3 axis = least_axis(-abs(normal));
    return axis.x ? 1u : axis.y ? 2u : 3u;
}

// How a place moves with the pixel, and with its nearness.
struct Steps {
    vec3 across, up, nearer;
};

// How much nearer the pixels are that lie `apart` to the right (x), and `apart` above (y).
vec2 rises_at(ivec2 pixel, int sample_index, int apart, float here) {
    ivec2 beside = clamp(pixel + apart, u_viewport.xy, u_viewport.zw);
    vec2 there = vec2(nearness_at(ivec2(beside.x, pixel.y), sample_index),
                      nearness_at(ivec2(pixel.x, beside.y), sample_index));
    return mix(vec2(1.0), there - here, equal(beside, pixel + apart));
}

// Nearness is linear across a plane's pixels. From its rises at 1, -1, 2 and -2, this returns its
// slope (x) on whichever side it bends least, and how much it bends there (y).
vec2 best_slope(vec4 rises) {
    vec3 slopes = 0.5 * vec3(-rises.w, rises.x - rises.y, rises.z);
    vec3 bends = abs(vec3(rises.w - 2.0 * rises.y, rises.x + rises.y, rises.z - 2.0 * rises.x));
    bvec3 least = least_axis(bends);
    vec2 best = vec2(least.x ? slopes.x : least.y ? slopes.y : slopes.z, smallest(bends));
    // A face that is two pixels wide bends everywhere.
    float gentlest = abs(rises.y) < abs(rises.x) ? -rises.y : rises.x;
    return abs(gentlest) < 0.25 * best.y ? vec2(gentlest, abs(gentlest)) : best;
}

// For each axis: how far the slopes are from those of a face that looks along it.
vec3 misfits_of(vec2 slopes, vec2 trust, Steps steps) {
    vec3 scale = reciprocal(steps.nearer);
    return abs(steps.across * scale + slopes.x) * trust.x +
           abs(steps.up * scale + slopes.y) * trust.y;
}

vec3 best_normal(mat4x2 rises, Steps steps, float error) {
    vec2 x = best_slope(transpose(rises)[0]);
    vec2 y = best_slope(transpose(rises)[1]);
    vec3 misfits = misfits_of(vec2(x.x, y.x), 1.0 / (error + vec2(x.y, y.y)), steps);
    return smallest(misfits) < LARGEST_MISFIT
               ? vec3(least_axis(misfits))
               : cross(steps.across + x.x * steps.nearer, steps.up + y.x * steps.nearer);
}

// Most faces in a voxel game look along an axis, so a normal that may do so, does. Neighbours are
// asked two at a time, until one axis fits them and no other comes close.
vec3 normal_from_depth(ivec2 pixel, int sample_index, float nearness, Steps steps, float error) {
    mat4x2 rises = mat4x2(0.0);
    int apart = 1;
    vec3 fits;
    bool is_sure;
    do {
        rises =
            mat4x2(rises[1], rises[2], rises[3], rises_at(pixel, sample_index, apart, nearness));
        vec3 misfits = misfits_of(rises[3] * (1.0 / float(apart)), vec2(1.0 / error), steps);
        fits = step(misfits, vec3(CLOSE_MISFIT));
        is_sure = smallest(misfits) < LARGEST_MISFIT && dot(fits, vec3(1.0)) == 1.0;
        apart = is_sure ? apart : int(apart < 0) - apart;
    } while (!is_sure && apart <= 2);
    vec3 normal = is_sure ? fits : best_normal(rises, steps, error);
    return normal * (dot(normal, steps.nearer) < 0.0 ? -1.0 : 1.0);
}

vec3 step_of(vec4 place, int column) {
    return (u_place_from_pixel[column].xyz - place.xyz * u_place_from_pixel[column].w) * place.w;
}

Surface surface_at(ivec2 pixel, int sample_index, float nearness) {
    vec4 place = unproject(sample_position(pixel, sample_index), nearness);
    Steps steps = Steps(step_of(place, 0), step_of(place, 1), step_of(place, 2));
    float error = u_depth.z + RELATIVE_DEPTH_ERROR * nearness;
#ifdef NORMALS
    vec3 normal = texelFetch(u_normals, pixel, 0).xyz - 0.5;
#else
    vec3 normal = normal_from_depth(pixel, sample_index, nearness, steps, error);
#endif
    normal *= inversesqrt(max(dot(normal, normal), 1.0e-36));

    // The way to the eye is always clear, even in a corner, where the normal's is not.
    float slack = RASTER_ERROR * length(steps.across);
    vec3 toward_eye = steps.nearer * (min(error, 0.1 * nearness) + slack / length(steps.nearer));
    return Surface(place.xyz + toward_eye + normal * (u_precision.x + slack), normal, place.xyz);
}
