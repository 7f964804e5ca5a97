#include "formats/legacy_patterns.h"

#include "formats/legacy_ids.h"

#define BOOL "false|true"
#define DYE_NAMES                                                                                  \
    "white|orange|magenta|light_blue|yellow|lime|pink|gray|light_gray|"                            \
    "cyan|purple|blue|brown|green|red|black"
#define DYES "{f:" DYE_NAMES "}"
#define BANNER_DYES                                                                                \
    "{1f0:white|black|red|green|brown|blue|purple|cyan|light_gray|gray|"                           \
    "pink|lime|yellow|light_blue|magenta|orange|white}"
#define FIRST_WOODS "{3:oak|spruce|birch|jungle}"
#define WOODS "{7:oak|spruce|birch|jungle|acacia|dark_oak}"

#define FACING_SIX "facing={7:down|up|north|south|west|east}"
#define FACING_SWNE "facing={3:south|west|north|east}"
#define FACING_WALL "facing={7:north|||south|west|east}"
#define POWERED "powered={8:" BOOL "}"
#define RAIL_SHAPES                                                                                \
    "north_south|east_west|ascending_east|ascending_west|ascending_north|ascending_south"

#define AGE "[age={7}]"
#define AXIS "[axis={c:y|x|z}]"
#define LEVEL "[level={f}]"
#define PISTON "[" FACING_SIX ",extended={8:" BOOL "}]"
#define STRAIGHT_RAIL "[shape={7:" RAIL_SHAPES "}," POWERED "]"

#define BUTTON                                                                                     \
    "_button[face={7:ceiling|wall|wall|wall|wall|floor},"                                          \
    "facing={7:north|east|west|south}," POWERED "]"
#define DOOR                                                                                       \
    "_door[facing={3:east|south|west|north},open={4:" BOOL "},half={8:lower|upper},"               \
    "hinge={10:left|right},powered={20:" BOOL "}]"
#define DOUBLE "_slab[type=double]"
#define GATE "_fence_gate[" FACING_SWNE ",open={4:" BOOL "}]"
#define LOG "_{c:log|log|log|wood}" AXIS
#define PLATE "_pressure_plate[powered={1:" BOOL "}]"
#define SLAB "_slab[type={8:bottom|top}]"
#define STAIRS "_stairs[facing={3:east|west|south|north},half={4:bottom|top}]"
#define TRAPDOOR "_trapdoor[facing={3:north|south|west|east},open={4:" BOOL "},half={8:bottom|top}]"

#define REDSTONE_TORCH                                                                             \
    "redstone_{7:|wall_|wall_|wall_|wall_}torch["                                                  \
    "{7:|facing=east,|facing=west,|facing=south,|facing=north,}"

#define STEM_OR(cap) "{f:" cap "||||||||||mushroom_stem|||||mushroom_stem}"

