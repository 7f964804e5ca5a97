/* Hashes for keys, contents and seeded noise. None is meant to resist an attacker. */
#ifndef AF_BASE_HASH_H
#define AF_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* Folds a value into a hash, so that every bit of either can change every bit of the result. */
static inline uint64_t af_hash_mix(uint64_t hash, uint64_t value) {
    uint64_t bits = (hash ^ value) + 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

static inline uint64_t af_hash_bytes(const void *data, size_t count) {
    const uint8_t *bytes = data;
    uint64_t hash = count;
    for (size_t i = 0; i < count; i++) {
        hash = (hash ^ bytes[i]) * 0x100000001B3U;
    }
    return af_hash_mix(hash, count);
}

/* Evenly in 0..1. */
static inline float af_hash_to_unit(uint64_t hash) {
    return (float)(hash >> 40U) / 16777216.0f;
}

#endif
