// The haze of the lamp blocks that are not exact: one march for each view ray, whatever their
// number. The air in a block is lit as the floor below it is, so none of it shows through a wall.
#include "air/ray_segment.glsl"
#include "base/compiler_hints.glsl"
#include "world_light/lookup.glsl"

#ifdef WORLD_LIGHT
const int HAZE_SAMPLES = 4 * SAMPLE_FACTOR;
const float HAZE_DEPTH = 24.0;    // blocks over which it thins to a third
const float HAZE_HEIGHT = 3.0;    // blocks above the floor at which it has fallen to half
const float HAZE_DENSITY = 0.004; // of the floor's light, scattered by a block of air in a room
const float OPEN_HAZE = 0.1;      // of that, under the night sky

vec3 haze_at(vec3 position) {
    int drop;
    uint slot = find_face(ivec3(floor(position)), FACING_UP, true, drop);
    uvec4 texel = face_texel(slot & FACE_LINK_MASK, SHOWN_PLANE);
    float height = (float(drop) + fract(position.y)) * (1.0 / HAZE_HEIGHT);
    float known = float(tag_of_shares(texel)) * (1.0 / LARGEST_SHARES_TAG);
    float openness = saturate(2.0 * unpack_light(texel.x).g);
    float outdoors = OPEN_HAZE * (1.0 - smoothstep(0.35, 0.75, u_open_sky_peak));
    return unpack_light(texel.w) * (known * mix(1.0, outdoors, openness) / (1.0 + height * height));
}

vec3 world_haze(ivec2 texel, vec4 end) {
    vec3 eye = u_eye.xyz * u_eye.w;
    RaySegment segment = segment_of(end, eye, u_lamp_distance);
    float thinning = 1.0 - exp((segment.span.x - segment.span.y) * (1.0 / HAZE_DEPTH));
    float spacing = thinning / float(HAZE_SAMPLES);
    float jitter = jitter_at(texel);
    vec3 sum = vec3(0.0);
    for (int i = 0; not_unrolled(i) < HAZE_SAMPLES; i++) {
        float along = segment.span.x - HAZE_DEPTH * log(1.0 - (float(i) + jitter) * spacing);
        sum += haze_at(eye + segment.closest + segment.direction * along);
    }
    return min(sum * (u_world_haze * HAZE_DENSITY * HAZE_DEPTH * spacing), BRIGHTEST_AIR);
}
#endif
