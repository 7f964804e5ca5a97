// Reconstructs a pixel's normal from depth alone.
#include "screen/view.glsl"

const float RELATIVE_DEPTH_ERROR = 1.0e-6;
const float RASTER_ERROR = 0.02;  // pixels by which a rasteriser may move a triangle
const float LARGEST_MISFIT = 2.0; // times the depth's error, as are the next two
const float CLOSE_MISFIT = 6.0;
const float OFF_GRID_MISFIT = 1.5;
const float GRID = 16.0;      // planes in a block, that its faces lie in
const float EDGE_BEND = 0.01; // pixels
const float TRUST_AT_EDGE = 0.02;

// A position, and its derivatives by the pixel's coordinates and by its reversed depth.
struct Footprint {
    vec3 position;
    vec3 across, up, nearer;
    float pixel_width; // blocks
    float pixel_depth; // the change of reversed depth that spans as many blocks
    float error;       // of the reversed depth
};

Footprint footprint_at(vec2 coord, float reversed_depth) {
    vec4 position = unproject(coord, reversed_depth);
    mat3 steps = (mat3(u_position_from_pixel) -
                  outerProduct(position.xyz, transpose(u_position_from_pixel)[3].xyz)) *
                 position.w;
    float width = length(steps[0]);
    return Footprint(position.xyz, steps[0], steps[1], steps[2], width, width / length(steps[2]),
                     u_depth_error + RELATIVE_DEPTH_ERROR * reversed_depth);
}

// How much nearer the pixels are that lie `apart` to the right (x), and `apart` above (y).
vec2 rises_at(ivec2 pixel, int sample_index, int apart, float here) {
    ivec2 beside = clamp(pixel + apart, u_viewport.xy, u_viewport.zw);
    vec2 there = vec2(reversed_depth_at(ivec2(beside.x, pixel.y), sample_index),
                      reversed_depth_at(ivec2(pixel.x, beside.y), sample_index));
    return mix(vec2(1.0), there - here, equal(beside, pixel + apart));
}

// Reversed depth is linear across the pixels of a plane. Given its differences at 1, -1, 2 and -2
// pixels, this returns its slope (x) on the side where it bends least, and how much it bends there
// (y).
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
vec3 misfits_of(vec2 slopes, vec2 trust, Footprint footprint) {
    vec3 scale = reciprocal(footprint.nearer);
    return abs(footprint.across * scale + slopes.x) * trust.x +
           abs(footprint.up * scale + slopes.y) * trust.y;
}

// For each axis: from 0 on a plane of the grid, to 1 well off it.
vec3 off_grid(Footprint footprint) {
    float doubt = (RASTER_ERROR + footprint.error / footprint.pixel_depth) * footprint.pixel_width;
    return min(abs(fract(footprint.position * GRID + 0.5) - 0.5) * (1.0 / (2.0 * GRID * doubt)),
               1.0);
}

// A slope that crosses an edge on both sides says next to nothing. That happens on a face that is
// one pixel wide, and there the block grid tells which way it faces.
vec3 best_normal(mat4x2 rises, Footprint footprint) {
    mat2 best = transpose(mat2(best_slope(transpose(rises)[0]), best_slope(transpose(rises)[1])));
    vec2 slopes = best[0];
    vec2 bends = best[1];
    bvec2 is_edge =
        greaterThan(bends, vec2(2.0 * footprint.error + EDGE_BEND * footprint.pixel_depth));
    vec2 trust = mix(vec2(1.0), vec2(TRUST_AT_EDGE), is_edge) / (footprint.error + bends);
    vec3 misfits = misfits_of(slopes, trust, footprint) +
                   off_grid(footprint) * (any(is_edge) ? OFF_GRID_MISFIT : 0.0);
    return smallest(misfits) < LARGEST_MISFIT
               ? vec3(least_axis(misfits))
               : cross(footprint.across + slopes.x * footprint.nearer,
                       footprint.up + slopes.y * footprint.nearer);
}

// Most faces in a voxel game are axis-aligned, so a normal snaps to an axis if the depths allow it.
// Neighbours are fetched two at a time, until one axis fits them and no other comes close.
vec3 normal_from_depth(ivec2 pixel, int sample_index, float reversed_depth, Footprint footprint) {
    mat4x2 rises = mat4x2(0.0);
    int apart = 1;
    vec3 fits;
    bool is_sure;
    do {
        rises = mat4x2(rises[1], rises[2], rises[3],
                       rises_at(pixel, sample_index, apart, reversed_depth));
        vec3 misfits =
            misfits_of(rises[3] * (1.0 / float(apart)), vec2(1.0 / footprint.error), footprint);
        fits = step(misfits, vec3(CLOSE_MISFIT));
        is_sure = smallest(misfits) < LARGEST_MISFIT && dot(fits, vec3(1.0)) == 1.0;
        // llvmpipe goes on computing for pixels that have left, and they must come out the same.
        apart = is_sure ? apart : int(apart < 0) - apart;
    } while (!is_sure && apart <= 2);
    vec3 normal = is_sure ? fits : best_normal(rises, footprint);
    return normal * (dot(normal, footprint.nearer) < 0.0 ? -1.0 : 1.0);
}
