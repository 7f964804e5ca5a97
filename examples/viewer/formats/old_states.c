#include "formats/old_states.h"

#include "formats/box.h"
#include "formats/joins.h"

#include <stdio.h>
#include <string.h>

typedef struct Family {
    const char *name;
    const char *suffix;
} Family;

typedef struct Renaming {
    const char *name;
    const char *state;
} Renaming;

/* Blocks whose kind was a property. The modern name is that property's value and the suffix. */
static const Family FAMILIES[] = {
    {"stone", ""},
    {"dirt", ""},
    {"sand", ""},
    {"sandstone", ""},
    {"red_sandstone", ""},
    {"stonebrick", ""},
    {"quartz_block", "_quartz"},
    {"prismarine", ""},
    {"tallgrass", ""},
    {"red_flower", ""},
    {"double_plant", ""},
    {"cobblestone_wall", "_wall"},
    {"planks", "_planks"},
    {"sapling", "_sapling"},
    {"log", "_log"},
    {"log2", "_log"},
    {"leaves", "_leaves"},
    {"leaves2", "_leaves"},
    {"wooden_slab", "_slab"},
    {"stone_slab", "_slab"},
    {"stone_slab2", "_slab"},
    {"double_wooden_slab", "_slab"},
    {"double_stone_slab", "_slab"},
    {"double_stone_slab2", "_slab"},
    {"wool", "_wool"},
    {"carpet", "_carpet"},
    {"concrete", "_concrete"},
    {"concrete_powder", "_concrete_powder"},
    {"stained_glass", "_stained_glass"},
    {"stained_glass_pane", "_stained_glass_pane"},
    {"stained_hardened_clay", "_terracotta"},
};

/* Applied after the families, so some of these names are what a family gives. */
static const Renaming RENAMINGS[] = {
    {"smooth_granite", "polished_granite"},
    {"smooth_diorite", "polished_diorite"},
    {"smooth_andesite", "polished_andesite"},
    {"smooth_sandstone", "cut_sandstone"},
    {"smooth_red_sandstone", "cut_red_sandstone"},
    {"stonebrick", "stone_bricks"},
    {"mossy_stonebrick", "mossy_stone_bricks"},
    {"cracked_stonebrick", "cracked_stone_bricks"},
    {"chiseled_stonebrick", "chiseled_stone_bricks"},
    {"default_quartz", "quartz_block"},
    {"chiseled_quartz", "chiseled_quartz_block"},
    {"lines_x_quartz", "quartz_pillar[axis=x]"},
    {"lines_y_quartz", "quartz_pillar[axis=y]"},
    {"lines_z_quartz", "quartz_pillar[axis=z]"},
    {"stone_slab", "smooth_stone_slab"},
    {"wood_old_slab", "petrified_oak_slab"},
    {"purpur_double_slab", "purpur_slab"},
    {"tall_grass", "short_grass"},
    {"houstonia", "azure_bluet"},
    {"syringa", "lilac"},
    {"double_grass", "tall_grass"},
    {"double_fern", "large_fern"},
    {"double_rose", "rose_bush"},
    {"paeonia", "peony"},
    {"yellow_flower", "dandelion"},
    {"deadbush", "dead_bush"},
    {"waterlily", "lily_pad"},
    {"reeds", "sugar_cane"},
    {"grass", "grass_block"},
    {"grass_path", "dirt_path"},
    {"flowing_water", "water"},
    {"flowing_lava", "lava"},
    {"snow", "snow_block"},
    {"snow_layer", "snow"},
    {"web", "cobweb"},
    {"slime", "slime_block"},
    {"magma", "magma_block"},
    {"melon_block", "melon"},
    {"pumpkin", "carved_pumpkin"},
    {"lit_pumpkin", "jack_o_lantern"},
    {"brick_block", "bricks"},
    {"nether_brick", "nether_bricks"},
    {"red_nether_brick", "red_nether_bricks"},
    {"end_bricks", "end_stone_bricks"},
    {"hardened_clay", "terracotta"},
    {"quartz_ore", "nether_quartz_ore"},
    {"noteblock", "note_block"},
    {"mob_spawner", "spawner"},
    {"portal", "nether_portal"},
    {"golden_rail", "powered_rail"},
    {"bed", "red_bed"},
    {"skull", "skeleton_skull"},
    {"stone_stairs", "cobblestone_stairs"},
    {"fence", "oak_fence"},
    {"fence_gate", "oak_fence_gate"},
    {"trapdoor", "oak_trapdoor"},
    {"wooden_door", "oak_door"},
    {"wooden_button", "oak_button"},
    {"wooden_pressure_plate", "oak_pressure_plate"},
    {"standing_sign", "oak_sign"},
    {"wall_sign", "oak_wall_sign"},
    {"standing_banner", "white_banner"},
    {"wall_banner", "white_wall_banner"},
    {"furnace", "furnace[lit=false]"},
    {"lit_furnace", "furnace[lit=true]"},
    {"redstone_lamp", "redstone_lamp[lit=false]"},
    {"lit_redstone_lamp", "redstone_lamp[lit=true]"},
    {"lit_redstone_ore", "redstone_ore[lit=true]"},
    {"redstone_torch", "redstone_torch[lit=true]"},
    {"unlit_redstone_torch", "redstone_torch[lit=false]"},
    {"unpowered_repeater", "repeater[powered=false]"},
    {"powered_repeater", "repeater[powered=true]"},
    {"unpowered_comparator", "comparator"},
    {"powered_comparator", "comparator"},
    {"daylight_detector_inverted", "daylight_detector[inverted=true]"},
    {"monster_egg", "infested_stone"},
};

