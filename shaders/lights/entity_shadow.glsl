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
    uvec4 entries = record_at(table + (index >> 3));
    uvec2 four = (index & 4) == 0 ? entries.xy : entries.zw;
    return ((index & 2) == 0 ? four.x : four.y) >> ((index & 1) << 4) & 0xFFFFu;
}

// Returns a bit for each box that a ray in this direction may hit.
uint boxes_toward(int entities, vec3 along) {
    return table_entry(entities, azimuth_of(along)) &
           table_entry(entities + ENTITY_ELEVATIONS, elevation_of(along));
}

// `from` is an offset from the point.
float hit_entities(int entities, uint boxes, vec3 from, vec3 along) {
    float nearest = MISSED;
    do {
        int address = entities + ENTITY_BOXES + ENTITY_RECORDS * findLSB(boxes);
        mat3x4 to_box = mat3x4(floats_at(address), floats_at(address + 1), floats_at(address + 2));
        vec3 inverse_along = reciprocal(vec4(along, 0.0) * to_box);
        vec3 middles = -(vec4(from, 1.0) * to_box) * inverse_along;
        float enters = largest(middles - abs(inverse_along));
        bool is_met =
            boxes != 0u && enters >= 0.0 && enters <= smallest(middles + abs(inverse_along));
        nearest = is_met && enters < nearest ? enters : nearest;
        boxes &= boxes - 1u;
    } while (boxes != 0u);
    return nearest;
}
