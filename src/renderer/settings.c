#include "renderer/settings.h"

#include "base/check.h"
#include "dust/dust.h"
#include "frame/emitters.h"

#define FEWEST_FACES 1024
#define WIDEST_MARGIN 32.0 /* blocks */

AfSettings AfSettings_preset(AfQuality quality) {
    AfSettings settings = {
        .blocks = {.reads_per_frame = 48, .emitter_distance = MAX_EMITTER_DISTANCE},
        .enclosure = {.easing_seconds = 0.8f},
        .occluders = {.quads_per_frame = 6000, .margin = 4.0f, .lead_seconds = 0.5f},
        .shadow_maps = {.largest_tile = 1024, .entity_shadows = true},
        .bloom = {.strength = 1.0f},
        .dust = {.amount = 1.0f, .distance = 20.0f},
        .bounce = {.strength = 1.0f, .lights = 24},
        .sun = {.distance = 128.0f},
        .light_pass = {.haze = 1.0f,
                       .air_samples = 12,
                       .in_place = true,
                       .sun_haze = 1.0f,
                       .lamp_haze = 1.0f,
                       .shine = true},
        .exposure = {.most = 64.0f, .easing_seconds = 1.0f},
        .world_light = {.distance = 96.0f,
                        .rays_per_frame = 262144,
                        .most_faces = AF_MAX_CACHED_FACES,
                        .exact_lamps = 8},
        .restore_gl_state = true,
        .mark = DEFAULTS_MARK,
    };
    if (quality == AF_QUALITY_LOW) {
        settings.blocks.emitter_distance = 96.0f;
        settings.world_light.distance = 48.0f;
        settings.world_light.rays_per_frame /= 2;
        settings.world_light.most_faces /= 4;
        settings.world_light.exact_lamps = 0;
        settings.shadow_maps.largest_tile = 512;
        settings.dust.distance = 10.0f;
        settings.bounce.lights = 8;
        settings.sun.distance = 64.0f;
        settings.light_pass.air_samples = 6;
        settings.light_pass.shine = false;
    } else if (quality == AF_QUALITY_HIGH) {
        settings.world_light.distance = 128.0f;
        settings.world_light.rays_per_frame *= 4;
        settings.world_light.exact_lamps = 32;
        settings.shadow_maps.largest_tile = 2048;
        settings.dust.distance = 32.0f;
        settings.bounce.lights = AF_MAX_BOUNCING_LIGHTS;
        settings.light_pass.air_samples = 32;
    }
    return settings;
}

AfResult af_settings_check(Host *host, const AfSettings *settings) {
    Check check = {host, "AfSettings", AF_OK};
    const uint32_t tile = settings->shadow_maps.largest_tile;
    af_check_mark(&check, settings->mark, "AfSettings_preset");
    af_check_range(&check, "blocks.reads_per_frame", settings->blocks.reads_per_frame, 1,
                   UINT32_MAX);
    af_check_range(&check, "blocks.emitter_distance", settings->blocks.emitter_distance, 0.0,
                   MAX_EMITTER_DISTANCE);
    af_check_amount(&check, "enclosure.easing_seconds", settings->enclosure.easing_seconds);
    af_check_range(&check, "occluders.quads_per_frame", settings->occluders.quads_per_frame, 1,
                   UINT32_MAX);
    af_check_range(&check, "occluders.margin", settings->occluders.margin, 0.0, WIDEST_MARGIN);
    af_check_amount(&check, "occluders.lead_seconds", settings->occluders.lead_seconds);
    af_check(&check, tile == 512 || tile == 1024 || tile == 2048, "shadow_maps.largest_tile",
             "must be 512, 1024 or 2048");
    af_check_amount(&check, "bloom.strength", settings->bloom.strength);
    af_check_range(&check, "dust.amount", settings->dust.amount, 0.0, MAX_DUST);
    af_check_range(&check, "dust.distance", settings->dust.distance, 0.0, FARTHEST_DUST);
    af_check_amount(&check, "bounce.strength", settings->bounce.strength);
    af_check_range(&check, "bounce.lights", settings->bounce.lights, 0, AF_MAX_BOUNCING_LIGHTS);
    af_check_range(&check, "sun.distance", settings->sun.distance, AF_SECTION_SIDE,
                   AF_MAX_SUN_DISTANCE);
    af_check_amount(&check, "light_pass.haze", settings->light_pass.haze);
    af_check_amount(&check, "light_pass.sun_haze", settings->light_pass.sun_haze);
    af_check_amount(&check, "light_pass.lamp_haze", settings->light_pass.lamp_haze);
    af_check_range(&check, "light_pass.air_samples", settings->light_pass.air_samples, 4, 128);
    af_check_range(&check, "light_pass.show", settings->light_pass.show, AF_SHOW_FINAL,
                   AF_SHOW_GLINTS);
    af_check_range(&check, "lighting", settings->lighting, AF_LIGHTING_ADDED, AF_LIGHTING_FULL);
    af_check_amount(&check, "exposure.fixed", settings->exposure.fixed);
    af_check_range(&check, "exposure.most", settings->exposure.most, 1.0, LARGEST_FACTOR);
    af_check_amount(&check, "exposure.easing_seconds", settings->exposure.easing_seconds);
    af_check_range(&check, "world_light.distance", settings->world_light.distance, 0.0,
                   AF_MAX_WORLD_LIGHT_DISTANCE);
    af_check_range(&check, "world_light.rays_per_frame", settings->world_light.rays_per_frame, 1,
                   UINT32_MAX);
    af_check_range(&check, "world_light.most_faces", settings->world_light.most_faces, FEWEST_FACES,
                   AF_MAX_CACHED_FACES);
    af_check_range(&check, "world_light.exact_lamps", settings->world_light.exact_lamps, 0,
                   AF_MAX_EXACT_LAMPS);
    af_check_range(&check, "timing", settings->timing, AF_TIMING_OFF, AF_TIMING_FINISHED);
    return check.result;
}

Features af_settings_features(const AfSettings *settings) {
    const bool has_air = settings->light_pass.haze > 0.0f || settings->bloom.strength > 0.0f;
    const bool has_sprites = settings->dust.amount > 0.0f || settings->bloom.strength > 0.0f;
    return (has_air ? FEATURE_AIR : 0U) | (has_sprites ? FEATURE_SPRITES : 0U) |
           (settings->bounce.strength > 0.0f ? FEATURE_BOUNCE : 0U) |
           (settings->lighting == AF_LIGHTING_FULL ? FEATURE_FULL_LIGHTING : 0U) |
           (settings->light_pass.show != AF_SHOW_FINAL ? FEATURE_DEBUG_VIEW : 0U);
}
