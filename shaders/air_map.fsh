#version 410
// Fills one point's air map.
#include "handed_on.glsl"

#include "air_map.glsl"
#include "point.glsl"
#include "shapes.glsl"
#include "walk.glsl"

flat in uvec4 v_data; // x: the point's seat

out uint o_texel;

void main() {
    Point point = point_in(int(v_data.x));
    vec3 along = air_map_direction(ivec2(gl_FragCoord.xy)) * point.range;
    Walk walk = walk_start(point.place, point.reach, point.place, along);
    float reached = hit_entities(point.entities, point.place, along);
    float pane = 1.0;
    vec3 tint = vec3(1.0);
    uint body = 0u;
    float entered = 0.0;
    do {
        uint reach = walk_reach(walk);
        Hit hit = Hit(reach == REACH_DARK ? entered : MISSED, 0u);
#ifdef POINT_DETAIL
        if (reach == REACH_SHAPED) {
            hit = hit_block(walk.block, point.place, along);
        }
#endif
        if (hit.tint == 0u) {
            reached = min(reached, hit.at);
            body = 0u;
        } else {
            pane = min(pane, hit.at);
            pass_through(hit, tint, body);
        }
        entered = smallest(walk.next);
        walk_step(walk);
    } while (entered < reached);
    o_texel = air_map_texel(ivec2(gl_FragCoord.xy), reached, pane, tint);
}
