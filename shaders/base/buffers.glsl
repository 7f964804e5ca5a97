// Reading the two buffer pools. The first row of each is all zeros.
#include "shared/layouts.h"
#include "shared/records.h"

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
