/* MCEdit schematics: a numeric id and a data value for every block of the box. */
#include "formats/readers.h"

#include "formats/box.h"
#include "formats/joins.h"
#include "formats/legacy_ids.h"
#include "formats/nbt_fields.h"

#include <stdio.h>
#include <stdlib.h>

enum { EXTENDED_IDS = 4096, NIBBLE = 0xF, NIBBLE_BITS = 4, UPPER_HALF = 8 };

typedef struct Schematic {
    Reading *reading;
    AfCoord size;
    size_t volume;
    Bytes ids, data;
    Bytes high_nibbles; /* bits 8 to 11 of the ids, two to a byte */
    Bytes high_bytes;   /* the same, one to a byte */
    bool is_low_nibble_first;
    bool has_two_halves[EXTENDED_IDS];
    /* The states met so far, and air for the rest. A mod's block has one, whatever its data. */
    uint16_t mod_states[EXTENDED_IDS];
    uint16_t game_states[LEGACY_IDS][LEGACY_VARIANTS];
} Schematic;

bool mcedit_recognises(NbtTag root) {
    return nbt_has(root, "Blocks", NBT_BYTE_ARRAY);
}

static uint32_t id_at(const Schematic *schematic, size_t index) {
    uint32_t high = 0;
    if (index / 2 < schematic->high_nibbles.count) {
        const bool is_low = (index % 2 == 0) == schematic->is_low_nibble_first;
        high = (uint32_t)schematic->high_nibbles.data[index / 2] >> (is_low ? 0 : NIBBLE_BITS);
    } else if (index < schematic->high_bytes.count) {
        high = schematic->high_bytes.data[index];
    }
    return (high & NIBBLE) * LEGACY_IDS + schematic->ids.data[index];
}

static uint32_t data_at(const Schematic *schematic, size_t index) {
    return index < schematic->data.count ? schematic->data.data[index] & NIBBLE : 0;
}

/* Each half of a door or a tall plant stores only some of what both need. */
static uint32_t combine_halves(const Schematic *schematic, size_t index, uint32_t id) {
    const size_t layer = (size_t)schematic->size.x * (size_t)schematic->size.z;
    const uint32_t own = data_at(schematic, index);
    const uint32_t half = own & UPPER_HALF;
    const size_t other_index = half == UPPER_HALF ? index - layer : index + layer; /* may wrap */
    const bool is_paired = other_index < schematic->volume && id_at(schematic, other_index) == id &&
                           (data_at(schematic, other_index) & UPPER_HALF) != half;
    const uint32_t other = is_paired ? data_at(schematic, other_index) : 0;
    const uint32_t lower = half == UPPER_HALF ? other : own;
    const uint32_t upper = half == UPPER_HALF ? own : other;
    return lower | half | (upper % UPPER_HALF) << NIBBLE_BITS;
}

static bool find_state(Schematic *schematic, uint32_t id, uint32_t variant, uint16_t *state) {
    const bool is_mod = id >= LEGACY_IDS || schematic->mod_states[id] != SCENE_AIR;
    uint16_t *known = is_mod ? &schematic->mod_states[id] : &schematic->game_states[id][variant];
    if (*known == SCENE_AIR && id != 0) {
        char text[BLOCK_STATE_TEXT_BYTES];
        if (!legacy_state_text(id, variant, text)) {
            snprintf(text, sizeof text, "legacy:block_%u", (unsigned)id);
        }
        if (!scene_intern(schematic->reading->scene, text, known, schematic->reading->error)) {
            return false;
        }
    }
    *state = *known;
    return true;
}

static bool read_blocks(Schematic *schematic) {
    const SceneBox box = box_of_size(schematic->size);
    AfCoord block = box.min;
    for (size_t index = 0; index < schematic->volume; index++) {
        const uint32_t id = id_at(schematic, index);
        const uint32_t variant = schematic->has_two_halves[id]
                                     ? combine_halves(schematic, index, id)
                                     : data_at(schematic, index);
        uint16_t state = SCENE_AIR;
        if (!find_state(schematic, id, variant, &state) ||
            !reading_put(schematic->reading, block, state)) {
            return false;
        }
        box_step(&box, &block);
    }
    return true;
}

/* Editors leave stale tile entities behind, so one that fits no block is passed over. */
static bool read_tile_entity(Schematic *schematic, NbtTag entity) {
    const AfCoord size = schematic->size;
    const AfCoord block = {nbt_integer_or(nbt_find(entity, "x"), -1),
                           nbt_integer_or(nbt_find(entity, "y"), -1),
                           nbt_integer_or(nbt_find(entity, "z"), -1)};
    if (!box_contains(box_of_size(size), block)) {
        return true;
    }
    const size_t index = (size_t)(((int64_t)block.y * size.z + block.z) * size.x + block.x);
    const uint32_t id = id_at(schematic, index);
    const char *member = legacy_tile_entity_member(id);
    const int32_t value = member != NULL ? nbt_integer_or(nbt_find(entity, member), -1) : -1;
    if (value < 0 || value >= LEGACY_DATA_VALUES) {
        return true;
    }
    const uint32_t variant = data_at(schematic, index) | (uint32_t)(value + 1) << NIBBLE_BITS;
    uint16_t state = SCENE_AIR;
    return find_state(schematic, id, variant, &state) &&
           scene_set(schematic->reading->scene, block, state, schematic->reading->error);
}

