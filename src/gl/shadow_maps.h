/* Draws each beam's occluders into its tile of the atlas, when they or the beam have changed. */
#ifndef AF_SHADOW_MAPS_H
#define AF_SHADOW_MAPS_H

#include "cpu/atlas.h"
#include "cpu/occluders.h"
#include "cpu/shape_records.h"
#include "cpu/sighting.h"
#include "gl/device.h"
#include "gl/state.h"

typedef struct DrawnTile {
    AfRect texels;
    uint64_t stamp; /* of all that it shows; 0 once another has drawn over it */
} DrawnTile;

typedef struct ShadowMaps {
    Texture depth, tint;
    Texture block_depth; /* kept apart only for an entity drawer, which draws over a copy of it */
    GLuint depth_framebuffer, tint_framebuffer, block_framebuffer;
    GLuint vertex_array, vertex_buffer;
    uint32_t vertex_rows;
    DrawnTile drawn[MAX_BEAM_SEATS];
    uint32_t tiles_drawn;

    AfEntityDrawer drawer;
    void *drawer_user;
    bool is_in_drawer;
    AfShadowTile tiles[MAX_BEAM_SEATS]; /* of the last view, in the order of its beams */
    uint32_t tile_count;
} ShadowMaps;

typedef struct ShadowScene {
    const Sighting *sighting;
    const Atlas *atlas;
    Occluders *occluders;
    const ShapeRecords *shapes;
} ShadowScene;

bool af_shadow_maps_init(ShadowMaps *maps, Device *device);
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

#endif
