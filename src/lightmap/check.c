#include "lightmap/check.h"

#include <cglm/common.h>
#include <math.h>
#include <stdio.h>

enum { OWNER_BYTES = 48 };

static const float MAX_DAY_SPEED = 1.0e6f; /* day ticks a tick, either way */

/* Once a field has failed, the checks that follow do nothing. */
typedef struct Checker {
    Host *host;
    const char *owner; /* the path to the struct whose fields are being checked */
    AfResult result;
} Checker;

/* The value stays out of the message, so that a fault which drifts is still told only once. */
static void check_number(Checker *checker, const char *field, double value, double low,
                         double high) {
    if (checker->result == AF_OK && !(value >= low && value <= high)) {
        checker->result =
            af_report(checker->host, AF_INVALID_ARGUMENT, "%s.%s must be from %.10g to %.10g",
                      checker->owner, field, low, high);
    }
}

static void check_color(Checker *checker, const char *field, AfColor color, float low, float high) {
    check_number(checker, field, color.r, low, high);
    check_number(checker, field, color.g, low, high);
    check_number(checker, field, color.b, low, high);
}

AfResult af_lightmap_check_info(Host *host, const AfLightmapInfo *info) {
    if (!info) {
        return af_report(host, AF_INVALID_ARGUMENT, "info is NULL");
    }
    const float limit = AF_MAX_LIGHTMAP_VALUE;
    Checker checker = {host, "info", AF_OK};
    check_number(&checker, "sky_factor", info->sky_factor, -limit, limit);
    check_number(&checker, "block_factor", info->block_factor, -limit, limit);
    check_number(&checker, "night_vision_factor", info->night_vision_factor, -limit, limit);
    check_number(&checker, "darkness_scale", info->darkness_scale, -limit, limit);
    check_number(&checker, "boss_overlay_world_darkening_factor",
                 info->boss_overlay_world_darkening_factor, -limit, limit);
    check_number(&checker, "brightness_factor", info->brightness_factor, -limit, limit);
    check_color(&checker, "block_light_tint", info->block_light_tint, -limit, limit);
    check_color(&checker, "sky_light_color", info->sky_light_color, -limit, limit);
    check_color(&checker, "ambient_color", info->ambient_color, -limit, limit);
    check_color(&checker, "night_vision_color", info->night_vision_color, -limit, limit);
    return checker.result;
}

static void check_layer(Checker *checker, float sky_factor, const AfLightmapColors *colors) {
    const float limit = AF_MAX_LAYER_VALUE;
    check_number(checker, "sky_factor", sky_factor, 0.0, limit);
    check_color(checker, "colors.block_light_tint", colors->block_light_tint, 0.0f, limit);
    check_color(checker, "colors.sky_light", colors->sky_light, 0.0f, limit);
    check_color(checker, "colors.ambient", colors->ambient, 0.0f, limit);
    check_color(checker, "colors.night_vision", colors->night_vision, 0.0f, limit);
}

static AfResult check_keyframe(Host *host, const AfDimension *dimension, uint32_t index) {
    char owner[OWNER_BYTES];
    (void)snprintf(owner, sizeof owner, "inputs.dimension.keyframes[%u]", (unsigned)index);
    const AfKeyframe *keyframe = &dimension->keyframes[index];
    if (index > 0 && keyframe->tick <= dimension->keyframes[index - 1].tick) {
        return af_report(host, AF_INVALID_ARGUMENT,
                         "%s.tick must be later than the keyframe before it", owner);
    }
    Checker checker = {host, owner, AF_OK};
    check_number(&checker, "tick", keyframe->tick, 0.0, dimension->day_ticks - 1);
    check_layer(&checker, keyframe->sky_factor, &keyframe->colors);
    return checker.result;
}

static AfResult check_dimension(Host *host, const AfDimension *dimension) {
    Checker checker = {host, "inputs.dimension", AF_OK};
    check_layer(&checker, dimension->sky_factor, &dimension->colors);
    check_number(&checker, "keyframe_count", dimension->keyframe_count, 0.0, AF_MAX_KEYFRAMES);
    if (dimension->keyframe_count > 0) {
        check_number(&checker, "day_ticks", dimension->day_ticks, 1.0, INT32_MAX);
    }
    check_number(&checker, "easing.x1", dimension->easing.x1, 0.0, 1.0);
    check_number(&checker, "easing.y1", dimension->easing.y1, 0.0, 1.0);
    check_number(&checker, "easing.x2", dimension->easing.x2, 0.0, 1.0);
    check_number(&checker, "easing.y2", dimension->easing.y2, 0.0, 1.0);
    check_number(&checker, "sun_tilt", dimension->sun_tilt, -GLM_PI_2f, GLM_PI_2f);
    check_number(&checker, "overcast_sky_factor", dimension->overcast_sky_factor, 0.0,
                 AF_MAX_LAYER_VALUE);
    check_color(&checker, "overcast_sky_light", dimension->overcast_sky_light, 0.0f,
                AF_MAX_LAYER_VALUE);
    for (uint32_t i = 0; checker.result == AF_OK && i < dimension->keyframe_count; i++) {
        checker.result = check_keyframe(host, dimension, i);
    }
    return checker.result;
}

static void check_override(Checker *checker, const char *owner, AfColorOverride override) {
    checker->owner = owner;
    check_color(checker, "color", override.color, 0.0f, AF_MAX_LAYER_VALUE);
    check_number(checker, "weight", override.weight, 0.0, 1.0);
}

AfResult af_lightmap_check_inputs(Host *host, const AfLightmapInputs *inputs) {
    if (!inputs) {
        return af_report(host, AF_INVALID_ARGUMENT, "inputs is NULL");
    }
    Checker checker = {host, "inputs", check_dimension(host, &inputs->dimension)};
    check_number(&checker, "day_speed", inputs->day_speed, -MAX_DAY_SPEED, MAX_DAY_SPEED);
    check_number(&checker, "rain", inputs->rain, 0.0, 1.0);
    check_number(&checker, "thunder", inputs->thunder, 0.0, 1.0);
    check_number(&checker, "brightness", inputs->brightness, 0.0, 1.0);
    check_number(&checker, "darkness_pulse", inputs->darkness_pulse, 0.0, 1.0);
    check_number(&checker, "flicker", inputs->flicker, 0.0, 1.0);
    check_override(&checker, "inputs.biome.block_light_tint", inputs->biome.block_light_tint);
    check_override(&checker, "inputs.biome.sky_light", inputs->biome.sky_light);
    check_override(&checker, "inputs.biome.ambient", inputs->biome.ambient);
    check_override(&checker, "inputs.biome.night_vision", inputs->biome.night_vision);
    return checker.result;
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
    Checker checker = {host, "draw", af_lightmap_check_info(host, &draw->info)};
    check_number(&checker, "screen_width", draw->screen_width, 0.0, INT32_MAX);
    check_number(&checker, "screen_height", draw->screen_height, 0.0, INT32_MAX);
    if (checker.result == AF_OK && draw->alpha && format == AF_LIGHTMAP_RGBA8) {
        return check_byte_alpha(host, draw->alpha);
    }
    return checker.result;
}
