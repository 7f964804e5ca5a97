// Texels turn a straight edge into stairs, and a surface that the light grazes stretches those into
// sawteeth. No filter of a fixed size hides a step that is longer than it is wide. So this finds
// both ends of the step that a position is on, as morphological antialiasing does in a picture
// (Reshetov, "Morphological Antialiasing", 2009). It then takes the filtered step out of the
// filter's sum, and puts in the filtered line through those ends.
#include "shadow_maps/pcf.glsl"

const float LONGEST_SEARCH = 128.0;       // texels each way
const float EXACT_SEARCH = 16.0;          // texels within which none is skipped
const vec2 STEP_LENGTHS = vec2(1.5, 3.0); // texels; the filter hides the first, but not the second

// The border between two texels, of which one is lit and the other is not.
struct Border {
    vec3 texel;  // the middle of the first, and the depth that is tested
    float lit;   // of that one, 0 or 1
    vec2 across; // to the second: (1, 0) or (0, 1)
};

// Returns 1 for each texel that is lit as the border's first is: those `run` + 1 and `run` + 2 from
// it (x and y), and the two across the border from them (z and w).
vec4 alike_beyond(Border border, vec2 along, float run) {
    vec4 lit =
        lit_around(border.texel.xy + along * (run + 1.5) + 0.5 * border.across, border.texel.z);
    lit = along.x != 0.0 ? lit.wzxy : lit.wxzy;
    return 1.0 - abs((along.x + along.y > 0.0 ? lit : lit.yxwz) - border.lit);
}

// Far from its start a search skips texels, up to a quarter of the way that it has come. It lands
// on multiples of its stride, so that neighbouring searches miss the same details and still agree.
float texels_to_skip(Border border, vec2 along, float run) {
    float stride = uintBitsToFloat(floatBitsToUint(0.25 * run) & 0xFF800000u); // a power of two
    return run < EXACT_SEARCH ? 0.0 : mod(-(dot(border.texel.xy, along) + 0.5 + run), stride);
}

// Returns for how many more texels a border runs (x), and by how many it then steps across (y),
// which is 0 if it turns a corner instead.
vec2 follow_border(Border border, vec2 along) {
    float run = 0.0;
    float rise = 0.0;
    float limit = LONGEST_SEARCH;
    while (run < limit) {
        vec4 alike = alike_beyond(border, along, run);
        bvec2 goes_on = greaterThan(alike.xy, alike.zw);
        rise = (goes_on.x ? alike.y + alike.w : alike.x + alike.z) - 1.0;
        run += all(goes_on) ? 2.0 + texels_to_skip(border, along, run + 2.0) : float(goes_on.x);
        limit = all(goes_on) ? limit : 0.0;
    }
    vec2 beyond = along * (run + 1.0) + border.across * (0.5 + 1.5 * rise);
    bool is_alike = is_unshadowed(border.texel + vec3(beyond, 0.0)) == border.lit;
    return vec2(min(run, LONGEST_SEARCH), is_alike == (rise < 0.0) ? rise : 0.0);
}

// The part of the cubic B-spline that lies beyond each of these distances from its middle.
vec4 spline_tails(vec4 distances) {
    vec4 outer = max(2.0 - abs(distances), 0.0);
    vec4 inner = max(1.0 - abs(distances), 0.0);
    outer *= outer;
    inner *= inner;
    vec4 tails = (outer * outer - 4.0 * inner * inner) * (1.0 / 24.0);
    return mix(tails, 1.0 - tails, lessThan(distances, vec4(0.0)));
}

// What the filter's sum lacks for a border to come out straight. `offset` is from the middle of the
// border's first texel.
float straightening(Border border, vec2 offset) {
    vec2 along = border.across.yx;
    vec4 ends = vec4(0.0);
    do {
        ends = vec4(follow_border(border, along), ends.xy);
        along = -along;
    } while (along != border.across.yx);
    vec2 distances = ends.xz + 0.5 + vec2(1.0, -1.0) * dot(offset, along);
    vec2 rises = ends.yw;
    // The line is half a texel off the border at a step, and meets it midway between the ends.
    float run = distances.x + distances.y;
    float line = dot(rises, max(0.5 - distances / run, 0.0));
    // How much of the filter lies on the first texel's side of the border, of the line, and of the
    // two steps next to this one.
    vec4 covered = spline_tails(dot(offset, border.across) - 0.5 - vec4(0.0, line, rises));
    float by_steps = covered.x + dot(spline_tails(distances.xyxy).xy, covered.zw - covered.x);
    return (covered.y - by_steps) * (2.0 * border.lit - 1.0) *
           saturate((run - STEP_LENGTHS.x) / (STEP_LENGTHS.y - STEP_LENGTHS.x));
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
    float sum = cubic_sum(shadow_coord);
    do {
        vec2 to_neighbour = sign(toward.x != 0.0 ? vec2(toward.x, 0.0) : toward);
        vec2 first = middle + min(to_neighbour, 0.0);
        Border border = Border(vec3(first, shadow_coord.z), first == middle ? lit : 1.0 - lit,
                               abs(to_neighbour));
        sum += straightening(border, shadow_coord.xy - first);
        toward *= 1.0 - border.across;
    } while (toward != vec2(0.0));
    return without_tails(sum);
}
