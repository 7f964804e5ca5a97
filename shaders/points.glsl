// Points and lines on a surface. Cubes settle most shadows in a short walk. A lamp whose light
// meets a shape or an entity, or that is wide, waits for a second loop.
#include "wide_point.glsl"

#ifdef POINTS
void add_point_in_detail(inout Light light, Surface surface, Point point) {
#ifdef RARE_DETAIL
    vec3 amount = vec3(mean_irradiance(point, surface));
    if (amount.x > 0.0) {
        amount *= point_visibility(point, surface);
    }
#else
    vec3 amount =
        trace(point, point.place, surface.place) * irradiance_from(point, point.place, surface);
#endif
    add_light(light, point.color * amount, point.ambient, has_flag(point, POINT_IS_BAKED));
}

// Returns false, and adds nothing, if cubes cannot settle it.
bool add_point(inout Light light, Surface surface, Point point) {
#ifdef RARE_DETAIL
    // A line's middle may be out of the place's reach.
    bool is_line = has_flag(point, POINT_IS_LINE);
    Glance glance = glance_at(point, point.place, is_line ? point.place : surface.place);
    bool is_settled =
        glance.is_settled && !is_line && (glance.is_at_once || !has_flag(point, POINT_IS_SOFT));
#else
    Glance glance = glance_at(point, point.place, surface.place);
    bool is_settled = glance.is_settled;
#endif
    float amount = is_settled && glance.is_lit ? irradiance_from(point, point.place, surface) : 0.0;
    add_light(light, point.color * amount, point.ambient, has_flag(point, POINT_IS_BAKED));
    return is_settled;
}

// About half of a list is out of range or behind the surface. A line's middle does not tell.
uint may_shine(uint seat, Surface surface) {
    vec4 sphere = point_sphere(int(seat));
    vec3 to_lamp = sphere.xyz - surface.place;
    bool shines = dot(to_lamp, to_lamp) * sphere.w < 1.0 && dot(to_lamp, surface.normal) > 0.0;
#ifdef RARE_DETAIL
    shines = shines || sphere.w < 0.0;
#endif
    return uint(shines);
}

// Returns a bit for each entry. `first` is even.
uint find_shining(Surface surface, int first, int end) {
    uint shining = 0u;
    int entry = first;
    do {
        uint seats = word_at(entry >> 1);
        uint pair = may_shine(seats & 0xFFFFu, surface) | may_shine(seats >> 16, surface) << 1;
        shining |= pair << (entry - first);
        entry += 2;
    } while (entry < end);
    return shining & (1u << (end - first)) - 1u;
}

Point listed_point(int first, uint entries) {
    return point_in(half_word_at(first + lowest_bit(entries)));
}

void add_batch(inout Light light, Surface surface, int first, int end) {
    uint waiting = 0u;
    uint left = find_shining(surface, first, end);
    if (left == 0u) {
        return;
    }
    do {
        waiting |= add_point(light, surface, listed_point(first, left)) ? 0u : left & -left;
        left &= left - 1u;
    } while (left != 0u);
#ifdef POINT_DETAIL
    if (waiting == 0u) {
        return;
    }
    do {
        add_point_in_detail(light, surface, listed_point(first, waiting));
        waiting &= waiting - 1u;
    } while (waiting != 0u);
#endif
}

void add_points(inout Light light, Surface surface, Page page) {
    const int BATCH = 30; // entries
    ivec3 cell = page.block >> 1;
    uint header = word_at(page.light_list + (cell.y * 8 + cell.z) * 8 + cell.x);
    int first = 2 * page.light_list + int(header & ((1u << LIST_COUNT_SHIFT) - 1u));
    int end = first + int(header >> LIST_COUNT_SHIFT);
    light.cost += float(end - first);
    do {
        add_batch(light, surface, first, min(end, first + BATCH));
        first += BATCH;
    } while (first < end);
}
#endif
