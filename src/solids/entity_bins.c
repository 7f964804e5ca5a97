#include "solids/entity_bins.h"

#include "frame/entity_box.h"

#include <cglm/struct.h>
#include <string.h>

#define SLACK 0.01f /* blocks */
#define WIDEST_AZIMUTH_SINE 0.95f
#define THINNEST_BOX 0.001f /* blocks */

typedef struct BoxSelection {
    const AfEntityBox *boxes[MAX_POINT_BOXES];
    float sizes[MAX_POINT_BOXES];
    uint32_t count;
} BoxSelection;

typedef struct Tables {
    uint32_t by_azimuth[AZIMUTHS], by_elevation[ELEVATIONS];
} Tables;

_Static_assert(sizeof(Tables) == ENTITY_BOXES * sizeof(Record), "the boxes follow the tables");

/* An upright cylinder around a box, grown by the lamp's extent. */
typedef struct Cylinder {
    vec3s center; /* from the point */
    float radius, half_height;
} Cylinder;

static void consider(BoxSelection *selection, const AfEntityBox *box, float size) {
    const bool is_full = selection->count == MAX_POINT_BOXES;
    uint32_t at = selection->count;
    if (is_full) {
        at = 0;
        for (uint32_t i = 1; i < MAX_POINT_BOXES; i++) {
            at = selection->sizes[i] < selection->sizes[at] ? i : at;
        }
    }
    if (!is_full || size > selection->sizes[at]) {
        selection->boxes[at] = box;
        selection->sizes[at] = size;
        selection->count += is_full ? 0 : 1;
    }
}

static void choose_boxes(BoxSelection *selection, const Point *point, Bounds lit,
                         const AfFrame *frame) {
    for (uint32_t i = 0; i < frame->box_count; i++) {
        const AfEntityBox *box = &frame->boxes[i];
        const float radius = af_entity_box_radius(box);
        const float farthest = point->desc->range + point->extent + radius;
        const float distance_squared =
            glms_vec3_norm2(af_between(point->desc->position, box->center));
        if (distance_squared < farthest * farthest &&
            af_entity_box_shadows(box, point->desc->holder) &&
            af_bounds_hold(af_bounds_grown(lit, (int32_t)radius + 1), af_block_of(box->center))) {
            consider(selection, box, radius * radius / (distance_squared + THINNEST_BOX));
        }
    }
}

static void write_box(Record rows[ENTITY_RECORDS], const AfEntityBox *box, vec3s center) {
    const mat3s rotation = glms_quat_mat3(af_entity_box_rotation(box));
    for (int axis = 0; axis < 3; axis++) {
        const float half_size = fmaxf(af_vec3(box->half_size).raw[axis], THINNEST_BOX);
        const vec3s row = glms_vec3_divs(rotation.col[axis], half_size);
        rows[axis] = af_record(row, af_float_bits(-glms_vec3_dot(row, center)));
    }
}

static Cylinder bounding_cylinder(const AfEntityBox *box, const Point *point) {
    const vec3s half_size = af_entity_box_extent(box);
    const float margin = point->extent + SLACK;
    return (Cylinder){af_between(point->desc->position, box->center),
                      glms_vec2_norm((vec2s){{half_size.x, half_size.z}}) + margin,
                      half_size.y + margin};
}

/* The azimuth of a horizontal direction, after it is rotated by an angle. */
static uint32_t azimuth_of(vec2s direction, float cosine, float sine) {
    const float x = direction.x * cosine - direction.y * sine;
    const float z = direction.y * cosine + direction.x * sine;
    return (uint32_t)AZIMUTH(x / (fabsf(x) + fabsf(z)), z) % AZIMUTHS;
}

static uint32_t azimuths_of(Cylinder cylinder) {
    const vec2s direction = {{cylinder.center.x, cylinder.center.z}};
    if (cylinder.radius > WIDEST_AZIMUTH_SINE * glms_vec2_norm(direction)) {
        return UINT32_MAX;
    }
    const float sine = cylinder.radius / glms_vec2_norm(direction);
    const float cosine = sqrtf(1.0f - sine * sine);
    const uint32_t last = azimuth_of(direction, cosine, sine);
    uint32_t azimuth = azimuth_of(direction, cosine, -sine);
    uint32_t bits = 1U << azimuth;
    while (azimuth != last) {
        azimuth = (azimuth + 1) % AZIMUTHS;
        bits |= 1U << azimuth;
    }
    return bits;
}

static uint32_t elevation_of(float rise, float run) {
    return (uint32_t)ELEVATION(rise / (fabsf(rise) + run + THINNEST_BOX * THINNEST_BOX));
}

static uint32_t elevations_of(Cylinder cylinder) {
    const float away = glms_vec2_norm((vec2s){{cylinder.center.x, cylinder.center.z}});
    const float nearest = fmaxf(away - cylinder.radius, 0.0f);
    const float farthest = away + cylinder.radius;
    const float bottom = cylinder.center.y - cylinder.half_height;
    const float top = cylinder.center.y + cylinder.half_height;
    const uint32_t lowest = elevation_of(bottom, bottom < 0.0f ? nearest : farthest);
    const uint32_t highest = elevation_of(top, top > 0.0f ? nearest : farthest);
    return UINT32_MAX << lowest & UINT32_MAX >> (ELEVATIONS - 1 - highest);
}

static void add_to_bins(uint32_t *table, uint32_t bins, uint32_t box) {
    for (; bins != 0; bins &= bins - 1) {
        table[af_lowest_bit(bins)] |= 1U << box;
    }
}

/* Returns the azimuths that the group may shadow. */
static uint32_t write_group(Record *records, const AfEntityBox *const *boxes, uint32_t count,
                            const Point *point) {
    Tables tables = {0};
    uint32_t all_azimuths = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Cylinder cylinder = bounding_cylinder(boxes[i], point);
        const uint32_t azimuths = azimuths_of(cylinder);
        write_box(records + ENTITY_BOXES + (size_t)i * ENTITY_RECORDS, boxes[i], cylinder.center);
        add_to_bins(tables.by_azimuth, azimuths, i);
        add_to_bins(tables.by_elevation, elevations_of(cylinder), i);
        all_azimuths |= azimuths;
    }
    memcpy(records, &tables, sizeof tables);
    return all_azimuths;
}

EntityBins af_entity_bins_write(Record records[MAX_POINT_ENTITY_RECORDS], const Point *point,
                                Bounds lit, const AfFrame *frame) {
    BoxSelection selection;
    selection.count = 0;
    choose_boxes(&selection, point, lit, frame);
    EntityBins bins = {0};
    for (uint32_t first = 0; first < selection.count; first += ENTITY_GROUP_BOXES) {
        const uint32_t left = selection.count - first;
        const uint32_t count = left < ENTITY_GROUP_BOXES ? left : ENTITY_GROUP_BOXES;
        bins.azimuths |=
            write_group(records + bins.record_count, selection.boxes + first, count, point);
        bins.record_count += ENTITY_BOXES + count * ENTITY_RECORDS;
        bins.group_count++;
    }
    return bins;
}
