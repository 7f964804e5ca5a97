#include "camera/active_cameras.h"

#include <float.h>

#define SAME_CAMERA_DISTANCE 8.0f /* blocks */
#define SAME_CAMERA_COSINE 0.7f
#define FOCUS_SECONDS 0.5f
#define FOCUS_DISTANCE 10.0f /* blocks, along the look and at most as many along the motion */
#define OFF_SCREEN_FACTOR 0.02f

static bool is_same_camera(const Camera *a, const Camera *b) {
    return glms_vec3_norm(af_between(a->position, b->position)) < SAME_CAMERA_DISTANCE &&
           glms_vec3_dot(a->forward, b->forward) > SAME_CAMERA_COSINE;
}

bool af_active_cameras_add(ActiveCameras *active, Camera *camera, const Clock *clock) {
    const uint32_t frame = clock->frame;
    bool is_new = true;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < active->count; i++) {
        const bool is_same = is_same_camera(&active->cameras[i], camera);
        is_new = is_new && !is_same;
        if (is_same && active->frames[i] + 1 == frame) {
            camera->velocity =
                glms_vec3_divs(af_between(active->cameras[i].position, camera->position),
                               fmaxf(clock->elapsed, FLT_EPSILON));
        }
        if (!is_same && active->frames[i] + 1 >= frame && kept + 1 < MAX_ACTIVE_CAMERAS) {
            active->cameras[kept] = active->cameras[i];
            active->frames[kept++] = active->frames[i];
        }
    }
    active->cameras[kept] = *camera;
    active->frames[kept] = frame;
    active->count = kept + 1;
    return is_new;
}

void af_active_cameras_focuses(const ActiveCameras *active,
                               AfPosition focuses[MAX_ACTIVE_CAMERAS]) {
    for (uint32_t i = 0; i < active->count; i++) {
        const Camera *camera = &active->cameras[i];
        focuses[i] = af_moved(af_camera_lead(camera, FOCUS_SECONDS, FOCUS_DISTANCE),
                              glms_vec3_scale(camera->forward, FOCUS_DISTANCE));
    }
}

float af_active_cameras_screen_coverage(const ActiveCameras *active, AfPosition center,
                                        float radius) {
    float largest = 0.0f;
    for (const Camera *camera = active->cameras; camera < active->cameras + active->count;
         camera++) {
        const vec3s position = af_relative(center, camera->block);
        const float factor =
            af_camera_sees_sphere(camera, position, radius) ? 1.0f : OFF_SCREEN_FACTOR;
        largest = glm_max(largest, factor * af_camera_screen_coverage(camera, position, radius));
    }
    return largest;
}

float af_active_cameras_distance(const ActiveCameras *active, AfPosition position) {
    float nearest = FLT_MAX;
    for (uint32_t i = 0; i < active->count; i++) {
        nearest =
            glm_min(nearest, glms_vec3_norm(af_between(active->cameras[i].position, position)));
    }
    return nearest;
}
