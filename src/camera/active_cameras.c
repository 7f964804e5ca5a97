#include "camera/active_cameras.h"

#include <float.h>

#define SAME_EYE_DISTANCE 8.0f /* blocks */
#define SAME_EYE_COSINE 0.7f
#define OUT_OF_SIGHT_FACTOR 0.02f

static bool is_same_eye(const Camera *a, const Camera *b) {
    return glms_vec3_norm(af_between(a->position, b->position)) < SAME_EYE_DISTANCE &&
           glms_vec3_dot(a->forward, b->forward) > SAME_EYE_COSINE;
}

bool af_eyes_add(Eyes *eyes, const Camera *camera, uint32_t frame) {
    bool is_new = true;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < eyes->count; i++) {
        const bool is_same = is_same_eye(&eyes->cameras[i], camera);
        is_new = is_new && !is_same;
        if (!is_same && eyes->frames[i] + 1 >= frame && kept + 1 < MAX_EYES) {
            eyes->cameras[kept] = eyes->cameras[i];
            eyes->frames[kept++] = eyes->frames[i];
        }
    }
    eyes->cameras[kept] = *camera;
    eyes->frames[kept] = frame;
    eyes->count = kept + 1;
    return is_new;
}

float af_eyes_share(const Eyes *eyes, AfPosition center, float radius) {
    float largest = 0.0f;
    for (const Camera *camera = eyes->cameras; camera < eyes->cameras + eyes->count; camera++) {
        const vec3s place = af_relative(center, camera->anchor);
        const float factor =
            af_camera_sees_sphere(camera, place, radius) ? 1.0f : OUT_OF_SIGHT_FACTOR;
        largest = glm_max(largest, factor * af_camera_share(camera, place, radius));
    }
    return largest;
}

float af_eyes_distance(const Eyes *eyes, AfPosition place) {
    float nearest = FLT_MAX;
    for (uint32_t i = 0; i < eyes->count; i++) {
        nearest = glm_min(nearest, glms_vec3_norm(af_between(eyes->cameras[i].position, place)));
    }
    return nearest;
}
