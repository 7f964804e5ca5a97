/* One atlas, with a tile of depth for each beam. */
#ifndef ALTFLUX_SHADOW_MAPS_H
#define ALTFLUX_SHADOW_MAPS_H

#include <altflux/view.h>

typedef struct AfShadowMapSettings {
    uint32_t
        largest_tile;    /* texels: 512, 1024 or 2048. Beams that fill less of the view get less. */
    bool entity_shadows; /* false leaves out both entity boxes and the callback */
} AfShadowMapSettings;

/* The key of the sun's nearest tile. The next one out has 1 less. */
#define AF_SUN_TILE_KEY UINT64_MAX

/* A beam's or the sun's view of the world. Depth is OpenGL's usual: clip range -1..1, and nearer is
 * less. */
typedef struct AfShadowTile {
    float projection[16];
    float model_view[16];
    AfPosition origin; /* the place that model_view calls (0, 0, 0): the view's own origin */
    AfRect texels;
    uint64_t key;
    uint32_t holder; /* do not draw this entity */
} AfShadowTile;

/* Draws the game's entities into a tile, with the game's own renderer. It may change any state.
 * Framebuffers, viewport, scissor, depth and stencil state, polygon offset and colour masks are set
 * for it, and put back afterwards. All else is as the game, or the last call of this, left it. */
typedef void (*AfEntityDrawer)(void *user, const AfShadowTile *tile, const AfView *view);

/* NULL removes it. */
AF_API AfResult AfShadowMaps_setEntityDrawer(LightRenderer *renderer, AfEntityDrawer draw,
                                             void *user);

typedef struct AfShadowAtlas {
    uint32_t depth_texture; /* 0 until a beam has been drawn */
    /* Half as wide and high. RGB is the tint. Alpha squared is the nearest pane's depth along the
     * beam, as a share of the tile's far plane. 0 until a beam has met a pane. */
    uint32_t tint_texture;
    int32_t width, height; /* texels; the width may grow from one view to the next */
} AfShadowAtlas;

AF_API AfShadowAtlas AfShadowMaps_atlas(const LightRenderer *renderer);

/* False when the last view did not draw the beam with this key. *tile is then all zeros. */
AF_API bool AfShadowMaps_tile(const LightRenderer *renderer, uint64_t key, AfShadowTile *tile);

#endif
