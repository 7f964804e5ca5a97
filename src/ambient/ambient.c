#include "ambient/ambient.h"

#include "shared/strengths.h"

#define DAYLIGHT 0.75f /* the peak of an ambient */

static vec3s color_of_bytes(const uint8_t *bytes) {
    return glms_vec3_divs((vec3s){{bytes[0], bytes[1], bytes[2]}}, UINT8_MAX);
}

vec3s af_lightmap_color(const uint8_t *lightmap, int32_t block_level, int32_t sky_level) {
    return color_of_bytes(lightmap + 4 * (sky_level * LIGHTMAP_SIDE + block_level));
}

vec3s af_ambient_of_sky(const AfView *view, float sky) {
    if (!view->lightmap) {
        return glms_vec3_scale(af_color(view->ambient), glm_lerp(DARKEST_FRACTION, 1.0f, sky));
    }
    const float level = sky * (LIGHTMAP_SIDE - 1);
    const int32_t below = af_clamp((int32_t)level, 0, LIGHTMAP_SIDE - 2);
    return glms_vec3_lerp(af_lightmap_color(view->lightmap, 0, below),
                          af_lightmap_color(view->lightmap, 0, below + 1), level - (float)below);
}

bool af_ambient_has_baked_light(const BlockCache *cache, const AfView *view) {
    return cache->source.fill_colors || af_ambient_knows_sky(cache, view);
}

bool af_ambient_knows_sky(const BlockCache *cache, const AfView *view) {
    return cache->source.fill_colors_and_sky || (cache->source.fill_levels && view->lightmap);
}

bool af_ambient_needs_picture(const BlockCache *cache, const AfView *view) {
    return !af_ambient_has_baked_light(cache, view) && view->textures.albedo == 0;
}

bool af_ambient_is_estimated(const VisibleLights *visible) {
    bool is_estimated = false;
    for (uint32_t i = 0; i < visible->beam_count && !is_estimated; i++) {
        is_estimated = visible->beams[i]->desc->ambient.kind == AF_AMBIENT_ESTIMATED;
    }
    for (uint32_t i = 0; i < visible->point_count && !is_estimated; i++) {
        is_estimated = visible->points[i]->desc->ambient.kind == AF_AMBIENT_ESTIMATED;
    }
    return is_estimated;
}

/* Lamp light and sky light add up in linear units. */
static vec3s color_with_sky(const AfView *view, const uint8_t bytes[4]) {
    const vec3s sky = glms_vec3_scale(af_ambient_of_sky(view, 1.0f), (float)bytes[3] / UINT8_MAX);
    return glms_vec3_sqrt(glms_vec3_add(af_linear(color_of_bytes(bytes)), af_linear(sky)));
}

vec3s af_ambient_of(BlockCache *cache, const AfView *view, const Light *light, AfPosition position,
                    const AfAmbient *desc) {
    if (desc->kind == AF_AMBIENT_COLOR) {
        return af_color(desc->color);
    }
    if (desc->kind == AF_AMBIENT_LEVELS && view->lightmap) {
        return af_lightmap_color(view->lightmap, desc->block_level, desc->sky_level);
    }
    if (desc->kind == AF_AMBIENT_LEVELS) {
        af_report(cache->host, AF_INVALID_ARGUMENT,
                  "a light's ambient.kind is AF_AMBIENT_LEVELS, but AfView.lightmap is NULL");
        return af_ambient_of_sky(view, (float)desc->sky_level / (LIGHTMAP_SIDE - 1));
    }
    if (!af_ambient_has_baked_light(cache, view)) {
        return af_ambient_of_sky(view, light->surroundings.sky);
    }
    const AfCoord block = af_block_of(position);
    const uint8_t *baked =
        af_block_cache_light(cache, af_block_cache_find(cache, af_section_of(block)));
    if (!baked) {
        return af_ambient_of_sky(view, 1.0f);
    }
    const int32_t index = af_index_in_section(block);
    if (cache->source.fill_colors_and_sky) {
        return color_with_sky(view, baked + 4 * index);
    }
    return cache->source.fill_levels
               ? af_lightmap_color(view->lightmap, baked[index] & 0xF, baked[index] >> 4)
               : color_of_bytes(baked + 3 * index);
}

bool af_ambient_is_day(const AfView *view) {
    return glms_vec3_max(af_ambient_of_sky(view, 1.0f)) >= DAYLIGHT;
}
