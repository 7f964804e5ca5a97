// What lets one source serve GLSL 330, 410, 300 es and 310 es. embed.cmake puts it first in every
// shader, and src/gpu_data/dialect.c puts the #version line and these macros before it:
//
//   HAS_GPU_SHADER5      the functions below are built in
//   HAS_BUFFER_TEXTURES  the pools are buffer textures

#ifdef GL_ARB_conservative_depth
#extension GL_ARB_conservative_depth : enable
#endif

#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp usampler2D;
precision highp isampler2D;
precision highp sampler2DShadow;
precision highp sampler2DArray;
precision highp usampler2DArray;
precision highp sampler3D;
precision highp usampler3D;
#endif

#ifndef HAS_GPU_SHADER5

// The lower left and the upper right of the four texels that linear filtering would read, with
// clamped edges.
ivec4 gather_corners(ivec2 size, vec2 uv) {
    ivec2 first = ivec2(floor(uv * vec2(size) - 0.5));
    return clamp(ivec4(first, first + 1), ivec4(0), size.xyxy - 1);
}

vec4 emulated_gather(sampler2D image, vec2 uv) {
    ivec4 at = gather_corners(textureSize(image, 0), uv);
    return vec4(texelFetch(image, at.xw, 0).x, texelFetch(image, at.zw, 0).x,
                texelFetch(image, at.zy, 0).x, texelFetch(image, at.xy, 0).x);
}

uvec4 emulated_gather(usampler2D image, vec2 uv) {
    ivec4 at = gather_corners(textureSize(image, 0), uv);
    return uvec4(texelFetch(image, at.xw, 0).x, texelFetch(image, at.zw, 0).x,
                 texelFetch(image, at.zy, 0).x, texelFetch(image, at.xy, 0).x);
}

// A float's exponent is the number of its highest bit. With the bit below that one cleared, the
// conversion cannot round up to the next power of two.
int emulated_find_msb(uint bits) {
    return max(int(floatBitsToUint(float(bits & ~(bits >> 1))) >> 23) - 127, -1);
}

int emulated_find_lsb(uint bits) {
    return emulated_find_msb(bits & (~bits + 1u));
}

int emulated_bit_count(uint bits) {
    uint pairs = bits - (bits >> 1 & 0x55555555u);
    uint fours = (pairs & 0x33333333u) + (pairs >> 2 & 0x33333333u);
    uint eights = (fours + (fours >> 4)) & 0x0F0F0F0Fu;
    return int(eights * 0x01010101u >> 24);
}

vec4 emulated_unpack_unorm4x8(uint bits) {
    return vec4(uvec4(bits) >> uvec4(0, 8, 16, 24) & 0xFFu) / 255.0;
}

vec4 emulated_unpack_snorm4x8(uint bits) {
    return max(vec4(ivec4(uvec4(bits) << uvec4(24, 16, 8, 0)) >> 24) / 127.0, -1.0);
}

vec2 emulated_unpack_unorm2x16(uint bits) {
    return vec2(uvec2(bits & 0xFFFFu, bits >> 16)) / 65535.0;
}

#define textureGather emulated_gather
#define findMSB emulated_find_msb
#define findLSB emulated_find_lsb
#define bitCount emulated_bit_count
#define unpackUnorm4x8 emulated_unpack_unorm4x8
#define unpackSnorm4x8 emulated_unpack_snorm4x8
#define unpackUnorm2x16 emulated_unpack_unorm2x16

#endif
