// Ray tests against the boxes of entities, which are binned by their direction from the point.
#include "lights/point_data.glsl"
#include "solids/shapes.glsl"

int azimuth_of(vec3 along) {
    return int(AZIMUTH(along.x / (abs(along.x) + abs(along.z) + TINY), along.z)) &
           int(AZIMUTHS - 1u);
}

int elevation_of(vec3 along) {
    return int(ELEVATION(along.y / (abs(along.y) + length(along.xz) + TINY)));
}

bool may_meet_entities(Point point, vec3 along) {
    return (point.entity_azimuths >> azimuth_of(along) & 1u) != 0u;
}

// Returns a bit for each box in one bin.
uint table_entry(int table, int index) {
    uvec4 entries = record_at(table + (index >> 2));
    uvec2 pair = (index & 2) == 0 ? entries.xy : entries.zw;
    return (index & 1) == 0 ? pair.x : pair.y;
}

// A slab test against the box whose matrix is at `address`.
float hit_box(int address, vec3 from, vec3 along) {
    mat3x4 to_box = mat3x4(floats_at(address), floats_at(address + 1), floats_at(address + 2));
    vec3 inverse_along = reciprocal(vec4(along, 0.0) * to_box);
    vec3 middles = -(vec4(from, 1.0) * to_box) * inverse_along;
    float enters = largest(middles - abs(inverse_along));
    return enters >= 0.0 && enters <= smallest(middles + abs(inverse_along)) ? enters : MISSED;
}

// `from` is an offset from the point.
float hit_entities(Point point, vec3 from, vec3 along) {
    int group = point.entities & ((1 << ENTITY_GROUPS_SHIFT) - 1);
    int end = group + (point.entities >> ENTITY_GROUPS_SHIFT) * ENTITY_GROUP_RECORDS;
    ivec2 bin = ivec2(azimuth_of(along), elevation_of(along));
    float nearest = MISSED;
    for (; group < end; group += ENTITY_GROUP_RECORDS) {
        uint boxes = table_entry(group, bin.x) & table_entry(group + ENTITY_ELEVATIONS, bin.y);
        for (; boxes != 0u; boxes &= boxes - 1u) {
            int address = group + ENTITY_BOXES + ENTITY_RECORDS * findLSB(boxes);
            nearest = min(nearest, hit_box(address, from, along));
        }
    }
    return nearest;
}
