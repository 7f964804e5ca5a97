// What the three layers of blocks share.
#include "picture.glsl"
#include "sample_lightmap.glsl"

uniform sampler2D atlas;
uniform sampler2D lightmap;

in vec3 place;
centroid in vec2 uv;
centroid in vec2 levels;
centroid in vec4 tint;

// The texture, times the face's shade.
vec4 face_color() {
    return texture(atlas, uv) * vec4(tint.rgb, 1.0);
}

vec3 lit(vec3 color) {
    return with_fog(color * max(sample_lightmap(lightmap, levels), tint.a), place);
}
