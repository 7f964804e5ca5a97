// Reads one texel of a texture that is not filtered. For texelFetch, llvmpipe looks up the level of
// each pixel, which triples the instructions.
vec4 texel_at(sampler2D image, ivec2 texel) {
#ifdef BRANCHLESS
    return textureLod(image, (vec2(texel) + 0.5) * (1.0 / vec2(textureSize(image, 0))), 0.0);
#else
    return texelFetch(image, texel, 0);
#endif
}

uvec4 words_at(usampler2D image, ivec2 texel) {
#ifdef BRANCHLESS
    return textureLod(image, (vec2(texel) + 0.5) * (1.0 / vec2(textureSize(image, 0))), 0.0);
#else
    return texelFetch(image, texel, 0);
#endif
}
