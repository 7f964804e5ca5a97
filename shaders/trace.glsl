// What one ray from a point brings to a place.
#include "entities.glsl"
#include "light.glsl"
#include "surface.glsl"
#include "walk.glsl"

#ifdef POINTS
float irradiance_from(Point point, vec3 lamp, Surface surface) {
    return irradiance(lamp - surface.shown, surface.normal, point.closeness);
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
    int part = 0; // the next to try in the walk's block, once a hole has let the light through
    bool goes_on;
    do {
        int entered = walk.bit;
        uint reach = walk_while_open(walk);
        body = walk.bit == entered ? body : 0u;
        int first = first_part(walk.block);
        part = reach != REACH_SHAPED ? 0 : part != 0 ? part : first;
        Hit hit = hit_parts(part, lamp - vec3(walk.block), along);
        pass_through(hit, tint, body);
        tint *= reach == REACH_DARK ? 0.0 : 1.0;
        part = hit.at < MISSED ? 0 : part;
        goes_on =
            reach == REACH_SHAPED && (part != 0 || walk_has_more(walk)) && largest(tint) > 0.0;
        if (part == 0) {
            walk_step(walk);
        }
    } while (goes_on);
    bool is_met =
        hit_entities(largest(tint) > 0.0 ? point.entities : 0, lamp - point.place, along) < MISSED;
    return is_met ? vec3(0.0) : squared(tint);
}
#endif
