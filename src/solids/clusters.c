#include "solids/clusters.h"

#include <string.h>

enum {
    KEEP_FRAMES = 120,
    /* For points that were off screen or had to wait for their blocks. The rest fade in later. */
    LATE_SWEEPS_PER_FRAME = 128,
    /* For points whose blocks have changed. The rest keep their old shadows meanwhile. */
    REPEAT_SWEEPS_PER_FRAME = 32,
    LAYER_CLUSTERS = 64,
    SECTION_LISTS = CLUSTER_LISTS * SECTION_CLUSTERS
};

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
           AF_RESERVE(cache->host, clusters->candidates, slot_count) &&
           AF_RESERVE(cache->host, clusters->due, slot_count) &&
           AF_RESERVE(cache->host, clusters->sweeps, af_batch_width(cache->host));
}

void af_clusters_free(Clusters *clusters, Host *host) {
    for (uint32_t slot = 0; slot < clusters->slot_count; slot++) {
        af_release(host, clusters->volumes[slot].masks);
    }
    af_release(host, clusters->volumes);
    af_release(host, clusters->members);
    af_release(host, clusters->is_ready);
    af_release(host, clusters->candidates);
    af_release(host, clusters->due);
    af_release(host, clusters->sweeps);
    af_section_map_free(&clusters->by_section, host);
}

void af_clusters_begin_frame(Clusters *clusters) {
    clusters->points_swept = 0;
    clusters->lists_built = 0;
    clusters->sweeps_pending = 0;
    clusters->late_sweeps_left = LATE_SWEEPS_PER_FRAME;
    clusters->repeat_sweeps_left = REPEAT_SWEEPS_PER_FRAME;
    SectionClusters unused;
    while (af_section_map_take_unused(&clusters->by_section, clusters->cache->clock->frame,
                                      KEEP_FRAMES, &unused)) {
        af_pool_release(clusters->words, &unused.span);
    }
}

static void outdate_lists(Clusters *clusters, Bounds blocks) {
    const Bounds sections = af_sections_of(blocks);
    AF_EACH_IN(at, sections) {
        SectionClusters *list = af_section_map_find(&clusters->by_section, at);
        if (list) {
            list->is_built = false;
        }
    }
}

static void set_listed(Clusters *clusters, VisibilityVolume *volume, bool is_listed) {
    if (volume->is_listed != is_listed) {
        volume->is_listed = is_listed;
        outdate_lists(clusters, volume->lit);
    }
}

static uint64_t hash_blocks(Clusters *clusters, VisibilityVolume *volume) {
    bool all_known = false;
    volume->checked_version = clusters->cache->version;
    return volume->desc.rule == SWEEP_UNSHADOWED
               ? 0
               : af_request_sections(clusters->cache, af_sweep_sections(volume->desc), READ_NEEDED,
                                     &all_known);
}

/* Asking for its sections now and then also keeps them cached and up to date. */
static void check_blocks(Clusters *clusters, VisibilityVolume *volume, uint32_t slot) {
    const BlockCache *cache = clusters->cache;
    const bool is_due = cache->clock->settling ||
                        af_clock_is_scheduled(cache->clock, slot, REQUEST_PERIOD) ||
                        af_block_cache_changed_since(cache, af_sweep_sections(volume->desc),
                                                     volume->checked_version);
    if (is_due && hash_blocks(clusters, volume) != volume->blocks_hash && !volume->is_stale) {
        volume->is_stale = true;
        volume->stale_frame = cache->clock->frame;
    }
    volume->checked_version = is_due ? volume->checked_version : cache->version;
}

static uint64_t hash_masks(const VisibilityVolume *volume) {
    uint64_t hash = af_hash_bytes(&volume->sections, sizeof volume->sections);
    for (size_t i = 0; i < af_bounds_volume(volume->sections); i++) {
        for (size_t layer = 0; layer < AF_COUNT_OF(volume->masks->layers); layer++) {
            hash = af_hash_mix(hash, volume->masks[i].layers[layer]);
        }
    }
    return hash;
}

