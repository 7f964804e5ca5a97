// The shadow ray from a surface to a point.
#include "lights/entity_shadow.glsl"
#include "lights/light.glsl"
#include "solids/dda.glsl"

#ifdef POINTS
float irradiance_from(Point point, vec3 lamp, Surface surface) {
    return irradiance(lamp - surface.drawn_position, surface.normal, point.inv_range2);
}

// The result of tracing against cubes alone.
struct CoarseTrace {
    Dda dda;         // where it stopped
    uint visibility; // of the block there
    bool is_settled; // no shape or entity can change the answer
    bool is_at_once; // the surface's own block settled it, and so settles it for every part of an
                     // area light
};

CoarseTrace trace_coarse(Point point, vec3 lamp, vec3 position) {
    Dda dda = dda_start(point.position, point.volume_address, position, lamp - position);
    int start = dda.bit;
    uint visibility = dda_while_partial(dda);
    CoarseTrace coarse =
        CoarseTrace(dda, visibility, true, visibility != VIS_PARTIAL && dda.bit == start);
#ifdef POINT_SHAPES
    coarse.is_settled = visibility == VIS_NONE ||
                        (visibility != VIS_SHAPED && !may_meet_entities(point, position - lamp));
#endif
    return coarse;
}

// Continues a DDA through shapes, up to the lamp. Returns the transmittance as a display colour.
vec3 trace_shapes(Dda dda, uint visibility, vec3 lamp, vec3 along) {
    vec3 tint = vec3(1.0);
    uint tint_id = 0u;
    int part =
        0; // the next part to test in the current block, after a hole has let the ray through
    bool goes_on = visibility == VIS_SHAPED;
    do {
        part = goes_on ? part_to_try(part, dda.block) : 0;
        Hit hit = hit_parts(part, lamp - vec3(dda.block), along);
        pass_through(hit, tint, tint_id);
        part = hit.at < MISSED ? 0 : part;
        goes_on = goes_on && largest(tint) > 0.0 && (part != 0 || dda_has_more(dda));
        if (goes_on && part == 0) {
            dda_step(dda);
            int entered = dda.bit;
            uint found = dda_while_partial(dda);
            tint_id = dda.bit == entered ? tint_id : 0u;
            tint *= found == VIS_NONE ? 0.0 : 1.0;
            goes_on = found == VIS_SHAPED;
        }
    } while (goes_on);
    return tint;
}

// Finishes a ray that the coarse trace could not settle, and returns its linear transmittance.
vec3 trace(CoarseTrace coarse, Point point, vec3 lamp, vec3 position) {
        vec3 tint = trace_shapes(coarse.dda, coarse.visibility, lamp, position - lamp);
    float hit = hit_entities(point, lamp - point.position, position - lamp);
    return hit < MISSED ? vec3(0.0) : squared(tint);
}
#endif
