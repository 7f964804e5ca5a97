#include "blocks/section.h"

#include <string.h>

enum { WIDE_OPENING = SECTION_ROWS / 4 /* blocks of a face */ };

static const Bounds whole_section = {{0, 0, 0}, {SECTION_MASK, SECTION_MASK, SECTION_MASK}};

void af_section_clear(Section *section, Host *host) {
    af_release(host, section->walls);
    af_release(host, section->ids);
    af_release(host, section->light);
    *section = (Section){.section_slot = section->section_slot};
}

Bounds af_section_difference(const void *old, const void *new, size_t size) {
    Bounds changed = af_no_bounds();
    if (memcmp(old, new, AF_SECTION_BLOCKS * size) == 0) {
        return changed;
    }
    for (int32_t index = 0; index < AF_SECTION_BLOCKS; index += AF_SECTION_SIDE) {
        const uint8_t *old_row = (const uint8_t *)old + (size_t)index * size;
        const uint8_t *new_row = (const uint8_t *)new + (size_t)index *size;
        if (memcmp(old_row, new_row, AF_SECTION_SIDE * size) == 0) {
            continue;
        }
        for (size_t byte = 0; byte < AF_SECTION_SIDE * size; byte++) {
            if (old_row[byte] != new_row[byte]) {
                const AfCoord block = af_block_at_index(index + (int32_t)(byte / size));
                changed = af_bounds_union(changed, (Bounds){block, block});
            }
        }
    }
    return changed;
}

static bool is_uniform(const AfBlockId ids[AF_SECTION_BLOCKS]) {
    return memcmp(ids, ids + 1, (AF_SECTION_BLOCKS - 1) * sizeof *ids) == 0;
}

bool af_ids_are_air(const BlockTypes *types, const AfBlockId ids[AF_SECTION_BLOCKS]) {
    return af_traits_are_air(types->traits[ids[0]]) && is_uniform(ids);
}

static void fill_rows(Section *section, uint16_t traits) {
    section->traits = traits;
    section->fluid_layers = traits & TRAIT_FLUID ? UINT16_MAX : 0;
    memset(section->opaque, traits & TRAIT_OPAQUE ? 0xFF : 0, sizeof section->opaque);
    memset(section->shaped, traits & TRAIT_SHAPED ? 0xFF : 0, sizeof section->shaped);
    memset(section->closing, traits & TRAIT_CLOSES ? 0xFF : 0, sizeof section->closing);
}

static void classify(const BlockTypes *types, Section *section) {
    if (!section->ids) {
        fill_rows(section, types->traits[section->only_id]);
        return;
    }
    uint32_t all_traits = 0;
    uint32_t fluid_layers = 0;
    for (size_t row = 0; row < SECTION_ROWS; row++) {
        uint32_t opaque = 0;
        uint32_t shaped = 0;
        uint32_t closing = 0;
        uint32_t row_traits = 0;
        for (uint32_t x = 0; x < AF_SECTION_SIDE; x++) {
            const uint32_t traits = types->traits[section->ids[row * AF_SECTION_SIDE + x]];
            opaque |= (traits & TRAIT_OPAQUE) << x;
            shaped |= (traits & TRAIT_SHAPED) << x;
            closing |= (traits & TRAIT_CLOSES) << x;
            row_traits |= traits;
        }
        all_traits |= row_traits;
        fluid_layers |= row_traits & TRAIT_FLUID ? 1U << row / AF_SECTION_SIDE : 0U;
        section->opaque[row] = (uint16_t)(opaque / TRAIT_OPAQUE);
        section->shaped[row] = (uint16_t)(shaped / TRAIT_SHAPED);
        section->closing[row] = (uint16_t)(closing / TRAIT_CLOSES);
    }
    section->traits = (uint16_t)all_traits;
    section->fluid_layers = (uint16_t)fluid_layers;
}