static void sweep_soon(Clusters *clusters, VisibilityVolume *volume, const Point *point) {
    const SweepDesc desc = af_visibility_volume_desc(point);
    if (volume->generation != point->light.generation || !af_sweep_desc_equal(volume->desc, desc)) {
        set_listed(clusters, volume, false);
    }
    volume->desc = desc;
    volume->is_edgeless = point->extent >= EDGELESS_RADIUS && !af_lamp_is_line(point->lamp);
    volume->blocks_hash = hash_blocks(clusters, volume);
    volume->is_stale = false;
    volume->generation = 0;
    clusters->due[clusters->due_count++] = point->light.slot;
}

/* Most edits leave a point on the very same lists, and those are then not built again. */
static void keep_sweep(Clusters *clusters, const Point *point, const Sweep *sweep) {
    VisibilityVolume *volume = &clusters->volumes[point->light.slot];
    const uint64_t old_masks = volume->is_listed ? hash_masks(volume) : 0;
    const Bounds old_lit = volume->lit;
    if (af_visibility_volume_store(volume, sweep, clusters->words)) {
        volume->generation = point->light.generation;
        volume->version = ++clusters->newest_version;
        clusters->points_swept++;
    }
    if (volume->is_listed && (volume->generation == 0 || hash_masks(volume) != old_masks)) {
        volume->is_listed = false;
        outdate_lists(clusters, old_lit);
    }
}

typedef struct SweepBatch {
    const Clusters *clusters;
    const uint32_t *slots;
} SweepBatch;

static void sweep_one(void *data, uint32_t index) {
    const SweepBatch *batch = data;
    const Clusters *clusters = batch->clusters;
    af_sweep(&clusters->sweeps[index], clusters->cache,
             clusters->volumes[batch->slots[index]].desc);
}

static void sweep_due(Clusters *clusters, const Lights *lights) {
    const Host *host = clusters->cache->host;
    for (uint32_t first = 0; first < clusters->due_count; first += af_batch_width(host)) {
        const uint32_t left = clusters->due_count - first;
        const uint32_t count = left < af_batch_width(host) ? left : af_batch_width(host);
        SweepBatch batch = {clusters, clusters->due + first};
        af_run_jobs(host, sweep_one, &batch, count);
        for (uint32_t i = 0; i < count; i++) {
            keep_sweep(clusters, &lights->points[batch.slots[i]], &clusters->sweeps[i]);
        }
    }
    clusters->due_count = 0;
}

static void note_new_points(Clusters *clusters, const Lights *lights) {
    for (uint32_t slot = 0; slot < lights->point_slots.end; slot++) {
        VisibilityVolume *volume = &clusters->volumes[slot];
        if (volume->newest_generation != lights->points[slot].light.generation) {
            volume->newest_generation = lights->points[slot].light.generation;
            volume->born_frame = lights->clock->frame;
        }
    }
}

static void sweep_urgent(Clusters *clusters, const Lights *lights) {
    for (uint32_t i = 0; i < lights->visible.point_count; i++) {
        const Point *point = lights->visible.points[i];
        VisibilityVolume *volume = &clusters->volumes[point->light.slot];
        const bool is_swept = volume->generation == point->light.generation;
        if (is_swept && af_sweep_desc_equal(volume->desc, af_visibility_volume_desc(point))) {
            check_blocks(clusters, volume, point->light.slot);
        } else if (is_swept || volume->born_frame == lights->clock->frame ||
                   !point->desc->shadowed) {
            sweep_soon(clusters, volume, point);
        }
    }
    sweep_due(clusters, lights);
}

