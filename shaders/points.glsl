// Points and lines on a surface. Cubes settle most shadows in a short walk. A lamp whose light
// meets a shape or an entity, or that is wide, waits for a second loop.
#include "light.glsl"
#include "point.glsl"
#include "shapes.glsl"
#include "surface.glsl"
#include "walk.glsl"

#ifdef POINTS
const int SOFT_FIRST_SAMPLES = 12; // the outermost; if they agree, so will the rest
const int LINE_FIRST_SAMPLES = 4;
const int LINE_SAMPLE_STRIDE = 5; // spreads the first ones from end to end
const int LINE_STEPS = 8;

bool may_meet_entities(Point point, vec3 to_lamp) {
    float sector = BEARING(-to_lamp.x / (abs(to_lamp.x) + abs(to_lamp.z) + TINY), -to_lamp.z);
    return (point.entity_bearings >> uint(sector) % BEARINGS & 1u) != 0u;
}

// The display colour that white light from `lamp` arrives in. `is_clear` tells that no block is
// in the way from any part of the point.
vec3 trace(Point point, vec3 lamp, vec3 place, out bool is_clear) {
    vec3 along = place - lamp;
    vec3 tint = vec3(1.0);
    Walk walk = walk_start(point.place, point.reach, place, -along);
    int start = walk.bit;
    uint body = 0u;
    bool goes_on;
    do {
        int entered = walk.bit;
        uint reach = walk_while_open(walk);
        is_clear = reach == REACH_CLEAR && walk.bit == start;
        body = walk.bit == entered ? body : 0u;
        if (reach == REACH_SHAPED) {
            pass_through(hit_block(walk.block, lamp, along), tint, body);
        }
        tint *= reach == REACH_DARK ? 0.0 : 1.0;
        goes_on = reach == REACH_SHAPED && walk_has_more(walk) && largest(tint) > 0.0;
        walk_step(walk);
    } while (goes_on);
    bool may_meet = largest(tint) > 0.0 && may_meet_entities(point, -along);
    return hit_entities(may_meet ? point.entities : 0u, lamp, along) < MISSED ? vec3(0.0) : tint;
}

// A soft point is a disc that faces the place, sampled from the rim inward.
vec3 lamp_sample(Point point, vec3 place, int index) {
    vec3 away = place - point.place;
    vec3 right = cross(away, abs(away.y) < 0.99 * length(away) ? vec3(0, 1, 0) : vec3(1, 0, 0));
    vec3 up = cross(right, away);
    vec2 on_disc = disc_point(SOFT_SAMPLES - 1 - index, SOFT_SAMPLES) * point.stretch.x;
    on_disc *= inversesqrt(vec2(dot(right, right), dot(up, up)) + TINY);
    float on_line = (float(index * LINE_SAMPLE_STRIDE % LINE_SAMPLES) + 0.5) / LINE_SAMPLES;
    return point.place + (has_flag(point, POINT_IS_LINE) ? point.stretch * (2.0 * on_line - 1.0)
                                                         : right * on_disc.x + up * on_disc.y);
}

float irradiance_from(Point point, vec3 lamp, Surface surface) {
    return irradiance(lamp - surface.shown, surface.normal, point.closeness);
}

// Linear. Each part of a line counts for as much as it would light the surface.
vec3 point_visibility(Point point, Surface surface) {
    ivec2 counts = has_flag(point, POINT_IS_LINE)   ? ivec2(LINE_FIRST_SAMPLES, LINE_SAMPLES)
                   : has_flag(point, POINT_IS_SOFT) ? ivec2(SOFT_FIRST_SAMPLES, SOFT_SAMPLES)
                                                    : ivec2(1);
    vec4 sum = vec4(0.0);
    vec3 last;
    bool all_agree = true;
    int count = 0;
    bool is_clear;
    do {
        vec3 lamp = lamp_sample(point, surface.place, count);
        vec3 seen = squared(trace(point, lamp, surface.place, is_clear));
        float weight = has_flag(point, POINT_IS_LINE) ? irradiance_from(point, lamp, surface) : 1.0;
        all_agree = count == 0 || (all_agree && seen == last);
        is_clear = is_clear && !has_flag(point, POINT_HAS_ENTITIES);
        last = seen;
        sum += vec4(seen, 1.0) * (weight + TINY);
    } while (++count < (all_agree ? counts.x : counts.y) && !is_clear);
    return sum.rgb / sum.w;
}

float mean_irradiance(Point point, Surface surface) {
    int steps = has_flag(point, POINT_IS_LINE) ? LINE_STEPS : 1;
    float sum = 0.0;
    int i = 0;
    do {
        vec3 lamp = point.place + point.stretch * (float(2 * i + 1 - steps) / float(steps));
        sum += irradiance_from(point, lamp, surface);
    } while (++i < steps);
    return sum / float(steps);
}

void add_point_in_detail(inout Light light, Surface surface, Point point) {
#ifdef RARE_DETAIL
    vec3 amount = vec3(mean_irradiance(point, surface));
    if (amount.x > 0.0) {
        amount *= point_visibility(point, surface);
    }
#else
    bool is_clear;
    vec3 amount = squared(trace(point, point.place, surface.place, is_clear)) *
                  irradiance_from(point, point.place, surface);
#endif
    add_light(light, point.color * amount, point.ambient, has_flag(point, POINT_IS_BAKED));
}

// Returns false, and adds nothing, if cubes cannot settle it.
bool add_point(inout Light light, Surface surface, Point point) {
    vec3 to_lamp = point.place - surface.place;
    Walk walk = walk_start(point.place, point.reach, surface.place, to_lamp);
    int start = walk.bit;
    uint reach = walk_while_open(walk);
    bool is_settled = true;
#ifdef POINT_DETAIL
    is_settled =
        reach != REACH_SHAPED && (reach == REACH_DARK || !may_meet_entities(point, to_lamp));
#endif
#ifdef RARE_DETAIL
    is_settled = is_settled && (walk.bit == start || !has_flag(point, POINT_IS_SOFT));
#endif
    float amount =
        is_settled && reach != REACH_DARK ? irradiance_from(point, point.place, surface) : 0.0;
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
