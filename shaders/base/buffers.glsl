// Reading the two pools. In each, the first row is all zeros.
#include "shared/layouts.h"

uniform usamplerBuffer u_words;
uniform usamplerBuffer u_records;

uint word_at(int address) {
    return texelFetch(u_words, address).x;
}

int half_word_at(int address) {
    return int(word_at(address >> 1) >> ((address & 1) << 4)) & 0xFFFF;
}

uvec4 record_at(int address) {
    return texelFetch(u_records, address);
}

vec4 floats_at(int address) {
    return uintBitsToFloat(record_at(address));
}