static const char *const PATTERNS[LEGACY_IDS] = {
    [0] = "air",
    [1] = "{f:stone|granite|polished_granite|diorite|polished_diorite|andesite|polished_andesite}",
    [2] = "grass_block",
    [3] = "{3:dirt|coarse_dirt|podzol}",
    [4] = "cobblestone",
    [5] = WOODS "_planks",
    [6] = WOODS "_sapling",
    [7] = "bedrock",
    [8] = "water" LEVEL,
    [9] = "water" LEVEL,
    [10] = "lava" LEVEL,
    [11] = "lava" LEVEL,
    [12] = "{1:sand|red_sand}",
    [13] = "gravel",
    [14] = "gold_ore",
    [15] = "iron_ore",
    [16] = "coal_ore",
    [17] = FIRST_WOODS LOG,
    [18] = FIRST_WOODS "_leaves",
    [19] = "{1:sponge|wet_sponge}",
    [20] = "glass",
    [21] = "lapis_ore",
    [22] = "lapis_block",
    [23] = "dispenser[" FACING_SIX "]",
    [24] = "{3:|chiseled_|cut_}sandstone",
    [25] = "note_block",
    [26] = "{1f0:red|" DYE_NAMES "}_bed[" FACING_SWNE ",part={8:foot|head}]",
    [27] = "powered_rail" STRAIGHT_RAIL,
    [28] = "detector_rail" STRAIGHT_RAIL,
    [29] = "sticky_piston" PISTON,
    [30] = "cobweb",
    [31] = "{3:dead_bush|short_grass|fern}",
    [32] = "dead_bush",
    [33] = "piston" PISTON,
    [34] = "piston_head[" FACING_SIX ",type={8:normal|sticky}]",
    [35] = DYES "_wool",
    [36] = "moving_piston[" FACING_SIX "]",
    [37] = "dandelion",
    [38] = "{f:poppy|blue_orchid|allium|azure_bluet|red_tulip|orange_tulip|white_tulip|"
           "pink_tulip|oxeye_daisy}",
    [39] = "brown_mushroom",
    [40] = "red_mushroom",
    [41] = "gold_block",
    [42] = "iron_block",
    [43] =
        "{f:smooth_stone" DOUBLE "|sandstone" DOUBLE "|petrified_oak" DOUBLE "|cobblestone" DOUBLE
        "|brick" DOUBLE "|stone_brick" DOUBLE "|nether_brick" DOUBLE "|quartz" DOUBLE
        "|smooth_stone|smooth_sandstone|oak_planks|cobblestone|bricks|stone_bricks|"
        "nether_bricks|smooth_quartz}",
    [44] = "{7:smooth_stone|sandstone|petrified_oak|cobblestone|brick|stone_brick|"
           "nether_brick|quartz}" SLAB,
    [45] = "bricks",
    [46] = "tnt",
    [47] = "bookshelf",
    [48] = "mossy_cobblestone",
    [49] = "obsidian",
    [50] = "{7:|wall_|wall_|wall_|wall_}torch{7:|[facing=east]|[facing=west]|[facing=south]|"
           "[facing=north]}",
    [51] = "fire[age={f}]",
    [52] = "spawner",
    [53] = "oak" STAIRS,
    [54] = "chest[" FACING_WALL "]",
    [55] = "redstone_wire[power={f}]",
    [56] = "diamond_ore",
    [57] = "diamond_block",
    [58] = "crafting_table",
    [59] = "wheat" AGE,
    [60] = "farmland[moisture={7}]",
    [61] = "furnace[" FACING_WALL ",lit=false]",
    [62] = "furnace[" FACING_WALL ",lit=true]",
    [63] = "oak_sign[rotation={f}]",
    [64] = "oak" DOOR,
    [65] = "ladder[" FACING_WALL "]",
    [66] = "rail[shape={f:" RAIL_SHAPES "|south_east|south_west|north_west|north_east}]",
    [67] = "cobblestone" STAIRS,
    [68] = "oak_wall_sign[" FACING_WALL "]",
    [69] = "lever[face={7:ceiling|wall|wall|wall|wall|floor|floor|ceiling},"
           "facing={7:west|east|west|south|north|north|west|north}," POWERED "]",
    [70] = "stone" PLATE,
    [71] = "iron" DOOR,
    [72] = "oak" PLATE,
    [73] = "redstone_ore[lit=false]",
    [74] = "redstone_ore[lit=true]",
    [75] = REDSTONE_TORCH "lit=false]",
    [76] = REDSTONE_TORCH "lit=true]",
    [77] = "stone" BUTTON,
    [78] = "snow[layers={7:1|2|3|4|5|6|7|8}]",
    [79] = "ice",
    [80] = "snow_block",
    [81] = "cactus",
    [82] = "clay",
    [83] = "sugar_cane",
    [84] = "jukebox",
    [85] = "oak_fence",
    [86] = "carved_pumpkin[" FACING_SWNE "]",
    [87] = "netherrack",
    [88] = "soul_sand",
    [89] = "glowstone",
    [90] = "nether_portal[axis={3:x|x|z}]",
    [91] = "jack_o_lantern[" FACING_SWNE "]",
    [92] = "cake[bites={7:0|1|2|3|4|5|6}]",
    [93] = "repeater[" FACING_SWNE ",delay={c:1|2|3|4},powered=false]",
    [94] = "repeater[" FACING_SWNE ",delay={c:1|2|3|4},powered=true]",
    [95] = DYES "_stained_glass",
    [96] = "oak" TRAPDOOR,
    [97] = "infested_{7:stone|cobblestone|stone_bricks|mossy_stone_bricks|"
           "cracked_stone_bricks|chiseled_stone_bricks}",
    [98] = "{3:|mossy_|cracked_|chiseled_}stone_bricks",
    [99] = STEM_OR("brown_mushroom_block"),
    [100] = STEM_OR("red_mushroom_block"),
    [101] = "iron_bars",
    [102] = "glass_pane",
    [103] = "melon",
    [104] = "pumpkin_stem" AGE,
    [105] = "melon_stem" AGE,
    [106] = "vine[south={1:" BOOL "},west={2:" BOOL "},north={4:" BOOL "},east={8:" BOOL "}]",
    [107] = "oak" GATE,
    [108] = "brick" STAIRS,
    [109] = "stone_brick" STAIRS,
    [110] = "mycelium",
    [111] = "lily_pad",
    [112] = "nether_bricks",
    [113] = "nether_brick_fence",
    [114] = "nether_brick" STAIRS,
    [115] = "nether_wart[age={3}]",
    [116] = "enchanting_table",
    [117] = "brewing_stand",
    [118] = "{3:cauldron|water_cauldron[level=1]|water_cauldron[level=2]|water_cauldron[level=3]}",
    [119] = "end_portal",
    [120] = "end_portal_frame[" FACING_SWNE ",eye={4:" BOOL "}]",
    [121] = "end_stone",
    [122] = "dragon_egg",
    [123] = "redstone_lamp[lit=false]",
    [124] = "redstone_lamp[lit=true]",
    [125] = WOODS DOUBLE,
    [126] = WOODS SLAB,
    [127] = "cocoa[" FACING_SWNE ",age={c:0|1|2}]",
    [128] = "sandstone" STAIRS,
    [129] = "emerald_ore",
    [130] = "ender_chest[" FACING_WALL "]",
    [131] = "tripwire_hook[" FACING_SWNE ",attached={4:" BOOL "}," POWERED "]",
    [132] = "tripwire",
    [133] = "emerald_block",
    [134] = "spruce" STAIRS,
    [135] = "birch" STAIRS,
    [136] = "jungle" STAIRS,
    [137] = "command_block[" FACING_SIX "]",
    [138] = "beacon",
    [139] = "{1:|mossy_}cobblestone_wall",
    [140] = "{f:flower_pot|potted_poppy|potted_dandelion|potted_oak_sapling|potted_spruce_sapling|"
            "potted_birch_sapling|potted_jungle_sapling|potted_red_mushroom|potted_brown_mushroom|"
            "potted_cactus|potted_dead_bush|potted_fern|potted_acacia_sapling|"
            "potted_dark_oak_sapling}",
    [141] = "carrots" AGE,
    [142] = "potatoes" AGE,
    [143] = "oak" BUTTON,
    [144] = "{1f0:skeleton|skeleton|wither_skeleton|zombie|player|creeper|dragon}"
            "{6:|_wall|_wall}_{1f0:skull|skull|skull|head|head|head|head}"
            "{7:||[facing=north]|[facing=south]|[facing=west]|[facing=east]}",
    [145] = "{c:|chipped_|damaged_}anvil[" FACING_SWNE "]",
    [146] = "trapped_chest[" FACING_WALL "]",
    [147] = "light_weighted_pressure_plate[power={f}]",
    [148] = "heavy_weighted_pressure_plate[power={f}]",
    [149] = "comparator[" FACING_SWNE ",mode={4:compare|subtract}," POWERED "]",
    [150] = "comparator[" FACING_SWNE ",mode={4:compare|subtract},powered=true]",
    [151] = "daylight_detector[inverted=false]",
    [152] = "redstone_block",
    [153] = "nether_quartz_ore",
    [154] = "hopper[facing={7:down|down|north|south|west|east}]",
    [155] = "{7:quartz_block|chiseled_quartz_block|quartz_pillar[axis=y]|quartz_pillar[axis=x]|"
            "quartz_pillar[axis=z]}",
    [156] = "quartz" STAIRS,
    [157] = "activator_rail" STRAIGHT_RAIL,
    [158] = "dropper[" FACING_SIX "]",
    [159] = DYES "_terracotta",
    [160] = DYES "_stained_glass_pane",
    [161] = "{1:acacia|dark_oak}_leaves",
    [162] = "{1:acacia|dark_oak}" LOG,
    [163] = "acacia" STAIRS,
    [164] = "dark_oak" STAIRS,
    [165] = "slime_block",
    [166] = "barrier",
    [167] = "iron" TRAPDOOR,
    [168] = "{3:prismarine|prismarine_bricks|dark_prismarine}",
    [169] = "sea_lantern",
    [170] = "hay_block" AXIS,
    [171] = DYES "_carpet",
    [172] = "terracotta",
    [173] = "coal_block",
    [174] = "packed_ice",
    [175] = "{7:sunflower|lilac|tall_grass|large_fern|rose_bush|peony}[half={8:lower|upper}]",
    [176] = BANNER_DYES "_banner[rotation={f}]",
    [177] = BANNER_DYES "_wall_banner[" FACING_WALL "]",
    [178] = "daylight_detector[inverted=true]",
    [179] = "{3:|chiseled_|cut_}red_sandstone",
    [180] = "red_sandstone" STAIRS,
    [181] = "{8:red_sandstone" DOUBLE "|smooth_red_sandstone}",
    [182] = "red_sandstone" SLAB,
    [183] = "spruce" GATE,
    [184] = "birch" GATE,
    [185] = "jungle" GATE,
    [186] = "dark_oak" GATE,
    [187] = "acacia" GATE,
    [188] = "spruce_fence",
    [189] = "birch_fence",
    [190] = "jungle_fence",
    [191] = "dark_oak_fence",
    [192] = "acacia_fence",
    [193] = "spruce" DOOR,
    [194] = "birch" DOOR,
    [195] = "jungle" DOOR,
    [196] = "acacia" DOOR,
    [197] = "dark_oak" DOOR,
    [198] = "end_rod[" FACING_SIX "]",
    [199] = "chorus_plant",
    [200] = "chorus_flower",
    [201] = "purpur_block",
    [202] = "purpur_pillar" AXIS,
    [203] = "purpur" STAIRS,
    [204] = "purpur" DOUBLE,
    [205] = "purpur" SLAB,
    [206] = "end_stone_bricks",
    [207] = "beetroots[age={3}]",
    [208] = "dirt_path",
    [209] = "end_gateway",
    [210] = "repeating_command_block[" FACING_SIX "]",
    [211] = "chain_command_block[" FACING_SIX "]",
    [212] = "frosted_ice",
    [213] = "magma_block",
    [214] = "nether_wart_block",
    [215] = "red_nether_bricks",
    [216] = "bone_block" AXIS,
    [217] = "barrier", /* structure void: unseen, but other tools count it as a block */
    [218] = "observer[" FACING_SIX "]",
    [219] = "white_shulker_box[" FACING_SIX "]",
    [220] = "orange_shulker_box[" FACING_SIX "]",
    [221] = "magenta_shulker_box[" FACING_SIX "]",
    [222] = "light_blue_shulker_box[" FACING_SIX "]",
    [223] = "yellow_shulker_box[" FACING_SIX "]",
    [224] = "lime_shulker_box[" FACING_SIX "]",
    [225] = "pink_shulker_box[" FACING_SIX "]",
    [226] = "gray_shulker_box[" FACING_SIX "]",
    [227] = "light_gray_shulker_box[" FACING_SIX "]",
    [228] = "cyan_shulker_box[" FACING_SIX "]",
    [229] = "purple_shulker_box[" FACING_SIX "]",
    [230] = "blue_shulker_box[" FACING_SIX "]",
    [231] = "brown_shulker_box[" FACING_SIX "]",
    [232] = "green_shulker_box[" FACING_SIX "]",
    [233] = "red_shulker_box[" FACING_SIX "]",
    [234] = "black_shulker_box[" FACING_SIX "]",
    [235] = "white_glazed_terracotta[" FACING_SWNE "]",
    [236] = "orange_glazed_terracotta[" FACING_SWNE "]",
    [237] = "magenta_glazed_terracotta[" FACING_SWNE "]",
    [238] = "light_blue_glazed_terracotta[" FACING_SWNE "]",
    [239] = "yellow_glazed_terracotta[" FACING_SWNE "]",
    [240] = "lime_glazed_terracotta[" FACING_SWNE "]",
    [241] = "pink_glazed_terracotta[" FACING_SWNE "]",
    [242] = "gray_glazed_terracotta[" FACING_SWNE "]",
    [243] = "light_gray_glazed_terracotta[" FACING_SWNE "]",
    [244] = "cyan_glazed_terracotta[" FACING_SWNE "]",
    [245] = "purple_glazed_terracotta[" FACING_SWNE "]",
    [246] = "blue_glazed_terracotta[" FACING_SWNE "]",
    [247] = "brown_glazed_terracotta[" FACING_SWNE "]",
    [248] = "green_glazed_terracotta[" FACING_SWNE "]",
    [249] = "red_glazed_terracotta[" FACING_SWNE "]",
    [250] = "black_glazed_terracotta[" FACING_SWNE "]",
    [251] = DYES "_concrete",
    [252] = DYES "_concrete_powder",
    [255] = "structure_block",
};

const char *legacy_pattern(uint32_t id) {
    return id < LEGACY_IDS ? PATTERNS[id] : NULL;
}
