// Reading a point's records.
#include "base/buffers.glsl"
#include "base/view_block.glsl"

struct Point {
    vec3 position;
    uint volume_address;     // as POINT_VOLUME has it, flags included
    vec3 color;              // linear, with its strength
    float range, inv_range2; // the second is 1 over the first squared
    vec3 ambient;
    vec3 half_segment; // from a line's middle to its end; for a soft point, x is the radius
    float air_density;
    uint entity_azimuths; // a bit for each azimuth that entities may shadow
    int entities;         // as POINT_ENTITIES has it
};

// Returns its position, and in w its inv_range2, which is negated for a line.
vec4 point_sphere(int slot) {
    int address = u_points_address + slot * POINT_RECORDS;
    return vec4(vec3_field(address, POINT_POSITION), float_field(address, POINT_INV_RANGE2));
}

Point point_in(int slot) {
    int address = u_points_address + slot * POINT_RECORDS;
    uvec3 color_and_ambient = record_at(address + POINT_COLOR / RECORD_WORDS).xyz;
    Point point;
    point.position = vec3_field(address, POINT_POSITION);
    point.volume_address = uint_field(address, POINT_VOLUME);
    point.color = uintBitsToFloat(color_and_ambient & ~0xFFu);
    point.range = float_field(address, POINT_RANGE);
    point.inv_range2 = abs(float_field(address, POINT_INV_RANGE2));
    point.ambient = vec3(ivec3(color_and_ambient & 0xFFu)) * (1.0 / 255.0);
    point.half_segment = vec3_field(address, POINT_HALF_SEGMENT);
    point.air_density = float_field(address, POINT_AIR_DENSITY);
    point.entity_azimuths = uint_field(address, POINT_ENTITY_AZIMUTHS);
    point.entities = int(uint_field(address, POINT_ENTITIES));
    return point;
}

bool has_flag(Point point, uint flags) {
    return (point.volume_address & flags) != 0u;
}

bool is_area(Point point) {
    return has_flag(point, POINT_IS_SOFT | POINT_IS_LINE);
}
