// A point's records.
#include "base/buffers.glsl"
#include "shared/uniform_blocks.h"

struct Point {
    vec3 position;
    uint volume_address;         // where it is, and the POINT_ flags
    vec3 color;              // linear, with its strength
    float range, inv_range2; // the second is 1 over the first squared
    vec3 ambient;
    vec3 half_segment; // from a line's middle to its end; for a soft point, x is the radius
    float air_density;
    uint entity_azimuths; // a bit for each that entities may shadow
    int entities;         // an address, or 0
};

// Its place, and in w its closeness, which for a line is negated.
vec4 point_sphere(int slot) {
    return floats_at(u_addresses.y + slot * POINT_RECORDS + POINT_POSITION);
}

// The compiler drops the fetches that a caller has no use for.
Point point_in(int slot) {
    int address = u_addresses.y + slot * POINT_RECORDS;
    vec4 sphere = point_sphere(slot);
    uvec4 color = record_at(address + POINT_COLOR);
    vec4 half_segment = floats_at(address + POINT_STRETCH);
    uvec4 air = record_at(address + POINT_AIR);
    // The ambient rides in the colour's lowest bytes.
    return Point(sphere.xyz, color.w, uintBitsToFloat(color.xyz & ~0xFFu), uintBitsToFloat(air.z),
                 abs(sphere.w), vec3(ivec3(color.xyz & 0xFFu)) * (1.0 / 255.0), half_segment.xyz,
                 uintBitsToFloat(air.x), air.y, int(air.w));
}

bool has_flag(Point point, uint flags) {
    return (point.volume_address & flags) != 0u;
}
