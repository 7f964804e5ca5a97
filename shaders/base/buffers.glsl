// Reading the two buffer pools. The first row of each is all zeros.
#include "shared/layouts.h"
#include "shared/pools.h"
#include "shared/records.h"

#ifdef HAS_BUFFER_TEXTURES
uniform usamplerBuffer u_words;
uniform usamplerBuffer u_records;

uint word_at(int address) {
    return texelFetch(u_words, address).x;
}

uvec4 record_at(int address) {
    return texelFetch(u_records, address);
}
#else
uniform usampler2D u_words;
uniform usampler2D u_records;

ivec2 pool_texel(int address, int row_shift) {
    return ivec2(address & ((1 << row_shift) - 1), address >> row_shift);
}

uint word_at(int address) {
    return texelFetch(u_words, pool_texel(address, POOL_ROW_SHIFT), 0).x;
}

// A record is four words.
uvec4 record_at(int address) {
    return texelFetch(u_records, pool_texel(address, POOL_ROW_SHIFT - 2), 0);
}
#endif

int half_word_at(int address) {
    return int(word_at(address >> 1) >> ((address & 1) << 4)) & 0xFFFF;
}

vec4 floats_at(int address) {
    return uintBitsToFloat(record_at(address));
}

// These read a field of shared/records.h, from the records that start at `address`. The compiler
// fetches each record once, and drops those that a caller has no use for.
uint uint_field(int address, int field) {
    return record_at(address + field / RECORD_WORDS)[field % RECORD_WORDS];
}

float float_field(int address, int field) {
    return uintBitsToFloat(uint_field(address, field));
}

vec3 vec3_field(int address, int field) {
    return floats_at(address + field / RECORD_WORDS).xyz;
}
