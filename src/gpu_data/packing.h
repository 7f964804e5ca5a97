/* Numbers as the words that GLSL unpacks. */
#ifndef AF_GPU_DATA_PACKING_H
#define AF_GPU_DATA_PACKING_H

#include "shared/layouts.h"
#include "shared/records.h"

#include <cglm/struct/vec3.h>
#include <cglm/struct/vec4.h>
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

/* These write a field of shaders/shared/records.h or instances.h. */
static inline void af_put_float(uint32_t *words, size_t field, float value) {
    words[field] = af_float_bits(value);
}

static inline void af_put_vec3(uint32_t *words, size_t field, vec3s value) {
    memcpy(words + field, value.raw, sizeof value.raw);
}

static inline void af_put_vec4(uint32_t *words, size_t field, vec4s value) {
    memcpy(words + field, value.raw, sizeof value.raw);
}

/* One texel of the record pool. */
typedef struct Record {
    uint32_t words[RECORD_WORDS];
} Record;

static inline Record af_record_of(float x, float y, float z, float w) {
    return (Record){{af_float_bits(x), af_float_bits(y), af_float_bits(z), af_float_bits(w)}};
}

static inline Record af_record(vec3s xyz, uint32_t w) {
    return (Record){{af_float_bits(xyz.x), af_float_bits(xyz.y), af_float_bits(xyz.z), w}};
}

#endif
