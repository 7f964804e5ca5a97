#include "tiles/cone_clip.h"

/* Blocks that a cut lies within its wall, and that the wall must go on round the cone. Both are for
 * the shadow filter. */
#define SLACK 0.25f

/* Places are from the viewpoint's block. */
typedef struct Search {
    BlockCache *cache;
    AfCoord origin;
    vec3s tip;
    float spread; /* blocks from the tip that light may start at */
    float margin; /* blocks outside the cone that light may pass through */
} Search;

/* What is not known counts as open. */
static bool is_opaque_between(const Search *search, vec3s low, vec3s high) {
    const Bounds blocks = {af_coord_add(search->origin, af_floor(low)),
                           af_coord_add(search->origin, af_floor(high))};
    const Bounds sections = af_sections_of(blocks);
    AF_EACH_IN(at, sections) {
        const Section *section = af_block_cache_section(search->cache, at, READ_NEVER);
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

/* Whether every ray that comes to a face between two layers of blocks finds an opaque one behind
 * it. `farthest` is the corner of the solid that lies farthest that way. */
static bool is_wall(const Search *search, const Wireframe *solid, AxisPlane face, float sign,
                    vec3s farthest) {
    const int axis = face.axis;
    const float share =
        (face.value - search->tip.raw[axis]) / (farthest.raw[axis] - search->tip.raw[axis]);
    vec3s low = glms_vec3_lerp(search->tip, farthest, share);
    low.raw[axis] = face.value + 0.5f * sign;
    vec3s high = low;
    if (!is_opaque_between(search, low, high)) {
        return false;
    }
    vec3s corners[MOST_EDGES];
    const size_t count = af_wireframe_section(solid, face, corners);
    for (size_t i = 0; i < count; i++) {
        low = glms_vec3_minv(low, glms_vec3_subs(corners[i], search->margin));
        high = glms_vec3_maxv(high, glms_vec3_adds(corners[i], search->margin));
    }
    low.raw[axis] = face.value + 0.5f * sign;
    high.raw[axis] = low.raw[axis];
    return is_opaque_between(search, low, high);
}

static vec3s farthest_corner(const Wireframe *solid, int axis, float sign) {
    vec3s farthest = solid->edges[0].ends[0];
    for (size_t i = 0; i < 2 * solid->count; i++) {
        const vec3s corner = solid->edges[i / 2].ends[i % 2];
        farthest = sign * corner.raw[axis] > sign * farthest.raw[axis] ? corner : farthest;
    }
    return farthest;
}

static void cut_at_wall(const Search *search, Wireframe *solid, int axis, float sign, float depth) {
    const vec3s farthest = farthest_corner(solid, axis, sign);
    const int32_t first = (int32_t)floorf(sign * search->tip.raw[axis] + search->spread) + 1;
    for (int32_t layer = first; (float)layer + depth < sign * farthest.raw[axis]; layer++) {
        if (is_wall(search, solid, (AxisPlane){axis, sign * (float)layer}, sign, farthest)) {
            af_wireframe_cut(solid, (AxisPlane){axis, sign * ((float)layer + depth)}, sign);
            return;
        }
    }
}

void af_confines_of_beam(Wireframe *solid, const Beam *beam, const Camera *camera,
                         BlockCache *cache) {
    static const int axes[3] = {1, 0,
                                2}; /* a floor is the likeliest, and leaves less to wall off */
    const Cone *cone = &beam->cone;
    const AfCoord origin = af_block_of(cone->viewpoint);
    const Search search = {cache, origin, af_relative(cone->viewpoint, origin),
                           cone->near / cone->cosine + beam->given->radius,
                           SLACK + beam->given->radius};
    af_cone_wireframe(cone, origin, solid);
    for (int i = 0; i < 6; i++) {
        cut_at_wall(&search, solid, axes[i / 2], i % 2 == 0 ? -1.0f : 1.0f,
                    SLACK + camera->rounding);
    }
    af_wireframe_move(solid, af_relative(af_corner_of(origin), camera->anchor));
}
