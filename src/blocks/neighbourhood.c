#include "blocks/neighbourhood.h"

Neighbourhood af_neighbourhood_of(const BlockCache *cache, AfCoord center) {
    Neighbourhood around = {.types = cache->types,
                            .kept = af_bounds_grown(af_blocks_of((AfCoord){0}), 1)};
    const Bounds sections = af_bounds_around(center, 1);
    size_t i = 0;
    AF_EACH_IN(at, sections) {
        const Section *section = af_block_cache_find(cache, at);
        around.sections[i++] = section && section->status == SECTION_LOADED ? section : NULL;
    }
    return around;
}

static const Section *kept_section(const Neighbourhood *around, AfCoord block) {
    return af_bounds_hold(around->kept, block) ? af_neighbourhood_section(around, block) : NULL;
}

const AfBlockType *af_neighbourhood_type(const Neighbourhood *around, AfCoord block) {
    static const AfBlockType air = {.shape = AF_SHAPE_AIR};
    const Section *section = kept_section(around, block);
    return section
               ? af_block_type(around->types, af_section_id(section, af_index_in_section(block)))
               : &air;
}

bool af_neighbourhood_opaque(const Neighbourhood *around, AfCoord block) {
    const Section *section = kept_section(around, block);
    return section && af_rows_hold(section->opaque, af_index_in_section(block));
}

uint64_t af_neighbourhood_wide_row(const Neighbourhood *around, int32_t y, int32_t z) {
    const int32_t row = af_index_in_section((AfCoord){0, y, z}) >> SECTION_SHIFT;
    uint64_t bits = 0;
    for (int32_t i = 0; i < 3; i++) {
        const AfCoord block = {(i - 1) * AF_SECTION_SIDE, y, z};
        const Section *section = af_neighbourhood_section(around, block);
        bits |= section ? (uint64_t)section->opaque[row] << (i * AF_SECTION_SIDE) : 0;
    }
    return bits;
}

uint32_t af_neighbourhood_opaque_row(const Neighbourhood *around, int32_t y, int32_t z) {
    const Bounds kept = around->kept;
    if (!af_bounds_hold(kept, (AfCoord){kept.min.x, y, z})) {
        return 0;
    }
    const uint32_t mask = (1U << (kept.max.x + 2)) - (1U << (kept.min.x + 1));
    return (uint32_t)(af_neighbourhood_wide_row(around, y, z) >> SECTION_MASK) & mask;
}
