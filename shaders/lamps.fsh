// The light pass. It runs twice: for the air at half size, a lamp at a time, and then for the
// scene. src/gpu_data/features.h lists the macros that choose its features.
#include "air/scattering.glsl"
#include "base/instance.glsl"
#ifndef AIR_PASS
#include "scene/scene.glsl"
#endif

out vec4 o_color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
#if defined(AIR_PASS) && defined(BEAMS)
    o_color = vec4(beam_air(pixel, instance_int(AIR_SLOT), instance_int(AIR_LAMP)), 0.0);
#elif defined(AIR_PASS)
    o_color =
        vec4(point_air(pixel, instance_int(AIR_SLOT), short_vector(instance_uint(AIR_DRIFT))), 0.0);
#else
    uvec2 beam_slots = uvec2(instance_uint(TILES_BEAMS_LOW), instance_uint(TILES_BEAMS_HIGH));
    if (!light_pixel(beam_slots, o_color)) {
        discard;
    }
#endif
}
