#include "formats/scene.h"

#include "formats/box.h"
#include "formats/hash_index.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

struct Scene {
    SceneSource source;
    HashIndex states;   /* of canonical texts; an entry's number is its palette index */
    HashIndex sections; /* of SceneSection */
    uint64_t block_count;
};

Scene *scene_create(void) {
    Scene *scene = calloc(1, sizeof *scene);
    uint16_t air = SCENE_AIR;
    SceneError error;
    if (scene == NULL || !scene_intern(scene, "air", &air, &error)) {
        scene_destroy(scene);
        return NULL;
    }
    scene->source.format = "none";
    return scene;
}

void scene_destroy(Scene *scene) {
    if (scene != NULL) {
        hash_index_release(&scene->states);
        hash_index_release(&scene->sections);
        free(scene);
    }
}

SceneSource scene_source(const Scene *scene) {
    return scene->source;
}

void scene_set_source(Scene *scene, SceneSource source) {
    scene->source = source;
}

bool scene_intern(Scene *scene, const char *spelling, uint16_t *state, SceneError *error) {
    BlockState parts;
    if (!block_state_parse(&parts, spelling, strlen(spelling), error)) {
        return false;
    }
    char text[BLOCK_STATE_TEXT_BYTES];
    block_state_format(&parts, text);
    const size_t bytes = strlen(text) + 1;
    const uint32_t hash = (uint32_t)crc32_z(0, (const Bytef *)text, bytes);
    HashIndex *states = &scene->states;
    for (uint32_t i = hash_index_first(states, hash); i != HASH_INDEX_END;
         i = states->entries[i].next) {
        if (strcmp(states->entries[i].item, text) == 0) {
            *state = (uint16_t)i;
            return true;
        }
    }
    if (states->count == SCENE_MAX_STATES) {
        scene_error_set(error, "more block states than the limit of %d", SCENE_MAX_STATES);
        return false;
    }
    char *kept = hash_index_add(states, hash, bytes);
    if (kept == NULL) {
        scene_error_set(error, "out of memory for the palette");
        return false;
    }
    memcpy(kept, text, bytes);
    *state = (uint16_t)(states->count - 1);
    return true;
}

/* The parts may have been put together from any words in a file, so they are parsed like the rest.
 */
bool scene_intern_parts(Scene *scene, const BlockState *parts, uint16_t *state, SceneError *error) {
    char text[BLOCK_STATE_TEXT_BYTES];
    block_state_format(parts, text);
    return scene_intern(scene, text, state, error);
}

uint32_t scene_state_count(const Scene *scene) {
    return scene->states.count;
}

const char *scene_state_text(const Scene *scene, uint16_t state) {
    return scene->states.entries[state].item;
}

void scene_state_parts(const Scene *scene, uint16_t state, BlockState *parts) {
    const char *text = scene_state_text(scene, state);
    SceneError unused; /* canonical text always parses */
    block_state_parse(parts, text, strlen(text), &unused);
}

static int32_t within_section(int32_t coordinate) {
    return (int32_t)((uint32_t)coordinate % SCENE_SECTION_SIDE);
}

AfCoord scene_section_of(AfCoord block) {
    return (AfCoord){(block.x - within_section(block.x)) / SCENE_SECTION_SIDE,
                     (block.y - within_section(block.y)) / SCENE_SECTION_SIDE,
                     (block.z - within_section(block.z)) / SCENE_SECTION_SIDE};
}

uint32_t scene_index_in_section(AfCoord block) {
    const int32_t row = within_section(block.y) * SCENE_SECTION_SIDE + within_section(block.z);
    return (uint32_t)(row * SCENE_SECTION_SIDE + within_section(block.x));
}

SceneBox scene_section_box(AfCoord section) {
    const int32_t side = SCENE_SECTION_SIDE;
    const AfCoord min = {section.x * side, section.y * side, section.z * side};
    return (SceneBox){min, {min.x + (side - 1), min.y + (side - 1), min.z + (side - 1)}};
}

/* Odd multipliers spread each coordinate into the high half, which is the one kept. */
static uint32_t hash_section(AfCoord section) {
    const uint64_t sum = (uint32_t)section.x * 0x9E3779B97F4A7C15U +
                         (uint32_t)section.y * 0xBF58476D1CE4E5B9U +
                         (uint32_t)section.z * 0x94D049BB133111EBU;
    return (uint32_t)(sum >> 32U);
}

static SceneSection *section_at(const Scene *scene, uint32_t number) {
    return scene->sections.entries[number].item;
}

static uint32_t find_section(const Scene *scene, AfCoord section) {
    uint32_t number = hash_index_first(&scene->sections, hash_section(section));
    while (number != HASH_INDEX_END) {
        const AfCoord found = section_at(scene, number)->coord;
        if (found.x == section.x && found.y == section.y && found.z == section.z) {
            break;
        }
        number = scene->sections.entries[number].next;
    }
    return number;
}

static bool check_room(double section_count, SceneError *error) {
    if (section_count > SCENE_MAX_SECTIONS) {
        scene_error_set(error, "the scene would pass the limit of %d sections of 16x16x16 blocks",
                        SCENE_MAX_SECTIONS);
        return false;
    }
    return true;
}

/* Appends a section of air, which the caller must fill or remove. */
static bool add_section(Scene *scene, AfCoord coord, SceneError *error) {
    if (!check_room(scene->sections.count + 1.0, error)) {
        return false;
    }
    SceneSection *section = hash_index_add(&scene->sections, hash_section(coord), sizeof *section);
    if (section == NULL) {
        scene_error_set(error, "out of memory for the scene's blocks");
        return false;
    }
    section->coord = coord;
    return true;
}

