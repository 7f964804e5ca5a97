#include "solids/clusters.h"

#include <string.h>

enum {
    KEEP_FRAMES = 120,
    RECHECK_PERIOD = 16, /* frames; asking for its sections keeps them cached and up to date */
    LAYER_CLUSTERS = 64
};

typedef struct SectionClusters {
    SectionKey key;
    bool is_built;
    Span span;
} SectionClusters;

bool af_clusters_init(Clusters *clusters, BlockCache *cache, BufferPool *words,
                      uint32_t slot_count) {
    *clusters = (Clusters){
        .cache = cache, .words = words, .by_section = {.item_bytes = sizeof(SectionClusters)}};
    if (!AF_RESERVE(cache->host, clusters->volumes, slot_count)) {
        return false;
    }
    clusters->slot_count = slot_count;
    return AF_RESERVE(cache->host, clusters->members, slot_count) &&
           AF_RESERVE(cache->host, clusters->is_ready, slot_count) &&
           AF_RESERVE(cache->host, clusters->sweep, 1);
}

void af_clusters_free(Clusters *clusters, Host *host) {
    for (uint32_t slot = 0; slot < clusters->slot_count; slot++) {
        af_release(host, clusters->volumes[slot].masks);
    }
    af_release(host, clusters->volumes);
    af_release(host, clusters->members);
    af_release(host, clusters->is_ready);
    af_release(host, clusters->sweep);
    af_section_map_free(&clusters->by_section, host);
}

void af_clusters_begin_frame(Clusters *clusters) {
    clusters->points_swept = 0;
    clusters->lists_built = 0;
    SectionClusters unused;
    while (af_section_map_take_unused(&clusters->by_section, clusters->cache->clock->frame,
                                      KEEP_FRAMES, &unused)) {
        af_pool_release(clusters->words, &unused.span);
    }
}

static void set_listed(Clusters *clusters, VisibilityVolume *volume, bool is_listed) {
    if (volume->is_listed == is_listed) {
        return;
    }
    volume->is_listed = is_listed;
    const Bounds sections = af_sections_of(volume->lit);
    AF_EACH_IN(at, sections) {
        SectionClusters *list = af_section_map_find(&clusters->by_section, at);
        if (list) {
            list->is_built = false;
        }
    }
}

static bool is_current(Clusters *clusters, VisibilityVolume *volume, const Point *point) {
    BlockCache *cache = clusters->cache;
    const SweepDesc desc = af_visibility_volume_desc(point);
    const bool is_same =
        volume->generation == point->light.generation && af_sweep_desc_equal(volume->desc, desc);
    volume->desc = desc;
    const bool is_due = volume->revision != cache->revision || cache->clock->settling ||
                        af_clock_is_scheduled(cache->clock, point->light.slot, RECHECK_PERIOD);
    if (desc.rule == SWEEP_UNSHADOWED || (is_same && !is_due)) {
        return is_same;
    }
    bool all_known = false;
    const uint64_t old_hash = volume->blocks_hash;
    volume->revision = cache->revision;
    volume->blocks_hash =
        af_block_cache_read_all(cache, af_sweep_sections(desc), READ_NEEDED, &all_known);
    return is_same && volume->blocks_hash == old_hash;
}

static void sweep(Clusters *clusters, VisibilityVolume *volume, const Point *point) {
    set_listed(clusters, volume, false);
    volume->generation = 0;
    af_sweep(clusters->sweep, clusters->cache, volume->desc);
    if (af_visibility_volume_store(volume, clusters->sweep, clusters->words)) {
        volume->generation = point->light.generation;
        volume->version = ++clusters->newest_version;
        clusters->points_swept++;
    }
}

