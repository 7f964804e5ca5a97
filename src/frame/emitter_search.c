#include "frame/emitter_search.h"

#include "blocks/neighbourhood.h"

#include <cglm/struct.h>
#include <string.h>

#define ANY_FACES UINT32_MAX
#define MERGED_GROWTH 0.35f  /* intensity grows as this power of the number of blocks */
#define FULL_SIZE 0.75f      /* blocks, each way, from which a box counts as a cube */
#define FACE_CLEARANCE 0.35f /* blocks from a face to the light that stands for it */

/* Blocks of one type merge when they touch within an aligned cube of this side. */
enum { MERGE_SIDE = 4, MERGE_BLOCKS = MERGE_SIDE * MERGE_SIDE * MERGE_SIDE };

typedef struct Group {
    AfCoord blocks[MERGE_BLOCKS];
    uint32_t open_faces[MERGE_BLOCKS]; /* a bit for each face that light can leave by */
    uint32_t count;
} Group;

typedef struct EmitterSearch {
    Host *host;
    const Section *section;
    Neighbourhood around;
    uint16_t visited[SECTION_ROWS];
    SectionEmitters *found;
} EmitterSearch;

/* Returns whether this is the first visit. */
static bool visit(EmitterSearch *search, AfCoord block) {
    const int32_t index = af_index_in_section(block);
    const bool was_visited = af_rows_hold(search->visited, index);
    search->visited[index >> SECTION_SHIFT] |= (uint16_t)(1U << block.x);
    return !was_visited;
}

/* From the lowest corner of the face's block. */
static vec3s outside_of(AfFace face) {
    return glms_vec3_adds(
        glms_vec3_scale(af_coord_to_vec3(af_face_step(face)), 0.5f + FACE_CLEARANCE), 0.5f);
}

/* A face is closed by a cube or a slab, but light gets out from under a carpet. */
static bool is_open(const EmitterSearch *search, AfCoord next, AfFace face) {
    const AfBlockType *type = af_neighbourhood_type(&search->around, next);
    const vec3s light = glms_vec3_sub(outside_of(face), af_coord_to_vec3(af_face_step(face)));
    bool is_clear = af_neighbourhood_section(&search->around, next) != NULL;
    for (uint32_t i = 0;
         type->boxes && type->material == AF_MATERIAL_OPAQUE && i < type->part_count; i++) {
        vec3s box[2] = {af_vec3(type->boxes[i].min), af_vec3(type->boxes[i].max)};
        is_clear = is_clear && !glms_aabb_point(box, light);
    }
    return is_clear;
}

static void gather(EmitterSearch *search, AfCoord first, const AfBlockType *type, Group *group) {
    const AfCoord corner = {first.x & -MERGE_SIDE, first.y & -MERGE_SIDE, first.z & -MERGE_SIDE};
    const AfCoord span = {MERGE_SIDE - 1, MERGE_SIDE - 1, MERGE_SIDE - 1};
    const Bounds cube = {corner, af_coord_add(corner, span)};
    group->blocks[0] = first;
    group->count = 1;
    for (uint32_t i = 0; i < group->count; i++) {
        group->open_faces[i] = 0;
        for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
            const AfCoord next = af_coord_add(group->blocks[i], af_face_step(face));
            if (af_neighbourhood_type(&search->around, next) != type) {
                group->open_faces[i] |= is_open(search, next, face) ? 1U << face : 0;
            } else if (af_bounds_hold(cube, next) && visit(search, next)) {
                group->blocks[group->count++] = next;
            }
        }
    }
}

/* Of the blocks that are open on one of `faces`: how many there are, and the one in the middle. */
static uint32_t find_middle(const Group *group, uint32_t faces, AfCoord *middle) {
    vec3s sum = glms_vec3_zero();
    uint32_t count = 0;
    for (uint32_t i = 0; i < group->count; i++) {
        if (group->open_faces[i] & faces) {
            sum = glms_vec3_add(sum, af_coord_to_vec3(group->blocks[i]));
            count++;
        }
    }
    float nearest = INFINITY;
    for (uint32_t i = 0; i < group->count; i++) {
        const vec3s scaled = glms_vec3_scale(af_coord_to_vec3(group->blocks[i]), (float)count);
        if ((group->open_faces[i] & faces) && glms_vec3_distance2(scaled, sum) < nearest) {
            nearest = glms_vec3_distance2(scaled, sum);
            *middle = group->blocks[i];
        }
    }
    return count;
}

