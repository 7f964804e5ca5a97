#version 410
// The light of one patch. src/cpu/bounce_quads.c says what is in its records, and bounce.c what is
// in its reach.
#include "pools.glsl"
#include "view.glsl"

uniform usampler2DRect u_bounce_places;

flat in uvec4 v_data;
flat in uvec4 v_second;
flat in uvec4 v_third;

layout(location = 0) out vec4 o_hue;  // unscaled; a: the ambient's peak, times the sum of the three
layout(location = 1) out vec4 o_axes; // the sum of the channels, on a face that looks along each

const float ON_BLOCK_FACE = 0.05; // blocks
const float FADE_START = 0.7;     // of the range
const float PI = 0.5 * TURN;

// 0..1, and 0 unless the block that holds the place has reach. `place` is within the reach's cube.
float reach_at(vec3 place) {
    const int SIDE = 2 * BOUNCE_RADIUS + 1;
    ivec3 first = ivec3(floor(place - 0.5));
    if (any(greaterThanEqual(uvec3(first), uvec3(SIDE - 1)))) {
        return 0.0;
    }
    int address = int(v_third.x) + first.y * SIDE + first.z;
    uvec4 below = record_at(address) >> first.x;
    uvec4 above = record_at(address + SIDE) >> first.x;
    vec3 along = place - 0.5 - vec3(first);
    vec4 rows = mix(mix(vec4(below & 1u), vec4(below >> 1 & 1u), along.x),
                    mix(vec4(above & 1u), vec4(above >> 1 & 1u), along.x), along.y);
    vec2 reach_and_open = mix(rows.xy, rows.zw, along.z);

    uvec4 own_rows = along.y < 0.5 ? below : above;
    uint own = (along.z < 0.5 ? own_rows.x : own_rows.z) >> (along.x < 0.5 ? 0 : 1);
    return float(own & 1u) * smoothstep(0.5, 1.0, reach_and_open.x / (reach_and_open.y + TINY));
}

// A face within a block, such as a door's, is lit as the next block is. So no light gets through.
vec3 block_before(vec3 place, bvec3 axis, vec3 to_eye) {
    vec3 margin = (ON_BLOCK_FACE + u_precision.x) * to_eye;
    return mix(place, floor(place - margin) + 0.5 + to_eye, axis);
}

// Of four discs that share the patch's flux: the light on a face that looks to the eye along each
// axis.
vec3 form_factors(vec3 to_patch, vec3 to_eye) {
    int face = int(v_third.y);
    vec3 axis = vec3(equal(ivec3(face / 2), ivec3(0, 1, 2)));
    vec3 spread = unpackUnorm4x8(v_second.w).rgb * BOUNCE_RADIUS;
    vec3 along_u = axis.yzx * spread;
    vec3 along_v = axis.zxy * spread;
    float disc = max((dot(along_u, along_u) + dot(along_v, along_v)) * 0.5, 0.05);
    float height = max(dot(to_patch, axis) * (face % 2 == 0 ? 1.0 : -1.0), 0.0);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec3 to_disc =
            to_patch + 0.87 * ((i < 2 ? along_u : -along_u) + (i % 2 == 0 ? along_v : -along_v));
        float distance_squared = dot(to_disc, to_disc) + TINY;
        sum += max(to_disc * to_eye, 0.0) /
               ((distance_squared + 0.1 * disc) * (distance_squared + 0.5 * disc));
    }
    return sum * height / (4.0 * PI);
}

void main() {
    uvec4 texel = texel_at(u_bounce_places, ivec2(gl_FragCoord.xy));
    vec3 place = uintBitsToFloat(texel.xyz);
    bvec3 axis = equal(texel.www, uvec3(1u, 2u, 3u));
    vec3 to_eye = 2.0 * step(0.0, u_eye.xyz - place * u_eye.w) - 1.0;
    vec3 center = uintBitsToFloat(v_data.xyz);
    vec3 source = floor(center) + vec3(uvec3(v_third.w, v_third.w >> 10, v_third.w >> 20) & 1023u) -
                  BOUNCE_SOURCE_BIAS;

    float fade = 1.0 - smoothstep(FADE_START, 1.0, distance(center, place) / BOUNCE_RADIUS);
    if (texel.w == 0u || fade == 0.0) {
        discard;
    }
    float reach = reach_at(block_before(place, axis, to_eye) - source + BOUNCE_RADIUS);
    vec3 factors = form_factors(center - place, to_eye) * reach * fade;
    vec3 flux = min(uintBitsToFloat(v_second.xyz), 1.0e4);
    float total = flux.r + flux.g + flux.b;
    float own = dot(factors, mix(vec3(0.02), vec3(1.0), axis));
    o_hue = vec4(flux, total * largest(unpackUnorm4x8(v_third.z).rgb)) * own;
    o_axes = vec4(total * factors, 0.0);
}
