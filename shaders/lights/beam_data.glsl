// A beam's records, and what it sends in each direction.
#include "base/buffers.glsl"
#include "shadow_maps/pcf.glsl"
#include "shared/uniform_blocks.h"

uniform sampler2D u_cookies;

struct Beam {
    int address;
    vec3 viewpoint; // of its shadow map
    vec3 forward;
    vec3 right, up;         // as long as there are texels across 1 block, at depth 1
    float texel_width;      // in blocks, at depth 1
    vec2 tile_center;       // texels
    float tile_half_extent; // texels from there that may be read
    vec2 stored_depth;      // x + y / depth
    float far;
    vec3 color; // linear, with one lamp's strength
    uint ambient;
    float outer_cosine;
    float edge_slope; // 1 over the gap from there to the inner angle's cosine
    float inv_range2; // 1 over the range squared
    float radius;
    float cookie_scale; // 1 over the tangent of the outer angle
    int lamp_count, cookie;
    bool has_tint;
    float air_density;
};

// The compiler drops the fetches that a caller has no use for.
Beam beam_in(int slot) {
    Beam beam;
    beam.address = u_addresses.x + slot * BEAM_RECORDS;
    vec4 viewpoint = floats_at(beam.address + BEAM_VIEWPOINT);
    vec4 axis = floats_at(beam.address + BEAM_AXIS);
    uvec4 tile = record_at(beam.address + BEAM_TILE);
    uvec4 color = record_at(beam.address + BEAM_COLOR);
    vec4 shape = floats_at(beam.address + BEAM_SHAPE);
    uvec4 details = record_at(beam.address + BEAM_DETAILS);
    vec4 air = floats_at(beam.address + BEAM_AIR);

    beam.viewpoint = viewpoint.xyz;
    beam.forward = axis.xyz;
    beam.far = viewpoint.w;
    beam.stored_depth = vec2(1.0 - shape.y / beam.far, shape.y);
    beam.right = uintBitsToFloat(tile.xyz);
    beam.up = cross(beam.right, beam.forward);
    beam.tile_center = vec2(tile.w & 0xFFFFu, tile.w >> 16);
    beam.color = uintBitsToFloat(color.xyz);
    beam.ambient = color.w;
    beam.edge_slope = shape.x;
    beam.inv_range2 = shape.z;
    beam.texel_width = shape.w;
    beam.lamp_count = int(details.x & 0xFFu);
    beam.cookie = int(details.x >> 8 & 0xFFu);
    beam.has_tint = details.x >> 16 != 0u;
    beam.radius = uintBitsToFloat(details.y);
    beam.cookie_scale = uintBitsToFloat(details.z);
    beam.air_density = air.x;
#ifdef BEAM_EXTRAS
    beam.outer_cosine = air.y;
#else
    beam.outer_cosine = axis.w;
#endif
    beam.tile_half_extent = air.z;
    return beam;
}

// Whether a place is in the cone round all of a beam's lamps.
bool beam_holds(int slot, vec3 position) {
    vec4 viewpoint = floats_at(u_addresses.x + slot * BEAM_RECORDS + BEAM_VIEWPOINT);
    vec4 axis = floats_at(u_addresses.x + slot * BEAM_RECORDS + BEAM_AXIS);
    float span = distance(position, viewpoint.xyz);
    return span < viewpoint.w && dot(position - viewpoint.xyz, axis.xyz) > axis.w * span;
}

vec3 lamp_of(Beam beam, int index) {
#ifdef BEAM_EXTRAS
    return floats_at(beam.address + BEAM_LAMPS + index).xyz;
#else
    return beam.viewpoint;
#endif
}

// x and y in texels at depth 1, and z in blocks.
vec3 in_beam_axes(Beam beam, vec3 offset) {
    return vec3(dot(offset, beam.right), dot(offset, beam.up), dot(offset, beam.forward));
}

vec3 shadow_coord_of(Beam beam, vec3 from_viewpoint) {
    vec3 projected = vec3(from_viewpoint.xy, beam.stored_depth.y) / max(from_viewpoint.z, TINY);
    return projected + vec3(beam.tile_center, beam.stored_depth.x);
}

float cone_at(Beam beam, float cosine) {
    float t = saturate((cosine - beam.outer_cosine) * beam.edge_slope);
    return t * t * (3.0 - 2.0 * t);
}

// Linear. Like the next function, it takes beam axes.
vec3 cookie_at(Beam beam, vec3 from_lamp) {
#ifdef BEAM_EXTRAS
    if (beam.cookie != 0) {
        vec2 across =
            from_lamp.xy * (beam.texel_width * beam.cookie_scale / max(from_lamp.z, TINY));
        const float HALF_TEXEL = 0.5 / COOKIE_SIDE;
        vec2 within = clamp(0.5 + across * vec2(0.5, -0.5), HALF_TEXEL, 1.0 - HALF_TEXEL);
        vec2 first = vec2((beam.cookie - 1) % COOKIES_ACROSS, (beam.cookie - 1) / COOKIES_ACROSS);
        return squared(textureLod(u_cookies, (first + within) / COOKIES_ACROSS, 0.0).rgb);
    }
#endif
    return vec3(1.0);
}

vec3 beam_tint_at(Beam beam, vec3 from_viewpoint) {
#ifdef BEAM_EXTRAS
    if (beam.has_tint) {
        return tint_at(shadow_coord_of(beam, from_viewpoint).xy, from_viewpoint.z / beam.far);
    }
#endif
    return vec3(1.0);
}
