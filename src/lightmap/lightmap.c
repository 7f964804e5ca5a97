/* The texel formula. shaders/lightmap/lightmap.fsh has the same steps, and a test holds the two
 * together. */
#include <altflux/lightmap.h>

#include "lightmap/check.h"

#include <cglm/vec3.h>

_Static_assert(offsetof(AfLightmapInfo, brightness_factor) == 20 &&
                   offsetof(AfLightmapInfo, block_light_tint) == 32 &&
                   offsetof(AfLightmapInfo, sky_light_color) == 48 &&
                   offsetof(AfLightmapInfo, ambient_color) == 64 &&
                   offsetof(AfLightmapInfo, night_vision_color) == 80 &&
                   sizeof(AfLightmapInfo) == 96,
               "AfLightmapInfo has the std140 layout");

static const float TOP_LEVEL = AF_LIGHTMAP_SIDE - 1;
static const float TINT_FADE =
    0.9f; /* how near to white the dimmest and brightest block light is */
static const AfColor BOSS_TINT = {0.7f, 0.6f, 0.6f};

/* One channel of each colour that goes into a texel. */
typedef struct Channel {
    float block_tint, sky_light, ambient, night_vision, boss_tint;
} Channel;

static float level_curve(float level) {
    return level / (4.0f - 3.0f * level);
}

/* `block` and `sky` are levels, as 0..1. */
static float gather_light(const AfLightmapInfo *info, Channel channel, float block, float sky) {
    const float from_middle = 2.0f * block - 1.0f;
    const float tint = glm_lerp(channel.block_tint, 1.0f, TINT_FADE * from_middle * from_middle);

    float light = fmaxf(channel.ambient, channel.night_vision * info->night_vision_factor);
    light += channel.sky_light * level_curve(sky) * info->sky_factor;
    light += tint * level_curve(block) * info->block_factor;
    light = glm_lerp(light, light * channel.boss_tint, info->boss_overlay_world_darkening_factor);
    return glm_clamp_zo(light - info->darkness_scale);
}

/* What takes the largest channel m to 1 - (1 - m)^4, expanded so that black is not 0 / 0. */
static float lift_gain(float largest) {
    const float rest = 1.0f - largest;
    return 1.0f + rest * (1.0f + rest * (1.0f + rest));
}

static void write_texel(const AfLightmapInfo *info, const Channel channels[3], float block,
                        float sky, uint8_t texel[4]) {
    vec3 light;
    for (int i = 0; i < 3; i++) {
        light[i] = gather_light(info, channels[i], block, sky);
    }
    const float gain = glm_lerp(1.0f, lift_gain(glm_vec3_max(light)), info->brightness_factor);
    for (int i = 0; i < 3; i++) {
        texel[i] = (uint8_t)lrintf(glm_clamp_zo(light[i] * gain) * UINT8_MAX);
    }
    texel[3] = UINT8_MAX;
}

static void write_texels(const AfLightmapInfo *info, uint8_t texels[AF_LIGHTMAP_BYTES]) {
    const Channel channels[3] = {{info->block_light_tint.r, info->sky_light_color.r,
                                  info->ambient_color.r, info->night_vision_color.r, BOSS_TINT.r},
                                 {info->block_light_tint.g, info->sky_light_color.g,
                                  info->ambient_color.g, info->night_vision_color.g, BOSS_TINT.g},
                                 {info->block_light_tint.b, info->sky_light_color.b,
                                  info->ambient_color.b, info->night_vision_color.b, BOSS_TINT.b}};
    for (int sky = 0; sky < AF_LIGHTMAP_SIDE; sky++) {
        for (int block = 0; block < AF_LIGHTMAP_SIDE; block++) {
            write_texel(info, channels, (float)block / TOP_LEVEL, (float)sky / TOP_LEVEL,
                        &texels[4 * (AF_LIGHTMAP_SIDE * sky + block)]);
        }
    }
}

AfResult AfLightmap_compute(const AfLightmapInfo *info, uint8_t texels[AF_LIGHTMAP_BYTES],
                            const AfLogger *log) {
    Host host = {.log = log ? *log : (AfLogger){0}};
    if (!texels) {
        return af_report(&host, AF_INVALID_ARGUMENT, "texels is NULL");
    }
    const AfResult result = af_lightmap_check_info(&host, info);
    const AfLightmapInfo used = result == AF_OK ? *info : AfLightmapInfo_defaults();
    write_texels(&used, texels);
    return result;
}
