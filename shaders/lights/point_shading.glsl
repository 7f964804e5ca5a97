// Clustered shading of points and lines. A short DDA through cubes settles most shadows. A ray that
// meets a shape or an entity is then traced in detail, and so is an area light.
#include "lights/point_area.glsl"

#ifdef POINTS
const int BATCH = 30; // list entries; it is even, and fewer than a word has bits

void add_point(inout Light light, Point point, vec3 fraction) {
    add_light(light, point.color * fraction, point.ambient, has_flag(point, POINT_IS_BAKED));
}

// Returns the linear fraction of a point's colour that the surface gets, where the coarse trace
// could not tell.
vec3 shade_in_detail(Point point, CoarseTrace coarse, Surface surface) {
#ifdef AREA_LIGHTS
    float amount = mean_irradiance(point, surface);
    return amount > 0.0 ? amount * point_visibility(point, surface) : vec3(0.0);
#else
    return trace(coarse, point, point.position, surface.position) *
           irradiance_from(point, point.position, surface);
#endif
}

CoarseTrace trace_to_center(Point point, Surface surface) {
#ifdef AREA_LIGHTS
    // A line's middle may lie outside the visibility volume.
    bool is_line = has_flag(point, POINT_IS_LINE);
    CoarseTrace coarse =
        trace_coarse(point, point.position, is_line ? point.position : surface.position);
    coarse.is_settled =
        coarse.is_settled && !is_line && (coarse.is_at_once || !has_flag(point, POINT_IS_SOFT));
    return coarse;
#else
    return trace_coarse(point, point.position, surface.position);
#endif
}

// About half of a cluster's points are out of range or behind the surface. Lines always pass, since
// their middle does not tell.
uint may_shine(uint slot, Surface surface) {
    vec4 sphere = point_sphere(int(slot));
    vec3 to_lamp = sphere.xyz - surface.position;
    bool shines = dot(to_lamp, to_lamp) * sphere.w < 1.0 && dot(to_lamp, surface.normal) > 0.0;
#ifdef AREA_LIGHTS
    shines = shines || sphere.w < 0.0;
#endif
    return uint(shines);
}

// Returns a bit for each entry. `first` is even.
uint find_shining(Surface surface, int first, int end) {
    uint shining = 0u;
    int entry = first;
    do {
        uint slots = word_at(entry >> 1);
        uint pair = may_shine(slots & 0xFFFFu, surface) | may_shine(slots >> 16, surface) << 1;
        shining |= pair << (entry - first);
        entry += 2;
    } while (entry < end);
    return shining & (1u << (end - first)) - 1u;
}

// Adds the entries that are `left`, and stops at one that the coarse trace cannot settle. llvmpipe
// goes on computing for pixels that have left a loop, so their values must not change.
CoarseTrace add_settled(inout Light light, Surface surface, int first, inout uint left,
                        out Point point) {
    CoarseTrace coarse;
    do {
        point = point_in(half_word_at(first + findLSB(left)));
        coarse = trace_to_center(point, surface);
        float amount = irradiance_from(point, point.position, surface);
        add_point(light, point,
                  vec3(coarse.is_settled && coarse.visibility != VIS_NONE ? amount : 0.0));
        left &= coarse.is_settled ? left - 1u : left;
    } while (coarse.is_settled && left != 0u);
    return coarse;
}

void add_batch(inout Light light, Surface surface, int first, int end) {
    uint left = find_shining(surface, first, end);
    if (left == 0u) {
        return;
    }
    Point point;
#ifdef POINT_SHAPES
    do {
        CoarseTrace coarse = add_settled(light, surface, first, left, point);
        if (left != 0u) {
            add_point(light, point, shade_in_detail(point, coarse, surface));
        }
        left &= left - 1u;
    } while (left != 0u);
#else
    add_settled(light, surface, first, left, point);
#endif
}

void add_points(inout Light light, Surface surface) {
    // The page is asked for by the cluster's first block. That keeps this fetch apart from the
    // ambient's, whose part of the page would otherwise hold registers all through the loop.
    ivec3 cluster = (ivec3(floor(surface.position)) - u_pages_origin) >> 1;
    Page page = page_of(u_pages_origin + 2 * cluster);
    ivec3 cell = cluster & 7;
    uint header = word_at(page.clusters + (cell.y * 8 + cell.z) * 8 + cell.x);
    int first = 2 * page.clusters + int(header & ((1u << CLUSTER_COUNT_SHIFT) - 1u));
    int end = first + int(header >> CLUSTER_COUNT_SHIFT);
    light.cost += float(end - first);
    if (first == end) {
        return;
    }
    do {
        add_batch(light, surface, first, min(end, first + BATCH));
        first += BATCH;
    } while (first < end);
}
#endif
