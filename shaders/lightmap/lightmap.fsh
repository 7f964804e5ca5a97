// The lightmap's 16x16 texels. src/lightmap/lightmap.c has the same steps, and a test holds the two
// together.

layout(std140) uniform LightmapInfo {
    float SkyFactor;
    float BlockFactor;
    float NightVisionFactor;
    float DarknessScale;
    float BossOverlayWorldDarkeningFactor;
    float BrightnessFactor;
    vec3 BlockLightTint;
    vec3 SkyLightColor;
    vec3 AmbientColor;
    vec3 NightVisionColor;
};

layout(std140) uniform Globals {
    vec2 ScreenSize; // pixels
    float Time;      // seconds, wrapped to 0..3600
};

// These names share a scope with the game's own function, hence their prefix.
const int LIGHTMAP_SIDE = 16;
const float LIGHTMAP_TINT_FADE = 0.9; // how near to white the dimmest and brightest block light is
const vec3 LIGHTMAP_BOSS_TINT = vec3(0.7, 0.6, 0.6);

uniform vec4 lightmap_given_alpha[LIGHTMAP_SIDE * LIGHTMAP_SIDE / 4];

in vec2 texCoord;
out vec4 lightmap_texel;

float lightmap_alpha(int index, float given);

float lightmap_level_curve(float level) {
    return level / (4.0 - 3.0 * level);
}

// `block` and `sky` are levels, as 0..1.
vec3 lightmap_gather_light(float block, float sky) {
    float from_middle = 2.0 * block - 1.0;
    vec3 tint = mix(BlockLightTint, vec3(1.0), LIGHTMAP_TINT_FADE * from_middle * from_middle);

    vec3 light = max(AmbientColor, NightVisionColor * NightVisionFactor);
    light += SkyLightColor * lightmap_level_curve(sky) * SkyFactor;
    light += tint * lightmap_level_curve(block) * BlockFactor;
    light = mix(light, light * LIGHTMAP_BOSS_TINT, BossOverlayWorldDarkeningFactor);
    return clamp(light - DarknessScale, 0.0, 1.0);
}

// What takes the largest channel m to 1 - (1 - m)^4, expanded so that black is not 0 / 0.
float lightmap_lift_gain(float largest) {
    float rest = 1.0 - largest;
    return 1.0 + rest * (1.0 + rest * (1.0 + rest));
}

void main() {
    ivec2 levels = ivec2(texCoord * float(LIGHTMAP_SIDE));
    vec2 fractions = vec2(levels) / float(LIGHTMAP_SIDE - 1);
    vec3 light = lightmap_gather_light(fractions.x, fractions.y);
    float lift = lightmap_lift_gain(max(light.r, max(light.g, light.b)));
    lightmap_texel.rgb = clamp(light * mix(1.0, lift, BrightnessFactor), 0.0, 1.0);

    int index = LIGHTMAP_SIDE * levels.y + levels.x;
    lightmap_texel.a = lightmap_alpha(index, lightmap_given_alpha[index / 4][index % 4]);
}

#ifndef GAME_ALPHA
float lightmap_alpha(int index, float given) {
    return given;
}
#endif

// The game's function follows, and its errors should carry its own line numbers.
#line 1 0
