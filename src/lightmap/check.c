#include "lightmap/check.h"

#include "base/check.h"

#include <cglm/common.h>
#include <math.h>
#include <stdio.h>

enum { SUBJECT_BYTES = 48 };

static const float MAX_DAY_SPEED = 1.0e6f; /* day ticks a tick, either way */

AfResult af_lightmap_check_info(Host *host, const AfLightmapInfo *info) {
    if (!info) {
        return af_report(host, AF_INVALID_ARGUMENT, "info is NULL");
    }
    const float limit = AF_MAX_LIGHTMAP_VALUE;
    Check check = {host, "info", AF_OK};
    af_check_range(&check, "sky_factor", info->sky_factor, -limit, limit);
    af_check_range(&check, "block_factor", info->block_factor, -limit, limit);
    af_check_range(&check, "night_vision_factor", info->night_vision_factor, -limit, limit);
    af_check_range(&check, "darkness_scale", info->darkness_scale, -limit, limit);
    af_check_range(&check, "boss_overlay_world_darkening_factor",
                   info->boss_overlay_world_darkening_factor, -limit, limit);
    af_check_range(&check, "brightness_factor", info->brightness_factor, -limit, limit);
    af_check_channels(&check, "block_light_tint", info->block_light_tint, -limit, limit);
    af_check_channels(&check, "sky_light_color", info->sky_light_color, -limit, limit);
    af_check_channels(&check, "ambient_color", info->ambient_color, -limit, limit);
    af_check_channels(&check, "night_vision_color", info->night_vision_color, -limit, limit);
    return check.result;
}

static void check_layer(Check *check, float sky_factor, const AfLightmapColors *colors) {
    const float limit = AF_MAX_LAYER_VALUE;
    af_check_range(check, "sky_factor", sky_factor, 0.0, limit);
    af_check_channels(check, "colors.block_light_tint", colors->block_light_tint, 0.0f, limit);
    af_check_channels(check, "colors.sky_light", colors->sky_light, 0.0f, limit);
    af_check_channels(check, "colors.ambient", colors->ambient, 0.0f, limit);
    af_check_channels(check, "colors.night_vision", colors->night_vision, 0.0f, limit);
}

static AfResult check_keyframe(Host *host, const AfDimension *dimension, uint32_t index) {
    char subject[SUBJECT_BYTES];
    (void)snprintf(subject, sizeof subject, "inputs.dimension.keyframes[%u]", (unsigned)index);
    const AfKeyframe *keyframe = &dimension->keyframes[index];
    if (index > 0 && keyframe->tick <= dimension->keyframes[index - 1].tick) {
        return af_report(host, AF_INVALID_ARGUMENT,
                         "%s.tick must be later than the keyframe before it", subject);
    }
    Check check = {host, subject, AF_OK};
    af_check_range(&check, "tick", keyframe->tick, 0.0, dimension->day_ticks - 1);
    check_layer(&check, keyframe->sky_factor, &keyframe->colors);
    return check.result;
}

static AfResult check_dimension(Host *host, const AfDimension *dimension) {
    Check check = {host, "inputs.dimension", AF_OK};
    check_layer(&check, dimension->sky_factor, &dimension->colors);
    af_check_range(&check, "keyframe_count", dimension->keyframe_count, 0.0, AF_MAX_KEYFRAMES);
    if (dimension->keyframe_count > 0) {
        af_check_range(&check, "day_ticks", dimension->day_ticks, 1.0, INT32_MAX);
    }
    af_check_range(&check, "easing.x1", dimension->easing.x1, 0.0, 1.0);
    af_check_range(&check, "easing.y1", dimension->easing.y1, 0.0, 1.0);
    af_check_range(&check, "easing.x2", dimension->easing.x2, 0.0, 1.0);
    af_check_range(&check, "easing.y2", dimension->easing.y2, 0.0, 1.0);
    af_check_range(&check, "sun_tilt", dimension->sun_tilt, -GLM_PI_2f, GLM_PI_2f);
    af_check_range(&check, "overcast_sky_factor", dimension->overcast_sky_factor, 0.0,
                   AF_MAX_LAYER_VALUE);
    af_check_channels(&check, "overcast_sky_light", dimension->overcast_sky_light, 0.0f,
                      AF_MAX_LAYER_VALUE);
    for (uint32_t i = 0; check.result == AF_OK && i < dimension->keyframe_count; i++) {
        check.result = check_keyframe(host, dimension, i);
    }
    return check.result;
}

static void check_override(Check *check, const char *subject, AfColorOverride override) {
    check->subject = subject;
    af_check_channels(check, "color", override.color, 0.0f, AF_MAX_LAYER_VALUE);
    af_check_range(check, "weight", override.weight, 0.0, 1.0);
}

AfResult af_lightmap_check_inputs(Host *host, const AfLightmapInputs *inputs) {
    if (!inputs) {
        return af_report(host, AF_INVALID_ARGUMENT, "inputs is NULL");
    }
    Check check = {host, "inputs", AF_OK};
    af_check_mark(&check, inputs->mark, "AfLightmapInputs_defaults");
    check.result = check.result == AF_OK ? check_dimension(host, &inputs->dimension) : check.result;
    af_check_range(&check, "day_speed", inputs->day_speed, -MAX_DAY_SPEED, MAX_DAY_SPEED);
    af_check_range(&check, "rain", inputs->rain, 0.0, 1.0);
    af_check_range(&check, "thunder", inputs->thunder, 0.0, 1.0);
    af_check_range(&check, "brightness", inputs->brightness, 0.0, 1.0);
    af_check_range(&check, "darkness_pulse", inputs->darkness_pulse, 0.0, 1.0);
    af_check_range(&check, "flicker", inputs->flicker, 0.0, 1.0);
    check_override(&check, "inputs.biome.block_light_tint", inputs->biome.block_light_tint);
    check_override(&check, "inputs.biome.sky_light", inputs->biome.sky_light);
    check_override(&check, "inputs.biome.ambient", inputs->biome.ambient);
    check_override(&check, "inputs.biome.night_vision", inputs->biome.night_vision);
    return check.result;
}

static AfResult check_byte_alpha(Host *host, const float *alpha) {
    for (int i = 0; i < AF_LIGHTMAP_TEXELS; i++) {
        if (!(alpha[i] >= 0.0f && alpha[i] <= 1.0f)) {
            return af_report(host, AF_INVALID_ARGUMENT,
                             "draw.alpha[%d] must be from 0 to 1, unless the format is "
                             "AF_LIGHTMAP_RGBA32F",
                             i);
        }
    }
    return AF_OK;
}

AfResult af_lightmap_check_draw(Host *host, const AfLightmapDraw *draw, AfLightmapFormat format) {
    if (!draw) {
        return af_report(host, AF_INVALID_ARGUMENT, "draw is NULL");
    }
    if (!isfinite(draw->time)) {
        return af_report(host, AF_INVALID_ARGUMENT, "draw.time must be finite");
    }
    Check check = {host, "draw", af_lightmap_check_info(host, &draw->info)};
    af_check_range(&check, "screen_width", draw->screen_width, 0.0, INT32_MAX);
    af_check_range(&check, "screen_height", draw->screen_height, 0.0, INT32_MAX);
    if (check.result == AF_OK && draw->alpha && format == AF_LIGHTMAP_RGBA8) {
        check.result = check_byte_alpha(host, draw->alpha);
    }
    if (draw->info.sky_factor == 0.0f && draw->info.block_factor == 0.0f) {
        af_check_mark(&check, draw->mark, "AfLightmapDraw_defaults"); /* its one default is info */
    }
    return check.result;
}
