/* What a game tells of its world: block types, pictures, and changes. */
#include "renderer/renderer.h"

AfResult AfBlocks_define(LightRenderer *renderer, AfBlockId id, const AfBlockType *type) {
    if (!renderer) {
        return AF_OK;
    }
    const AfResult result = af_renderer_refuse_callbacks(renderer, __func__);
    return result == AF_OK ? af_block_types_define(&renderer->blocks.types, id, type) : result;
}

AfResult AfBlocks_setAtlas(LightRenderer *renderer, const AfAtlas *atlas) {
    if (!renderer) {
        return AF_OK;
    }
    const AfResult result = af_renderer_refuse_callbacks(renderer, __func__);
    return result == AF_OK ? af_block_types_set_atlas(&renderer->blocks.types, atlas) : result;
}

AfResult AfCookies_define(LightRenderer *renderer, uint32_t cookie, const uint8_t *pixels,
                          uint32_t width, uint32_t height) {
    if (!renderer) {
        return AF_OK;
    }
    const AfResult result = af_renderer_refuse_callbacks(renderer, __func__);
    return result == AF_OK ? af_cookies_define(&renderer->frame.cookies, &renderer->host, cookie,
                                               pixels, width, height)
                           : result;
}

void LightRenderer_boxChanged(LightRenderer *renderer, AfCoord min, AfCoord max) {
    if (renderer) {
        af_block_cache_invalidate(&renderer->blocks.cache,
                                  af_bounds_union((Bounds){min, min}, (Bounds){max, max}));
    }
}

void LightRenderer_blockChanged(LightRenderer *renderer, int32_t x, int32_t y, int32_t z) {
    LightRenderer_boxChanged(renderer, (AfCoord){x, y, z}, (AfCoord){x, y, z});
}

void LightRenderer_worldChanged(LightRenderer *renderer) {
    LightRenderer_boxChanged(renderer, (AfCoord){INT32_MIN, INT32_MIN, INT32_MIN},
                             (AfCoord){INT32_MAX, INT32_MAX, INT32_MAX});
}
