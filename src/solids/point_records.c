#include "solids/point_records.h"

#include "ambient/ambient.h"
#include "enclosure/enclosure.h"
#include "solids/entity_bins.h"

#include "shared/strengths.h"

#include <string.h>

/* In blocks; so that floats keep a lamp in the block it was swept from. */
#define INSIDE_MARGIN 0.001f

void af_point_records_free(PointRecords *points, Host *host) {
    af_release(host, points->infos);
    af_release(host, points->records);
    af_release(host, points->entities);
}

/* The address that it leaves in the record counts from the first point's entities. */
static bool add_entities(PointRecords *points, Record *own, const Point *point,
                         const VisibilityVolume *volume, const ViewContext *context) {
    if (!point->desc->shadowed || !context->settings->shadow_maps.entity_shadows) {
        return true;
    }
    if (!AF_RESERVE(context->cache->host, points->entities,
                    points->entity_count + MAX_POINT_ENTITY_RECORDS)) {
        return false;
    }
    Record *records = points->entities + points->entity_count;
    const EntityBins entities = af_entity_bins_write(records, point, volume->lit, context->frame);
    if (entities.record_count > 0) {
        PointInfo *info = &points->infos[point->light.slot];
        info->content_hash = af_hash_mix(
            info->content_hash, af_hash_bytes(records, entities.record_count * sizeof *records));
        own[POINT_AIR].y = entities.azimuths;
        own[POINT_AIR].w = points->entity_count;
        points->entity_count += entities.record_count;
    }
    return true;
}

/* Every box shadows some bearing. */
static bool has_entities(const Record *own) {
    return own[POINT_AIR].y != 0;
}

static uint32_t flags_of(const Point *point) {
    const uint32_t width = af_lamp_is_line(point->lamp) ? POINT_IS_LINE : POINT_IS_SOFT;
    return (point->desc->baked ? POINT_IS_BAKED : 0) | (point->extent > 0.0f ? width : 0);
}

static uint32_t with_low_byte(float value, uint32_t byte) {
    return (af_float_bits(value) & ~0xFFU) | (byte & 0xFFU);
}

static void write_point(Record *own, PointInfo *info, const Point *point,
                        const VisibilityVolume *volume, const ViewContext *context) {
    const AfPoint *desc = point->desc;
    const vec3s within = glms_vec3_clamp(af_relative(desc->position, point->block), INSIDE_MARGIN,
                                         1.0f - INSIDE_MARGIN);
    const AfCoord block = af_coord_sub(point->block, context->camera->block);
    const uint32_t address = volume->span.address / POOL_GRAIN;
    own[POINT_POSITION] = af_record(
        glms_vec3_add(af_coord_to_vec3(block), within),
        af_float_bits((af_lamp_is_line(point->lamp) ? -1.0f : 1.0f) / (desc->range * desc->range)));

    const vec3s color =
        glms_vec3_scale(af_linear(af_color(desc->color)), POINT_GAIN * point->light.strength);
    const uint32_t ambient = af_pack_color(af_ambient_of(
        context->cache, context->view, &point->light, desc->position, &desc->ambient));
    own[POINT_COLOR] =
        (Record){with_low_byte(color.x, ambient), with_low_byte(color.y, ambient >> 8U),
                 with_low_byte(color.z, ambient >> 16U),
                 address | (uint32_t)point->radius << POINT_RADIUS_SHIFT | flags_of(point)};

    const vec3s radius = {{point->extent, 0.0f, 0.0f}};
    own[POINT_STRETCH] =
        af_record(af_lamp_is_line(point->lamp) ? point->lamp->half_segment : radius, 0);
    const float density = context->settings->light_pass.haze * af_enclosure_density(&point->light) *
                          POINT_AIR_GAIN / (POINT_GAIN * desc->range);
    own[POINT_AIR] = af_record_of(density, 0.0f, desc->range, 0.0f);

    const Record shape = af_record(within, af_float_bits(desc->range));
    info->content_hash =
        af_hash_mix(af_hash_mix(volume->version, context->cache->types->alpha_mask.version),
                    af_hash_bytes(&shape, sizeof shape));
}

static bool store(PointRecords *points, BufferPool *records, uint32_t slot_count) {
    if (!af_pool_fit_records(records, &points->span, (size_t)slot_count * POINT_RECORDS) ||
        !af_pool_fit_records(records, &points->entity_span, points->entity_count)) {
        return false;
    }
    const uint32_t first_entity = af_record_address(points->entity_span);
    if (points->entity_count > 0) {
        af_pool_write_records(records, first_entity, points->entities, points->entity_count);
    }
    for (uint32_t slot = 0; slot < slot_count; slot++) {
        Record *own = points->records + slot * POINT_RECORDS;
        own[POINT_AIR].w += has_entities(own) ? first_entity : 0;
        af_pool_write_records(records, af_record_address(points->span) + slot * POINT_RECORDS, own,
                              POINT_RECORDS);
    }
    return true;
}

bool af_point_records_write(PointRecords *points, BufferPool *records, const ViewContext *context,
                            const Clusters *clusters) {
    const Lights *lights = context->lights;
    const uint32_t slot_count = lights->point_slots.end;
    if (lights->seen_point_count == 0) {
        return true;
    }
    if (!AF_RESERVE(records->host, points->infos, slot_count) ||
        !AF_RESERVE(records->host, points->records, slot_count * POINT_RECORDS)) {
        return false;
    }
    /* A point may be listed for another view's sake. Here it then has no range. */
    memset(points->records, 0, (size_t)slot_count * POINT_RECORDS * sizeof(Record));
    for (uint32_t slot = 0; slot < slot_count; slot++) {
        points->records[slot * POINT_RECORDS + POINT_POSITION].w = af_float_bits(FLT_MAX);
    }
    points->entity_count = 0;
    for (uint32_t i = 0; i < lights->seen_point_count; i++) {
        const Point *point = lights->seen_points[i];
        const VisibilityVolume *volume = &clusters->volumes[point->light.slot];
        PointInfo *info = &points->infos[point->light.slot];
        Record *own = points->records + point->light.slot * POINT_RECORDS;
        write_point(own, info, point, volume, context);
        if (!add_entities(points, own, point, volume, context)) {
            return false;
        }
        const bool is_rare = point->extent > 0.0f;
        const bool has_details = is_rare || volume->has_shapes || has_entities(own);
        info->features = FEATURE_POINTS | (has_details ? FEATURE_POINT_SHAPES : 0U) |
                         (is_rare ? FEATURE_AREA_LIGHTS : 0U);
    }
    return store(points, records, slot_count);
}
