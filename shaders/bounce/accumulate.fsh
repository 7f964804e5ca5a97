// Adds the light of one virtual area light. src/bounce/bounce.c describes its visibility records.
#include "base/buffers.glsl"
#include "base/instance.glsl"
#include "bounce/texel.glsl"

layout(location = 0) out vec4 o_hue;
layout(location = 1) out vec4 o_axes;

const float BRIGHTEST_BOUNCE = 8.0; // of one virtual light, which keeps sums within a half float
const float OTHER_AXIS_HUE = 0.02;  // how much the light on other faces counts toward the hue
const float ON_BLOCK_FACE = 0.05;   // blocks
const float FADE_START = 0.7;       // of the range
const float NARROWEST = 0.15;       // blocks from the middle of a virtual light to its edge
const float NEAREST = 0.02;         // blocks in front of a virtual light
const float OPEN_EASING = 1.5;      // blocks
const float STRIDE = 0.7;           // blocks between samples of a cone trace
const float NARROWEST_CONE = 0.5;   // blocks
const float HIDING = 2.0; // the optical depth of an occluder that is as thick as the cone is wide

// A glowing rectangle with the same spread as the light that landed on it.
struct VirtualLight {
    vec3 center;
    vec3 normal;
    vec3 half_size;
    vec3 volume_corner; // the lowest corner of the cube that its visibility covers
};

VirtualLight virtual_light() {
    vec3 center = instance_vec3(VIRTUAL_CENTER);
    uint face = instance_uint(VIRTUAL_FACE) & ~VIRTUAL_IS_OF_BEAM;
    vec3 axis = vec3(equal(uvec3(face / 2u), uvec3(0u, 1u, 2u)));
    vec3 spread = unpackUnorm4x8(instance_uint(VIRTUAL_SPREAD)).rgb * float(BOUNCE_RADIUS);
    uint source = instance_uint(VIRTUAL_SOURCE);
    vec3 to_source =
        vec3(uvec3(source, source >> 10, source >> 20) & 1023u) - float(VIRTUAL_SOURCE_BIAS);
    return VirtualLight(center, face % 2u == 0u ? -axis : axis, max(sqrt(3.0) * spread, NARROWEST),
                        floor(center) + to_source - float(BOUNCE_RADIUS));
}

// The bits of the eight blocks around a position within the visibility's cube.
struct Around {
    uvec4 below, above; // visibility, then openness, for two rows; from bit 0
    vec3 along;
};

Around blocks_around(vec3 position) {
    const int SIDE = 2 * BOUNCE_RADIUS + 1;
    ivec3 first = ivec3(floor(position - 0.5));
    bool is_inside = all(lessThan(uvec3(first), uvec3(SIDE - 1)));
    int address = is_inside ? instance_int(VIRTUAL_VISIBILITY) + first.y * SIDE + first.z : 0;
    return Around(record_at(address) >> (first.x & 31), record_at(address + SIDE) >> (first.x & 31),
                  position - 0.5 - vec3(first));
}

vec2 visibility_and_openness(Around around) {
    vec3 along = around.along;
    vec4 rows = mix(mix(vec4(around.below & 1u), vec4(around.below >> 1 & 1u), along.x),
                    mix(vec4(around.above & 1u), vec4(around.above >> 1 & 1u), along.x), along.y);
    return mix(rows.xy, rows.zw, along.z);
}

// Returns 0..1, and exactly 0 unless the block that holds the position is visible.
float visibility_at(vec3 position) {
    Around around = blocks_around(position);
    vec2 fractions = visibility_and_openness(around);
    uvec4 own_rows = around.along.y < 0.5 ? around.below : around.above;
    uint own = (around.along.z < 0.5 ? own_rows.x : own_rows.z) >> (around.along.x < 0.5 ? 0 : 1);
    return float(own & 1u) * smoothstep(0.5, 1.0, fractions.x / (fractions.y + TINY));
}

// A cone trace from the position to the virtual light. An occluder is taken to be as wide as it is
// thick, and hides that fraction of the cone.
float cone_transmittance(VirtualLight light, vec3 position) {
    vec3 along = light.center + 0.5 * light.normal - position;
    float span = length(along);
    float width = sqrt(2.0) * length(light.half_size);
    float hidden = 0.0;
    float travelled = 0.5 * STRIDE;
    do {
        float fraction = travelled / max(span, travelled);
        vec2 found = visibility_and_openness(
            blocks_around(position - light.volume_corner + along * fraction));
        hidden +=
            (1.0 - found.y) * saturate(span - travelled) / (width * fraction + NARROWEST_CONE);
        travelled += STRIDE;
    } while (travelled < span);
    return exp(-HIDING * STRIDE * hidden);
}

// A face inside a block, such as a door's, is lit as the next block is, so that no light leaks
// through it.
vec3 block_before(vec3 position, bvec3 axis, vec3 to_eye) {
    vec3 margin = (ON_BLOCK_FACE + u_surface_offset) * to_eye;
    return mix(position, floor(position - margin) + 0.5 + to_eye, axis);
}

