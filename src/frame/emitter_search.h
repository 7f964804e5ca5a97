/* Finds the blocks of one section that give light, merges those that touch, and decides where each
 * group shines from. */
#ifndef AF_FRAME_EMITTER_SEARCH_H
#define AF_FRAME_EMITTER_SEARCH_H

#include "blocks/block_cache.h"

typedef struct Emitter {
    uint64_t key;
    vec3s offset_in_section; /* from the section's lowest corner */
    AfBlockId id;
    uint16_t block_count; /* merged into it */
    float growth;         /* of its intensity, for those */
    bool is_inside;       /* its light is in its own block, and not before one of its faces */
    bool is_placed;       /* its block gave no light at the search before the last */
} Emitter;

typedef struct SectionEmitters {
    Emitter *emitters;
    uint32_t count;
    uint32_t version; /* the section's border_version when they were found */
    uint32_t first_frame, searched_frame, faded_frame;
    bool was_searched;               /* since the section was loaded */
    uint16_t emitting[SECTION_ROWS]; /* a bit for each block that gives light */
    uint64_t hash;                   /* of all that the emitters' light depends on; 0 for none */
    float fade_in;                   /* those of a section that has just become known fade in */
} SectionEmitters;

void af_emitter_search(SectionEmitters *found, BlockCache *cache, const Section *section);

#endif