/* A point stays listed for a frame after it was last seen, in case another view has it. */
static void retire(Clusters *clusters, const Lights *lights) {
    for (uint32_t slot = 0; slot < clusters->end; slot++) {
        VisibilityVolume *volume = &clusters->volumes[slot];
        const bool has_left = volume->generation != lights->points[slot].light.generation;
        if (has_left || volume->seen_frame + 1 < lights->clock->frame) {
            set_listed(clusters, volume, false);
        }
        if (has_left) {
            volume->generation = 0;
            af_pool_release(clusters->words, &volume->span);
        }
    }
    clusters->end = lights->point_slots.end;
}

void af_clusters_update(Clusters *clusters, const Lights *lights) {
    for (uint32_t i = 0; i < lights->visible.point_count; i++) {
        const Point *point = lights->visible.points[i];
        VisibilityVolume *volume = &clusters->volumes[point->light.slot];
        if (!is_current(clusters, volume, point)) {
            sweep(clusters, volume, point);
        }
        clusters->is_ready[point->light.slot] = volume->generation != 0;
        if (volume->generation != 0) {
            volume->seen_frame = lights->clock->frame;
            set_listed(clusters, volume, true);
        }
    }
    retire(clusters, lights);
}

static const ClusterMask *mask_of(const VisibilityVolume *volume, AfCoord at) {
    return &volume->masks[af_bounds_index(volume->sections, at)];
}

static uint32_t find_members(Clusters *clusters, AfCoord at) {
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < clusters->end && count < MAX_CLUSTER_LIGHTS; slot++) {
        const VisibilityVolume *volume = &clusters->volumes[slot];
        if (volume->is_listed && af_bounds_hold(volume->sections, at)) {
            clusters->members[count++] = slot;
        }
    }
    return count;
}

/* With no `entries` it only counts. `next` holds where each cluster's next entry goes. */
static void scatter(const Clusters *clusters, AfCoord at, uint32_t member_count,
                    uint32_t next[SECTION_CLUSTERS], uint16_t *entries) {
    for (uint32_t i = 0; i < member_count; i++) {
        const uint32_t slot = clusters->members[i];
        const ClusterMask *mask = mask_of(&clusters->volumes[slot], at);
        for (size_t layer = 0; layer < AF_COUNT_OF(mask->layers); layer++) {
            uint32_t *cursors = next + layer * LAYER_CLUSTERS;
            for (uint64_t bits = mask->layers[layer]; bits != 0; bits &= bits - 1) {
                const uint32_t entry = cursors[af_lowest_bit(bits)]++;
                if (entries) {
                    entries[entry] = (uint16_t)slot;
                }
            }
        }
    }
}

static void build(Clusters *clusters, SectionClusters *list) {
    const uint32_t member_count = find_members(clusters, list->key.at);
    uint32_t next[SECTION_CLUSTERS] = {0};
    uint32_t headers[SECTION_CLUSTERS];
    scatter(clusters, list->key.at, member_count, next, NULL);
    uint32_t end = 2 * SECTION_CLUSTERS;
    for (size_t cluster = 0; cluster < SECTION_CLUSTERS; cluster++) {
        const uint32_t count = next[cluster];
        headers[cluster] = end | count << CLUSTER_COUNT_SHIFT;
        next[cluster] = end;
        end += count + count % 2;
    }
    const size_t word_count = end / 2;
    if (word_count == SECTION_CLUSTERS) {
        af_pool_release(clusters->words, &list->span);
    } else if (af_pool_fit(clusters->words, &list->span, word_count)) {
        void *words = af_pool_edit(clusters->words, list->span.address, word_count);
        memcpy(words, headers, sizeof headers);
        scatter(clusters, list->key.at, member_count, next, words);
    } else {
        return;
    }
    list->is_built = true;
    clusters->lists_built++;
}

uint32_t af_clusters_address(Clusters *clusters, AfCoord section) {
    BlockCache *cache = clusters->cache;
    SectionClusters *list =
        af_section_map_use(&clusters->by_section, cache->host, section, cache->clock->frame);
    if (list && !list->is_built) {
        build(clusters, list);
    }
    return list ? list->span.address : 0;
}
