#include "level/flood.h"

#include "formats/box.h"

enum {
    SIDE = AF_SECTION_SIDE,
    LAYER = SIDE * SIDE,
    BLOCK_SHIFT = 0,
};

static const unsigned CHANNEL_SHIFTS[] = {BLOCK_SHIFT, SKY_SHIFT};

typedef struct Cell {
    Section *section; /* NULL outside every section */
    uint32_t index;
    uint8_t lost_level; /* while darkening: what it held */
} Cell;

/* One channel's work. */
typedef struct Flood {
    Look *const *looks;
    unsigned shift;
    List bright; /* Cell: their light is still to be spread */
    List dark;   /* Cell: what they lit is still to be darkened */
    bool tracks_changes;
    SceneBox changed;
} Flood;

static Cell cell_beside(Cell cell, AfFace face) {
    static const uint32_t STRIDES[] = {1, LAYER, SIDE};
    static const uint32_t SHIFTS[] = {0, 8, 4};
    const uint32_t stride = STRIDES[face / 2];
    const uint32_t along = (cell.index >> SHIFTS[face / 2]) % SIDE;
    const bool is_up = face % 2 == 1;
    if (along != (is_up ? SIDE - 1 : 0)) {
        return (Cell){.section = cell.section,
                      .index = is_up ? cell.index + stride : cell.index - stride};
    }
    const uint32_t across = (SIDE - 1) * stride;
    return (Cell){.section = cell.section->beside[face],
                  .index = is_up ? cell.index - across : cell.index + across};
}

static const Look *look_of(Look *const *looks, Cell cell) {
    return looks[cell.section->blocks ? cell.section->blocks[cell.index] : SCENE_AIR];
}

static int32_t *daylight_over(Cell cell) {
    return &cell.section->column->daylight[cell.index % LAYER];
}

static bool covers(const Look *look, AfFace side) {
    return (look->solid_sides >> side) & 1U;
}

static int level_of(const Flood *flood, Cell cell) {
    return (cell.section->levels[cell.index] >> flood->shift) & LEVEL_MASK;
}

static void set_level(Flood *flood, Cell cell, int level) {
    uint8_t *levels = &cell.section->levels[cell.index];
    *levels = (uint8_t)((*levels & ~(LEVEL_MASK << flood->shift)) | level << flood->shift);
    if (flood->tracks_changes) {
        const AfCoord block = section_block(cell.section, cell.index);
        flood->changed = box_union(flood->changed, (SceneBox){block, block});
    }
}

/* The light that a cell has of itself. */
static int source_level(const Flood *flood, Cell cell) {
    if (flood->shift == BLOCK_SHIFT) {
        return look_of(flood->looks, cell)->light_level;
    }
    return section_block(cell.section, cell.index).y >= *daylight_over(cell) ? LOOK_MAX_LEVEL : 0;
}

static void spread_from(Flood *flood, Cell cell) {
    const int level = level_of(flood, cell);
    const Look *own = look_of(flood->looks, cell);
    const bool shines = flood->shift == BLOCK_SHIFT && own->light_level > 0;
    for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
        const Cell next = cell_beside(cell, face);
        if (!next.section || level_of(flood, next) >= level - 1) {
            continue;
        }
        const Look *entered = look_of(flood->looks, next);
        const int next_level = level - (entered->dimming > 1 ? entered->dimming : 1);
        const bool can_enter =
            (shines && entered->is_sheer) || !covers(entered, face_opposite(face));
        const bool is_open = (shines || !covers(own, face)) && can_enter;
        if (is_open && next_level > level_of(flood, next)) {
            set_level(flood, next, next_level);
            *LIST_APPEND(&flood->bright, Cell) = next;
        }
    }
}

static void spread(Flood *flood) {
    for (size_t i = 0; i < flood->bright.count; i++) {
        spread_from(flood, *LIST_AT(&flood->bright, Cell, i));
    }
    flood->bright.count = 0;
}

static void reset_cell(Flood *flood, Cell cell) {
    cell.lost_level = (uint8_t)level_of(flood, cell);
    set_level(flood, cell, source_level(flood, cell));
    *LIST_APPEND(&flood->dark, Cell) = cell;
    *LIST_APPEND(&flood->bright, Cell) = cell;
}

/* Takes away all light that may have come through the dark cells. What borders the darkness, and so
 * has its light from elsewhere, is left to spread back in. */
static void darken(Flood *flood) {
    for (size_t i = 0; i < flood->dark.count; i++) {
        const Cell cell = *LIST_AT(&flood->dark, Cell, i);
        for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
            const Cell next = cell_beside(cell, face);
            const int level = next.section ? level_of(flood, next) : 0;
            if (level > 0 && level < cell.lost_level && level > source_level(flood, next)) {
                reset_cell(flood, next);
            } else if (level > 1) {
                *LIST_APPEND(&flood->bright, Cell) = next;
            }
        }
    }
}

