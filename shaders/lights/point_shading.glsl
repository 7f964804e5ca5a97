// Points and lines on a surface. Cubes settle most shadows in a short walk. A lamp whose light
// meets a shape or an entity, or that is wide, is then followed in detail.
#include "lights/point_area.glsl"

#ifdef POINTS
const int BATCH = 30; // entries of a list; even, and short of a word's bits

void add_share(inout Light light, Point point, vec3 share) {
    add_light(light, point.color * share, point.ambient, has_flag(point, POINT_IS_BAKED));
}

// Linear: how much of an unsettled point's colour the surface gets.
vec3 share_in_detail(Point point, Glance glance, Surface surface) {
#ifdef RARE_DETAIL
    float amount = mean_irradiance(point, surface);
    return amount > 0.0 ? amount * point_visibility(point, surface) : vec3(0.0);
#else
    return trace(glance, point, point.place, surface.place) *
           irradiance_from(point, point.place, surface);
#endif
}

Glance glance_at_middle(Point point, Surface surface) {
#ifdef RARE_DETAIL
    // A line's middle may be out of the place's reach.
    bool is_line = has_flag(point, POINT_IS_LINE);
    Glance glance = glance_at(point, point.place, is_line ? point.place : surface.place);
    glance.is_settled =
        glance.is_settled && !is_line && (glance.is_at_once || !has_flag(point, POINT_IS_SOFT));
    return glance;
#else
    return glance_at(point, point.place, surface.place);
#endif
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

// Adds the entries that are `left`, and stops at one that cubes cannot settle. llvmpipe goes on
// computing for pixels that have left a loop, and they must come out the same.
Glance add_settled(inout Light light, Surface surface, int first, inout uint left,
                   out Point point) {
    Glance glance;
    do {
        point = point_in(half_word_at(first + findLSB(left)));
        glance = glance_at_middle(point, surface);
        float amount = irradiance_from(point, point.place, surface);
        add_share(light, point,
                  vec3(glance.is_settled && glance.reach != REACH_DARK ? amount : 0.0));
        left &= glance.is_settled ? left - 1u : left;
    } while (glance.is_settled && left != 0u);
    return glance;
}

void add_batch(inout Light light, Surface surface, int first, int end) {
    uint left = find_shining(surface, first, end);
    if (left == 0u) {
        return;
    }
    Point point;
#ifdef POINT_DETAIL
    do {
        Glance glance = add_settled(light, surface, first, left, point);
        if (left != 0u) {
            add_share(light, point, share_in_detail(point, glance, surface));
        }
        left &= left - 1u;
    } while (left != 0u);
#else
    add_settled(light, surface, first, left, point);
#endif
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
    do {
        add_batch(light, surface, first, min(end, first + BATCH));
        first += BATCH;
    } while (first < end);
}
#endif
