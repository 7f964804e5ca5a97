// Draws a shiny face where the game has drawn it.
#include "base/math.glsl"
#include "base/quad.glsl"
#include "shared/shine.h"

out vec3 v_position;

#ifdef BRANCHLESS
const float HIDING_MARGIN = 0.1;     // blocks, more than lead_of_scene allows near the eye
const float HIDING_FRACTION = 0.002; // of the distance, which is added to that

// For a test against the game's depth buffer: the depth of the face's plane, lifted toward the eye,
// as the game would store it. It is multiplied by `w`.
float stored_depth(float w) {
    vec3 normal = normalize(cross(instance_vec3(SHINY_ALONG_U), instance_vec3(SHINY_ALONG_V)));
    vec3 to_eye = u_eye.xyz - v_position * u_eye.w;
    float lift = (HIDING_MARGIN + u_surface_offset) / max(dot(to_eye, normal), TINY) +
                 (HIDING_FRACTION + u_depth_wobble) * u_eye.w;
    lift = min(lift, mix(1.0e3, 0.99, u_eye.w));
    float reversed_depth =
        (u_pixel_from_position * vec4(v_position + to_eye * lift, 1.0)).z / (1.0 - lift * u_eye.w);
    return (reversed_depth + (4.0 * u_depth_error - u_depth_offset) * w) / u_depth_scale;
}
#endif

void main() {
    hand_on_instance();
    v_position = uintBitsToFloat(a_rect.xyz) +
                 mat2x3(instance_vec3(SHINY_ALONG_U), instance_vec3(SHINY_ALONG_V)) * quad_corner();
    vec4 pixel = u_pixel_from_position * vec4(v_position, 1.0);
    vec2 across = (pixel.xy - vec2(u_viewport.xy) * pixel.w) / vec2(u_canvas_size);
    gl_Position = vec4(2.0 * vec3(across, pixel.z) - pixel.w, pixel.w);
#ifdef BRANCHLESS
    gl_Position.z = 2.0 * stored_depth(pixel.w) - pixel.w;
#endif
}
