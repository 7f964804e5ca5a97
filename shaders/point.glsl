// A point's records.
#include "pools.glsl"
#include "uniform_blocks.h"

struct Point {
    vec3 place;
    uint reach;             // where it is, and the POINT_ flags
    vec3 color;             // linear, with its strength
    float range, closeness; // the second is 1 over the first squared
    vec3 ambient;
    vec3 stretch; // from a line's middle to its end; for a soft point, x is the radius
    uint entities;
    float air_density;
    uint entity_bearings; // a bit for each sector that they may shadow
};

// The compiler drops the fetches that a caller has no use for.
Point point_in(int seat) {
    int address = u_addresses.y + seat * POINT_RECORDS;
    uvec4 place = record_at(address + POINT_PLACE);
    uvec4 color = record_at(address + POINT_COLOR);
    uvec4 extras = record_at(address + POINT_EXTRAS);
    uvec4 air = record_at(address + POINT_AIR);
    // The ambient rides in the colour's lowest bytes.
    return Point(uintBitsToFloat(place.xyz), place.w, uintBitsToFloat(color.xyz & ~0xFFu),
                 uintBitsToFloat(air.z), uintBitsToFloat(color.w),
                 vec3(ivec3(color.xyz & 0xFFu)) * (1.0 / 255.0), uintBitsToFloat(extras.xyz),
                 extras.w, uintBitsToFloat(air.x), air.y);
}

bool has_flag(Point point, uint flags) {
    return (point.reach & flags) != 0u;
}
