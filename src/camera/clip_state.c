#include "camera/clip_state.h"

#include "base/check.h"

/* A narrower range leaves no precision. Games use such a one to pin the sky to the far plane. */
#define NARROWEST_DEPTH_RANGE 1.0e-3
/* A game's 0.1 is a double in one place and a float in the other. */
#define DEPTH_RANGE_ROUNDING 1.0e-6

AfResult af_clip_state_check(Host *host, const AfView *view) {
    Check check = {host, "AfView", AF_OK};
    const AfDepthRange range = view->depth.range;
    af_check_range(&check, "depth.range.from", range.from, 0.0, 1.0);
    af_check_range(&check, "depth.range.to", range.to, 0.0, 1.0);
    af_check(&check,
             range.from == range.to || fabsf(range.to - range.from) >= NARROWEST_DEPTH_RANGE,
             "depth.range", "must span at least 0.001");
    af_check_range(&check, "clip_origin", view->clip_origin, AF_CLIP_ORIGIN_FROM_STATE,
                   AF_CLIP_ORIGIN_UPPER_LEFT);
    return check.result;
}

AfDepthRange af_depth_range_of_level(AfDepthConvention convention, const double set[2]) {
    const bool near_end_is_low = (set[0] < set[1]) != convention.reversed;
    const double reach = near_end_is_low ? fmax(set[0], set[1]) : 1.0 - fmin(set[0], set[1]);
    const bool is_the_hands = reach <= convention.unlit_nearer_than + DEPTH_RANGE_ROUNDING;
    if (fabs(set[1] - set[0]) < NARROWEST_DEPTH_RANGE) {
        return (AfDepthRange){0.0f, 1.0f};
    }
    if (is_the_hands) {
        return set[0] < set[1] ? (AfDepthRange){0.0f, 1.0f} : (AfDepthRange){1.0f, 0.0f};
    }
    return (AfDepthRange){(float)set[0], (float)set[1]};
}

StoredDepths af_stored_depths(AfDepthConvention convention) {
    const AfDepthRange range =
        af_depth_range_is_given(convention) ? convention.range : (AfDepthRange){0.0f, 1.0f};
    return convention.reversed ? (StoredDepths){range.to, range.from}
                               : (StoredDepths){range.from, range.to};
}

double af_nearest_lit_depth(AfDepthConvention convention) {
    const StoredDepths depths = af_stored_depths(convention);
    const double unlit = convention.unlit_nearer_than;
    const double stored = depths.at_near < depths.at_far ? unlit : 1.0 - unlit;
    return fmin((stored - depths.at_far) / (depths.at_near - depths.at_far), 1.0);
}

void af_camera_turn_over(Camera *camera) {
    for (int i = 0; i < 4; i++) {
        camera->clip_from_block.at[i][1] *= -1.0;
        camera->block_from_clip.at[1][i] *= -1.0;
    }
    camera->rows[1] = glms_vec4_negate(camera->rows[1]);
    const vec4s bottom = camera->planes[2];
    camera->planes[2] = camera->planes[3];
    camera->planes[3] = bottom;
}
