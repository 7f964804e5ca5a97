#include "ambient/baked_light.h"

#include "blocks/neighbourhood.h"

#include <string.h>

/* A sample is five 12-bit lanes, so that one addition sums four channels and their count. */
enum {
    SIDE = AF_SECTION_SIDE + 2,
    SAMPLES = SIDE * SIDE * SIDE,
    LANE_BITS = 12,
    COUNT_SHIFT = 4 * LANE_BITS,
    BYTES_PER_LEVEL = 17,
    OPEN_SKY = 0xF0
};

static uint64_t sample_of_levels(uint64_t levels) {
    return (levels & 0xFU) * BYTES_PER_LEVEL | (levels >> 4U) * BYTES_PER_LEVEL << LANE_BITS |
           (uint64_t)1 << COUNT_SHIFT;
}

/* With no `light`, the block is under the open sky. */
static uint64_t sample_of(const uint8_t *light, size_t channels, int32_t index) {
    if (channels == 1) {
        return sample_of_levels(light ? light[index] : OPEN_SKY);
    }
    static const uint8_t open_sky[4] = {0, 0, 0, UINT8_MAX};
    const uint8_t *bytes = light ? light + channels * (size_t)index : open_sky;
    uint64_t sample = (uint64_t)1 << COUNT_SHIFT;
    for (size_t lane = 0; lane < channels; lane++) {
        sample |= (uint64_t)bytes[lane] << (lane * LANE_BITS);
    }
    return sample;
}

/* The game has no levels to give above its world, or above what it has loaded. */
static bool is_open_sky(const BlockCache *cache, const Section *section) {
    return (cache->source.fill_levels || cache->source.fill_colors_and_sky) &&
           section->status == SECTION_LOADED &&
           (section->is_missing || section->at.y > af_world_top(cache));
}

/* Takes the samples of one section, which lies at `offset` from the centre. */
static void take_samples(BlockCache *cache, const Section *section, AfCoord offset,
                         uint64_t *samples) {
    const uint8_t *light = af_block_cache_light(cache, section);
    if (!section || (!light && !is_open_sky(cache, section))) {
        return;
    }
    const size_t channels = af_block_cache_light_channels(cache);
    const Bounds part =
        af_bounds_overlap(af_blocks_of(offset), af_bounds_grown(af_blocks_of((AfCoord){0}), 1));
    for (int32_t y = part.min.y; y <= part.max.y; y++) {
        for (int32_t z = part.min.z; z <= part.max.z; z++) {
            uint64_t *row = samples + ((y + 1) * SIDE + z + 1) * SIDE + 1;
            int32_t index = af_index_in_section((AfCoord){part.min.x, y, z});
            for (int32_t x = part.min.x; x <= part.max.x; x++, index++) {
                row[x] =
                    af_rows_hold(section->opaque, index) ? 0 : sample_of(light, channels, index);
            }
        }
    }
}

static void add_following(uint64_t *samples, size_t stride) {
    for (size_t i = 0; i < SAMPLES - stride; i++) {
        samples[i] += samples[i + stride];
    }
}

/* Afterwards each sample holds the sum of the 2x2x2 that start at it. */
static void sum_neighbours(uint64_t *samples) {
    add_following(samples, 1);
    add_following(samples, SIDE);
    add_following(samples, (size_t)SIDE * SIDE);
}

static uint8_t mean_of(uint64_t sums, uint32_t lane) {
    static const uint32_t reciprocals[] = {0, 65536, 32768, 21845, 16384, 13107, 10923, 9362, 8192};
    const uint32_t sum = (uint32_t)(sums >> (lane * LANE_BITS)) & ((1U << LANE_BITS) - 1);
    return (uint8_t)((sum * reciprocals[sums >> COUNT_SHIFT] + 32768) >> 16U);
}

bool af_baked_light_exists(BlockCache *cache, const Section *section) {
    return af_block_cache_light(cache, section) || is_open_sky(cache, section);
}

void af_baked_light_corners(BlockCache *cache, const Section *section, uint8_t *corners) {
    uint64_t samples[SAMPLES] = {0};
    const Neighbourhood around = af_neighbourhood_of(cache, section->at);
    const Bounds offsets = af_bounds_around((AfCoord){0}, 1);
    AF_EACH_IN(offset, offsets) {
        take_samples(cache, af_neighbourhood_section(&around, af_first_block(offset)), offset,
                     samples);
    }
    sum_neighbours(samples);

    const bool has_levels = cache->source.fill_levels != NULL;
    const size_t layer_bytes = 4 * (size_t)BAKED_BRICK_SIDE * BAKED_BRICK_SIDE;
    for (size_t row = 0; row < (size_t)BAKED_BRICK_SIDE * BAKED_BRICK_SIDE; row++) {
        const uint64_t *sums =
            samples + (row / BAKED_BRICK_SIDE * SIDE + row % BAKED_BRICK_SIDE) * SIDE;
        for (size_t x = 0; x < BAKED_BRICK_SIDE; x++, corners += 4) {
            const uint8_t own[4] = {mean_of(sums[x], 0), mean_of(sums[x], 1), mean_of(sums[x], 2),
                                    mean_of(sums[x], 3)};
            memcpy(corners, own, sizeof own);
            if (has_levels && row >= BAKED_BRICK_SIDE) {
                memcpy(corners - layer_bytes + 2, own, 2);
            }
        }
    }
}