/* Takes either the points that are stale, or those that have never been swept. */
static void sweep_within(Clusters *clusters, const Lights *lights, AfPosition eye, bool takes_stale,
                         uint32_t *budget) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < lights->visible.point_count; i++) {
        const Point *point = lights->visible.points[i];
        const VisibilityVolume *volume = &clusters->volumes[point->light.slot];
        const bool is_swept = volume->generation == point->light.generation;
        if (takes_stale ? is_swept && volume->is_stale : !is_swept) {
            const uint32_t age = takes_stale ? lights->clock->frame - volume->stale_frame : 0;
            const float distance = glms_vec3_norm(af_between(eye, point->desc->position));
            clusters->candidates[count++] =
                (Candidate){i, (float)(age + 1) / (distance + 1.0f), i, NO_INDEX};
        }
    }
    const uint32_t taken = lights->clock->settling || count < *budget ? count : *budget;
    af_candidates_select(clusters->candidates, count, taken);
    for (uint32_t i = 0; i < taken; i++) {
        const Point *point = lights->visible.points[clusters->candidates[i].frame_index];
        sweep_soon(clusters, &clusters->volumes[point->light.slot], point);
    }
    sweep_due(clusters, lights);
    *budget -= taken < *budget ? taken : *budget;
    clusters->sweeps_pending += count - taken;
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

void af_clusters_update(Clusters *clusters, const Lights *lights, AfPosition eye) {
    note_new_points(clusters, lights);
    sweep_urgent(clusters, lights);
    sweep_within(clusters, lights, eye, false, &clusters->late_sweeps_left);
    sweep_within(clusters, lights, eye, true, &clusters->repeat_sweeps_left);
    for (uint32_t i = 0; i < lights->visible.point_count; i++) {
        const Light *light = &lights->visible.points[i]->light;
        VisibilityVolume *volume = &clusters->volumes[light->slot];
        clusters->is_ready[light->slot] = volume->generation == light->generation;
        if (clusters->is_ready[light->slot]) {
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
                    uint32_t next[SECTION_LISTS], uint16_t *entries) {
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

/* `counts` has the length of each list. */
static Bounds find_crowds(const Clusters *clusters, AfCoord at, uint32_t member_count,
                          const uint32_t counts[SECTION_LISTS]) {
    uint64_t softly_lit[SECTION_LAYERS] = {0};
    for (uint32_t i = 0; i < member_count; i++) {
        const VisibilityVolume *volume = &clusters->volumes[clusters->members[i]];
        for (size_t layer = 0; volume->is_edgeless && layer < SECTION_LAYERS; layer++) {
            softly_lit[layer] |= mask_of(volume, at)->layers[layer];
        }
    }
    Bounds blocks = af_no_bounds();
    for (int32_t i = 0; i < SECTION_CLUSTERS; i++) {
        if (counts[i] >= CROWD_SIZE ||
            (softly_lit[i / LAYER_CLUSTERS] >> i % LAYER_CLUSTERS & 1U)) {
            const AfCoord first =
                af_coord_add(af_first_block(at),
                             (AfCoord){2 * (i % 8), 2 * (i / LAYER_CLUSTERS), 2 * (i / 8 % 8)});
            blocks =
                af_bounds_union(blocks, (Bounds){first, af_coord_add(first, (AfCoord){1, 1, 1})});
        }
    }
    return blocks;
}

static void build(Clusters *clusters, SectionClusters *list) {
    const uint32_t member_count = find_members(clusters, list->key.at);
    uint32_t next[SECTION_LISTS] = {0};
    uint32_t headers[SECTION_LISTS];
    scatter(clusters, list->key.at, member_count, next, NULL);
    list->crowded = find_crowds(clusters, list->key.at, member_count, next);
    uint32_t end = 2 * SECTION_LISTS;
    for (size_t cluster = 0; cluster < SECTION_LISTS; cluster++) {
        const uint32_t count = next[cluster];
        headers[cluster] = end | count << CLUSTER_COUNT_SHIFT;
        next[cluster] = end;
        end += count + count % 2;
    }
    const size_t word_count = end / 2;
    if (word_count == SECTION_LISTS) {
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
