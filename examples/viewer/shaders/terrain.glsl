// The colour of a block's face: its texture, times its shade, times the lightmap.
#include "picture.glsl"
#include "sample_lightmap.glsl"

uniform sampler2D atlas;
uniform sampler2D lightmap;

in vec3 place;
centroid in vec2 uv;
centroid in vec2 levels;
centroid in vec4 tint;

out vec4 pixel;

vec4 face_color() {
    vec4 texel = texture(atlas, uv);
    vec3 light = max(sample_lightmap(lightmap, levels), tint.a);
    return vec4(with_fog(texel.rgb * tint.rgb * light, place), texel.a);
}
