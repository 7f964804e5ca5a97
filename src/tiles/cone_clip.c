#include "tiles/cone_clip.h"

/* In blocks: how deep in its wall the cone is clipped, and how far the wall must extend around
 * the cone. Both allow for the shadow filter. */
#define SLACK 0.25f

/* Positions are from the viewpoint's block. */
typedef struct WallSearch {
    BlockCache *cache;
    AfCoord origin;
    vec3s tip;
    float spread; /* blocks from the tip that light may start at */
    float margin; /* blocks outside the cone that light may pass through */
} WallSearch;

/* What is not known counts as open. */
static bool is_opaque_between(const WallSearch *search, vec3s low, vec3s high) {
    const Bounds blocks = {af_coord_add(search->origin, af_floor(low)),
                           af_coord_add(search->origin, af_floor(high))};
    const Bounds sections = af_sections_of(blocks);
    AF_EACH_IN(at, sections) {
        const Section *section = af_block_cache_find(search->cache, at);
        if (!section) {
            return false;
        }
        Bounds rows = af_bounds_overlap(blocks, af_blocks_of(at));
        const uint32_t bits = ((2U << (rows.max.x - rows.min.x)) - 1)
                              << (rows.min.x & SECTION_MASK);
        rows.max.x = rows.min.x;
        AF_EACH_IN(first, rows) {
            if ((section->opaque[af_index_in_section(first) >> SECTION_SHIFT] & bits) != bits) {
                return false;
            }
        }
    }
    return true;
}

/* Whether every ray that comes to a plane between two layers of blocks finds an opaque block
 * behind it. `farthest` is the corner of the hull that lies farthest that way. */
static bool is_wall(const WallSearch *search, const ConvexHull *hull, AxisPlane face, float sign,
                    vec3s farthest) {
    const int axis = face.axis;
    const float fraction =
        (face.value - search->tip.raw[axis]) / (farthest.raw[axis] - search->tip.raw[axis]);
    vec3s low = glms_vec3_lerp(search->tip, farthest, fraction);
    low.raw[axis] = face.value + 0.5f * sign;
    vec3s high = low;
    if (!is_opaque_between(search, low, high)) {
        return false;
    }
    vec3s corners[MAX_EDGES];
    const size_t count = af_hull_section(hull, face, corners);
    for (size_t i = 0; i < count; i++) {
        low = glms_vec3_minv(low, glms_vec3_subs(corners[i], search->margin));
        high = glms_vec3_maxv(high, glms_vec3_adds(corners[i], search->margin));
    }
    low.raw[axis] = face.value + 0.5f * sign;
    high.raw[axis] = low.raw[axis];
    return is_opaque_between(search, low, high);
}

static vec3s farthest_corner(const ConvexHull *hull, int axis, float sign) {
    vec3s farthest = hull->edges[0].ends[0];
    for (size_t i = 0; i < 2 * hull->count; i++) {
        const vec3s corner = hull->edges[i / 2].ends[i % 2];
        farthest = sign * corner.raw[axis] > sign * farthest.raw[axis] ? corner : farthest;
    }
    return farthest;
}

static void cut_at_wall(const WallSearch *search, ConvexHull *hull, int axis, float sign,
                        float depth) {
    const vec3s farthest = farthest_corner(hull, axis, sign);
    const int32_t first = (int32_t)floorf(sign * search->tip.raw[axis] + search->spread) + 1;
    for (int32_t layer = first; (float)layer + depth < sign * farthest.raw[axis]; layer++) {
        if (is_wall(search, hull, (AxisPlane){axis, sign * (float)layer}, sign, farthest)) {
            af_hull_cut(hull, (AxisPlane){axis, sign * ((float)layer + depth)}, sign);
            return;
        }
    }
}

void af_cone_clip(ConvexHull *hull, const Beam *beam, const Camera *camera, BlockCache *cache) {
    static const int axes[3] = {
        1, 0, 2}; /* a floor is the likeliest, and leaves less for the walls to cover */
    const Cone *cone = &beam->cone;
    const AfCoord origin = af_block_of(cone->viewpoint);
    const WallSearch search = {cache, origin, af_relative(cone->viewpoint, origin),
                               cone->near / cone->cosine + beam->desc->radius,
                               SLACK + beam->desc->radius};
    af_cone_hull(cone, origin, hull);
    for (int i = 0; i < 6; i++) {
        cut_at_wall(&search, hull, axes[i / 2], i % 2 == 0 ? -1.0f : 1.0f,
                    SLACK + camera->rounding);
    }
    af_hull_move(hull, af_relative(af_corner_of(origin), camera->block));
}
