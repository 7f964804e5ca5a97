#include "shadow_maps/sun_records.h"

#include "ambient/ambient.h"

/* Of a clear sky's light, the share that is taken to come straight from the sun. */
#define DIRECT_FRACTION 0.55f
/* Flat ground in the sun gets this many times that, down to the height at which walls take over. */
#define GROUND_GAIN 1.25f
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
    return (SunLight){
        .color = glms_vec3_scale(af_linear(glms_vec3_mul(af_color(desc->color), open_sky)),
                                 direct * GROUND_GAIN / fmaxf(desc->direction.y, LOWEST_SINE)),
        .direct_fraction = direct,
        .haze = context->settings->light_pass.haze *
                glm_lerp(OPEN_HAZE, INDOOR_HAZE, af_sun_indoors(sun)),
    };
}

bool af_sun_records_write(SunRecords *own, Pools *pools, const SunCascades *sun,
                          const ShadowDrawLists *draw_lists, const ViewContext *context) {
    if (sun->side == 0) {
        return true;
    }
    enum { RECORDS = SUN_CASCADES * CASCADE_RECORDS };
    uint32_t cascades[SUN_CASCADES][CASCADE_RECORDS * RECORD_WORDS] = {0};
    for (int32_t i = 0; i < SUN_CASCADES; i++) {
        write_cascade(cascades[i], sun, i,
                      af_draw_lists_have_tint(draw_lists, MAX_BEAM_SLOTS + (uint32_t)i),
                      context->camera->block);
    }
    if (!af_pool_fit_records(&pools->records, &own->cascades, RECORDS) ||
        !af_pool_fit(&pools->words, &own->floors, AF_COUNT_OF(sun->bounds.floors))) {
        return false;
    }
    af_pool_write_records(&pools->records, af_record_address(own->cascades), cascades, RECORDS);
    af_pool_write(&pools->words, own->floors.address, sun->bounds.floors,
                  AF_COUNT_OF(sun->bounds.floors));
    own->light = light_of(sun, context);
    return true;
}
