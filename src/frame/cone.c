#include "frame/cone.h"

#define SMALLEST_SINE 0.001f  /* between the axis and an up vector that tells which way is up */
#define SHARPEST_EDGE 1.0e-5f /* between the cosines of the inner and the outer angle */
#define NEAREST_PLANE 0.03f   /* blocks */
/* Several lamps share a view at least this wide, which keeps its viewpoint close behind them. */
#define NARROWEST_SHARED_TANGENT 0.25f

static vec3s across_axis(vec3s v, vec3s axis) {
    return glms_vec3_sub(v, glms_vec3_scale(axis, glms_vec3_dot(v, axis)));
}

Cone af_cone_of(const AfBeam *beam) {
    Cone cone = {.forward = af_vec3(beam->direction)};
    const vec3s right = glms_vec3_cross(cone.forward, glms_vec3_normalize(af_vec3(beam->up)));
    const vec3s any_right =
        glms_vec3_cross(cone.forward, fabsf(cone.forward.z) < 0.5f ? GLMS_ZUP : GLMS_YUP);
    cone.right = glms_vec3_normalize(glms_vec3_norm(right) > SMALLEST_SINE ? right : any_right);
    cone.up = glms_vec3_cross(cone.right, cone.forward);

    vec3s middle = glms_vec3_zero();
    for (uint32_t i = 0; i < beam->lamp_count; i++) {
        middle = glms_vec3_muladds(af_vec3(beam->lamps[i]), 1.0f / (float)beam->lamp_count, middle);
    }
    const float tangent = fmaxf(tanf(glm_rad(beam->outer_angle)),
                                beam->lamp_count > 1 ? NARROWEST_SHARED_TANGENT : 0.0f);
    float behind = 0.0f;
    float rearmost = 0.0f;
    float spread = 0.0f;
    for (uint32_t i = 0; i < beam->lamp_count; i++) {
        const vec3s lamp = glms_vec3_sub(af_vec3(beam->lamps[i]), middle);
        const float ahead = glms_vec3_dot(lamp, cone.forward);
        behind = fmaxf(behind, glms_vec3_norm(across_axis(lamp, cone.forward)) / tangent - ahead);
        rearmost = fminf(rearmost, ahead);
        spread = fmaxf(spread, glms_vec3_norm(lamp));
    }
    cone.viewpoint = af_moved(beam->position, glms_vec3_muladds(cone.forward, -behind, middle));
    cone.cosine = 1.0f / sqrtf(1.0f + tangent * tangent);
    cone.sine = tangent * cone.cosine;
    cone.near = fmaxf(behind + rearmost, NEAREST_PLANE);
    cone.far = fmaxf(behind + spread + beam->range, 2.0f * cone.near);
    return cone;
}

vec2s af_cone_ramp(const AfBeam *beam) {
    const float outer = cosf(glm_rad(beam->outer_angle));
    const float slope = 1.0f / fmaxf(cosf(glm_rad(beam->inner_angle)) - outer, SHARPEST_EDGE);
    return (vec2s){{slope, -outer * slope}};
}

float af_cone_light(const AfBeam *beam, vec3s direction) {
    const vec2s ramp = af_cone_ramp(beam);
    return glm_smoothstep(0.0f, 1.0f,
                          ramp.x * glms_vec3_dot(direction, af_vec3(beam->direction)) + ramp.y);
}

void af_cone_corners(const Cone *cone, AfCoord camera_block, vec3s corners[CONE_CORNERS]) {
    const float turn = 2.0f * GLM_PIf / CONE_SIDES;
    const float radius = cone->far * cone->sine / cosf(0.5f * turn);
    const vec3s tip = af_relative(cone->viewpoint, camera_block);
    for (int i = 0; i < CONE_SIDES; i++) {
        vec3s side = glms_vec3_muladds(cone->right, radius * cosf(turn * (float)i), tip);
        side = glms_vec3_muladds(cone->up, radius * sinf(turn * (float)i), side);
        corners[i] = glms_vec3_muladds(cone->forward, cone->far * cone->cosine, side);
        corners[CONE_SIDES + i] = glms_vec3_muladds(cone->forward, cone->far, side);
    }
    corners[CONE_CORNERS - 1] = tip;
}

void af_cone_hull(const Cone *cone, AfCoord camera_block, ConvexHull *hull) {
    vec3s corners[CONE_CORNERS];
    af_cone_corners(cone, camera_block, corners);
    const vec3s *far_ring = corners + CONE_SIDES;
    hull->count = 0;
    for (int i = 0; i < CONE_SIDES; i++) {
        const int next = (i + 1) % CONE_SIDES;
        hull->edges[hull->count++] = (Edge){{corners[i], corners[CONE_CORNERS - 1]}};
        hull->edges[hull->count++] = (Edge){{corners[i], corners[next]}};
        hull->edges[hull->count++] = (Edge){{corners[i], far_ring[i]}};
        hull->edges[hull->count++] = (Edge){{far_ring[i], far_ring[next]}};
    }
}

/* How far the cone reaches in a direction at this cosine from its axis. */
static float extent(const Cone *cone, float cosine) {
    if (cosine >= cone->cosine) {
        return cone->far;
    }
    const float sine = sqrtf(fmaxf(1.0f - cosine * cosine, 0.0f));
    return cone->far * fmaxf(cosine * cone->cosine + sine * cone->sine, 0.0f);
}

Bounds af_cone_bounds(const Cone *cone, float margin) {
    vec3s low;
    vec3s high;
    for (int axis = 0; axis < 3; axis++) {
        low.raw[axis] = -extent(cone, -cone->forward.raw[axis]) - margin;
        high.raw[axis] = extent(cone, cone->forward.raw[axis]) + margin;
    }
    return (Bounds){af_block_of(af_moved(cone->viewpoint, low)),
                    af_block_of(af_moved(cone->viewpoint, high))};
}

/* How far a cube of half side 1 reaches along a direction. */
static float cube_extent(vec3s direction) {
    return fabsf(direction.x) + fabsf(direction.y) + fabsf(direction.z);
}

/* Tries the three separating planes that are most likely: at the side, at the end and behind. */
bool af_cone_touches(const Cone *cone, AfPosition center, float half_side) {
    const vec3s offset = af_between(cone->viewpoint, center);
    const vec3s outward = glms_vec3_normalize(across_axis(offset, cone->forward));
    const vec3s side =
        glms_vec3_muladds(cone->forward, -cone->sine, glms_vec3_scale(outward, cone->cosine));
    const vec3s end = glms_vec3_normalize(offset);
    return glms_vec3_dot(offset, side) <= half_side * cube_extent(side) &&
           glms_vec3_dot(offset, end) <= half_side * cube_extent(end) + cone->far &&
           glms_vec3_dot(offset, cone->forward) >= -half_side * cube_extent(cone->forward);
}
