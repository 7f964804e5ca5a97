// What one ray from a point brings to a place.
#include "lights/entity_shadow.glsl"
#include "lights/light.glsl"
#include "screen/surface.glsl"
#include "solids/dda.glsl"

#ifdef POINTS
float irradiance_from(Point point, vec3 lamp, Surface surface) {
    return irradiance(lamp - surface.shown, surface.normal, point.closeness);
}

// What cubes alone say.
struct Glance {
    Walk walk;       // where it stopped
    uint reach;      // of the block there
    bool is_settled; // no shape or entity can change the answer
    bool is_at_once; // the place's own block told, and so tells for all parts of the point
};

Glance glance_at(Point point, vec3 lamp, vec3 place) {
    Walk walk = walk_start(point.place, point.reach, place, lamp - place);
    int start = walk.bit;
    uint reach = walk_while_open(walk);
    Glance glance = Glance(walk, reach, true, reach != REACH_OPEN && walk.bit == start);
#ifdef POINT_DETAIL
    glance.is_settled =
        reach == REACH_DARK || (reach != REACH_SHAPED && !may_meet_entities(point, place - lamp));
#endif
    return glance;
}

// For display: what the blocks leave of white light, from where a walk has stopped to the lamp.
vec3 trace_shapes(Walk walk, uint reach, vec3 lamp, vec3 along) {
    vec3 tint = vec3(1.0);
    uint body = 0u;
    int part = 0; // the next to try in the walk's block, once a hole has let the light through
    bool goes_on = reach == REACH_SHAPED;
    do {
        part = goes_on ? part_to_try(part, walk.block) : 0;
        Hit hit = hit_parts(part, lamp - vec3(walk.block), along);
        pass_through(hit, tint, body);
        part = hit.at < MISSED ? 0 : part;
        goes_on = goes_on && largest(tint) > 0.0 && (part != 0 || walk_has_more(walk));
        if (goes_on && part == 0) {
            walk_step(walk);
            int entered = walk.bit;
            uint found = walk_while_open(walk);
            body = walk.bit == entered ? body : 0u;
            tint *= found == REACH_DARK ? 0.0 : 1.0;
            goes_on = found == REACH_SHAPED;
        }
    } while (goes_on);
    return tint;
}

// Linear: the colour that white light from `lamp` arrives in, if a glance could not settle it.
vec3 trace(Glance glance, Point point, vec3 lamp, vec3 place) {
    uint boxes = boxes_toward(point.entities, place - lamp);
    vec3 tint = trace_shapes(glance.walk, glance.reach, lamp, place - lamp);
    float hit = hit_entities(point.entities, boxes, lamp - point.place, place - lamp);
    return hit < MISSED ? vec3(0.0) : squared(tint);
}
#endif
