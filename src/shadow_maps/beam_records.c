#include "shadow_maps/beam_records.h"

#include "ambient/ambient.h"
#include "enclosure/enclosure.h"
#include "frame/raycast.h"

#include "shared/strengths.h"

#define FILTER_TEXELS 1.0f /* that one tap reads around its position */

static void write_view(uint32_t *words, const Beam *beam, const AtlasTile *tile,
                       AfCoord camera_block) {
    const Cone *cone = &beam->cone;
    const float texel_width = af_tile_texel_width(tile);
    const int32_t half_side = tile->texels.width / 2;
    const int32_t center = (tile->texels.x + half_side) | (tile->texels.y + half_side) << 16;
    af_put_vec3(words, BEAM_VIEWPOINT, af_relative(cone->viewpoint, camera_block));
    af_put_float(words, BEAM_FAR, cone->far);
    af_put_vec3(words, BEAM_FORWARD, cone->forward);
    af_put_float(words, BEAM_VIEW_COSINE, cone->cosine);
    af_put_vec3(words, BEAM_RIGHT, glms_vec3_divs(cone->right, texel_width));
    words[BEAM_TILE_CENTER] = (uint32_t)center;
    af_put_float(words, BEAM_TILE_HALF_EXTENT, (float)half_side - FILTER_TEXELS);
    af_put_float(words, BEAM_DEPTH_SCALE, af_cone_stored_depth(cone).y);
    af_put_float(words, BEAM_TEXEL_WIDTH, texel_width);
    for (uint32_t i = 0; i < beam->desc->lamp_count; i++) {
        const AfPosition lamp = af_moved(beam->desc->position, af_vec3(beam->desc->lamps[i]));
        af_put_vec3(words, BEAM_LAMPS + i * RECORD_WORDS, af_relative(lamp, camera_block));
    }
}

static void write_light(uint32_t *words, const Beam *beam, const ViewContext *context) {
    const AfBeam *desc = beam->desc;
    /* The shadow map has only the faces by which light enters a tint, so a lamp inside one is
     * tinted here. */
    const vec3s tint = af_tint_at(context->cache, beam->cone.viewpoint);
    const vec3s color = glms_vec3_scale(af_linear(glms_vec3_mul(af_color(desc->color), tint)),
                                        beam->light.strength / (float)desc->lamp_count);
    const vec3s ambient =
        af_ambient_of(context->cache, context->view, &beam->light, desc->position, &desc->ambient);
    const float density = af_lamp_haze(context) *
                          af_enclosure_density(&beam->light, context->view) * BEAM_AIR_GAIN /
                          desc->range;
    af_put_vec3(words, BEAM_COLOR, color);
    words[BEAM_AMBIENT] = af_pack_color(ambient);
    af_put_float(words, BEAM_OUTER_COSINE, cosf(glm_rad(desc->outer_angle)));
    af_put_float(words, BEAM_EDGE_SLOPE, af_cone_ramp(desc).x);
    af_put_float(words, BEAM_INV_RANGE2, 1.0f / (desc->range * desc->range));
    af_put_float(words, BEAM_AIR_DENSITY, density);
}

/* Returns the features that they need. */
static Features write_extras(uint32_t *words, const Beam *beam, BlockCache *cache, uint32_t cookie,
                             bool has_tint) {
    const AfBeam *desc = beam->desc;
    const float radius = af_lamp_clearance(cache, READ_NEVER, desc->position, desc->radius, false);
    words[BEAM_LAMP_COUNT] = desc->lamp_count;
    af_put_float(words, BEAM_RADIUS, radius);
    words[BEAM_COOKIE] = cookie;
    af_put_float(words, BEAM_COOKIE_SCALE, 1.0f / tanf(glm_rad(desc->outer_angle)));
    words[BEAM_HAS_TINT] = has_tint;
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
    for (uint32_t i = 0; i < lights->visible.beam_count; i++) {
        const Beam *beam = lights->visible.beams[i];
        const uint32_t slot = beam->light.slot;
        const uint32_t cookie =
            af_cookies_has(cookies, beam->desc->cookie) ? beam->desc->cookie : 0;
        const bool has_tint = af_draw_lists_have_tint(draw_lists, slot);
        uint32_t own[BEAM_RECORDS * RECORD_WORDS] = {0};
        write_view(own, beam, &atlas->tiles[slot], context->camera->block);
        write_light(own, beam, context);
        beams->features[slot] =
            FEATURE_BEAMS | write_extras(own, beam, context->cache, cookie, has_tint);
        af_pool_write_records(records, af_record_address(beams->span) + slot * BEAM_RECORDS, own,
                              BEAM_RECORDS);
    }
    return true;
}
