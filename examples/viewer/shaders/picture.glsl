// What all of a picture's shaders share. Places are relative to the block that holds the eye.

layout(std140) uniform Picture { // PictureBlock in draw/picture.c
    mat4 clip_from_place;
    mat4 direction_from_clip;
    vec3 eye;
    float fog_start;
    vec3 fog_color;
    float fog_end;
    vec3 zenith_color;
    float stars;
    vec3 sunset_color;
    float bodies;
    vec3 sun;
    float pixel_radians;
};

float fog_cover(vec3 place) {
    return smoothstep(fog_start, fog_end, distance(place, eye));
}

vec3 with_fog(vec3 color, vec3 place) {
    return mix(color, fog_color, fog_cover(place));
}

// 0..1, and different for each cell.
float cell_noise(ivec3 cell) {
    uvec3 mixed = uvec3(cell) * uvec3(0x9E3779B1u, 0x85EBCA77u, 0xC2B2AE3Du);
    uint bits = mixed.x + mixed.y + mixed.z;
    bits = (bits ^ (bits >> 16)) * 0x85EBCA6Bu;
    bits = (bits ^ (bits >> 13)) * 0xC2B2AE35u;
    return float(bits >> 8) / 16777216.0;
}
