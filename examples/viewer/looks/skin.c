#include "looks/skin.h"

#include "looks/kinds.h"

#include <stdio.h>

static const AfColor UNCHANGED = {1, 1, 1};

enum { SUFFIX_BYTES = 24, MAX_AGE = 25 };

static Surface own_surface(Tile tile, Rgb color) {
    const bool grey = tile < TILE_FIRST_COLORED;
    return (Surface){.tile = tile,
                     .color = grey ? color_from_rgb(color) : UNCHANGED,
                     .see_through = grey && tile >= TILE_FIRST_SEE_THROUGH};
}

static Skin all_over(Surface surface) {
    return (Skin){{surface, surface, surface, surface, surface, surface}};
}

Skin Skin_ofTile(Tile tile, Rgb color) {
    return all_over(own_surface(tile, color));
}

Skin Skin_ofFace(const Skin *skin, AfFace face) {
    return all_over(skin->faces[face]);
}

static Tile lit_tile(Tile tile) {
    static const Tile pairs[][2] = {{TILE_FURNACE, TILE_LIT_FURNACE},
                                    {TILE_LAMP, TILE_LIT_LAMP},
                                    {TILE_REDSTONE_TORCH, TILE_LIT_REDSTONE_TORCH}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (pairs[i][0] == tile) {
            return pairs[i][1];
        }
    }
    return tile;
}

static Tile tile_in_slot(const BlockRule *rule, Slot slot) {
    if (rule->tiles[slot] == TILE_NONE && slot == SLOT_BOTTOM) {
        slot = SLOT_TOP;
    }
    return rule->tiles[slot] == TILE_NONE ? rule->tiles[SLOT_SIDE] : rule->tiles[slot];
}

/* Resource packs paint these grey, and leave their colour to the game. */
static bool is_colored_by_the_game(Tile tile) {
    static const Tile tiles[] = {TILE_TURF,       TILE_LEAVES, TILE_VINE, TILE_GRASS,
                                 TILE_TALL_GRASS, TILE_FERN,   TILE_PAD,  TILE_WATER};
    for (size_t i = 0; i < COUNT_OF(tiles); i++) {
        if (tiles[i] == tile) {
            return true;
        }
    }
    return false;
}

static AtlasTile find_file(const Model *model, const char *name, const char *side,
                           const char *variant) {
    char file[BLOCK_STATE_NAME_BYTES + 2 * SUFFIX_BYTES];
    (void)snprintf(file, sizeof file, "%s%s%s", name, side, variant);
    return LookAtlas_findUserTile(model->atlas, file);
}

/* Tries the endings that resource packs give to a face's states, and then none. */
static AtlasTile find_variant(const Model *model, const char *name, const char *side) {
    const int age = property_number(model->state, "age", 0, MAX_AGE, 0);
    char stage[SUFFIX_BYTES];
    char coarse_stage[SUFFIX_BYTES]; /* some crops have a picture for every second age */
    (void)snprintf(stage, sizeof stage, "_stage%d", age);
    (void)snprintf(coarse_stage, sizeof coarse_stage, "_stage%d", age / 2);
    const char *const variants[] = {model->lit ? "_on" : "_off",
                                    model->lit ? "_lit" : "_unlit",
                                    stage,
                                    coarse_stage,
                                    "",
                                    "_still",
                                    "_0"};
    AtlasTile tile = TILE_NONE;
    for (size_t i = 0; i < COUNT_OF(variants) && tile == TILE_NONE; i++) {
        tile = find_file(model, name, side, variants[i]);
    }
    return tile;
}

static AtlasTile find_user_tile(const Model *model, const BlockKind *kind, Slot slot) {
    static const char *const sides[SLOT_COUNT][3] = {[SLOT_SIDE] = {"_side", ""},
                                                     [SLOT_TOP] = {"_top", ""},
                                                     [SLOT_BOTTOM] = {"_bottom", "_top", ""},
                                                     [SLOT_FRONT] = {"_front", "_side", ""}};
    const bool own_bottom = slot == SLOT_BOTTOM && kind->rule->tiles[SLOT_BOTTOM] != TILE_NONE;
    const char *const names[] = {kind->name, kind->material};
    for (size_t name = 0; name < COUNT_OF(names); name++) {
        for (size_t side = 0; side < 3 && sides[slot][side]; side++) {
            const bool is_unlike_top = own_bottom && side == 1;
            const AtlasTile tile = find_variant(model, names[name], sides[slot][side]);
            if (tile != TILE_NONE && !is_unlike_top) {
                return tile;
            }
        }
    }
    const bool is_dirt = tile_in_slot(kind->rule, slot) == TILE_DIRT;
    return is_dirt ? LookAtlas_findUserTile(model->atlas, "dirt") : TILE_NONE;
}

static Surface surface_in_slot(const Model *model, const BlockKind *kind, Slot slot) {
    const Tile tile = tile_in_slot(kind->rule, slot);
    const bool is_sawn_end = tile == TILE_LOG_END && kind->rule->color == BY_BARK;
    const Rgb color = palette_color(is_sawn_end ? BY_WOOD : kind->rule->color, kind->material);
    Surface surface = own_surface(model->lit ? lit_tile(tile) : tile, color);

    const AtlasTile user_tile = find_user_tile(model, kind, slot);
    if (user_tile != TILE_NONE) {
        surface.tile = user_tile;
        if (!is_colored_by_the_game(tile) || !LookAtlas_isGrey(model->atlas, user_tile)) {
            surface.color = UNCHANGED;
        }
    }
    return surface;
}

Skin Skin_ofKind(const Model *model, const BlockKind *kind) {
    Skin skin = all_over(surface_in_slot(model, kind, SLOT_SIDE));
    skin.faces[UP] = surface_in_slot(model, kind, SLOT_TOP);
    skin.faces[DOWN] = surface_in_slot(model, kind, SLOT_BOTTOM);
    skin.faces[NORTH] = surface_in_slot(model, kind, SLOT_FRONT);
    return skin;
}

Skin Skin_ofBlock(const Model *model, const char *name) {
    const BlockKind kind = BlockKind_ofName(name);
    return Skin_ofKind(model, &kind);
}
