// Clustered shading of points and lines. A short DDA through cubes settles most shadows. A ray that
// meets a shape or an entity is then traced in detail, and so is an area light.
#include "base/compiler_hints.glsl"
#include "fluids/absorption.glsl"
#include "lights/point_area.glsl"

#ifdef POINTS
const int BATCH = 30; // list entries; it is even, and fewer than a word has bits

void add_point(inout Light light, Surface surface, Point point, vec3 fraction) {
#ifdef FLUIDS
    if (largest(fraction) > 0.0) {
        fraction *= through_fluids(surface.position, point.position - surface.position);
    }
#endif
    add_light(light, point.color * fraction, point.ambient, has_flag(point, POINT_IS_BAKED));
}

#ifdef LEAVES_OUT_POINTS
uint left_out; // two slots, which a pass that defines this sets first
#endif

#ifdef CROWDS
// A list of at most two points, which holds their slots where others have an address.
ivec2 short_list(uvec2 slots, int count) {
    return int(slots.x | slots.y << 16 | 0x80000000u) + ivec2(0, count);
}
#endif

// Returns the slots of two entries of a list. `entry` is even, and counts from `first`.
uint slots_at(int first, int entry) {
#ifdef CROWDS
    uint slots = word_at((max(first, 0) + entry) >> 1);
    return first < 0 ? uint(first) & 0x7FFFFFFFu : slots;
#else
    return word_at((first + entry) >> 1);
#endif
}

// Returns a point's slot. `entries` has a bit for each entry of a list from `first` on.
int lowest_entry(int first, uint entries) {
    int entry = findLSB(entries);
    return int(slots_at(first, entry & ~1) >> ((entry & 1) << 4)) & 0xFFFF;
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
#ifdef LEAVES_OUT_POINTS
    shines = shines && slot != (left_out & 0xFFFFu) && slot != left_out >> 16;
#endif
    return uint(shines);
}

// Returns a bit for each entry. `first` is even.
uint find_shining(Surface surface, int first, int count) {
    uint shining = 0u;
    int entry = 0;
    do {
        uint slots = slots_at(first, entry);
        uint pair = may_shine(slots & 0xFFFFu, surface) | may_shine(slots >> 16, surface) << 1;
        shining |= pair << entry;
        entry += 2;
    } while (not_unrolled(entry) < count);
    return shining & (1u << count) - 1u;
}

// Returns the fraction of a point's colour that the surface gets, or less than 0 if cubes alone
// cannot tell.
float shade_by_cubes(Point point, Surface surface) {
#ifdef AREA_LIGHTS
    float amount = mean_irradiance(point, surface);
    // Only the surface's own block can tell for all of an area light, so that ray has no length. A
    // surface that a line does not light may lie outside its visibility volume.
    vec3 from = amount > 0.0 ? surface.position : point.position;
    uint visibility = trace_cubes(point, is_area(point) ? from : point.position, from);
    bool needs_rays = (is_area(point) && visibility == VIS_PARTIAL) ||
                      (has_flag(point, POINT_IS_LINE) && point.entity_azimuths != 0u);
#else
    float amount = irradiance_from(point, point.position, surface);
    uint visibility = trace_cubes(point, point.position, surface.position);
    bool needs_rays = false;
#endif
#ifdef POINT_SHAPES
    needs_rays = needs_rays || visibility == VIS_SHAPED ||
                 may_meet_entities(point, surface.position - point.position);
#endif
    return visibility == VIS_NONE ? 0.0 : needs_rays ? -amount : amount;
}

// Adds the entries that one ray through cubes settles. Returns the others (x), and those of them
// that are area lights (y).
uvec2 add_settled(inout Light light, Surface surface, int first, uint left) {
    uvec2 unsettled = uvec2(0u);
    do {
        Point point = point_in(lowest_entry(first, left));
        float amount = shade_by_cubes(point, surface);
        add_point(light, surface, point, vec3(max(amount, 0.0)));
        uint rest = left & (left - 1u);
        uint own = amount < 0.0 ? left ^ rest : 0u;
        unsettled |= uvec2(own, is_area(point) ? own : 0u);
        left = rest;
    } while (left != 0u);
    return unsettled;
}

#ifdef AREA_LIGHTS
// Adds the area lights whose rays all meet only cubes, and returns those entries.
uint add_settled_areas(inout Light light, Surface surface, int first, uint left) {
    uint settled = 0u;
    do {
        int slot = lowest_entry(first, left);
        float amount = shade_area_by_cubes(point_in(slot), surface);
        add_point(light, surface, point_in(not_shared(slot)), vec3(max(amount, 0.0)));
        uint rest = left & (left - 1u);
        settled |= amount < 0.0 ? 0u : left ^ rest;
        left = rest;
    } while (left != 0u);
    return settled;
}
#endif

// One loop runs over the rays of all the points. It fetches a ray's point both before and after the
// ray, so that none of the point holds a register while the ray is traced.
void add_unsettled(inout Light light, Surface surface, int first, uint left) {
#ifdef AREA_LIGHTS
    Rays rays = NO_RAYS;
#endif
    do {
        int slot = lowest_entry(first, left);
        Point point = point_in(slot);
        bool meets_ragged;
#ifdef AREA_LIGHTS
        vec3 seen = trace(point, lamp_sample(point, surface.position, rays.count), surface.position,
                          meets_ragged);
        point = point_in(not_shared(slot));
        add_point(light, surface, point,
                  seen * count_ray(rays, point, surface, seen, meets_ragged));
        left &= rays.count == 0 ? left - 1u : left;
#else
        vec3 seen = trace(point, point.position, surface.position, meets_ragged);
        point = point_in(not_shared(slot));
        add_point(light, surface, point, seen * irradiance_from(point, point.position, surface));
        left &= left - 1u;
#endif
    } while (left != 0u);
}

// Each stage has a loop of its own, so that the pixels of a wave do the same kind of work at the
// same time, and so that a wave with no use for a stage skips it.
void add_batch(inout Light light, Surface surface, int first, int count) {
    uvec2 left = uvec2(find_shining(surface, first, count), 0u);
    if (left.x != 0u) {
        left = add_settled(light, surface, first, left.x);
    }
#ifdef AREA_LIGHTS
    if (left.y != 0u) {
        left.x ^= add_settled_areas(light, surface, first, left.y);
    }
#endif
#ifdef POINT_SHAPES
    if (left.x != 0u) {
        add_unsettled(light, surface, first, left.x);
    }
#endif
}

ivec2 points_at(Surface surface) {
    return cluster_list(not_shared(surface.position), SHINE_LIST);
}

void add_points(inout Light light, Surface surface, ivec2 list) {
    int first = list.x;
    int end = list.y;
    light.cost += float(end - first);
    if (first == end) {
        return;
    }
    do {
        add_batch(light, surface, first, min(end - first, BATCH));
        first += BATCH;
    } while (first < end);
}
#endif