// A virtual light may span the gaps between things. There its light must not end in a line at its
// plane.
float fraction_near_plane(VirtualLight light, vec3 position, vec3 before) {
    float height = dot(position - light.center, light.normal);
    vec3 behind = mix(before, light.center - 0.5 * light.normal, abs(light.normal));
    float openness = visibility_and_openness(blocks_around(behind - light.volume_corner)).y;
    return smoothstep(0.0, mix(NEAREST, OPEN_EASING, openness), height);
}

// atan(y, x) for y above 0, to within 0.2%, and far cheaper.
vec3 angles_of(float y, vec3 x) {
    vec3 u = (y - abs(x)) / (y + abs(x));
    vec3 uu = u * u;
    vec3 atan_u = u * (TURN / 8.0 + (1.0 - uu) * (0.21234 + uu * (-0.09927 + uu * 0.03)));
    return mix(TURN / 8.0 + atan_u, TURN * 3.0 / 8.0 - atan_u, lessThan(x, vec3(0.0)));
}

// Returns the angle that an edge of the virtual light spans, divided by its distance. The edge runs
// between `ends`. Its line lies `aside` of the position, and `height` behind it.
vec3 edge_terms(vec3 aside, vec2 ends, float height) {
    vec3 distance_squared = aside * aside + height * height;
    vec3 inverse = inversesqrt(distance_squared);
    return angles_of(ends.y - ends.x, (distance_squared + ends.x * ends.y) * inverse) * inverse;
}

// Lambert's form factor for a polygon, for a face that looks toward the eye along each axis. A face
// sees only the part of the virtual light that is in front of it.
vec3 form_factors(VirtualLight light, vec3 position, vec3 to_eye) {
    vec3 axis = abs(light.normal);
    mat3 frame = mat3(axis.zxy, axis.yzx, axis);
    vec3 ahead = ((light.center - position) * to_eye) * frame;
    vec2 half_size = (light.half_size * frame).xy;
    float height = dot(position - light.center, light.normal);
    float gap = max(height, 0.0) + NEAREST;
    vec2 u = ahead.x + vec2(-half_size.x, half_size.x);
    vec2 v = ahead.y + vec2(-half_size.y, half_size.y);
    vec3 of_u = edge_terms(vec3(u.x, u.y, 0.0), v, gap);
    vec3 of_v = edge_terms(vec3(v.x, v.y, 0.0), u, gap);
    vec3 sums = vec3(gap * ((u.x > 0.0 ? of_u.x : of_u.z) - of_u.y),
                     gap * ((v.x > 0.0 ? of_v.x : of_v.z) - of_v.y),
                     u.y * of_u.y - u.x * of_u.x + v.y * of_v.y - v.x * of_v.x);
    sums = max(sums, 0.0) * step(0.0, vec3(u.y, v.y, ahead.z));
    return frame * sums * (1.0 / (TURN * 4.0 * half_size.x * half_size.y));
}

void main() {
    DepthSample picked = bounce_sample(ivec2(gl_FragCoord.xy));
    VirtualLight light = virtual_light();
    vec3 drawn = unproject(sample_position(picked.pixel, 0), picked.reversed_depth).xyz;
    float fade =
        1.0 - smoothstep(FADE_START, 1.0, distance(light.center, drawn) / float(BOUNCE_RADIUS));
    if (!may_be_lit(picked.reversed_depth) || fade == 0.0) {
        discard;
    }
    Surface surface = surface_at(picked.pixel, 0, picked.reversed_depth);
    vec3 position = surface.position;
    bvec3 axis = nearest_axis(surface.normal);
    vec3 to_eye = 2.0 * step(0.0, u_eye.xyz - position * u_eye.w) - 1.0;
    vec3 before = block_before(position, axis, to_eye);
    fade *=
        visibility_at(before - light.volume_corner) * fraction_near_plane(light, position, before);
    // A point's bounce comes from so many directions that its shadows are not worth tracing.
    if (fade > 0.0 && (instance_uint(VIRTUAL_FACE) & VIRTUAL_IS_OF_BEAM) != 0u) {
        fade *= cone_transmittance(light, before);
    }
    vec3 flux = instance_vec3(VIRTUAL_FLUX);
    float total = flux.r + flux.g + flux.b + TINY;
    vec3 amounts = BOUNCE_STORED_SCALE *
                   min(form_factors(light, position, to_eye) * (fade * total), BRIGHTEST_BOUNCE);
    float ambient = largest(unpackUnorm4x8(instance_uint(VIRTUAL_AMBIENT)).rgb);
    o_hue = vec4(flux / total, ambient) * dot(amounts, mix(vec3(OTHER_AXIS_HUE), vec3(1.0), axis));
    o_axes = vec4(amounts, 0.0);
}
