// A point's records.
#include "pools.glsl"
#include "uniform_blocks.h"

struct Point {
    vec3 place;
    uint reach; // where it is, and the POINT_ flags
    vec3 color; // linear, with its strength
    float range;
    uint ambient;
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
    vec4 color_and_range = vec4(unpackUnorm2x16(color.x), unpackUnorm2x16(color.y));
    return Point(uintBitsToFloat(place.xyz), place.w,
                 color_and_range.rgb * uintBitsToFloat(color.z),
                 color_and_range.w * POINT_RANGE_UNIT, color.w, uintBitsToFloat(extras.xyz),
                 extras.w, uintBitsToFloat(air.x), air.y);
}

bool has_flag(Point point, uint flags) {
    return (point.reach & flags) != 0u;
}
