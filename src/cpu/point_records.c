#include "cpu/point_records.h"

#include "cpu/ambient.h"
#include "cpu/enclosure.h"
#include "cpu/entity_box.h"

#include "strengths.h"

#include <string.h>

/* In blocks; so that floats keep a lamp in the block it was swept from. */
#define INSIDE_MARGIN 0.001f
#define WIDEST_BEARING_SINE 0.95f
#define THINNEST_BOX 0.001f /* blocks */

enum { MOST_BOXES = 16 /* that shadow one point; those that look largest from it */ };

typedef struct Choice {
    const AfEntityBox *boxes[MOST_BOXES];
    float sizes[MOST_BOXES];
    uint32_t count;
} Choice;

void af_point_records_free(PointRecords *points, Host *host) {
    af_release(host, points->notes);
    af_release(host, points->records);
    af_release(host, points->entities);
}

static void consider(Choice *choice, const AfEntityBox *box, float size) {
    uint32_t at = choice->count;
    if (at == MOST_BOXES) {
        at = 0;
        for (uint32_t i = 1; i < MOST_BOXES; i++) {
            at = choice->sizes[i] < choice->sizes[at] ? i : at;
        }
    }
    if (at == choice->count || size > choice->sizes[at]) {
        choice->boxes[at] = box;
        choice->sizes[at] = size;
        choice->count += at == choice->count ? 1 : 0;
    }
}

static void choose_boxes(Choice *choice, const Point *point, const Reach *reach,
                         const AfFrame *frame) {
    for (uint32_t i = 0; i < frame->box_count; i++) {
        const AfEntityBox *box = &frame->boxes[i];
        const float radius = af_entity_box_radius(box);
        const float farthest = point->given->range + point->extent + radius;
        const float distance_squared =
            glms_vec3_norm2(af_between(point->given->position, box->center));
        if (distance_squared < farthest * farthest &&
            af_entity_box_shadows(box, point->given->holder) &&
            af_bounds_hold(af_bounds_grown(reach->lit, (int32_t)radius + 1),
                           af_block_of(box->center))) {
            consider(choice, box, radius * radius / (distance_squared + THINNEST_BOX));
        }
    }
}

/* Three rows of the matrix that takes a place into the box, where its sides are at -1 and 1. Then
 * the sphere round it, with its radius squared. */
static void write_box(Record rows[ENTITY_RECORDS], const AfEntityBox *box, AfCoord anchor) {
    const mat3s turn = glms_quat_mat3(af_entity_box_rotation(box));
    const vec3s center = af_relative(box->center, anchor);
    for (int axis = 0; axis < 3; axis++) {
        const float half_size = fmaxf(af_vec3(box->half_size).raw[axis], THINNEST_BOX);
        const vec3s row = glms_vec3_divs(turn.col[axis], half_size);
        rows[axis] = af_record(row, af_float_bits(-glms_vec3_dot(row, center)));
    }
    const float radius = af_entity_box_radius(box) + 10.0f * THINNEST_BOX;
    rows[3] = af_record(center, af_float_bits(radius * radius));
}

static uint32_t sector_of(vec2s way) {
    return (uint32_t)BEARING(way.x / (fabsf(way.x) + fabsf(way.y)), way.y) % BEARINGS;
}

/* A bit for each of the 32 sectors round the point that the box may shadow. */
static uint32_t bearings_of(const AfEntityBox *box, const Point *point) {
    const vec3s offset = af_between(point->given->position, box->center);
    vec3s axes[3];
    af_entity_box_axes(box, axes);
    const float across = hypotf(fabsf(axes[0].x) + fabsf(axes[1].x) + fabsf(axes[2].x),
                                fabsf(axes[0].z) + fabsf(axes[1].z) + fabsf(axes[2].z));
    const float sine =
        (across + point->extent + 10.0f * INSIDE_MARGIN) / hypotf(offset.x, offset.z);
    if (sine > WIDEST_BEARING_SINE) {
        return UINT32_MAX;
    }
    const float cosine = sqrtf(1.0f - sine * sine);
    const vec2s first = {
        {offset.x * cosine + offset.z * sine, offset.z * cosine - offset.x * sine}};
    const vec2s last = {{offset.x * cosine - offset.z * sine, offset.z * cosine + offset.x * sine}};
    const uint32_t end = sector_of(last);
    uint32_t sector = sector_of(first);
    uint32_t bits = 1U << sector;
    while (sector != end) {
        sector = (sector + 1) % BEARINGS;
        bits |= 1U << sector;
    }
    return bits;
}

/* The address that it leaves in the record counts from the first box. */
static bool add_entities(PointRecords *points, Record *own, const Point *point, const Reach *reach,
                         const Sighting *sighting) {
    Choice choice;
    choice.count = 0;
    if (point->given->shadowed && sighting->settings->shadow_maps.entity_shadows) {
        choose_boxes(&choice, point, reach, sighting->frame);
    }
    if (choice.count == 0) {
        return true;
    }
    if (!AF_RESERVE(sighting->cache->host, points->entities,
                    points->entity_count + choice.count * ENTITY_RECORDS)) {
        return false;
    }
    own[POINT_COLOR].w |= POINT_HAS_ENTITIES;
    own[POINT_EXTRAS].w = points->entity_count | choice.count << ENTITY_COUNT_SHIFT;
    PointNote *note = &points->notes[point->light.seat];
    for (uint32_t i = 0; i < choice.count; i++, points->entity_count += ENTITY_RECORDS) {
        Record *rows = points->entities + points->entity_count;
        write_box(rows, choice.boxes[i], point->block);
        note->stamp = af_hash_mix(note->stamp, af_hash_bytes(rows, ENTITY_RECORDS * sizeof *rows));
        write_box(rows, choice.boxes[i], sighting->camera->anchor);
        own[POINT_AIR].y |= bearings_of(choice.boxes[i], point);
    }
    return true;
}