static const char *kind_of(const BlockState *state) {
    const char *kind = block_state_value(state, "variant");
    kind = *kind != '\0' ? kind : block_state_value(state, "color");
    kind = *kind != '\0' ? kind : block_state_value(state, "type");
    return strcmp(kind, "silver") == 0 ? "light_gray" : kind;
}

static void name_by_kind(BlockState *state) {
    const char *kind = kind_of(state);
    for (size_t i = 0; *kind != '\0' && i < sizeof FAMILIES / sizeof FAMILIES[0]; i++) {
        if (strcmp(state->name, FAMILIES[i].name) == 0) {
            char name[BLOCK_STATE_NAME_BYTES];
            snprintf(name, sizeof name, "%s%s", kind, FAMILIES[i].suffix);
            memcpy(state->name, name, sizeof name);
            block_state_remove(state, "variant");
            block_state_remove(state, "color");
            block_state_remove(state, "type");
            return;
        }
    }
}

static bool rename_block(BlockState *state, SceneError *error) {
    for (size_t i = 0; i < sizeof RENAMINGS / sizeof RENAMINGS[0]; i++) {
        BlockState modern;
        const char *text = RENAMINGS[i].state;
        if (strcmp(state->name, RENAMINGS[i].name) == 0 &&
            block_state_parse(&modern, text, strlen(text), error)) {
            const BlockProperty *added = &modern.properties[0];
            memcpy(state->name, modern.name, sizeof state->name);
            return modern.property_count == 0 ||
                   block_state_set(state, added->key, added->value, error);
        }
    }
    return true;
}

/* Only single slabs had a half. */
static bool upgrade_slab(BlockState *state, SceneError *error) {
    const char *single = block_state_is(state, "half", "top") ? "top" : "bottom";
    const char *type = block_state_is(state, "half", "") ? "double" : single;
    block_state_remove(state, "half");
    return block_state_set(state, "type", type, error);
}

static void upgrade_torch(BlockState *state) {
    if (block_state_is(state, "facing", "up") || block_state_is(state, "facing", "")) {
        block_state_remove(state, "facing");
    } else {
        const bool is_plain = strcmp(state->name, "torch") == 0;
        snprintf(state->name, sizeof state->name, "%swall_torch", is_plain ? "" : "redstone_");
    }
}

bool old_state_upgrade(BlockState *state, SceneError *error) {
    if (strchr(state->name, ':') != NULL) {
        return true;
    }
    name_by_kind(state);
    if (!rename_block(state, error)) {
        return false;
    }
    if (strcmp(state->name, "torch") == 0 || strcmp(state->name, "redstone_torch") == 0) {
        upgrade_torch(state);
    }
    return !block_state_name_ends_with(state, "_slab") || upgrade_slab(state, error);
}

static bool put_half(Scene *scene, AfCoord block, BlockState *state, const char *half,
                     SceneError *error) {
    uint16_t index = SCENE_AIR;
    return block_state_set(state, "half", half, error) &&
           scene_intern_parts(scene, state, &index, error) && scene_set(scene, block, index, error);
}

/* The lower half knows everything but a door's hinge. */
static bool match_halves(Scene *scene, AfCoord block, uint16_t state, SceneError *error) {
    if (state == SCENE_AIR || strstr(scene_state_text(scene, state), "half=upper") == NULL) {
        return true;
    }
    const AfCoord below = {block.x, block.y - 1, block.z};
    BlockState upper;
    BlockState lower;
    scene_state_parts(scene, state, &upper);
    scene_state_parts(scene, scene_get(scene, below), &lower);
    const char *hinge = block_state_value(&upper, "hinge");
    return !block_state_is(&lower, "half", "lower") ||
           ((*hinge == '\0' || block_state_set(&lower, "hinge", hinge, error)) &&
            put_half(scene, below, &lower, "lower", error) &&
            put_half(scene, block, &lower, "upper", error));
}

bool old_states_complete(Scene *scene, SceneError *error) {
    for (uint32_t number = 0; number < scene_section_count(scene); number++) {
        const SceneSection *section = scene_section_at(scene, number);
        const SceneBox span = scene_section_box(section->coord);
        AfCoord block = span.min;
        do {
            if (!match_halves(scene, block, section->blocks[scene_index_in_section(block)],
                              error)) {
                return false;
            }
        } while (box_step(&span, &block));
    }
    return scene_derive_joins(scene, box_of_size(scene_source(scene).size), JOIN_ALL, error);
}
