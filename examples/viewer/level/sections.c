#include "level/sections.h"

#include "formats/box.h"
#include "vector.h"

#include <string.h>

enum { COLUMN_BLOCKS = AF_SECTION_SIDE * AF_SECTION_SIDE };

static uint32_t hash_place(int32_t x, int32_t y, int32_t z) {
    const uint32_t mixed =
        (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA77U + (uint32_t)z * 0xC2B2AE3DU;
    return mixed ^ (mixed >> 15);
}

AfCoord face_step(AfFace face) {
    static const AfCoord STEPS[AF_FACE_COUNT] = {{-1, 0, 0}, {1, 0, 0},  {0, -1, 0},
                                                 {0, 1, 0},  {0, 0, -1}, {0, 0, 1}};
    return STEPS[face];
}

void sections_release(Sections *sections) {
    for (uint32_t i = 0; i < sections->columns.count; i++) {
        list_release(&((Column *)sections->columns.entries[i].item)->sections);
    }
    hash_index_release(&sections->columns);
    hash_index_release(&sections->sections);
}

uint32_t sections_count(const Sections *sections) {
    return sections->sections.count;
}

Section *sections_at(const Sections *sections, uint32_t number) {
    return sections->sections.entries[number].item;
}

static Section *find_section(const Sections *sections, AfCoord coord) {
    const HashIndex *index = &sections->sections;
    const AfCoord first = scene_section_box(coord).min;
    uint32_t entry = hash_index_first(index, hash_place(coord.x, coord.y, coord.z));
    for (; entry != HASH_INDEX_END; entry = index->entries[entry].next) {
        Section *section = index->entries[entry].item;
        if (coord_equal(section->first, first)) {
            return section;
        }
    }
    return NULL;
}

Section *sections_find(const Sections *sections, AfCoord block) {
    return find_section(sections, scene_section_of(block));
}

static Column *find_column(const Sections *sections, AfCoord coord) {
    const HashIndex *index = &sections->columns;
    uint32_t entry = hash_index_first(index, hash_place(coord.x, 0, coord.z));
    for (; entry != HASH_INDEX_END; entry = index->entries[entry].next) {
        Column *column = index->entries[entry].item;
        if (column->x == coord.x && column->z == coord.z) {
            return column;
        }
    }
    return NULL;
}

static Column *add_column(Sections *sections, AfCoord coord) {
    const uint32_t hash = hash_place(coord.x, 0, coord.z);
    Column *column = heap_require(hash_index_add(&sections->columns, hash, sizeof *column));
    column->x = coord.x;
    column->z = coord.z;
    for (int i = 0; i < COLUMN_BLOCKS; i++) {
        column->daylight[i] = INT32_MIN;
    }
    return column;
}

static void add_section(Sections *sections, AfCoord coord) {
    const uint32_t hash = hash_place(coord.x, coord.y, coord.z);
    Section *section = heap_require(hash_index_add(&sections->sections, hash, sizeof *section));
    Column *column = find_column(sections, coord);
    section->first = scene_section_box(coord).min;
    section->column = column ? column : add_column(sections, coord);
    *LIST_APPEND(&section->column->sections, Section *) = section;
    for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
        section->beside[face] = find_section(sections, coord_add(coord, face_step(face)));
        if (section->beside[face]) {
            section->beside[face]->beside[face_opposite(face)] = section;
        }
    }
}

void sections_add_round(Sections *sections, AfCoord block) {
    const AfCoord middle = scene_section_of(block);
    const SceneBox round = {coord_grow(middle, -1), coord_grow(middle, 1)};
    AfCoord coord = round.min;
    do {
        if (!find_section(sections, coord)) {
            add_section(sections, coord);
        }
    } while (box_step(&round, &coord));
}

int32_t sections_daylight(const Sections *sections, AfCoord block) {
    const Column *column = find_column(sections, scene_section_of(block));
    return column ? column->daylight[scene_index_in_section(block) % COLUMN_BLOCKS] : INT32_MIN;
}

/* Far from every block there is daylight or nothing. */
static void read_open_row(const Column *column, AfCoord start, size_t length, uint8_t *levels) {
    const uint32_t first = scene_index_in_section(start) % COLUMN_BLOCKS;
    for (size_t i = 0; i < length; i++) {
        levels[i] = !column || start.y >= column->daylight[first + i] ? OPEN_SKY_LEVELS : 0;
    }
}

static void read_part(const Sections *sections, AfCoord coord, SceneBox cube, uint16_t *blocks,
                      uint8_t *levels) {
    const Section *section = find_section(sections, coord);
    const Column *column = section || !levels ? NULL : find_column(sections, coord);
    const int32_t side = box_size(cube).x;
    SceneBox rows = box_intersection(cube, scene_section_box(coord));
    const size_t length = (size_t)box_size(rows).x;
    rows.max.x = rows.min.x;
    AfCoord start = rows.min;
    do {
        const AfCoord within = coord_subtract(start, cube.min);
        const int32_t to = (within.y * side + within.z) * side + within.x;
        const uint32_t from = scene_index_in_section(start);
        if (blocks && section && section->blocks) {
            memcpy(blocks + to, section->blocks + from, length * sizeof *blocks);
        } else if (blocks) {
            memset(blocks + to, SCENE_AIR, length * sizeof *blocks);
        }
        if (levels && section) {
            memcpy(levels + to, section->levels + from, length);
        } else if (levels) {
            read_open_row(column, start, length, levels + to);
        }
    } while (box_step(&rows, &start));
}

void sections_read(const Sections *sections, AfCoord first, int32_t side, uint16_t *blocks,
                   uint8_t *levels) {
    const SceneBox cube = {first, coord_grow(first, side - 1)};
    const SceneBox touched = box_sections(cube);
    AfCoord coord = touched.min;
    do {
        read_part(sections, coord, cube, blocks, levels);
    } while (box_step(&touched, &coord));
}
