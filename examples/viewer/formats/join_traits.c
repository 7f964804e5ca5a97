#include "formats/join_traits.h"

#include <string.h>

typedef struct Family {
    JoinKind kind;
    const char *endings; /* whole words at the end of a name, with a space after each ending */
} Family;

/* The first match counts. A name that matches none is taken for a full cube. */
static const Family FAMILIES[] = {
    {JOIN_KIND_CUBE, "sea_lantern muddy_mangrove_roots "},
    {JOIN_KIND_BRICK_FENCE, "nether_brick_fence "},
    {JOIN_KIND_WOODEN_FENCE, "fence "},
    {JOIN_KIND_GATE, "fence_gate "},
    {JOIN_KIND_PANE, "pane bars "},
    {JOIN_KIND_WALL, "wall "},
    {JOIN_KIND_STAIRS, "stairs "},
    {JOIN_KIND_BOTTOM_SLAB, "slab "},
    /* Cubes that the game does not let anything join. */
    {JOIN_KIND_LOOSE, "leaves barrier pumpkin jack_o_lantern melon shulker_box "},
    /* Fittings and furniture. */
    {JOIN_KIND_LOOSE,
     "wall_torch wall_sign hanging_sign wall_banner door trapdoor button lever ladder rail carpet "
     "bed chest anvil hopper cauldron bell lectern grindstone stonecutter brewing_stand cake "
     "enchanting_table campfire repeater comparator detector sensor shrieker wire tripwire hook "
     "scaffolding moving_piston portal portal_frame gateway conduit light "},
    /* Fluids and ground cover. */
    {JOIN_KIND_LOOSE, "air water lava bubble_column fire snow cobweb farmland path egg frogspawn "
                      "bud cluster pointed_dripstone vein lichen litter petals clump "},
    /* Plants. */
    {JOIN_KIND_LOOSE,
     "grass seagrass fern bush sapling propagule mushroom fungus roots sprouts vine vines plant "
     "kelp coral fan pickle pad cane cactus bamboo wheat carrots potatoes beetroots crop cocoa "
     "pumpkin_stem melon_stem wart dripleaf dripleaf_stem azalea blossom eyeblossom hanging_moss "
     "flower wildflowers dandelion poppy orchid allium bluet tulip daisy cornflower valley rose "
     "sunflower torchflower lilac peony "},
    {JOIN_KIND_POST, "torch lantern sign banner pressure_plate rod chain candle head skull pot "},
};

const char *side_name(Side side) {
    static const char *const NAMES[SIDE_COUNT] = {"north", "east", "south", "west"};
    return NAMES[side];
}

static bool ends_with_one_of(const char *name, const char *endings) {
    const size_t name_length = strlen(name);
    while (*endings != '\0') {
        const size_t length = strcspn(endings, " ");
        if (length <= name_length) {
            const char *tail = name + name_length - length;
            const bool starts_word = tail == name || tail[-1] == '_' || tail[-1] == ':';
            if (starts_word && memcmp(tail, endings, length) == 0) {
                return true;
            }
        }
        endings += length + 1;
    }
    return false;
}

static JoinKind kind_of_name(const char *name) {
    if (strstr(name, "potted_") == name) {
        return JOIN_KIND_POST;
    }
    for (size_t i = 0; i < sizeof FAMILIES / sizeof FAMILIES[0]; i++) {
        if (ends_with_one_of(name, FAMILIES[i].endings)) {
            return FAMILIES[i].kind;
        }
    }
    return JOIN_KIND_CUBE;
}

static JoinKind kind_of(const BlockState *state) {
    const JoinKind kind = kind_of_name(state->name);
    if (kind == JOIN_KIND_BOTTOM_SLAB && block_state_is(state, "type", "double")) {
        return JOIN_KIND_CUBE;
    }
    if (kind == JOIN_KIND_BOTTOM_SLAB && block_state_is(state, "type", "top")) {
        return JOIN_KIND_LOOSE;
    }
    return kind;
}

JoinTraits join_traits_of(const BlockState *state) {
    JoinTraits traits = {.kind = kind_of(state),
                         .is_top = block_state_is(state, "half", "top"),
                         .is_spelled = !block_state_is(state, "shape", ""),
                         .has_post = !block_state_is(state, "up", "false")};
    for (Side side = SIDE_NORTH; side < SIDE_COUNT; side++) {
        const char *join = block_state_value(state, side_name(side));
        if (*join != '\0') {
            traits.is_spelled = true;
            traits.reaches[side] = strcmp(join, "false") != 0 && strcmp(join, "none") != 0;
        }
        if (block_state_is(state, "facing", side_name(side))) {
            traits.facing = side;
        }
    }
    return traits;
}
