/* A block scene in memory: sparse sections of indices into a palette of block states.
 *
 * Y is up, and block (x, y, z) fills x..x+1 and so on. A call that fails says why in `error` and
 * changes no block. Calls on a const Scene write nothing, so threads may share them.
 * formats/load.h makes scenes from files. */
#ifndef FORMATS_SCENE_H
#define FORMATS_SCENE_H

#include "formats/block_state.h"
#include "formats/scene_error.h"

#include <altflux/base.h>

enum {
    SCENE_AIR = 0, /* the palette index of every kind of air */
    SCENE_SECTION_SIDE = 16,
    SCENE_SECTION_BLOCKS = SCENE_SECTION_SIDE * SCENE_SECTION_SIDE * SCENE_SECTION_SIDE,
    SCENE_MAX_COORDINATE = 100000000, /* blocks either side of 0 */
    SCENE_MAX_SECTIONS = 262144,      /* 1024 blocks cubed, in 2 GiB */
    SCENE_MAX_STATES = 65536
};

typedef struct Scene Scene;

/* Includes both corners. */
typedef struct SceneBox {
    AfCoord min, max;
} SceneBox;

typedef struct SceneSection {
    AfCoord coord;                         /* in sections: its lowest block is 16 times this */
    uint32_t block_count;                  /* not air; never 0 */
    uint16_t blocks[SCENE_SECTION_BLOCKS]; /* palette indices, at (y * 16 + z) * 16 + x */
} SceneSection;

/* What the file said of itself. Editing the scene leaves it alone. */
typedef struct SceneSource {
    const char *format; /* "sponge", "litematic", "structure", "mcedit", "vox", or "none" */
    AfCoord size;       /* blocks, Y up, air included; its lowest corner is (0, 0, 0) */
} SceneSource;

/* A scene of nothing but air, or NULL when out of memory. */
Scene *scene_create(void);
void scene_destroy(Scene *scene); /* accepts NULL */

SceneSource scene_source(const Scene *scene);
void scene_set_source(Scene *scene, SceneSource source);

/* The palette only grows, so indices and texts last as long as the scene. MagicaVoxel's voxels are
 * "voxel[color=rrggbb]", with "emit=1" to "emit=15" and "glass=true" where the material says so. */

/* Finds or adds the state that is spelled, in any letter case and order of properties. */
bool scene_intern(Scene *scene, const char *spelling, uint16_t *state, SceneError *error);
bool scene_intern_parts(Scene *scene, const BlockState *parts, uint16_t *state, SceneError *error);

uint32_t scene_state_count(const Scene *scene);
const char *scene_state_text(const Scene *scene, uint16_t state); /* canonical */
void scene_state_parts(const Scene *scene, uint16_t state, BlockState *parts);

/* Air wherever nothing was put, at any coordinates. */
uint16_t scene_get(const Scene *scene, AfCoord block);
bool scene_set(Scene *scene, AfCoord block, uint16_t state, SceneError *error);

/* The box's corners may come in either order. */
bool scene_fill(Scene *scene, SceneBox box, uint16_t state, SceneError *error);

/* Blocks that are not air. */
uint64_t scene_block_count(const Scene *scene);

/* Writes scene_state_count() numbers: how many blocks have each state. Air's is 0. */
void scene_count_states(const Scene *scene, uint64_t *counts);

/* The tightest box round all that is not air, found by a search. False if there is only air. */
bool scene_bounds(const Scene *scene, SceneBox *bounds);

/* Only sections that hold a block exist. An edit that empties one frees it, and
 * renumbers others. */
uint32_t scene_section_count(const Scene *scene);
const SceneSection *scene_section_at(const Scene *scene, uint32_t number);
const SceneSection *scene_section(const Scene *scene, AfCoord section); /* NULL if all air */

/* The section that holds a block, and the block's place in that section's `blocks`. */
AfCoord scene_section_of(AfCoord block);
uint32_t scene_index_in_section(AfCoord block);

/* The blocks that a section spans. */
SceneBox scene_section_box(AfCoord section);

#endif
