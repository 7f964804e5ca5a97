#version 410

in vec3 from_camera;
centroid in vec2 across;
flat in vec3 light;
flat in uint tile;

uniform sampler2D atlas;
uniform bool is_sky;
uniform vec2 fog_span;
uniform vec3 fog_color;

out vec4 result;

const uint TILES = 4u; // a side
const int TILE_SIDE = 16;
const vec3 ZENITH = vec3(0.6, 0.75, 1.0); // times the fog's colour

void main() {
    ivec2 within = ivec2(floor(across * float(TILE_SIDE))) & (TILE_SIDE - 1);
    vec4 texel = texelFetch(atlas, ivec2(tile % TILES, tile / TILES) * TILE_SIDE + within, 0);
    if (texel.a < 0.5) {
        discard;
    }
    float fog = clamp((length(from_camera) - fog_span.x) / (fog_span.y - fog_span.x), 0.0, 1.0);
    result = vec4(mix(is_sky ? fog_color * ZENITH : texel.rgb * light, fog_color, fog), 1.0);
}