static void add_emitter(EmitterSearch *search, const Group *group, AfBlockId id, uint32_t faces,
                        vec3s offset) {
    SectionEmitters *found = search->found;
    AfCoord block = {0};
    const uint32_t count = find_middle(group, faces, &block);
    if (count == 0) {
        return;
    }
    if (!AF_RESERVE(search->host, found->emitters, found->count + 1)) {
        found->version = 0; /* so that the section is searched again */
        return;
    }
    const uint64_t block_hash =
        af_coord_hash(af_coord_add(af_first_block(search->section->at), block));
    const Emitter emitter = {af_hash_mix(block_hash, faces),
                             glms_vec3_add(af_coord_to_vec3(block), offset),
                             id,
                             (uint16_t)count,
                             powf((float)count, MERGED_GROWTH),
                             faces == ANY_FACES,
                             found->was_searched &&
                                 !af_rows_hold(found->emitting, af_index_in_section(block))};
    found->emitters[found->count++] = emitter;
    found->hash = af_hash_mix(af_hash_mix(found->hash, emitter.key), (uint64_t)id << 16U | count);
}

/* A light inside a wall or a lake would be hemmed in by the blocks around it. It goes just outside
 * the most open side, and another goes outside the opposite one. */
static void add_for_faces(EmitterSearch *search, const Group *group, AfBlockId id) {
    uint32_t counts[AF_FACE_COUNT];
    AfFace most_open = 0;
    for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
        AfCoord unused;
        counts[face] = find_middle(group, 1U << face, &unused);
        most_open = counts[face] > counts[most_open] ? face : most_open;
    }
    for (AfFace face = most_open & ~1U; face <= (most_open | 1U); face++) {
        add_emitter(search, group, id, 1U << face, outside_of(face));
    }
}

/* A torch or a lantern in a niche is where it seems to be. */
static bool fills_its_blocks(const Group *group, const AfBlockType *type) {
    if (group->count > 1) {
        return true;
    }
    if (type->part_count != 1 || !type->boxes) {
        return false;
    }
    const vec3s size = glms_vec3_sub(af_vec3(type->boxes->max), af_vec3(type->boxes->min));
    return glms_vec3_min(size) >= FULL_SIZE;
}

/* Set into a floor or a wall, it would shine only in a cone from its middle. */
static bool is_flush(const Group *group) {
    uint32_t faces = 0;
    for (uint32_t i = 0; i < group->count; i++) {
        faces |= group->open_faces[i];
    }
    const uint32_t first_axis = faces != 0 ? (uint32_t)af_lowest_bit(faces) & ~1U : 0;
    return faces >> first_axis <= 3;
}

void af_emitter_search(SectionEmitters *found, BlockCache *cache, const Section *section) {
    EmitterSearch search = {cache->host, section, af_neighbourhood_of(cache, section->at),
                            .found = found};
    const bool emits = section->status == SECTION_LOADED && (section->traits & TRAIT_EMITS);
    found->count = 0;
    found->hash = emits ? section->types_version : 0;
    found->version = section->border_version;
    found->searched_frame = cache->clock->frame;
    for (int32_t index = 0; emits && index < AF_SECTION_BLOCKS; index++) {
        const AfBlockId id = af_section_id(section, index);
        const uint32_t traits = cache->types->traits[id];
        if (!(traits & TRAIT_EMITS) || !visit(&search, af_block_at_index(index))) {
            continue;
        }
        const AfBlockType *type = af_block_type(cache->types, id);
        Group group;
        gather(&search, af_block_at_index(index), type, &group);
        if ((group.count > 1 && (traits & TRAIT_OPAQUE)) ||
            (fills_its_blocks(&group, type) && is_flush(&group))) {
            add_for_faces(&search, &group, id);
        } else {
            /* Never on the block's far side, which belongs to its neighbour. */
            const vec3s offset = glms_vec3_clamp(af_vec3(type->emission.offset), 0.01f, 0.99f);
            add_emitter(&search, &group, id, ANY_FACES, offset);
        }
    }
    memcpy(found->emitting, search.visited, sizeof found->emitting);
    found->was_searched = true;
}