/* Lowers nothing: raises the daylight over one place of a section to the blocks there. */
static void shade_place(Look *const *looks, Section *section, uint32_t place) {
    int32_t *daylight = &section->column->daylight[place];
    for (int32_t y = SIDE - 1; section->blocks && y >= 0; y--) {
        const Look *look = looks[section->blocks[(uint32_t)y * LAYER + place]];
        const bool keeps_out = look->dimming > 0 || covers(look, AF_FACE_POSITIVE_Y);
        if (keeps_out || covers(look, AF_FACE_NEGATIVE_Y)) {
            const int32_t lowest_lit = section->first.y + y + (keeps_out ? 1 : 0);
            *daylight = lowest_lit > *daylight ? lowest_lit : *daylight;
            return;
        }
    }
}

static void light_sources(Flood *flood, Section *section) {
    for (uint32_t i = 0; (flood->shift == SKY_SHIFT || section->blocks) && i < AF_SECTION_BLOCKS;
         i++) {
        const int level = source_level(flood, (Cell){.section = section, .index = i});
        section->levels[i] = (uint8_t)(section->levels[i] | level << flood->shift);
    }
}

/* Above this, all the neighbours of a daylit cell are daylit too. */
static int32_t highest_shade_round(Cell cell) {
    int32_t highest = *daylight_over(cell);
    for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
        const Cell next = cell_beside(cell, face);
        if (next.section && *daylight_over(next) > highest) {
            highest = *daylight_over(next);
        }
    }
    return highest;
}

static void spread_section(Flood *flood, Section *section) {
    for (uint32_t place = 0; place < LAYER; place++) {
        Cell cell = {.section = section, .index = place};
        const int32_t top = flood->shift == SKY_SHIFT ? highest_shade_round(cell) : INT32_MAX;
        for (int32_t y = 0; y < SIDE && section->first.y + y <= top; y++, cell.index += LAYER) {
            if (level_of(flood, cell) > 1) {
                *LIST_APPEND(&flood->bright, Cell) = cell;
            }
        }
    }
    spread(flood);
}

static SceneBox finish(Flood *flood) {
    list_release(&flood->bright);
    list_release(&flood->dark);
    return flood->changed;
}

static void spread_into(Flood *flood, const Section *section) {
    for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
        if (section->beside[face]) {
            spread_section(flood, section->beside[face]);
        }
    }
}

SceneBox flood_new_sections(const Sections *sections, Look *const *looks, uint32_t first,
                            const Progress *progress) {
    const uint32_t count = sections_count(sections);
    for (uint32_t i = first; i < count; i++) {
        for (uint32_t place = 0; place < LAYER; place++) {
            shade_place(looks, sections_at(sections, i), place);
        }
    }
    Flood flood = {.looks = looks, .tracks_changes = first > 0, .changed = box_empty()};
    for (size_t channel = 0; channel < COUNT_OF(CHANNEL_SHIFTS); channel++) {
        flood.shift = CHANNEL_SHIFTS[channel];
        for (uint32_t i = first; i < count; i++) {
            light_sources(&flood, sections_at(sections, i));
        }
        for (uint32_t i = first; i < count; i++) {
            progress_report(progress, "Flooding light",
                            ((double)channel + (double)i / count) / 2.0);
            spread_section(&flood, sections_at(sections, i));
            if (first > 0) {
                spread_into(&flood, sections_at(sections, i));
            }
        }
    }
    return finish(&flood);
}

/* Finds the daylight over a cell anew, and resets the cells that it has left or reached. */
static void follow_daylight(Flood *flood, Cell changed) {
    const List *stack = &changed.section->column->sections;
    const uint32_t place = changed.index % LAYER;
    int32_t *daylight = daylight_over(changed);
    const int32_t before = *daylight;
    *daylight = INT32_MIN;
    for (size_t i = 0; i < stack->count; i++) {
        shade_place(flood->looks, *LIST_AT(stack, Section *, i), place);
    }
    for (size_t i = 0; i < stack->count; i++) {
        Cell cell = {.section = *LIST_AT(stack, Section *, i), .index = place};
        for (; cell.index < AF_SECTION_BLOCKS; cell.index += LAYER) {
            const int32_t y = section_block(cell.section, cell.index).y;
            if ((y >= before) != (y >= *daylight)) {
                reset_cell(flood, cell);
            }
        }
    }
}

SceneBox flood_changed_block(const Sections *sections, Look *const *looks, AfCoord block) {
    const Cell cell = {.section = sections_find(sections, block),
                       .index = scene_index_in_section(block)};
    Flood flood = {.looks = looks, .tracks_changes = true, .changed = box_empty()};
    for (size_t channel = 0; channel < COUNT_OF(CHANNEL_SHIFTS); channel++) {
        flood.shift = CHANNEL_SHIFTS[channel];
        flood.dark.count = 0;
        if (flood.shift == SKY_SHIFT) {
            follow_daylight(&flood, cell);
        }
        reset_cell(&flood, cell);
        darken(&flood);
        spread(&flood);
    }
    return finish(&flood);
}
