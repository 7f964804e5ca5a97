// The coarse air holds the haze that is smooth, at a few texels for each tile. A point's haze is
// sharp only around the lamp itself, so only that core is drawn in the air. Among many points, the
// far part of each goes on to a second level, with one texel for each tile. Both levels lie above
// the air in the same texture, which saves a change of framebuffer.
#include "air/upsample.glsl"
#include "base/instance.glsl"

const float SAME_COARSE_DEPTH_FRACTION = 0.1;

// The fraction of a point's haze at a pixel that is left to the levels whose texels are at least
// `side` pixels across. Haze falls off as the inverse of the distance, and this turns its peak into
// a parabola that meets it at the edge of the core.
float beyond_core(ivec2 pixel, float side) {
    vec3 core = instance_vec3(AIR_CORE);
    vec3 offset = vec3(vec2(pixel) + 0.5 - core.xy, core.z);
    float apart = min(length(offset) / (CORE_TEXELS * side + TINY), 1.0);
    return apart * (1.5 - 0.5 * apart * apart);
}

// The fraction of a point's haze at a pixel that belongs to the level which is being drawn.
float own_fraction_at(ivec2 pixel) {
    float coarser_side = instance_float(COARSER_SIDE);
    float coarser = coarser_side > 0.0 ? beyond_core(pixel, coarser_side) : 0.0;
#ifdef COARSE_AIR
    return beyond_core(pixel, instance_float(COARSE_SIDE)) - coarser;
#else
    return 1.0 - coarser;
#endif
}

// A bilateral upsample of one level to a texel of the air. Its box is two texels wide, which
// cancels the jitter.
vec3 coarse_air_at(ivec2 texel, float depth, float side, int first_row) {
    float scale = 1.0 / side;
    vec2 coord = (vec2(texel) + 0.5) * (scale / u_air_scale);
    ivec2 last = ivec2(vec2(u_viewport.zw - u_viewport.xy) * scale);
    ivec3 columns = clamp(int(coord.x) + ivec3(-1, 0, 1), 0, last.x);
    vec2 along = fract(coord);
    vec4 sum = vec4(0.0);
    for (int i = -1; i <= 1; i++) {
        int row = first_row + clamp(int(coord.y) + i, 0, last.y);
        mat3x4 taps =
            mat3x4(texel_at(u_air, ivec2(columns.x, row)), texel_at(u_air, ivec2(columns.y, row)),
                   texel_at(u_air, ivec2(columns.z, row)));
        vec3 alike = depth_weights(transpose(taps)[3].xyzz, depth, SAME_COARSE_DEPTH_FRACTION).xyz;
        vec3 weights = min(4.0 * alike, 1.0) * vec3(1.0 - along.x, 1.0, along.x) *
                       (i < 0   ? 1.0 - along.y
                        : i > 0 ? along.y
                                : 1.0);
        sum += vec4((taps * weights).rgb, dot(weights, vec3(1.0)));
    }
    return sum.rgb / sum.a;
}
