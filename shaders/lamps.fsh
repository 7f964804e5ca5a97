#version 410
// The light pass. It runs twice: for the air at half size, a lamp at a time, and then for the
// scene. src/gl/program_cache.c lists the macros that choose its features.
#include "base/handed_on.glsl"

#include "air/scattering.glsl"
#include "scene/scene.glsl"

// For the air, x: the light's seat; y: a beam's lamp, or a point's drift. For the scene, xy: a bit
// for each beam's seat.
flat in uvec4 v_data;

out vec4 o_color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
#if defined(AIR_PASS) && defined(BEAMS)
    Beam beam = beam_in(int(v_data.x));
    o_color = vec4(beam_air(pixel, beam, lamp_of(beam, int(v_data.y))), 0.0);
#elif defined(AIR_PASS)
    o_color = vec4(point_air(pixel, int(v_data.x), short_vector(v_data.y)), 0.0);
#else
    if (!light_pixel(pixel, v_data.xy, o_color)) {
        discard;
    }
#endif
}
