// The fields of the quad that is being drawn, as shared/instances.h names them. A vertex shader
// reads them from its attributes, and hands them on to the fragment shader.
#include "shared/instances.h"
#include "shared/layouts.h"

#ifdef READS_ATTRIBUTES
layout(location = 1) in uvec4 a_record_0;
layout(location = 2) in uvec4 a_record_1;
layout(location = 3) in uvec4 a_record_2;

uvec4 instance_record(int index) {
    return index == 0 ? a_record_0 : index == 1 ? a_record_1 : a_record_2;
}
#else
flat in uvec4 v_record_0;
flat in uvec4 v_record_1;
flat in uvec4 v_record_2;

uvec4 instance_record(int index) {
    return index == 0 ? v_record_0 : index == 1 ? v_record_1 : v_record_2;
}
#endif

uint instance_uint(int field) {
    return instance_record(field / RECORD_WORDS)[field % RECORD_WORDS];
}

int instance_int(int field) {
    return int(instance_uint(field));
}

float instance_float(int field) {
    return uintBitsToFloat(instance_uint(field));
}

vec3 instance_vec3(int field) {
    return uintBitsToFloat(instance_record(field / RECORD_WORDS).xyz);
}
