/* Access to the blocks just beyond the sides of a section. */
#ifndef AF_BLOCKS_NEIGHBOURHOOD_H
#define AF_BLOCKS_NEIGHBOURHOOD_H

#include "blocks/block_cache.h"

/* A section and the 26 around it, as far as they are known and loaded. */
typedef struct Neighbourhood {
    const BlockTypes *types;
    const Section *sections[27]; /* in the order of AF_EACH_IN */
    Bounds kept;                 /* blocks outside these count as air */
} Neighbourhood;

Neighbourhood af_neighbourhood_of(const BlockCache *cache, AfCoord center);

/* `block` is from the centre's lowest block, -16..31. */
static inline const Section *af_neighbourhood_section(const Neighbourhood *around, AfCoord block) {
    const AfCoord at = af_section_of(block);
    return around->sections[(at.z + 1) * 9 + (at.y + 1) * 3 + at.x + 1];
}

/* What is not known counts as id 0. */
static inline AfBlockId af_id_around(const Neighbourhood *around, AfCoord block) {
    const Section *section = af_neighbourhood_section(around, block);
    return section ? af_section_id(section, af_index_in_section(block)) : 0;
}

/* What is not known counts as air. */
const AfBlockType *af_neighbourhood_type(const Neighbourhood *around, AfCoord block);
bool af_neighbourhood_opaque(const Neighbourhood *around, AfCoord block);
/* Bit x + 16 is set for each opaque block from x = -16 to 31, kept or not. */
uint64_t af_neighbourhood_wide_row(const Neighbourhood *around, int32_t y, int32_t z);
/* Bit x + 1 is set for each opaque block from x = -1 to 16. */
uint32_t af_neighbourhood_opaque_row(const Neighbourhood *around, int32_t y, int32_t z);

#endif