/* They only spare work, so a section can do without. */
static void find_walls(Host *host, const BlockTypes *types, Section *section) {
    if (!section->ids || !(section->traits & TRAIT_WALLS)) {
        af_release(host, section->walls);
        section->walls = NULL;
        return;
    }
    if (!AF_RESERVE(host, section->walls, SECTION_ROWS)) {
        return;
    }
    memset(section->walls, 0, SECTION_ROWS * sizeof *section->walls);
    for (size_t row = 0; row < SECTION_ROWS; row++) {
        for (uint32_t left = section->shaped[row]; left != 0; left &= left - 1) {
            const uint32_t x = (uint32_t)af_lowest_bit(left);
            const uint32_t sides =
                types->traits[section->ids[row * AF_SECTION_SIDE + x]] / (uint32_t)TRAIT_FIRST_WALL;
            for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
                section->walls[row][face] |= (uint16_t)((sides >> face & 1U) << x);
            }
        }
    }
}

static uint32_t count_bits(uint32_t bits) {
    uint32_t count = 0;
    for (; bits != 0; bits &= bits - 1) {
        count++;
    }
    return count;
}

static uint8_t find_wide_faces(const uint16_t opaque[SECTION_ROWS]) {
    uint32_t blocked[AF_FACE_COUNT] = {0};
    for (size_t row = 0; row < SECTION_ROWS; row++) {
        blocked[AF_FACE_NEGATIVE_X] += opaque[row] & 1U;
        blocked[AF_FACE_POSITIVE_X] += (uint32_t)opaque[row] >> SECTION_MASK;
    }
    for (size_t i = 0; i < AF_SECTION_SIDE; i++) {
        blocked[AF_FACE_NEGATIVE_Y] += count_bits(opaque[i]);
        blocked[AF_FACE_POSITIVE_Y] += count_bits(opaque[SECTION_ROWS - 1 - i]);
        blocked[AF_FACE_NEGATIVE_Z] += count_bits(opaque[i * AF_SECTION_SIDE]);
        blocked[AF_FACE_POSITIVE_Z] += count_bits(opaque[i * AF_SECTION_SIDE + SECTION_MASK]);
    }
    uint32_t faces = 0;
    for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
        faces |= SECTION_ROWS - blocked[face] >= WIDE_OPENING ? 1U << face : 0;
    }
    return (uint8_t)faces;
}

static uint8_t find_cast_top(const Section *section) {
    int32_t rows = af_section_casts(section) ? SECTION_ROWS : 0;
    while (rows > 0 && (section->opaque[rows - 1] | section->shaped[rows - 1]) == 0) {
        rows--;
    }
    return (uint8_t)((rows + SECTION_MASK) >> SECTION_SHIFT);
}

/* Sets its status, and returns which ids changed. */
static Bounds store_ids(Section *section, Host *host, const AfBlockId *ids) {
    const bool had_ids = section->ids != NULL;
    const bool is_mixed = ids && !is_uniform(ids);
    if (is_mixed && AF_RESERVE(host, section->ids, AF_SECTION_BLOCKS)) {
        const Bounds changed =
            had_ids ? af_section_difference(section->ids, ids, sizeof *ids) : whole_section;
        memcpy(section->ids, ids, AF_SECTION_BLOCKS * sizeof *ids);
        section->status = SECTION_LOADED;
        return changed;
    }
    const bool is_loaded = ids && !is_mixed;
    const AfBlockId only_id = is_loaded ? ids[0] : 0;
    const bool is_same = !had_ids && section->only_id == only_id;
    af_release(host, section->ids);
    section->ids = NULL;
    section->only_id = only_id;
    section->status = is_loaded ? SECTION_LOADED : SECTION_NOT_LOADED;
    return is_same ? af_no_bounds() : whole_section;
}

Bounds af_section_store(Section *section, Host *host, const BlockTypes *types,
                        uint32_t types_version, const AfBlockId *ids) {
    const SectionStatus old_status = section->status;
    Bounds changed = store_ids(section, host, ids);
    if (section->status != old_status || section->types_version != types_version) {
        changed = whole_section;
    }
    section->types_version = types_version;
    if (af_bounds_empty(changed)) {
        return changed;
    }
    if (section->status == SECTION_LOADED) {
        classify(types, section);
    } else {
        fill_rows(section, TRAIT_OPAQUE | TRAIT_CLOSES);
    }
    find_walls(host, types, section);
    section->cast_top = find_cast_top(section);
    section->wide_faces = find_wide_faces(section->opaque);
    return changed;
}
