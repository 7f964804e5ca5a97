#include "world_light/face_search.h"

#include "blocks/neighbourhood.h"
#include "gpu_data/packing.h"

#include <string.h>

enum { COLOR_STEPS = 31, FIELD_BITS = 32 - FACE_LINK_BITS };

typedef struct Searching {
    FaceSearch *search;
    Patches *patches;
    bool is_job;
    const BlockTypes *types;
    Neighbourhood around;
    const Section *section;
    const SkylineColumn *skyline;
} Searching;

static uint32_t casting_row(const Searching *searching, AfCoord first) {
    const Section *section = af_neighbourhood_section(&searching->around, first);
    const int32_t row = af_index_in_section(first) >> SECTION_SHIFT;
    return section ? section->opaque[row] | section->shaped[row] : 0U;
}

/* A bit for each block of the row that has something behind it, as seen from the direction. */
static uint32_t backed_row(const Searching *searching, int32_t y, int32_t z, AfFace face) {
    const AfCoord step = af_face_step(face);
    const uint32_t row = casting_row(searching, (AfCoord){0, y - step.y, z - step.z});
    if (step.x == 0) {
        return row;
    }
    const uint32_t beyond = casting_row(searching, (AfCoord){-step.x * AF_SECTION_SIDE, y, z});
    return step.x > 0 ? row << 1U | beyond >> SECTION_MASK : row >> 1U | beyond << SECTION_MASK;
}

static const TypePatches *shape_of(const Searching *searching, AfBlockId id) {
    if (!(searching->types->traits[id] & TRAIT_SHAPED)) {
        return NULL;
    }
    const TypePatches *shape = af_patches_of(searching->patches, searching->types, id);
    if (!shape->is_found && searching->is_job) {
        searching->search->is_incomplete = true;
    } else if (!shape->is_found) {
        af_patches_find(searching->patches, searching->types, id);
    }
    return shape;
}

static uint32_t color_bits(AfColor color) {
    return af_pack_unit(color.r, COLOR_STEPS) | af_pack_unit(color.g, COLOR_STEPS) << 5U |
           af_pack_unit(color.b, COLOR_STEPS) << 10U;
}

static uint16_t rect_bits(Patch patch) {
    return (uint16_t)(patch.first[0] | patch.last[0] << 3U | patch.first[1] << 6U |
                      patch.last[1] << 9U);
}

static bool has_surface_behind(const Searching *searching, const TypePatches *own, AfBlockId behind,
                               AfFace face) {
    const TypePatches *shape = shape_of(searching, behind);
    if (!shape) {
        return (searching->types->traits[behind] & TRAIT_OPAQUE) != 0;
    }
    return af_patches_show_side(shape, face, own);
}

static void try_face(const Searching *searching, AfCoord block, AfFace face) {
    const int32_t index = af_index_in_section(block);
    const AfCoord back = af_coord_sub(block, af_face_step(face));
    const Section *holder = af_neighbourhood_section(&searching->around, back);
    const AfBlockId id = af_section_id(searching->section, index);
    const AfBlockId behind = holder ? af_id_around(&searching->around, back) : id;
    const TypePatches *own = shape_of(searching, id);
    const bool has_back = holder && has_surface_behind(searching, own, behind, face);
    const Patch patch = own ? own->patches[face][has_back] : af_whole_patch();
    if (own ? !patch.exists : !has_back) {
        return;
    }
    const int32_t column = index % SECTION_ROWS;
    const AfCoord above = {block.x, af_first_block(searching->section->at).y + block.y + 1,
                           block.z};
    const bool is_covered = !searching->skyline || af_skyline_covers(searching->skyline, above);
    const bool is_tinted = own && af_block_type(searching->types, id)->material == AF_MATERIAL_TINT;
    const uint32_t color =
        color_bits(af_block_face_color(searching->types, patch.depth > 0 ? id : behind, face));
    FaceSearch *search = searching->search;
    search->faces[face][index] = (FaceDesc){
        .rect = rect_bits(patch),
        .traits = (uint16_t)((face + 1U) | (uint32_t)patch.depth << FACE_DEPTH_SHIFT |
                             (is_covered ? FACE_IS_COVERED : 0) | (is_tinted ? FACE_IS_TINTED : 0) |
                             color >> FIELD_BITS << FACE_COLOR_SHIFT),
        .color = (uint16_t)(color % (1U << FIELD_BITS)),
        .is_on_cube = !own};
    search->columns[(int32_t)face * SECTION_ROWS + column] |= (uint16_t)(1U << block.y);
    search->count++;
}

