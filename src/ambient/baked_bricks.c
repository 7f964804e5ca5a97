#include "ambient/baked_bricks.h"

#include "blocks/read_scheduler.h"

enum { BRICKS_PER_FRAME = 24, KEEP_FRAMES = 600 };

void af_baked_bricks_free(BakedBricks *bricks, Host *host) {
    af_hash_map_free(&bricks->index_by_coord, host);
}

void af_baked_bricks_begin_frame(BakedBricks *bricks) {
    bricks->filled = 0;
}

/* Takes the next brick that has long been unused, or else adds a layer. Once there can be no more
 * layers, it takes any that neither this frame nor the last has used. */
static uint32_t find_spare(BakedBricks *bricks) {
    const uint32_t frame = bricks->cache->clock->frame;
    const uint32_t room = bricks->layers * LAYER_BRICKS;
    const uint32_t keep_frames = room < BAKED_BRICKS ? KEEP_FRAMES : 1;
    for (uint32_t tried = 0; tried < room; tried++) {
        const uint32_t index = (bricks->cursor + tried) % room;
        const uint32_t used_frame = bricks->bricks[index].used_frame;
        if (used_frame == 0 || used_frame + keep_frames < frame) {
            return index;
        }
    }
    bricks->layers += room < BAKED_BRICKS;
    return room < BAKED_BRICKS ? room : NO_INDEX;
}

static uint32_t claim(BakedBricks *bricks, AfCoord at) {
    const uint32_t frame = bricks->cache->clock->frame;
    const uint32_t index = bricks->failed_frame != frame ? find_spare(bricks) : NO_INDEX;
    if (index == NO_INDEX ||
        !af_hash_map_put(&bricks->index_by_coord, bricks->cache->host, af_coord_hash(at), index)) {
        bricks->failed_frame = frame;
        return NO_INDEX;
    }
    BakedBrick *brick = &bricks->bricks[index];
    if (brick->used_frame != 0) {
        af_hash_map_remove(&bricks->index_by_coord, af_coord_hash(brick->at));
    }
    *brick = (BakedBrick){.at = at};
    bricks->cursor = index + 1;
    return index;
}

uint32_t af_baked_bricks_number(BakedBricks *bricks, AfCoord at) {
    BlockCache *cache = bricks->cache;
    const Section *section = af_request_section(cache, at, READ_WANTED);
    if (!section) {
        return 0;
    }
    uint32_t index = af_hash_map_find(&bricks->index_by_coord, af_coord_hash(at));
    const bool is_current =
        index != NO_INDEX && bricks->bricks[index].version == section->light_version;
    if (!is_current && (bricks->filled < BRICKS_PER_FRAME || cache->clock->settling)) {
        if (!af_baked_light_exists(cache, section)) {
            return 0;
        }
        index = index == NO_INDEX ? claim(bricks, at) : index;
        if (index != NO_INDEX) {
            bricks->bricks[index].version = section->light_version;
            bricks->bricks[index].awaits_upload = true;
            bricks->has_uploads = true;
            bricks->filled++;
        }
    }
    if (index == NO_INDEX) {
        return 0;
    }
    bricks->bricks[index].used_frame = cache->clock->frame;
    return index + 1;
}

bool af_baked_bricks_take_upload(BakedBricks *bricks, uint32_t *next, BrickUpload *upload) {
    while (*next < BAKED_BRICKS) {
        const int32_t index = (int32_t)(*next)++;
        BakedBrick *brick = &bricks->bricks[index];
        const Section *section =
            brick->awaits_upload ? af_block_cache_find(bricks->cache, brick->at) : NULL;
        brick->awaits_upload = false;
        if (section) {
            af_baked_light_corners(bricks->cache, section, upload->corners);
            upload->first_texel = (AfCoord){index % BRICKS_ACROSS * BAKED_BRICK_SIDE,
                                            index / BRICKS_ACROSS % BRICKS_UP * BAKED_BRICK_SIDE,
                                            index / LAYER_BRICKS * BAKED_BRICK_SIDE};
            return true;
        }
    }
    bricks->has_uploads = false;
    return false;
}
