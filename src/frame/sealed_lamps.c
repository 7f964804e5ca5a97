#include "frame/sealed_lamps.h"

/* In frames. A lamp's first flood waits for its turn, so that lamps which move cost little. */
enum { FIRST_FLOOD_PERIOD = 16, KEEP_FRAMES = 8 };

typedef struct LampRegion {
    SectionKey key;
    SealedRegion region;
} LampRegion;

void af_sealed_lamps_init(SealedLamps *sealed, BlockCache *cache) {
    *sealed = (SealedLamps){.cache = cache, .regions = {.item_bytes = sizeof(LampRegion)}};
}

void af_sealed_lamps_free(SealedLamps *sealed, Host *host) {
    af_section_map_free(&sealed->regions, host);
    af_release(host, sealed->is_hidden);
}

bool af_walls_hide_lamps(const ActiveCameras *active, BlockCache *cache) {
    for (const Camera *camera = active->cameras; camera < active->cameras + active->count;
         camera++) {
        const Section *section =
            af_request_section(cache, af_section_of(camera->block), READ_WANTED);
        if (af_camera_is_orthographic(camera) || !section ||
            af_rows_hold(section->opaque, af_index_in_section(camera->block))) {
            return false;
        }
    }
    return true;
}

bool af_lamp_is_sealed_off(const Lamp *lamp, SealedRegion *region, const ActiveCameras *active,
                           BlockCache *cache, ReadPriority priority) {
    if (!lamp->point.shadowed || af_lamp_is_line(lamp)) {
        return false;
    }
    af_sealed_region_update(region, cache, af_block_of(lamp->point.position), priority);
    bool is_hidden = region->is_sealed;
    for (uint32_t i = 0; is_hidden && i < active->count; i++) {
        is_hidden = !af_bounds_hold(af_bounds_grown(region->bounds, 1), active->cameras[i].block);
    }
    return is_hidden;
}

static bool is_hidden(SealedLamps *sealed, const Lamp *lamp, const ActiveCameras *active) {
    BlockCache *cache = sealed->cache;
    const Clock *clock = cache->clock;
    const AfCoord block = af_block_of(lamp->point.position);
    if (clock->settling) {
        bool all_known = false;
        (void)af_request_sections(cache, af_bounds_around(af_section_of(block), 1), READ_WANTED,
                                  &all_known);
    } else if (!af_section_map_find(&sealed->regions, block) &&
               !af_clock_is_scheduled(clock, (uint32_t)af_coord_hash(block), FIRST_FLOOD_PERIOD)) {
        return false;
    }
    LampRegion *own = af_section_map_use(&sealed->regions, cache->host, block, clock->frame);
    return own && af_lamp_is_sealed_off(lamp, &own->region, active, cache, READ_WANTED);
}

const bool *af_sealed_lamps_find(SealedLamps *sealed, const AfFrame *frame,
                                 const ActiveCameras *active, uint32_t capacity) {
    BlockCache *cache = sealed->cache;
    LampRegion unused;
    while (
        af_section_map_take_unused(&sealed->regions, cache->clock->frame, KEEP_FRAMES, &unused)) {
    }
    sealed->hidden_count = 0;
    if (frame->point_count <= capacity || !af_walls_hide_lamps(active, cache) ||
        !AF_RESERVE(cache->host, sealed->is_hidden, frame->point_count)) {
        return NULL;
    }
    for (uint32_t i = 0; i < frame->point_count; i++) {
        sealed->is_hidden[i] = is_hidden(sealed, &frame->points[i], active);
        sealed->hidden_count += sealed->is_hidden[i] ? 1 : 0;
    }
    return sealed->hidden_count > 0 ? sealed->is_hidden : NULL;
}
