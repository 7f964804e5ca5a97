#include "shadow_maps/beam_records.h"

#include "ambient/ambient.h"
#include "enclosure/enclosure.h"
#include "frame/raycast.h"

#include "shared/strengths.h"

#define FILTER_TEXELS 1.0f /* that one tap reads round its place */

static void write_view(Record records[BEAM_RECORDS], const Beam *beam, const AtlasTile *tile,
                       AfCoord camera_block) {
    const Cone *cone = &beam->cone;
    const float texel_width = af_tile_texel_width(tile);
    const int32_t half_side = tile->texels.width / 2;
    const int32_t center = (tile->texels.x + half_side) | (tile->texels.y + half_side) << 16;
    records[BEAM_VIEWPOINT] =
        af_record(af_relative(cone->viewpoint, camera_block), af_float_bits(cone->far));
    records[BEAM_AXIS] = af_record(cone->forward, af_float_bits(cone->cosine));
    records[BEAM_TILE] = af_record(glms_vec3_divs(cone->right, texel_width), (uint32_t)center);
    records[BEAM_SHAPE] = af_record_of(af_cone_ramp(beam->desc).x, af_cone_stored_depth(cone).y,
                                       1.0f / (beam->desc->range * beam->desc->range), texel_width);
    for (uint32_t i = 0; i < beam->desc->lamp_count; i++) {
        const AfPosition lamp = af_moved(beam->desc->position, af_vec3(beam->desc->lamps[i]));
        records[BEAM_LAMPS + i] = af_record(af_relative(lamp, camera_block), 0);
    }
}

static void write_light(Record records[BEAM_RECORDS], const Beam *beam, const AtlasTile *tile,
                        const ViewContext *context) {
    const AfBeam *desc = beam->desc;
    /* The shadow map has only the faces by which light enters a tinting body. */
    const vec3s tint = af_tint_at(context->cache, beam->cone.viewpoint);
    const vec3s color = glms_vec3_scale(af_linear(glms_vec3_mul(af_color(desc->color), tint)),
                                        beam->light.strength / (float)desc->lamp_count);
    const vec3s ambient =
        af_ambient_of(context->cache, context->view, &beam->light, desc->position, &desc->ambient);
    const float density = context->settings->light_pass.haze * af_enclosure_density(&beam->light) *
                          BEAM_AIR_GAIN / desc->range;
    records[BEAM_COLOR] = af_record(color, af_pack_color(ambient));
    records[BEAM_AIR] = af_record_of(density, cosf(glm_rad(desc->outer_angle)),
                                     0.5f * (float)tile->texels.width - FILTER_TEXELS, 0.0f);
}

/* Returns the features that they need. */
static Features write_details(Record records[BEAM_RECORDS], const Beam *beam, BlockCache *cache,
                              uint32_t cookie, bool has_tint) {
    const AfBeam *desc = beam->desc;
    const float radius = af_lamp_clearance(cache, READ_NEVER, desc->position, desc->radius, false);
    records[BEAM_DETAILS] =
        af_record_of(0.0f, radius, 1.0f / tanf(glm_rad(desc->outer_angle)), 0.0f);
    records[BEAM_DETAILS].x = desc->lamp_count | cookie << 8U | (uint32_t)has_tint << 16U;
    if (radius > 0.0f) {
        return FEATURE_BEAM_EXTRAS | FEATURE_AREA_LIGHTS;
    }
    return desc->lamp_count > 1 || cookie != 0 || has_tint ? FEATURE_BEAM_EXTRAS : 0;
}

bool af_beam_records_write(BeamRecords *beams, BufferPool *records, const ViewContext *context,
                           const Atlas *atlas, const ShadowDrawLists *draw_lists,
                           const Cookies *cookies) {
    const Lights *lights = context->lights;
    if (!af_pool_fit_records(records, &beams->span, (size_t)MAX_BEAM_SLOTS * BEAM_RECORDS)) {
        return false;
    }
    for (uint32_t i = 0; i < lights->seen_beam_count; i++) {
        const Beam *beam = lights->seen_beams[i];
        const uint32_t slot = beam->light.slot;
        const uint32_t cookie =
            af_cookies_has(cookies, beam->desc->cookie) ? beam->desc->cookie : 0;
        const bool has_tint = af_draw_lists_have_tint(draw_lists, slot);
        Record own[BEAM_RECORDS] = {0};
        write_view(own, beam, &atlas->tiles[slot], context->camera->block);
        write_light(own, beam, &atlas->tiles[slot], context);
        beams->features[slot] =
            FEATURE_BEAMS | write_details(own, beam, context->cache, cookie, has_tint);
        af_pool_write_records(records, af_record_address(beams->span) + slot * BEAM_RECORDS, own,
                              BEAM_RECORDS);
    }
    return true;
}
