#include "ambient/baked_light.h"

#include "blocks/neighbourhood.h"

#include <string.h>

/* A sample is four 16-bit lanes, so that one addition sums three channels and their count. */
enum {
    SIDE = AF_SECTION_SIDE + 2,
    SAMPLES = SIDE * SIDE * SIDE,
    LANE_BITS = 16,
    COUNT_SHIFT = 3 * LANE_BITS,
    BYTES_PER_LEVEL = 17,
    OPEN_SKY = 0xF0
};

static uint64_t sample_of(uint64_t first, uint64_t second, uint64_t third) {
    return first | second << LANE_BITS | third << (2 * LANE_BITS) | (uint64_t)1 << COUNT_SHIFT;
}

static uint64_t sample_of_levels(uint64_t levels) {
    return sample_of((levels & 0xFU) * BYTES_PER_LEVEL, (levels >> 4U) * BYTES_PER_LEVEL, 0);
}

/* The game has no levels to give above its world, or above what it has loaded. */
static bool is_open_sky(const BlockCache *cache, const Section *section) {
    return cache->source.fill_levels && section->status == SECTION_LOADED &&
           (section->is_missing || section->at.y > af_world_top(cache));
}

/* Takes the samples of one section, which lies at `offset` from the centre. */
static void take_samples(BlockCache *cache, const Section *section, AfCoord offset,
                         uint64_t *samples) {
    const uint8_t *light = af_block_cache_light(cache, section);
    if (!section || (!light && !is_open_sky(cache, section))) {
        return;
    }
    const bool has_levels = cache->source.fill_levels != NULL;
    const Bounds part =
        af_bounds_overlap(af_blocks_of(offset), af_bounds_grown(af_blocks_of((AfCoord){0}), 1));
    for (int32_t y = part.min.y; y <= part.max.y; y++) {
        for (int32_t z = part.min.z; z <= part.max.z; z++) {
            uint64_t *row = samples + ((y + 1) * SIDE + z + 1) * SIDE + 1;
            int32_t index = af_index_in_section((AfCoord){part.min.x, y, z});
            for (int32_t x = part.min.x; x <= part.max.x; x++, index++) {
                const uint64_t sample =
                    has_levels
                        ? sample_of_levels(light ? light[index] : OPEN_SKY)
                        : sample_of(light[3 * index], light[3 * index + 1], light[3 * index + 2]);
                row[x] = af_rows_hold(section->opaque, index) ? 0 : sample;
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
    const uint32_t sum = (uint16_t)(sums >> (lane * LANE_BITS));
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
                                    0};
            memcpy(corners, own, sizeof own);
            if (has_levels && row >= BAKED_BRICK_SIDE) {
                memcpy(corners - layer_bytes + 2, own, 2);
            }
        }
    }
}
