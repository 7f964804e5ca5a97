// Reading the two pools. In each, the first row is all zeros.
#include "layouts.h"
#include "texels.glsl"

uniform usampler2DRect u_words;
uniform usampler2DRect u_records;

uvec4 pool_texel(usampler2DRect pool, int address) {
    const int ROW_SHIFT = POOL_ROW_SHIFT - 2;
    return texel_at(pool, ivec2(address & ((1 << ROW_SHIFT) - 1), address >> ROW_SHIFT));
}

uint word_at(int address) {
    uvec4 words = pool_texel(u_words, address >> 2);
    uvec2 pair = (address & 2) == 0 ? words.xy : words.zw;
    return (address & 1) == 0 ? pair.x : pair.y;
}

int half_word_at(int address) {
    return int(word_at(address >> 1) >> ((address & 1) << 4)) & 0xFFFF;
}

uvec4 record_at(int address) {
    return pool_texel(u_records, address);
}

vec4 floats_at(int address) {
    return uintBitsToFloat(record_at(address));
}
