#include "shadow_maps/sun_records.h"

#include "ambient/ambient.h"

#include <cglm/struct.h>

/* Of a clear sky's light, the share that is taken to come straight from the sun. */
#define DIRECT_FRACTION 0.7f
/* Flat ground in the sun gets this many times that, down to the height at which walls take over. */
#define GROUND_GAIN 1.2f
#define LOWEST_SINE 0.45f
#define OPEN_HAZE 0.001f /* of the sun's light, scattered by each block of air */
#define INDOOR_HAZE 0.05f

static void write_cascade(uint32_t *words, const SunCascades *sun, int32_t index, bool has_tint,
                          AfCoord camera_block) {
    const ShadowView view = af_sun_view(sun, index);
    const mat4s clip_from_position =
        glms_translate(glms_mat4_mul(view.projection, view.rotation),
                       glms_vec3_negate(af_relative(view.viewpoint, camera_block)));
    const mat4s rows = glms_mat4_transpose(clip_from_position);
    const float half_side = 0.5f * (float)view.texels.width;
    const vec3s scales = {{half_side, half_side, 0.5f}};
    const vec3s centers = {
        {(float)view.texels.x + half_side, (float)view.texels.y + half_side, 0.5f}};
    for (size_t i = 0; i < 3; i++) {
        vec4s row = glms_vec4_scale(rows.col[i], scales.raw[i]);
        row.w += centers.raw[i];
        af_put_vec4(words, CASCADE_ROWS + i * RECORD_WORDS, row);
    }
    af_put_float(words, CASCADE_TINT_SCALE, 2.0f * view.tint_scale);
    af_put_float(words, CASCADE_TINT_OFFSET, view.tint_offset - view.tint_scale);
    words[CASCADE_HAS_TINT] = has_tint;
}

static SunLight light_of(const SunCascades *sun, const ViewContext *context) {
    const AfSun *desc = &context->frame->sun;
    const vec3s open_sky = af_ambient_of_sky(context->view, 1.0f);
    const float direct = DIRECT_FRACTION * desc->directness;
    const float density = glm_lerp(OPEN_HAZE, INDOOR_HAZE, af_sun_indoors(sun));
    return (SunLight){
        .color = glms_vec3_scale(af_linear(glms_vec3_mul(af_color(desc->color), open_sky)),
                                 direct * GROUND_GAIN / fmaxf(desc->direction.y, LOWEST_SINE)),
        .direct_fraction = direct,
        .haze = af_sun_haze(context) * sun->air_fade * density,
        .open_air_density = OPEN_HAZE / density,
    };
}

static void write_far_shade(uint32_t *words, const FarShade *shade, Span texels,
                            AfCoord camera_block) {
    if (shade->texels.width == 0) {
        return;
    }
    vec4s rows[3];
    af_far_shade_rows(shade, camera_block, rows);
    for (size_t i = 0; i < 3; i++) {
        af_put_vec4(words, FAR_SHADE_ROWS + i * RECORD_WORDS, rows[i]);
    }
    words[FAR_SHADE_WIDTH] = (uint32_t)shade->texels.width;
    words[FAR_SHADE_HEIGHT] = (uint32_t)shade->texels.height;
    words[FAR_SHADE_ADDRESS] = texels.address;
}

static bool write_far_texels(SunViewSpans *spans, BufferPool *words, const FarShade *shade) {
    const size_t count = (size_t)shade->texels.width * (size_t)shade->texels.height;
    if (count == 0 || spans->far_shade_hash == shade->content_hash) {
        return true;
    }
    spans->far_shade_hash = 0;
    if (!af_pool_fit(words, &spans->far_shade, count)) {
        return false;
    }
    af_pool_write(words, spans->far_shade.address, shade->words, count);
    spans->far_shade_hash = shade->content_hash;
    return true;
}

static uint32_t floor_byte(int32_t floor, int32_t eye_section) {
    const int64_t above = (int64_t)floor - eye_section + SUN_FLOOR_BIAS;
    return above < 0 ? 0 : (uint32_t)(above < UINT8_MAX ? above : UINT8_MAX);
}

static bool write_floors(Span *span, BufferPool *words, const SunView *view, int32_t eye_section) {
    uint32_t floors[SUN_COLUMNS * SUN_COLUMNS];
    for (int32_t i = 0; i < SUN_COLUMNS * SUN_COLUMNS; i++) {
        const AfCoord offset = {i % SUN_COLUMNS - SUN_COLUMNS / 2, 0,
                                i / SUN_COLUMNS - SUN_COLUMNS / 2};
        const ColumnFade *fade =
            af_sun_fades_column(&view->fades, af_coord_add(view->bounds.center, offset));
        floors[i] = floor_byte(fade ? fade->lit_floor : NO_FLOOR, eye_section) |
                    floor_byte(fade ? fade->fading_floor : NO_FLOOR, eye_section) << 8U |
                    (fade ? (uint32_t)lrintf(fade->fade * UINT8_MAX) : 0) << 16U;
    }
    if (!af_pool_fit(words, span, AF_COUNT_OF(floors))) {
        return false;
    }
    af_pool_write(words, span->address, floors, AF_COUNT_OF(floors));
    return true;
}

/* The table is written anew only if a fade may have moved, or the eye has changed section. */
static bool keep_floors(SunViewSpans *spans, BufferPool *words, const SunView *view,
                        int32_t eye_section) {
    if (spans->floors.address != 0 && spans->floors_pass == view->fades.pass &&
        spans->eye_section == eye_section) {
        return true;
    }
    spans->floors_pass = view->fades.pass;
    spans->eye_section = eye_section;
    return write_floors(&spans->floors, words, view, eye_section);
}

bool af_sun_records_write(SunRecords *own, Pools *pools, const SunCascades *sun,
                          const ShadowDrawLists *draw_lists, const ViewContext *context) {
    if (sun->side == 0) {
        return true;
    }
    enum { FAR_SHADE = SUN_CASCADES * CASCADE_RECORDS, RECORDS = FAR_SHADE + FAR_SHADE_RECORDS };
    const AfCoord camera_block = context->camera->block;
    SunViewSpans *spans = &own->views[sun->view_index];
    if (!af_pool_fit_records(&pools->records, &spans->cascades, RECORDS) ||
        !keep_floors(spans, &pools->words, sun->view, camera_block.y >> SECTION_SHIFT) ||
        !write_far_texels(spans, &pools->words, &sun->view->far_shade)) {
        return false;
    }
    uint32_t words[RECORDS * RECORD_WORDS] = {0};
    own->has_extras = sun->view->far_shade.texels.width > 0;
    for (int32_t i = 0; i < SUN_CASCADES; i++) {
        const bool has_tint = af_draw_lists_have_tint(draw_lists, af_cascade_slot(sun, i));
        write_cascade(words + i * CASCADE_RECORDS * RECORD_WORDS, sun, i, has_tint, camera_block);
        own->has_extras |= has_tint;
    }
    write_far_shade(words + FAR_SHADE * RECORD_WORDS, &sun->view->far_shade, spans->far_shade,
                    camera_block);
    af_pool_write_records(&pools->records, af_record_address(spans->cascades), words, RECORDS);
    own->cascades = spans->cascades;
    own->floors = spans->floors;

    own->light = light_of(sun, context);
    return true;
}
