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
    Glance glance = glance_at(point, point.place, surface.place);
    bool is_settled = glance.is_settled;
#ifdef RARE_DETAIL
    is_settled = is_settled && (glance.is_at_once || !has_flag(point, POINT_IS_SOFT));
#endif
    float amount = is_settled && glance.is_lit ? irradiance_from(point, point.place, surface) : 0.0;
    add_light(light, point.color * amount, point.ambient, has_flag(point, POINT_IS_BAKED));
    return is_settled;
}

// About half of a list is out of range or behind the surface, and is passed over at little cost. A
// line's middle does not tell. Stops at the entry that shines, or at the end: llvmpipe goes on
// computing for pixels that have left a loop, and they must come out the same.
void find_shining(Surface surface, inout int entry, int end, out int seat, out vec4 sphere) {
    bool shines;
    do {
        seat = half_word_at(entry);
        sphere = point_sphere(seat);
        vec3 to_lamp = sphere.xyz - surface.place;
        shines = dot(to_lamp, to_lamp) * sphere.w < 1.0 && dot(to_lamp, surface.normal) > 0.0;
#ifdef RARE_DETAIL
        shines = shines || sphere.w < 0.0;
#endif
        entry += shines ? 0 : 1;
    } while (!shines && entry < end);
}

// Returns a bit for each entry that is not settled.
uint add_entries(inout Light light, Surface surface, int first, int end) {
    uint waiting = 0u;
    int entry = first;
    do {
        int seat;
        vec4 sphere;
        find_shining(surface, entry, end, seat, sphere);
        bool is_settled = entry == end;
        if (entry < end && sphere.w > 0.0) {
            is_settled = add_point(light, surface, point_in(seat, sphere));
        }
        waiting |= is_settled ? 0u : 1u << (entry - first);
    } while (++entry < end);
    return waiting;
}

void add_points(inout Light light, Surface surface, Page page) {
    ivec3 cell = page.block >> 1;
    uint header = word_at(page.light_list + (cell.y * 8 + cell.z) * 8 + cell.x);
    int first = 2 * page.light_list + int(header & ((1u << LIST_COUNT_SHIFT) - 1u));
    int end = first + int(header >> LIST_COUNT_SHIFT);
    light.cost += float(end - first);
    if (first == end) {
        return;
    }
#ifdef POINT_DETAIL
    do {
        uint waiting = add_entries(light, surface, first, min(end, first + 32));
        if (waiting != 0u) {
            do {
                add_point_in_detail(light, surface,
                                    point_in(half_word_at(first + findLSB(waiting))));
                waiting &= waiting - 1u;
            } while (waiting != 0u);
        }
        first += 32;
    } while (first < end);
#else
    add_entries(light, surface, first, end);
#endif
}
#endif
