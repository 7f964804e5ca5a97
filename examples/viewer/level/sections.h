/* The level's sections: its blocks with the light that floods round them.
 *
 * A section exists wherever it or one of its 26 neighbours holds a block. Light travels fewer
 * blocks than a section is wide, so no block light falls outside them. */
#ifndef VIEWER_LEVEL_SECTIONS_H
#define VIEWER_LEVEL_SECTIONS_H

#include "formats/hash_index.h"
#include "formats/scene.h"
#include "heap.h"

#include <altflux/blocks.h>

enum { SKY_SHIFT = 4, LEVEL_MASK = 15, OPEN_SKY_LEVELS = LEVEL_MASK << SKY_SHIFT };

/* All the sections above one another. */
typedef struct Column {
    int32_t x, z;  /* in sections */
    List sections; /* Section *, in no order */
    /* At z * 16 + x: the lowest y that daylight falls straight down to. */
    int32_t daylight[AF_SECTION_SIDE * AF_SECTION_SIDE];
} Column;

typedef struct Section {
    AfCoord first; /* its lowest block */
    Column *column;
    struct Section *beside[AF_FACE_COUNT]; /* each may be NULL */
    const uint16_t *blocks;                /* the scene's; NULL while all are air */
    uint8_t levels[AF_SECTION_BLOCKS];     /* block | sky << SKY_SHIFT */
    bool needs_mesh;
} Section;

/* All zeros is empty. Sections are never removed, so their numbers and addresses last. */
typedef struct Sections {
    HashIndex sections, columns;
} Sections;

void sections_release(Sections *sections);

uint32_t sections_count(const Sections *sections);
Section *sections_at(const Sections *sections, uint32_t number);

/* The section that holds a block, or NULL. */
Section *sections_find(const Sections *sections, AfCoord block);

/* Adds whichever are missing of a block's section and the 26 round it, unlit. */
void sections_add_round(Sections *sections, AfCoord block);

/* Copies a cube of blocks, x fastest, then z, then y. Either array may be NULL. */
void sections_read(const Sections *sections, AfCoord first, int32_t side, uint16_t *blocks,
                   uint8_t *levels);

/* The lowest y that daylight falls to in a block's column; INT32_MIN if nothing stops it. */
int32_t sections_daylight(const Sections *sections, AfCoord block);

/* One step across a face. */
AfCoord face_step(AfFace face);

static inline AfFace face_opposite(AfFace face) {
    return (AfFace)(face ^ 1U);
}

/* Where block `index` of a section lies. */
static inline AfCoord block_in_section(AfCoord first, uint32_t index) {
    return (AfCoord){first.x + (int32_t)(index % AF_SECTION_SIDE),
                     first.y + (int32_t)(index / (AF_SECTION_SIDE * AF_SECTION_SIDE)),
                     first.z + (int32_t)(index / AF_SECTION_SIDE % AF_SECTION_SIDE)};
}

static inline AfCoord section_block(const Section *section, uint32_t index) {
    return block_in_section(section->first, index);
}

#endif