static void remove_if_empty(Scene *scene, uint32_t number) {
    if (section_at(scene, number)->block_count == 0) {
        hash_index_remove(&scene->sections, number);
    }
}

static void write_block(Scene *scene, SceneSection *section, AfCoord block, uint16_t state) {
    uint16_t *stored = &section->blocks[scene_index_in_section(block)];
    if (*stored == SCENE_AIR && state != SCENE_AIR) {
        section->block_count++;
        scene->block_count++;
    } else if (*stored != SCENE_AIR && state == SCENE_AIR) {
        section->block_count--;
        scene->block_count--;
    }
    *stored = state;
}

static bool is_within_reach(int32_t coordinate) {
    return coordinate >= -SCENE_MAX_COORDINATE && coordinate <= SCENE_MAX_COORDINATE;
}

static bool check_edit(const Scene *scene, AfCoord block, uint16_t state, SceneError *error) {
    if (!is_within_reach(block.x) || !is_within_reach(block.y) || !is_within_reach(block.z)) {
        scene_error_set(error,
                        "block (%" PRId32 ", %" PRId32 ", %" PRId32
                        ") is past the limit of %d from the origin",
                        block.x, block.y, block.z, SCENE_MAX_COORDINATE);
        return false;
    }
    if (state >= scene->states.count) {
        scene_error_set(error, "state %d is not in the scene's palette", state);
        return false;
    }
    return true;
}

uint16_t scene_get(const Scene *scene, AfCoord block) {
    const SceneSection *section = scene_section(scene, scene_section_of(block));
    return section == NULL ? SCENE_AIR : section->blocks[scene_index_in_section(block)];
}

bool scene_set(Scene *scene, AfCoord block, uint16_t state, SceneError *error) {
    if (!check_edit(scene, block, state, error)) {
        return false;
    }
    const AfCoord coord = scene_section_of(block);
    uint32_t number = find_section(scene, coord);
    if (number == HASH_INDEX_END) {
        if (state == SCENE_AIR) {
            return true;
        }
        if (!add_section(scene, coord, error)) {
            return false;
        }
        number = scene->sections.count - 1;
    }
    write_block(scene, section_at(scene, number), block, state);
    remove_if_empty(scene, number);
    return true;
}

/* Adds all the sections that are missing from a box of section coordinates, or none. */
static bool add_sections(Scene *scene, SceneBox sections, SceneError *error) {
    const uint32_t count_before = scene->sections.count;
    uint32_t outside = 0;
    for (uint32_t i = 0; i < count_before; i++) {
        outside += box_contains(sections, section_at(scene, i)->coord) ? 0 : 1;
    }
    if (!check_room(box_volume(sections) + outside, error)) {
        return false;
    }
    AfCoord coord = sections.min;
    do {
        if (find_section(scene, coord) == HASH_INDEX_END && !add_section(scene, coord, error)) {
            while (scene->sections.count > count_before) {
                hash_index_remove(&scene->sections, scene->sections.count - 1);
            }
            return false;
        }
    } while (box_step(&sections, &coord));
    return true;
}

bool scene_fill(Scene *scene, SceneBox box, uint16_t state, SceneError *error) {
    if (!check_edit(scene, box.min, state, error) || !check_edit(scene, box.max, state, error)) {
        return false;
    }
    box = box_between(box.min, box.max);
    if (state != SCENE_AIR && !add_sections(scene, box_sections(box), error)) {
        return false;
    }
    /* Backwards, because removing a section moves the last one into its place. */
    for (uint32_t number = scene->sections.count; number-- > 0;) {
        SceneSection *section = section_at(scene, number);
        const SceneBox part = box_intersection(box, scene_section_box(section->coord));
        AfCoord block = part.min;
        for (bool more = !box_is_empty(part); more; more = box_step(&part, &block)) {
            write_block(scene, section, block, state);
        }
        remove_if_empty(scene, number);
    }
    return true;
}

uint64_t scene_block_count(const Scene *scene) {
    return scene->block_count;
}

void scene_count_states(const Scene *scene, uint64_t *counts) {
    memset(counts, 0, scene->states.count * sizeof *counts);
    for (uint32_t number = 0; number < scene->sections.count; number++) {
        const uint16_t *blocks = section_at(scene, number)->blocks;
        for (uint32_t i = 0; i < SCENE_SECTION_BLOCKS; i++) {
            counts[blocks[i]]++;
        }
    }
    counts[SCENE_AIR] = 0;
}

bool scene_bounds(const Scene *scene, SceneBox *bounds) {
    *bounds = box_empty();
    for (uint32_t number = 0; number < scene->sections.count; number++) {
        const SceneSection *section = section_at(scene, number);
        const SceneBox span = scene_section_box(section->coord);
        if (box_contains(*bounds, span.min) && box_contains(*bounds, span.max)) {
            continue;
        }
        AfCoord block = span.min;
        do {
            if (section->blocks[scene_index_in_section(block)] != SCENE_AIR) {
                *bounds = box_union(*bounds, (SceneBox){block, block});
            }
        } while (box_step(&span, &block));
    }
    return !box_is_empty(*bounds);
}

uint32_t scene_section_count(const Scene *scene) {
    return scene->sections.count;
}

const SceneSection *scene_section_at(const Scene *scene, uint32_t number) {
    return section_at(scene, number);
}

const SceneSection *scene_section(const Scene *scene, AfCoord section) {
    const uint32_t number = find_section(scene, section);
    return number == HASH_INDEX_END ? NULL : section_at(scene, number);
}
