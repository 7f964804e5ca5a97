/* Numbers as the words that GLSL unpacks. */
#ifndef AF_GPU_DATA_PACKING_H
#define AF_GPU_DATA_PACKING_H

#include "shared/layouts.h"

#include <cglm/struct.h>
#include <stdint.h>
#include <string.h>

/* For uintBitsToFloat. */
static inline uint32_t af_float_bits(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline uint32_t af_pack_unit(float value, uint32_t largest) {
    return (uint32_t)(glm_clamp_zo(value) * (float)largest + 0.5f);
}

/* For unpackUnorm2x16. */
static inline uint32_t af_pack_pair(float x, float y) {
    return af_pack_unit(x, UINT16_MAX) | af_pack_unit(y, UINT16_MAX) << 16U;
}

/* For unpackUnorm4x8; the top byte is 0. */
static inline uint32_t af_pack_color(vec3s color) {
    return af_pack_unit(color.x, UINT8_MAX) | af_pack_unit(color.y, UINT8_MAX) << 8U |
           af_pack_unit(color.z, UINT8_MAX) << 16U;
}

/* For short_vector in shaders/base/math.glsl. */
static inline uint32_t af_pack_short_vector(vec3s vector) {
    uint32_t bits = 0;
    for (uint32_t axis = 0; axis < 3; axis++) {
        bits |= (uint32_t)((vector.raw[axis] + 2.0f) * SHORT_VECTOR_STEPS + 0.5f) << (10 * axis);
    }
    return bits;
}

/* Four words: one texel of the record pool, or one attribute of an instance. */
typedef struct Record {
    uint32_t x, y, z, w;
} Record;

static inline Record af_record_of(float x, float y, float z, float w) {
    return (Record){af_float_bits(x), af_float_bits(y), af_float_bits(z), af_float_bits(w)};
}

static inline Record af_record(vec3s xyz, uint32_t w) {
    return (Record){af_float_bits(xyz.x), af_float_bits(xyz.y), af_float_bits(xyz.z), w};
}

#endif
