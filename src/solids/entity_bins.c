/* First come two tables, which have a bit for each box that a ray may meet: one by the ray's
 * bearing, and one by its slope. Then each box has three rows of the matrix that takes an offset
 * from the point into the box, where its sides are at -1 and 1. */
#include "solids/entity_bins.h"

#include "frame/entity_box.h"

#include <string.h>

#define SLACK 0.01f /* blocks */
#define WIDEST_BEARING_SINE 0.95f
#define THINNEST_BOX 0.001f /* blocks */

typedef struct Choice {
    const AfEntityBox *boxes[MOST_POINT_BOXES];
    float sizes[MOST_POINT_BOXES];
    uint32_t count;
} Choice;

typedef struct Tables {
    uint16_t by_bearing[BEARINGS], by_slope[SLOPES];
} Tables;

_Static_assert(sizeof(Tables) == ENTITY_BOXES * sizeof(Record), "the boxes follow the tables");

/* An upright cylinder round a box, grown by the lamp's extent. */
typedef struct Hull {
    vec3s center; /* from the point */
    float radius, half_height;
} Hull;

static void consider(Choice *choice, const AfEntityBox *box, float size) {
    uint32_t at = choice->count;
    if (at == MOST_POINT_BOXES) {
        at = 0;
        for (uint32_t i = 1; i < MOST_POINT_BOXES; i++) {
            at = choice->sizes[i] < choice->sizes[at] ? i : at;
        }
    }
    if (at == choice->count || size > choice->sizes[at]) {
        choice->boxes[at] = box;
        choice->sizes[at] = size;
        choice->count += at == choice->count ? 1 : 0;
    }
}

static void choose_boxes(Choice *choice, const Point *point, Bounds lit, const AfFrame *frame) {
    for (uint32_t i = 0; i < frame->box_count; i++) {
        const AfEntityBox *box = &frame->boxes[i];
        const float radius = af_entity_box_radius(box);
        const float farthest = point->given->range + point->extent + radius;
        const float distance_squared =
            glms_vec3_norm2(af_between(point->given->position, box->center));
        if (distance_squared < farthest * farthest &&
            af_entity_box_shadows(box, point->given->holder) &&
            af_bounds_hold(af_bounds_grown(lit, (int32_t)radius + 1), af_block_of(box->center))) {
            consider(choice, box, radius * radius / (distance_squared + THINNEST_BOX));
        }
    }
}

static void write_box(Record rows[ENTITY_RECORDS], const AfEntityBox *box, vec3s center) {
    const mat3s turn = glms_quat_mat3(af_entity_box_rotation(box));
    for (int axis = 0; axis < 3; axis++) {
        const float half_size = fmaxf(af_vec3(box->half_size).raw[axis], THINNEST_BOX);
        const vec3s row = glms_vec3_divs(turn.col[axis], half_size);
        rows[axis] = af_record(row, af_float_bits(-glms_vec3_dot(row, center)));
    }
}

static Hull hull_of(const AfEntityBox *box, const Point *point) {
    vec3s axes[3];
    af_entity_box_axes(box, axes);
    const vec3s half_size = glms_vec3_add(
        glms_vec3_abs(axes[0]), glms_vec3_add(glms_vec3_abs(axes[1]), glms_vec3_abs(axes[2])));
    const float margin = point->extent + SLACK;
    return (Hull){af_between(point->given->position, box->center),
                  glms_vec2_norm((vec2s){{half_size.x, half_size.z}}) + margin,
                  half_size.y + margin};
}

/* Of a way across the ground, after it is turned by an angle. */
static uint32_t bearing_of(vec2s way, float cosine, float sine) {
    const float x = way.x * cosine - way.y * sine;
    const float z = way.y * cosine + way.x * sine;
    return (uint32_t)BEARING(x / (fabsf(x) + fabsf(z)), z) % BEARINGS;
}

static uint32_t bearings_of(Hull hull) {
    const vec2s way = {{hull.center.x, hull.center.z}};
    if (hull.radius > WIDEST_BEARING_SINE * glms_vec2_norm(way)) {
        return UINT32_MAX;
    }
    const float sine = hull.radius / glms_vec2_norm(way);
    const float cosine = sqrtf(1.0f - sine * sine);
    const uint32_t last = bearing_of(way, cosine, sine);
    uint32_t bearing = bearing_of(way, cosine, -sine);
    uint32_t bits = 1U << bearing;
    while (bearing != last) {
        bearing = (bearing + 1) % BEARINGS;
        bits |= 1U << bearing;
    }
    return bits;
}

static uint32_t slope_of(float rise, float run) {
    return (uint32_t)SLOPE(rise / (fabsf(rise) + run + THINNEST_BOX * THINNEST_BOX));
}

static uint32_t slopes_of(Hull hull) {
    const float away = glms_vec2_norm((vec2s){{hull.center.x, hull.center.z}});
    const float nearest = fmaxf(away - hull.radius, 0.0f);
    const float farthest = away + hull.radius;
    const float bottom = hull.center.y - hull.half_height;
    const float top = hull.center.y + hull.half_height;
    const uint32_t lowest = slope_of(bottom, bottom < 0.0f ? nearest : farthest);
    const uint32_t highest = slope_of(top, top > 0.0f ? nearest : farthest);
    return UINT32_MAX << lowest & UINT32_MAX >> (SLOPES - 1 - highest);
}

static void enter(uint16_t *table, uint32_t places, uint32_t box) {
    for (; places != 0; places &= places - 1) {
        table[af_lowest_bit(places)] |= (uint16_t)(1U << box);
    }
}

PointEntities af_point_entities_write(Record records[MOST_POINT_ENTITY_RECORDS], const Point *point,
                                      Bounds lit, const AfFrame *frame) {
    Choice choice;
    choice.count = 0;
    choose_boxes(&choice, point, lit, frame);
    if (choice.count == 0) {
        return (PointEntities){0};
    }
    PointEntities entities = {.record_count = ENTITY_BOXES};
    Tables tables = {0};
    for (uint32_t i = 0; i < choice.count; i++, entities.record_count += ENTITY_RECORDS) {
        const Hull hull = hull_of(choice.boxes[i], point);
        const uint32_t bearings = bearings_of(hull);
        write_box(records + entities.record_count, choice.boxes[i], hull.center);
        enter(tables.by_bearing, bearings, i);
        enter(tables.by_slope, slopes_of(hull), i);
        entities.bearings |= bearings;
    }
    memcpy(records, &tables, sizeof tables);
    return entities;
}