static uint32_t flags_of(const Point *point) {
    const uint32_t width = af_lamp_is_line(point->lamp) ? POINT_IS_LINE : POINT_IS_SOFT;
    return (point->given->baked ? POINT_IS_BAKED : 0) | (point->extent > 0.0f ? width : 0);
}

static uint32_t with_low_byte(float value, uint32_t byte) {
    return (af_float_bits(value) & ~0xFFU) | (byte & 0xFFU);
}

static void write_point(Record *own, PointNote *note, const Point *point, const Reach *reach,
                        const Sighting *sighting) {
    const AfPoint *given = point->given;
    const vec3s within = glms_vec3_clamp(af_relative(given->position, point->block), INSIDE_MARGIN,
                                         1.0f - INSIDE_MARGIN);
    const AfCoord block = af_coord_sub(point->block, sighting->camera->anchor);
    const uint32_t address = reach->span.address / POOL_GRAIN;
    own[POINT_PLACE] = af_record(glms_vec3_add(af_coord_to_vec3(block), within),
                                 af_float_bits((af_lamp_is_line(point->lamp) ? -1.0f : 1.0f) /
                                               (given->range * given->range)));

    const vec3s color =
        glms_vec3_scale(af_linear(af_color(given->color)), POINT_GAIN * point->light.strength);
    const uint32_t ambient = af_pack_color(af_ambient_of(
        sighting->cache, sighting->view, &point->light, given->position, &given->ambient));
    own[POINT_COLOR] =
        (Record){with_low_byte(color.x, ambient), with_low_byte(color.y, ambient >> 8U),
                 with_low_byte(color.z, ambient >> 16U),
                 address | (uint32_t)point->radius << POINT_RADIUS_SHIFT | flags_of(point)};

    const vec3s radius = {{point->extent, 0.0f, 0.0f}};
    own[POINT_EXTRAS] = af_record(af_lamp_is_line(point->lamp) ? point->lamp->stretch : radius, 0);
    const float density = sighting->settings->light_pass.haze *
                          af_enclosure_density(&point->light) * POINT_AIR_GAIN /
                          (POINT_GAIN * given->range);
    own[POINT_AIR] = af_record_of(density, 0.0f, given->range, 0.0f);

    const Record shape = af_record(within, af_float_bits(given->range));
    note->stamp = af_hash_mix(af_hash_mix(reach->version, sighting->cache->types->holes.version),
                              af_hash_bytes(&shape, sizeof shape));
}

static bool store(PointRecords *points, Pool *records, uint32_t seat_count) {
    if (!af_pool_fit_records(records, &points->span, (size_t)seat_count * POINT_RECORDS) ||
        !af_pool_fit_records(records, &points->entity_span, points->entity_count)) {
        return false;
    }
    const uint32_t first_entity = af_record_address(points->entity_span);
    if (points->entity_count > 0) {
        af_pool_write_records(records, first_entity, points->entities, points->entity_count);
    }
    for (uint32_t seat = 0; seat < seat_count; seat++) {
        Record *own = points->records + seat * POINT_RECORDS;
        own[POINT_EXTRAS].w += own[POINT_EXTRAS].w != 0 ? first_entity : 0;
        af_pool_write_records(records, af_record_address(points->span) + seat * POINT_RECORDS, own,
                              POINT_RECORDS);
    }
    return true;
}

bool af_point_records_write(PointRecords *points, Pool *records, const Sighting *sighting,
                            const LightLists *lists) {
    const Lights *lights = sighting->lights;
    const uint32_t seat_count = lights->point_roster.end;
    if (lights->seen_point_count == 0) {
        return true;
    }
    if (!AF_RESERVE(records->host, points->notes, seat_count) ||
        !AF_RESERVE(records->host, points->records, seat_count * POINT_RECORDS)) {
        return false;
    }
    /* A point may be listed for another view's sake. Here it then has no range. */
    memset(points->records, 0, (size_t)seat_count * POINT_RECORDS * sizeof(Record));
    for (uint32_t seat = 0; seat < seat_count; seat++) {
        points->records[seat * POINT_RECORDS + POINT_PLACE].w = af_float_bits(FLT_MAX);
    }
    points->entity_count = 0;
    for (uint32_t i = 0; i < lights->seen_point_count; i++) {
        const Point *point = lights->seen_points[i];
        const Reach *reach = &lists->reaches[point->light.seat];
        PointNote *note = &points->notes[point->light.seat];
        Record *own = points->records + point->light.seat * POINT_RECORDS;
        write_point(own, note, point, reach, sighting);
        if (!add_entities(points, own, point, reach, sighting)) {
            return false;
        }
        const bool is_rare = point->extent > 0.0f;
        const bool has_details = is_rare || reach->has_shapes || own[POINT_EXTRAS].w != 0;
        note->features = FEATURE_POINTS | (has_details ? FEATURE_POINT_DETAIL : 0U) |
                         (is_rare ? FEATURE_RARE_DETAIL : 0U);
    }
    return store(points, records, seat_count);
}
