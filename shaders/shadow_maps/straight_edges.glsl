// Texels turn a straight edge into stairs, and a surface that the light grazes stretches those into
// sawteeth. No filter of a fixed size hides a step that is longer than it is wide. So this finds
// both ends of the step that a position is on, as morphological antialiasing does in a picture
// (Reshetov, "Morphological Antialiasing", 2009). It then moves the lookup, by at most half a
// texel, so that the filtered edge follows the line through those ends.
#include "shadow_maps/pcf.glsl"

const float LONGEST_STRIDE = 128.0; // texels; a search gets twice as far

// The border between a texel and its neighbour, of which one is lit and the other is not.
struct Border {
    vec3 texel;  // the middle of the first, and the depth that is tested
    float lit;   // of that one, 0 or 1
    vec2 across; // to the second
};

bool is_like_first(Border border, vec2 offset) {
    return is_unshadowed(border.texel + vec3(offset, 0.0)) == border.lit;
}

// Follows a border with strides that double, and then halve. Returns for how many more texels it
// runs (x), and by how many it then steps across (y), which is 0 if it turns a corner instead.
vec2 follow_border(Border border, vec2 along) {
    float run = 0.0;
    float rise = 0.0;
    float stride = 1.0;
    float growth = 2.0;
    do {
        vec2 offset = along * (run + stride);
        bool near_is_alike = is_like_first(border, offset);
        bool far_is_alike = is_like_first(border, offset + border.across);
        bool has_ended = !near_is_alike || far_is_alike;
        run += has_ended ? 0.0 : stride;
        rise = has_ended ? float(far_is_alike) - float(!near_is_alike) : rise;
        growth = has_ended ? 0.5 : growth;
        stride *= growth;
    } while (stride >= 1.0 && stride <= LONGEST_STRIDE);
    vec2 beyond = along * (run + 1.0) + border.across * (0.5 + 1.5 * rise);
    return vec2(run, is_like_first(border, beyond) == (rise < 0.0) ? rise : 0.0);
}

// The part of the cubic B-spline that lies more than each of these distances to one side.
vec2 spline_tails(vec2 distances) {
    vec4 within = max(vec4(2.0 - distances, 1.0 - distances), 0.0);
    within *= within;
    within *= within;
    return (within.xy - 4.0 * within.zw) * (1.0 / 24.0);
}

// How far across a border the filter puts the edge from where it should be. `offset` is from the
// middle of the border's texel.
float edge_error(Border border, vec2 offset) {
    vec2 along = border.across.yx;
    vec4 ends = vec4(0.0);
    do {
        ends = vec4(follow_border(border, along), ends.xy);
        along = -along;
    } while (along != border.across.yx);
    vec2 distances = ends.xz + 0.5 + vec2(1.0, -1.0) * dot(offset, along);
    vec2 rises = ends.yw;
    // The line is half a texel off the border at a step. It meets the border in the middle between
    // two steps, or else at the corner.
    float span = (distances.x + distances.y) * (rises.x * rises.y != 0.0 ? 0.5 : 1.0);
    vec2 ramps = 0.5 * max(1.0 - distances / min(span, LONGEST_STRIDE), 0.0);
    return dot(rises, spline_tails(distances) - ramps);
}

// Cubic PCF with straight edges. A position that is not on an edge takes two gathers.
float shadow_straightened(vec3 shadow_coord) {
    vec2 middle = floor(shadow_coord.xy) + 0.5;
    vec2 offset = shadow_coord.xy - middle;
    vec4 before = lit_around(middle - 0.5, shadow_coord.z);
    vec4 after = lit_around(middle + 0.5, shadow_coord.z);
    float lit = after.w;
    // For each axis, the way to the nearest neighbour that differs, or 0.
    vec2 toward = abs(after.zx - lit) * (1.0 + offset) - abs(before.xz - lit) * (1.0 - offset);
    if (vec4(before.xz, after.zx) == vec4(lit)) {
        return lit;
    }
    vec2 moved = shadow_coord.xy;
    do {
        vec2 across = sign(toward.x != 0.0 ? vec2(toward.x, 0.0) : toward);
        toward *= 1.0 - abs(across);
        moved += across * edge_error(Border(vec3(middle, shadow_coord.z), lit, across), offset);
    } while (toward != vec2(0.0));
    return shadow_cubic(vec3(moved, shadow_coord.z));
}
