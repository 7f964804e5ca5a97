// Merges the points of one cell of a crowd.
#define LEAVES_OUT_POINTS
#include "crowds/cell.glsl"
#include "lights/point_shading.glsl"

layout(location = 0) out vec4 o_light;
layout(location = 1) out vec4 o_rest;

// A point's contrast is how much the edge of its shadow would change the light. These are fractions
// of the light: from which a point is left to the pixel, and the most that a merged one may have.
// They hold for a large crowd. A smaller one saves less, and so is allowed less.
const float NOTABLE_CONTRAST = 0.15;
const float HIGHEST_CONTRAST = 1.0;
const float LARGE_CROWD = 36.0; // points
const float BLUNT_EDGE = 0.25;  // for a line, or for a shadow that can only lie in the next block

// The three points with the highest contrast.
struct Ranking {
    vec3 contrasts;
    uvec2 slots; // of the first two
    float light; // of all that the block may see
    bool is_crowd;
};

void rank(inout Ranking ranking, int slot, Surface surface) {
    Point point = point_in(slot);
    float amount = largest(point.color) * irradiance_from(point, point.position, surface);
    vec3 from = amount > 0.0 ? surface.position : point.position;
    uint visibility = dda_visibility(dda_start(point.position, point.volume_address, from, from));
    bool is_edgeless = has_flag(point, POINT_IS_SOFT) && point.half_segment.x >= EDGELESS_RADIUS;
    bool is_sharp = ((visibility & VIS_PARTIAL) != 0u || point.entity_azimuths != 0u) &&
                    !has_flag(point, POINT_IS_LINE);
    float contrast = is_edgeless ? 0.0 : is_sharp ? amount : BLUNT_EDGE * amount;
    vec3 old = ranking.contrasts;
    ranking.slots = contrast > old.x   ? uvec2(slot, ranking.slots.x)
                    : contrast > old.y ? uvec2(ranking.slots.x, slot)
                                       : ranking.slots;
    ranking.contrasts = max(old, min(vec3(HUGE, old.xy), contrast));
    ranking.light += visibility != VIS_NONE ? amount : 0.0;
    ranking.is_crowd = ranking.is_crowd || is_edgeless;
}

// Sets `left_out`. Returns the least light in which the edges of the others do not show, or HUGE if
// the points are no crowd.
float choose_points(Surface surface, ivec2 list) {
    Ranking ranking = Ranking(vec3(0.0), uvec2(NO_SLOT), 0.0, list.y - list.x >= CROWD_SIZE);
    int entry = list.x;
    do {
        rank(ranking, half_word_at(entry), surface);
    } while (not_unrolled(++entry) < list.y);
    float size = min(float(list.y - list.x) * (1.0 / LARGE_CROWD), 1.0);
    vec3 contrasts = ranking.contrasts;
    bvec2 is_notable = greaterThan(contrasts.xy, vec2(NOTABLE_CONTRAST * size * ranking.light));
    uvec2 slots =
        uvec2(is_notable.x ? ranking.slots.x : NO_SLOT, is_notable.y ? ranking.slots.y : NO_SLOT);
    left_out = min(slots.x, slots.y) | max(slots.x, slots.y) << 16;
    float highest = is_notable.y ? contrasts.z : is_notable.x ? contrasts.y : contrasts.x;
    return ranking.is_crowd ? highest / (HIGHEST_CONTRAST * size * size) : HUGE;
}

void main() {
    DepthSample picked =
        pick_coarse_pixel(ivec2(gl_FragCoord.xy) - ivec2(0, BOUNCE_SIDE), float(CROWD_CELL_SIDE));
    o_light = vec4(0.0);
    o_rest = vec4(vec3(0.0), pack_bounce_surface(AIR_DEPTH, 0u));
    if (!may_be_lit(picked.reversed_depth)) {
        return;
    }
    Surface surface = surface_at(picked.pixel, 0, picked.reversed_depth);
    ivec2 list = points_at(surface);
    if (list.x == list.y) {
        return;
    }
    float least_light = choose_points(surface, list);
    if (least_light == HUGE) {
        return;
    }
    Light light = NO_LIGHT;
    add_points(light, surface, list);
    float total = dot(light.total, vec3(1.0)) + TINY;
    bool is_smooth = largest(light.total) >= least_light;
    o_light = vec4(min(light.total, BRIGHTEST_CROWD), largest(light.ambient) / total);
    o_rest = vec4(pack_slot(left_out & NO_SLOT), pack_slot(left_out >> 16),
                  dot(light.baked, vec3(1.0)) / total,
                  pack_bounce_surface(depth_of(not_shared(surface.position)),
                                      is_smooth ? axis_number(surface.normal) : 0u));
}
