#include "tiles/depth_bounds.h"

#include <float.h>

#define SLACK 0.25f /* blocks; a surface is lit where it is looked up, not where it shows */

/* Reversed depth is clip z over w, so no part of a shape has less than its least z over its
 * greatest w. */
static void push_back(DepthBounds *bounds, const Camera *camera, vec2s least_z_and_most_w,
                      float radius) {
    const float grown = radius + SLACK + camera->rounding;
    const float z = least_z_and_most_w.x - grown * glms_vec3_norm(glms_vec3(camera->rows[2]));
    const float w = least_z_and_most_w.y + grown * glms_vec3_norm(glms_vec3(camera->rows[3]));
    if (w > 0.0f) {
        bounds->farthest = glm_clamp(z / w, 0.0f, bounds->farthest);
    }
}

void af_depth_bounds_add_sphere(DepthBounds *bounds, const Camera *camera, vec3s center,
                                float radius) {
    const vec4s clip = af_camera_project(camera, center);
    push_back(bounds, camera, (vec2s){{clip.z, clip.w}}, radius);
}

void af_depth_bounds_add_hull(DepthBounds *bounds, const Camera *camera, const ConvexHull *hull) {
    vec2s ends = {{FLT_MAX, -FLT_MAX}};
    for (size_t i = 0; i < 2 * hull->count; i++) {
        const vec4s clip = af_camera_project(camera, hull->edges[i / 2].ends[i % 2]);
        ends = (vec2s){{glm_min(ends.x, clip.z), glm_max(ends.y, clip.w)}};
    }
    push_back(bounds, camera, ends, 0.0f);
}
