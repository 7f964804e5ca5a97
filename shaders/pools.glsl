// Reading the two pools. In each, the first row is all zeros.
#include "layouts.h"

uniform usampler2D u_words;
uniform usampler2D u_records;

uint word_at(int address) {
    return texelFetch(u_words, ivec2(address & (POOL_ROW_WORDS - 1), address >> POOL_ROW_SHIFT), 0)
        .x;
}

int half_word_at(int address) {
    return int(word_at(address >> 1) >> ((address & 1) << 4)) & 0xFFFF;
}

uvec4 record_at(int address) {
    const int ROW_SHIFT = POOL_ROW_SHIFT - 2;
    return texelFetch(u_records, ivec2(address & ((1 << ROW_SHIFT) - 1), address >> ROW_SHIFT), 0);
}

vec4 floats_at(int address) {
    return uintBitsToFloat(record_at(address));
}