static void search_row(const Searching *searching, int32_t y, int32_t z) {
    const int32_t row = y * AF_SECTION_SIDE + z;
    const uint32_t open = (uint16_t)~searching->section->opaque[row];
    for (AfFace face = 0; open != 0 && face < AF_FACE_COUNT; face++) {
        uint32_t left =
            open & (backed_row(searching, y, z, face) | searching->section->shaped[row]);
        for (; left != 0; left &= left - 1) {
            try_face(searching, (AfCoord){af_lowest_bit(left), y, z}, face);
        }
    }
}

static void search_section(FaceSearcher *searcher, uint32_t index, bool is_job) {
    const BlockCache *cache = searcher->cache;
    const AfCoord at = searcher->batch.at[index];
    FaceSearch *search = &searcher->searches[index];
    Searching searching = {search,
                           &searcher->patches,
                           is_job,
                           cache->types,
                           af_neighbourhood_of(cache, at),
                           NULL,
                           af_skyline_find(searcher->skyline, at)};
    searching.section = af_neighbourhood_section(&searching.around, (AfCoord){0});
    memset(search->columns, 0, sizeof search->columns);
    search->count = 0;
    search->is_incomplete = false;
    /* Nobody sees the underside of the world. */
    const int32_t lowest = af_max(cache->source.min_y - af_first_block(at).y, 0);
    for (int32_t y = lowest; searching.section && y < AF_SECTION_SIDE; y++) {
        for (int32_t z = 0; z < AF_SECTION_SIDE; z++) {
            search_row(&searching, y, z);
        }
    }
}

static void search_one(void *searcher, uint32_t index) {
    search_section(searcher, index, true);
}

static uint64_t stamp_of(const FaceSearcher *searcher, AfCoord at) {
    const Section *section = af_block_cache_find(searcher->cache, at);
    const SkylineColumn *column = af_skyline_find(searcher->skyline, at);
    return af_hash_mix(section ? af_section_stamp(searcher->cache, section) : 0,
                       column ? column->content_hash : 0);
}

void af_face_searcher_free(FaceSearcher *searcher, Host *host) {
    af_release(host, searcher->patches.by_id);
    af_release(host, searcher->searches);
}

const FaceSearch *af_face_search(FaceSearcher *searcher, const AfCoord *sections, uint32_t count) {
    Host *host = searcher->cache->host;
    SectionBatch *batch = &searcher->batch;
    if (!AF_RESERVE(host, searcher->searches, af_batch_width(host)) ||
        !af_patches_follow_types(&searcher->patches, searcher->cache->types)) {
        return NULL;
    }
    uint32_t index = af_section_batch_find(batch, sections[0], stamp_of(searcher, sections[0]));
    if (index == NO_INDEX) {
        index = 0;
        batch->count = 0;
        for (uint32_t i = 0; i < count; i++) {
            af_section_batch_add(batch, sections[i], stamp_of(searcher, sections[i]));
        }
        searcher->searches[0].is_incomplete = true;
        af_run_jobs(host, search_one, searcher, batch->count > 1 ? batch->count : 0);
    }
    if (searcher->searches[index].is_incomplete) {
        search_section(searcher, index, false);
    }
    return &searcher->searches[index];
}
