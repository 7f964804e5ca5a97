#include "shadow_maps/beam_records.h"

#include "ambient/ambient.h"
#include "enclosure/enclosure.h"
#include "frame/raycast.h"

#include "shared/strengths.h"

#define FILTER_TEXELS 1.0f /* that one tap reads round its place */

static void write_view(Record records[BEAM_RECORDS], const Beam *beam, const Tile *tile,
                       AfCoord anchor) {
    const Cone *cone = &beam->cone;
    const float texel_width = af_tile_texel_width(tile);
    const int32_t half_side = tile->texels.width / 2;
    const int32_t center = (tile->texels.x + half_side) | (tile->texels.y + half_side) << 16;
    records[BEAM_VIEWPOINT] =
        af_record(af_relative(cone->viewpoint, anchor), af_float_bits(cone->far));
    records[BEAM_AXIS] = af_record(cone->forward, af_float_bits(cone->cosine));
    records[BEAM_TILE] = af_record(glms_vec3_divs(cone->right, texel_width), (uint32_t)center);
    records[BEAM_SHAPE] =
        af_record_of(af_cone_ramp(beam->given).x, af_cone_stored_depth(cone).y,
                     1.0f / (beam->given->range * beam->given->range), texel_width);
    for (uint32_t i = 0; i < beam->given->lamp_count; i++) {
        const AfPosition lamp = af_moved(beam->given->position, af_vec3(beam->given->lamps[i]));
        records[BEAM_LAMPS + i] = af_record(af_relative(lamp, anchor), 0);
    }
}

static void write_light(Record records[BEAM_RECORDS], const Beam *beam, const Tile *tile,
                        const Sighting *sighting) {
    const AfBeam *given = beam->given;
    /* The shadow map has only the faces by which light enters a tinting body. */
    const vec3s tint = af_sight_tint_at(sighting->cache, beam->cone.viewpoint);
    const vec3s color = glms_vec3_scale(af_linear(glms_vec3_mul(af_color(given->color), tint)),
                                        beam->light.strength / (float)given->lamp_count);
    const vec3s ambient = af_ambient_of(sighting->cache, sighting->view, &beam->light,
                                        given->position, &given->ambient);
    const float density = sighting->settings->light_pass.haze * af_enclosure_density(&beam->light) *
                          BEAM_AIR_GAIN / given->range;
    records[BEAM_COLOR] = af_record(color, af_pack_color(ambient));
    records[BEAM_AIR] = af_record_of(density, cosf(glm_rad(given->outer_angle)),
                                     0.5f * (float)tile->texels.width - FILTER_TEXELS, 0.0f);
}

/* Returns the features that they need. */
static Features write_details(Record records[BEAM_RECORDS], const Beam *beam, BlockCache *cache,
                              uint32_t cookie, bool has_tint) {
    const AfBeam *given = beam->given;
    const float radius =
        af_sight_clearance(cache, READ_NEVER, given->position, given->radius, false);
    records[BEAM_DETAILS] =
        af_record_of(0.0f, radius, 1.0f / tanf(glm_rad(given->outer_angle)), 0.0f);
    records[BEAM_DETAILS].x = given->lamp_count | cookie << 8U | (uint32_t)has_tint << 16U;
    if (radius > 0.0f) {
        return FEATURE_BEAM_DETAIL | FEATURE_RARE_DETAIL;
    }
    return given->lamp_count > 1 || cookie != 0 || has_tint ? FEATURE_BEAM_DETAIL : 0;
}

bool af_beam_records_write(BeamRecords *beams, Pool *records, const Sighting *sighting,
                           const Atlas *atlas, const Casters *casters, const Cookies *cookies) {
    const Lights *lights = sighting->lights;
    if (!af_pool_fit_records(records, &beams->span, (size_t)MAX_BEAM_SEATS * BEAM_RECORDS)) {
        return false;
    }
    for (uint32_t i = 0; i < lights->seen_beam_count; i++) {
        const Beam *beam = lights->seen_beams[i];
        const uint32_t seat = beam->light.seat;
        const uint32_t cookie =
            af_cookies_has(cookies, beam->given->cookie) ? beam->given->cookie : 0;
        const bool has_tint = af_casters_have_tint(casters, seat);
        Record own[BEAM_RECORDS] = {0};
        write_view(own, beam, &atlas->tiles[seat], sighting->camera->anchor);
        write_light(own, beam, &atlas->tiles[seat], sighting);
        beams->features[seat] =
            FEATURE_BEAMS | write_details(own, beam, sighting->cache, cookie, has_tint);
        af_pool_write_records(records, af_record_address(beams->span) + seat * BEAM_RECORDS, own,
                              BEAM_RECORDS);
    }
    return true;
}
