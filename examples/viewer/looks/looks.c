#include "looks/looks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct LookAtlas {
    uint8_t pixels[16 * 16 * 4];
};

LookAtlas *LookAtlas_create(const char *directory, char error[LOOK_ERROR_BYTES]) {
    LookAtlas *atlas = directory ? NULL : malloc(sizeof *atlas);
    if (!atlas) {
        (void)snprintf(error, LOOK_ERROR_BYTES, "the textures cannot be loaded");
        return NULL;
    }
    for (size_t i = 0; i < sizeof atlas->pixels; i++) {
        atlas->pixels[i] = (uint8_t)(i % 4 == 3 ? 255 : 200 + (i / 4 * i / 4) % 31);
    }
    return atlas;
}

void LookAtlas_destroy(LookAtlas *atlas) {
    free(atlas);
}

LookAtlasImage LookAtlas_image(const LookAtlas *atlas) {
    return (LookAtlasImage){atlas->pixels, 16, 16, 16, 4};
}

static LookQuad cube_face(AfFace face) {
    static const AfVec3 corners[AF_FACE_COUNT][4] = {
        {{0, 1, 0}, {0, 0, 0}, {0, 0, 1}, {0, 1, 1}}, {{1, 1, 1}, {1, 0, 1}, {1, 0, 0}, {1, 1, 0}},
        {{0, 0, 1}, {0, 0, 0}, {1, 0, 0}, {1, 0, 1}}, {{0, 1, 0}, {0, 1, 1}, {1, 1, 1}, {1, 1, 0}},
        {{1, 1, 0}, {1, 0, 0}, {0, 0, 0}, {0, 1, 0}}, {{0, 1, 1}, {0, 0, 1}, {1, 0, 1}, {1, 1, 1}}};
    static const AfVec3 normals[] = {{-1, 0, 0}, {1, 0, 0},  {0, -1, 0},
                                     {0, 1, 0},  {0, 0, -1}, {0, 0, 1}};
    LookQuad quad = {.uvs = {{0, 0}, {0, 1}, {1, 1}, {1, 0}},
                     .color = {0.8f, 0.7f, 0.6f},
                     .normal = normals[face],
                     .shade = face,
                     .cull = face};
    memcpy(quad.corners, corners[face], sizeof quad.corners);
    return quad;
}

Look *Look_create(const LookAtlas *atlas, const char *state) {
    (void)atlas;
    Look *look = calloc(1, sizeof *look + AF_FACE_COUNT * sizeof(LookQuad));
    if (!look || strcmp(state, "air") == 0) {
        return look;
    }
    if (strstr(state, "torch") || strstr(state, "lantern")) {
        look->light_level = 14;
        look->type.emission = (AfEmission){1, 12, {1, 0.75f, 0.45f}, {0.5f, 0.6f, 0.5f}, 1, true};
        return look;
    }
    LookQuad *quads = (LookQuad *)(look + 1);
    for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
        quads[face] = cube_face(face);
    }
    *look = (Look){.quads = quads,
                   .quad_count = AF_FACE_COUNT,
                   .opaque_cube = true,
                   .solid_sides = 63,
                   .dimming = LOOK_MAX_LEVEL,
                   .fallback = true,
                   .collides = true,
                   .bounds = {{0, 0, 0}, {1, 1, 1}},
                   .type = {.shape = AF_SHAPE_CUBE}};
    return look;
}

void Look_destroy(Look *look) {
    free(look);
}