static bool read_tile_entities(Schematic *schematic, NbtTag entities) {
    bool ok = true;
    NbtTag entity;
    while (ok && entities.element == NBT_COMPOUND && nbt_next(&entities, &entity)) {
        ok = read_tile_entity(schematic, entity);
    }
    return ok;
}

/* Mods took free ids, some of which the game used later. The game's own ids never moved. A name
 * that is no block state is passed over, since the id alone still gives a block. */
static bool name_mod_block(Schematic *schematic, int32_t id, Bytes name) {
    BlockState parts;
    SceneError unused;
    if (id <= 0 || id >= EXTENDED_IDS ||
        !block_state_parse(&parts, (const char *)name.data, name.count, &unused) ||
        strchr(parts.name, ':') == NULL) {
        return true;
    }
    return scene_intern_parts(schematic->reading->scene, &parts, &schematic->mod_states[id],
                              schematic->reading->error);
}

static int32_t parse_id(Bytes digits) {
    int32_t id = 0;
    for (size_t i = 0; i < digits.count && id < EXTENDED_IDS; i++) {
        const bool is_digit = digits.data[i] >= '0' && digits.data[i] <= '9';
        id = is_digit ? 10 * id + (digits.data[i] - '0') : EXTENDED_IDS;
    }
    return id;
}

/* Schematica maps names to ids, and MCEdit 2 maps ids, written as text, to names. */
static bool read_names(Schematic *schematic, NbtTag map) {
    bool ok = true;
    NbtTag entry;
    while (ok && map.type == NBT_COMPOUND && nbt_next(&map, &entry)) {
        ok = entry.type == NBT_STRING
                 ? name_mod_block(schematic, parse_id(entry.name), entry.content)
                 : name_mod_block(schematic, nbt_integer_or(entry, 0), entry.name);
    }
    return ok;
}

static Bytes find_bytes(NbtTag root, const char *name) {
    const NbtTag tag = nbt_find(root, name);
    return tag.type == NBT_BYTE_ARRAY ? tag.content : (Bytes){NULL, 0};
}

static bool check_length(const Schematic *schematic, const char *name, Bytes array) {
    if (array.count != schematic->volume) {
        scene_error_set(schematic->reading->error,
                        "the tag \"%s\" has %zu blocks, but the size calls for %zu", name,
                        array.count, schematic->volume);
        return false;
    }
    return true;
}

static bool read_schematic(Schematic *schematic, NbtTag root) {
    schematic->volume = (size_t)box_volume(box_of_size(schematic->size));
    schematic->ids = find_bytes(root, "Blocks");
    schematic->data = find_bytes(root, "Data");
    schematic->high_nibbles = find_bytes(root, "AddBlocks");
    schematic->high_bytes = find_bytes(root, "Add");
    /* WorldEdit packs the nibbles the other way round from MCEdit and Schematica. It shows itself
     * by its own tags, and by a spare byte after an even number of blocks. */
    schematic->is_low_nibble_first = !nbt_has(root, "WEOffsetX", NBT_MISSING) ||
                                     !nbt_has(root, "WEOriginX", NBT_MISSING) ||
                                     2 * schematic->high_nibbles.count == schematic->volume + 2;
    for (uint32_t id = 0; id < LEGACY_IDS; id++) {
        schematic->has_two_halves[id] = legacy_has_two_halves(id);
    }
    return check_length(schematic, "Blocks", schematic->ids) &&
           (schematic->data.data == NULL || check_length(schematic, "Data", schematic->data)) &&
           read_names(schematic, nbt_find(root, "SchematicaMapping")) &&
           read_names(schematic, nbt_find(root, "BlockIDs")) && read_blocks(schematic) &&
           read_tile_entities(schematic, nbt_find(root, "TileEntities"));
}

bool mcedit_read(Reading *reading, NbtTag root) {
    AfCoord size;
    if (!nbt_read_dimensions(root, &size, reading->error) ||
        !reading_begin_dense(reading, "mcedit", size)) {
        return false;
    }
    Schematic *schematic = calloc(1, sizeof *schematic);
    if (schematic == NULL) {
        scene_error_set(reading->error, "out of memory for the table of block ids");
        return false;
    }
    schematic->reading = reading;
    schematic->size = size;
    const bool ok = read_schematic(schematic, root) &&
                    scene_derive_joins(reading->scene, box_of_size(size), JOIN_ALL, reading->error);
    free(schematic);
    return ok;
}
