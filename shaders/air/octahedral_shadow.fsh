#version 410
// Fills one point's air map.
#include "base/handed_on.glsl"

#include "air/octahedral_shadow.glsl"
#include "lights/entity_shadow.glsl"
#include "solids/dda.glsl"

flat in uvec4 v_data; // x: the point's seat

out uint o_texel;

// Goes on until `end`, or a block that is dark or has a shape. `entered` is where that begins.
uint walk_while_empty(inout Walk walk, inout float entered, float end) {
    uint reach;
    bool goes_on;
    do {
        reach = walk_reach(walk);
        goes_on = reach != REACH_DARK && reach != REACH_SHAPED && smallest(walk.next) < end;
        if (goes_on) {
            entered = smallest(walk.next);
            walk_step(walk);
        }
    } while (goes_on);
    return reach;
}

// What a ray has met so far. Both distances are shares of the range.
struct Findings {
    float reached, pane;
    vec3 tint;
    uint body;
};

// A ray that is stopped may have a nearer part to find, but one that is tinted is done with the
// block.
void meet_parts(inout Findings found, inout int part, vec3 from, vec3 along) {
    Hit hit = hit_parts(part, from, along);
    if (hit.body == 0u) {
        found.reached = min(found.reached, hit.at);
        found.body = 0u;
    } else {
        found.pane = min(found.pane, hit.at);
        pass_through(hit, found.tint, found.body);
        part = hit.at < MISSED ? 0 : part;
    }
}

void main() {
    Point point = point_in(int(v_data.x));
    vec3 along = air_map_direction(ivec2(gl_FragCoord.xy)) * point.range;
    Walk walk = walk_start(point.place, point.reach, point.place, along);
    Findings found = Findings(MISSED, MISSED, vec3(1.0), 0u);
#ifdef POINT_DETAIL
    found.reached =
        hit_entities(point.entities, boxes_toward(point.entities, along), vec3(0.0), along);
#endif
    int part = 0; // the next to try in the walk's block
    float entered = 0.0;
    do {
        int before = walk.bit;
        uint reach = walk_while_empty(walk, entered, found.reached);
        found.reached = min(found.reached, reach == REACH_DARK ? entered : MISSED);
        found.body = walk.bit == before ? found.body : 0u;
#ifdef POINT_DETAIL
        part = reach == REACH_SHAPED ? part_to_try(part, walk.block) : 0;
        meet_parts(found, part, point.place - vec3(walk.block), along);
#endif
        if (part == 0) {
            entered = smallest(walk.next);
            walk_step(walk);
        }
    } while (part != 0 || entered < found.reached);
    o_texel = air_map_texel(ivec2(gl_FragCoord.xy), found.reached, found.pane, found.tint);
}
