#version 410
// Fills one point's air map.
#include "handed_on.glsl"

#include "air_map.glsl"
#include "entities.glsl"
#include "walk.glsl"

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

void main() {
    Point point = point_in(int(v_data.x));
    vec3 along = air_map_direction(ivec2(gl_FragCoord.xy)) * point.range;
    Walk walk = walk_start(point.place, point.reach, point.place, along);
#ifdef POINT_DETAIL
    float reached = hit_entities(point.entities, vec3(0.0), along);
#else
    float reached = MISSED;
#endif
    float pane = 1.0;
    vec3 tint = vec3(1.0);
    uint body = 0u;
    int part = 0; // the next to try in the walk's block
    float entered = 0.0;
    do {
        int before = walk.bit;
        uint reach = walk_while_empty(walk, entered, reached);
        reached = reach == REACH_DARK ? min(reached, entered) : reached;
#ifdef POINT_DETAIL
        body = walk.bit == before ? body : 0u;
        int first = first_part(walk.block);
        part = reach != REACH_SHAPED ? 0 : part != 0 ? part : first;
        Hit hit = hit_parts(part, point.place - vec3(walk.block), along);
        if (hit.body == 0u) {
            reached = min(reached, hit.at);
        } else {
            pane = min(pane, hit.at);
            pass_through(hit, tint, body);
            part = hit.at < MISSED ? 0 : part;
        }
        body = hit.body != 0u ? body : 0u;
#endif
        if (part == 0) {
            entered = smallest(walk.next);
            walk_step(walk);
        }
    } while (part != 0 || entered < reached);
    o_texel = air_map_texel(ivec2(gl_FragCoord.xy), reached, pane, tint);
}
