// What one ray from a point brings to a place.
#include "light.glsl"
#include "point.glsl"
#include "shapes.glsl"
#include "surface.glsl"
#include "walk.glsl"

#ifdef POINTS
float irradiance_from(Point point, vec3 lamp, Surface surface) {
    return irradiance(lamp - surface.shown, surface.normal, point.closeness);
}

bool may_meet_entities(Point point, vec3 along) {
    float sector = BEARING(along.x / (abs(along.x) + abs(along.z) + TINY), along.z);
    return (point.entity_bearings >> uint(sector) % BEARINGS & 1u) != 0u;
}

// What cubes alone say.
struct Glance {
    bool is_settled; // no shape or entity can change the answer
    bool is_lit;
    bool is_at_once; // the place's own block told, and so tells for all parts of the point
};

Glance glance_at(Point point, vec3 lamp, vec3 place) {
    Walk walk = walk_start(point.place, point.reach, place, lamp - place);
    int start = walk.bit;
    uint reach = walk_while_open(walk);
    Glance glance = Glance(true, reach != REACH_DARK, reach != REACH_OPEN && walk.bit == start);
#ifdef POINT_DETAIL
    glance.is_settled =
        !glance.is_lit || (reach != REACH_SHAPED && !may_meet_entities(point, place - lamp));
#endif
    return glance;
}

// Linear: the colour that white light from `lamp` arrives in.
vec3 trace(Point point, vec3 lamp, vec3 place) {
    vec3 along = place - lamp;
    vec3 tint = vec3(1.0);
    Walk walk = walk_start(point.place, point.reach, place, -along);
    uint body = 0u;
    bool goes_on;
    do {
        int entered = walk.bit;
        uint reach = walk_while_open(walk);
        body = walk.bit == entered ? body : 0u;
        if (reach == REACH_SHAPED) {
            pass_through(hit_block(walk.block, lamp, along), tint, body);
        }
        tint *= reach == REACH_DARK ? 0.0 : 1.0;
        goes_on = reach == REACH_SHAPED && walk_has_more(walk) && largest(tint) > 0.0;
        walk_step(walk);
    } while (goes_on);
    bool may_meet = largest(tint) > 0.0 && may_meet_entities(point, along);
    bool is_met = hit_entities(may_meet ? point.entities : 0u, lamp, along) < MISSED;
    return is_met ? vec3(0.0) : squared(tint);
}
#endif
