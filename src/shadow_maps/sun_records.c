/* A cascade has three records that take a place to a spot in the atlas, and one with
 * how the tint's distance follows from the spot's depth, and whether it has any tint. */
#include "shadow_maps/sun_records.h"

#include "ambient/ambient.h"

/* Of a clear sky's light, the share that is taken to come straight from the sun. */
#define DIRECT_FRACTION 0.55f
/* Flat ground in the sun gets this many times that, down to the height at which walls take over. */
#define GROUND_GAIN 1.25f
#define LOWEST_SINE 0.45f
#define OPEN_HAZE 0.001f /* of the sun's light, scattered by each block of air */
#define INDOOR_HAZE 0.05f

static void write_cascade(Record own[CASCADE_RECORDS], const SunCascades *sun, int32_t index,
                          bool has_tint, AfCoord camera_block) {
    const ShadowView view = af_sun_view(sun, index);
    const mat4s clip_from_position =
        glms_translate(glms_mat4_mul(view.projection, view.rotation),
                       glms_vec3_negate(af_relative(view.viewpoint, camera_block)));
    const mat4s rows = glms_mat4_transpose(clip_from_position);
    const float half_side = 0.5f * (float)view.texels.width;
    const vec3s scales = {{half_side, half_side, 0.5f}};
    const vec3s centers = {
        {(float)view.texels.x + half_side, (float)view.texels.y + half_side, 0.5f}};
    for (int i = 0; i < 3; i++) {
        const vec4s row = glms_vec4_scale(rows.col[i], scales.raw[i]);
        own[i] = af_record_of(row.x, row.y, row.z, row.w + centers.raw[i]);
    }
    own[3] = af_record_of(2.0f * view.map.z, view.map.w - view.map.z, has_tint ? 1.0f : 0.0f, 0.0f);
}

bool af_sun_records_write(SunRecords *own, BufferPool *records, BufferPool *words,
                          const SunCascades *sun, const ShadowDrawLists *draw_lists,
                          AfCoord camera_block) {
    if (sun->side == 0) {
        return true;
    }
    Record cascades[SUN_CASCADES * CASCADE_RECORDS];
    for (int32_t i = 0; i < SUN_CASCADES; i++) {
        write_cascade(cascades + i * CASCADE_RECORDS, sun, i,
                      af_draw_lists_have_tint(draw_lists, MAX_BEAM_SLOTS + (uint32_t)i),
                      camera_block);
    }
    if (!af_pool_fit_records(records, &own->cascades, AF_COUNT_OF(cascades)) ||
        !af_pool_fit(words, &own->floors, AF_COUNT_OF(sun->bounds.floors))) {
        return false;
    }
    af_pool_write_records(records, af_record_address(own->cascades), cascades,
                          AF_COUNT_OF(cascades));
    af_pool_write(words, own->floors.address, sun->bounds.floors, AF_COUNT_OF(sun->bounds.floors));
    return true;
}

void af_sun_records_describe(const SunRecords *own, const SunCascades *sun,
                             const ViewContext *context, ViewBlock *block) {
    if (sun->side == 0) {
        return;
    }
    const AfSun *desc = &context->frame->sun;
    const AfCoord camera_block = context->camera->block;
    const AfCoord corner = {-SUN_COLUMNS / 2, 0, -SUN_COLUMNS / 2};
    const AfCoord first =
        af_coord_sub(af_first_block(af_coord_add(sun->bounds.center, corner)), camera_block);
    const vec3s open_sky = af_ambient_of_sky(context->view, 1.0f);
    const float direct = DIRECT_FRACTION * desc->directness;
    const vec3s light =
        glms_vec3_scale(af_linear(glms_vec3_mul(af_color(desc->color), open_sky)),
                        direct * GROUND_GAIN / fmaxf(desc->direction.y, LOWEST_SINE));
    const float haze =
        context->settings->light_pass.haze * glm_lerp(OPEN_HAZE, INDOOR_HAZE, af_sun_indoors(sun));
    const float sky = sun->light.surroundings.sky;
    block->u_sun_direction = glms_vec4(af_vec3(desc->direction), direct);
    block->u_sun_light = glms_vec4(light, haze);
    block->u_sun_reach = (vec4s){{sun->max_distance, sun->cascades[0].radius, sky,
                                  glms_vec3_max(af_ambient_of_sky(context->view, sky))}};
    block->u_scales.y = sun->cascades[0].texel;
    block->u_sun_floors = (Int4){first.x, camera_block.y, first.z, (int32_t)own->floors.address};
    block->u_sun_cascades.x = (int32_t)af_record_address(own->cascades);
}
