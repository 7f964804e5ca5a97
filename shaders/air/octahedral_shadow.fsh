// Draws one point's octahedral shadow map, with a DDA ray for each texel.
#include "air/octahedral_shadow.glsl"
#include "base/instance.glsl"
#include "lights/entity_shadow.glsl"
#include "solids/dda.glsl"

out uint o_texel;

// Steps until `end`, or until a block that is not visible or that has a shape. `entered` is set to
// where that block begins.
uint dda_while_empty(inout Dda dda, inout float entered, float end) {
    uint visibility;
    bool goes_on;
    do {
        visibility = dda_visibility(dda);
        goes_on = visibility != VIS_NONE && visibility != VIS_SHAPED && smallest(dda.next) < end;
        if (goes_on) {
            entered = smallest(dda.next);
            dda_step(dda);
        }
    } while (goes_on);
    return visibility;
}

// What a ray has hit so far. Both distances are fractions of the range.
struct RayResult {
    float reached, pane;
    vec3 tint;
    uint tint_id;
};

// After an opaque hit the block may still have a nearer part. After a tinting hit the ray leaves
// the block.
void meet_parts(inout RayResult result, inout int part, Segment segment) {
    Hit hit = hit_parts(part, segment);
    if (hit.tint_id == 0u) {
        result.reached = min(result.reached, hit.at);
        result.tint_id = 0u;
    } else {
        result.pane = min(result.pane, hit.at);
        pass_through(hit, result.tint, result.tint_id);
        part = hit.at < MISSED ? 0 : part;
    }
}

void main() {
    Point point = point_in(instance_int(AIR_SLOT));
    vec3 along = octahedral_direction(ivec2(gl_FragCoord.xy)) * point.range;
    Dda dda = dda_start(point.position, point.volume_address, point.position, along);
    RayResult result = RayResult(MISSED, MISSED, vec3(1.0), 0u);
    result.reached = hit_entities(point, vec3(0.0), along);
    int part = 0; // the next part to test in the current block
    float entered = 0.0;
    do {
        int before = dda.bit;
        uint visibility = dda_while_empty(dda, entered, result.reached);
        result.reached = min(result.reached, visibility == VIS_NONE ? entered : MISSED);
        result.tint_id = dda.bit == before ? result.tint_id : 0u;
        part = visibility == VIS_SHAPED ? part_to_try(part, dda.block) : 0;
        meet_parts(result, part,
                   Segment(point.position - vec3(dda.block), along, dda.inverse_along));
        if (part == 0) {
            entered = smallest(dda.next);
            dda_step(dda);
        }
    } while (part != 0 || entered < result.reached);
    o_texel = octahedral_texel(ivec2(gl_FragCoord.xy), result.reached, result.pane, result.tint);
}
