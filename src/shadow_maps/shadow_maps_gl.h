/* Draws each shadow map into its tile of the atlas, when its view or its casters have changed. */
#ifndef AF_SHADOW_MAPS_SHADOW_MAPS_GL_H
#define AF_SHADOW_MAPS_SHADOW_MAPS_GL_H

#include "frame/view_context.h"
#include "gl/device.h"
#include "gl/pool_buffer.h"
#include "gl/state.h"
#include "occluders/draw_lists.h"
#include "shadow_maps/shadow_plan.h"
#include "solids/shape_records.h"

typedef struct DrawnTile {
    AfRect texels;
    uint64_t content_hash; /* of all that it shows; 0 once another has drawn over it */
} DrawnTile;

typedef struct ShadowMaps {
    ShadowPlan plan;
    Texture depth, tint;
    Texture block_depth; /* kept apart only for an entity drawer, which draws over a copy of it */
    GLuint depth_framebuffer, tint_framebuffer, block_framebuffer;
    GLuint vertex_array;
    PoolBuffer vertices;
    DrawnTile drawn[SHADOW_SLOTS];
    uint32_t tiles_drawn;

    AfEntityDrawer drawer;
    void *drawer_user;
    bool is_in_drawer;
    AfShadowTile tiles[SHADOW_SLOTS]; /* of the last view: those that the drawer is called for */
    uint32_t tile_count;
} ShadowMaps;

typedef struct ShadowScene {
    const ViewContext *view_context;
    ShadowDrawLists *draw_lists;
    const ShapeRecords *shapes;
} ShadowScene;

bool af_shadow_maps_init(ShadowMaps *maps, Device *device, Skyline *skyline);
void af_shadow_maps_free(ShadowMaps *maps, Context *context);

static inline bool af_shadow_maps_call_back(const ShadowMaps *maps, const AfSettings *settings) {
    return maps->drawer && settings->shadow_maps.entity_shadows;
}

/* False if the driver is out of memory. */
bool af_shadow_maps_draw(ShadowMaps *maps, Device *device, const ShadowScene *scene);

/* Calls the drawer, with the game's own drawing state, and keeps what it makes of that. Afterwards
 * the state is neutral. */
void af_shadow_maps_draw_entities(ShadowMaps *maps, Device *device, const AfView *view,
                                  State *game);

void af_shadow_maps_bind(const ShadowMaps *maps, const Context *context);
AfShadowAtlas af_shadow_maps_atlas(const ShadowMaps *maps);

#endif
