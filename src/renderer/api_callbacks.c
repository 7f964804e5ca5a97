/* The game's own drawing: entities into shadow maps, and whatever goes over the lit level. */
#include "renderer/renderer.h"

#include "after_lights/helpers_gl.h"

#include <altflux/after_lights.h>

AfResult AfShadowMaps_setEntityDrawer(LightRenderer *renderer, AfEntityDrawer draw, void *user) {
    if (!renderer) {
        return AF_OK;
    }
    const AfResult result = af_renderer_refuse_callbacks(renderer, __func__);
    if (result == AF_OK) {
        renderer->shadow_maps.drawer = draw;
        renderer->shadow_maps.drawer_user = user;
    }
    return result;
}

bool LightRenderer_drawingShadows(const LightRenderer *renderer) {
    return renderer && renderer->shadow_maps.is_in_drawer;
}

AfShadowAtlas AfShadowMaps_atlas(const LightRenderer *renderer) {
    return renderer ? af_shadow_maps_atlas(&renderer->shadow_maps) : (AfShadowAtlas){0};
}

bool AfShadowMaps_tile(const LightRenderer *renderer, uint64_t key, AfShadowTile *tile) {
    if (tile) {
        *tile = (AfShadowTile){0};
    }
    for (uint32_t i = 0; renderer && tile && i < renderer->shadow_maps.tile_count; i++) {
        if (renderer->shadow_maps.tiles[i].key == key) {
            *tile = renderer->shadow_maps.tiles[i];
            return true;
        }
    }
    return false;
}

AfResult AfAfterLights_add(LightRenderer *renderer, AfAfterLightsCallback callback, void *user,
                           AfHandle *handle) {
    if (handle) {
        *handle = 0;
    }
    return renderer ? af_after_lights_add(&renderer->after_lights, &renderer->host, callback, user,
                                          handle)
                    : AF_OK;
}

void AfAfterLights_remove(LightRenderer *renderer, AfHandle handle) {
    if (renderer) {
        af_after_lights_remove(&renderer->after_lights, handle);
    }
}

AfResult AfAfterLights_linkProgram(LightRenderer *renderer, const char *vertex_source,
                                   const char *fragment_source, const char *const *attributes,
                                   uint32_t *program) {
    if (program) {
        *program = 0;
    }
    return renderer ? af_helpers_link_program(&renderer->device.context, vertex_source,
                                              fragment_source, attributes, program)
                    : AF_OK;
}

void AfAfterLights_bindTexture(LightRenderer *renderer, uint32_t unit, uint32_t texture) {
    if (renderer) {
        af_helpers_bind_texture(&renderer->device.context, unit, texture);
    }
}
