// Reading one texel. A GPU does not care how, but llvmpipe's texelFetch works out a mipmap level
// for each pixel, and takes three times as long as unfiltered sampling.

vec4 texel_at(sampler2DRect image, ivec2 texel) {
    return texture(image, vec2(texel) + 0.5);
}

uvec4 texel_at(usampler2DRect image, ivec2 texel) {
    return texture(image, vec2(texel) + 0.5);
}
