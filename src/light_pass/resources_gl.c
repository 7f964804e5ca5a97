#include "light_pass/resources_gl.h"

#include "ambient/baked_light.h"

#include <string.h>

/* Each texel's alpha becomes the peak of the first in its row, which has no block light. */
static void send_lightmap(const GpuResources *resources, Context *context) {
    uint8_t texels[AF_LIGHTMAP_SIDE][AF_LIGHTMAP_SIDE][4];
    memcpy(texels, resources->lightmap_bytes, sizeof texels);
    for (size_t sky = 0; sky < AF_LIGHTMAP_SIDE; sky++) {
        const uint8_t *first = texels[sky][0];
        for (size_t block = 0; block < AF_LIGHTMAP_SIDE; block++) {
            texels[sky][block][3] = (uint8_t)af_max(first[0], af_max(first[1], first[2]));
        }
    }
    af_texture_write(&resources->lightmap, context, (AfCoord){0},
                     (AfCoord){AF_LIGHTMAP_SIDE, AF_LIGHTMAP_SIDE, 1}, texels);
}

/* The large ones wait for their first use, but shaders are never left without one of their kind. */
bool af_resources_init(GpuResources *resources, Context *context) {
    *resources = (GpuResources){.records = {.unit = UNIT_RECORDS, .format = GL_RGBA32UI},
                                .words = {.unit = UNIT_WORDS, .format = GL_R32UI},
                                .cookies = {.unit = UNIT_COOKIES, .is_smooth = true},
                                .baked_light = {.unit = UNIT_BAKED_LIGHT, .is_smooth = true},
                                .lightmap = {.unit = UNIT_LIGHTMAP, .is_smooth = true}};
    if (!af_texture_fit(&resources->cookies, context, (TextureShape){GL_RGBA8, 1, 1, 0, 0}) ||
        !af_texture_fit(&resources->baked_light, context, (TextureShape){GL_RGBA8, 1, 1, 1, 0}) ||
        !af_texture_fit(&resources->lightmap, context,
                        (TextureShape){GL_RGBA8, AF_LIGHTMAP_SIDE, AF_LIGHTMAP_SIDE, 0, 0})) {
        return false;
    }
    send_lightmap(resources, context);
    return true;
}

void af_resources_free(GpuResources *resources, Context *context) {
    af_pool_texture_free(&resources->records, context);
    af_pool_texture_free(&resources->words, context);
    af_texture_free(&resources->cookies, context);
    af_texture_free(&resources->baked_light, context);
    af_texture_free(&resources->lightmap, context);
}

bool af_resources_send_cookies(GpuResources *resources, Context *context, Cookies *cookies) {
    const int32_t side = COOKIES_ACROSS * COOKIE_SIDE;
    if (cookies->awaiting_upload == 0) {
        af_texture_bind(&resources->cookies, context);
    } else if (!af_texture_fit(&resources->cookies, context,
                               (TextureShape){GL_RGBA8, side, side, 0, 0})) {
        return false;
    }
    for (; cookies->awaiting_upload != 0;
         cookies->awaiting_upload &= cookies->awaiting_upload - 1) {
        const int32_t index = af_lowest_bit(cookies->awaiting_upload);
        const AfCoord first = {index % COOKIES_ACROSS * COOKIE_SIDE,
                               index / COOKIES_ACROSS * COOKIE_SIDE, 0};
        if (cookies->pixels[index]) {
            af_texture_write(&resources->cookies, context, first,
                             (AfCoord){COOKIE_SIDE, COOKIE_SIDE, 1}, cookies->pixels[index]);
        }
    }
    return true;
}

static void send_brick(const Texture *texture, Context *context, BakedBricks *bricks,
                       int32_t index) {
    const int32_t side = BAKED_BRICK_SIDE;
    const Section *section =
        af_block_cache_section(bricks->cache, bricks->bricks[index].at, READ_NEVER);
    if (section) {
        uint8_t corners[4 * BAKED_BRICK_CORNERS];
        af_baked_light_corners(bricks->cache, section, corners);
        const AfCoord first = {index % BRICKS_ACROSS * side,
                               index / BRICKS_ACROSS % BRICKS_UP * side,
                               index / (BRICKS_ACROSS * BRICKS_UP) * side};
        af_texture_write(texture, context, first, (AfCoord){side, side, side}, corners);
    }
    bricks->bricks[index].awaits_upload = false;
}

bool af_resources_send_baked_light(GpuResources *resources, Context *context, BakedBricks *bricks,
                                   const uint8_t *lightmap) {
    af_texture_bind(&resources->lightmap, context);
    if (lightmap && memcmp(resources->lightmap_bytes, lightmap, AF_LIGHTMAP_BYTES) != 0) {
        memcpy(resources->lightmap_bytes, lightmap, AF_LIGHTMAP_BYTES);
        send_lightmap(resources, context);
    }
    if (!bricks->has_uploads) {
        af_texture_bind(&resources->baked_light, context);
        return true;
    }
    const TextureShape shape = {GL_RGBA8, BRICKS_ACROSS * BAKED_BRICK_SIDE,
                                BRICKS_UP * BAKED_BRICK_SIDE, BRICKS_DEEP * BAKED_BRICK_SIDE, 0};
    if (!af_texture_fit(&resources->baked_light, context, shape)) {
        return false;
    }
    for (int32_t index = 0; index < BAKED_BRICKS; index++) {
        if (bricks->bricks[index].awaits_upload) {
            send_brick(&resources->baked_light, context, bricks, index);
        }
    }
    bricks->has_uploads = false;
    return true;
}
