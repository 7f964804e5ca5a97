// A point's records.
#include "base/buffers.glsl"
#include "shared/uniform_blocks.h"

struct Point {
    vec3 place;
    uint reach;             // where it is, and the POINT_ flags
    vec3 color;             // linear, with its strength
    float range, closeness; // the second is 1 over the first squared
    vec3 ambient;
    vec3 stretch; // from a line's middle to its end; for a soft point, x is the radius
    float air_density;
    uint entity_bearings; // a bit for each that entities may shadow
    int entities;         // an address, or 0
};

// Its place, and in w its closeness, which for a line is negated.
vec4 point_sphere(int seat) {
    return floats_at(u_addresses.y + seat * POINT_RECORDS + POINT_PLACE);
}

// The compiler drops the fetches that a caller has no use for.
Point point_in(int seat) {
    int address = u_addresses.y + seat * POINT_RECORDS;
    vec4 sphere = point_sphere(seat);
    uvec4 color = record_at(address + POINT_COLOR);
    vec4 stretch = floats_at(address + POINT_STRETCH);
    uvec4 air = record_at(address + POINT_AIR);
    // The ambient rides in the colour's lowest bytes.
    return Point(sphere.xyz, color.w, uintBitsToFloat(color.xyz & ~0xFFu), uintBitsToFloat(air.z),
                 abs(sphere.w), vec3(ivec3(color.xyz & 0xFFu)) * (1.0 / 255.0), stretch.xyz,
                 uintBitsToFloat(air.x), air.y, int(air.w));
}

bool has_flag(Point point, uint flags) {
    return (point.reach & flags) != 0u;
}
