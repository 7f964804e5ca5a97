#include "looks/atlas.h"

#include "looks/texture_folder.h"

#include <math.h>
#include <stb_image.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_TILE_SIDE = 256,   /* pixels; larger pictures are scaled down */
    MAX_ATLAS_SIDE = 4096, /* pixels; tiles shrink until they all fit */
    GREY_SPREAD = 12       /* of 255, between a grey pixel's channels */
};

/* Keeps a sample on a tile's very edge from rounding into the next tile. */
static const float EDGE_INSET_TILES = 1.0f / 1024.0f;

typedef struct TileTraits {
    AfColor mean;
    bool grey;
} TileTraits;

struct LookAtlas {
    TextureFolder folder;
    uint32_t tile_side, columns, rows;
    uint8_t *pixels;
    TileTraits *traits;
};

/* A square of RGBA pixels within a wider picture. */
typedef struct Square {
    uint8_t *pixels;
    size_t side, stride; /* pixels */
} Square;

static uint8_t *pixel_of(Square square, size_t x, size_t y) {
    return square.pixels + (y * square.stride + x) * 4;
}

static Square tile_in_grid(Square first, uint32_t columns, AtlasTile tile) {
    first.pixels = pixel_of(first, tile % columns * first.side, tile / columns * first.side);
    return first;
}

/* The mean of a square, in which clear pixels count toward the alpha alone. */
static void average(Square square, uint8_t mean[4]) {
    uint64_t sums[4] = {0};
    for (size_t i = 0; i < square.side * square.side; i++) {
        const uint8_t *pixel = pixel_of(square, i % square.side, i / square.side);
        for (int channel = 0; channel < 3; channel++) {
            sums[channel] += (uint64_t)pixel[channel] * pixel[3];
        }
        sums[3] += pixel[3];
    }
    for (int channel = 0; channel < 3; channel++) {
        mean[channel] = sums[3] ? (uint8_t)(sums[channel] / sums[3]) : 0;
    }
    mean[3] = sums[3] ? (uint8_t)(sums[3] / (square.side * square.side)) : 0;
}

/* Enlarges with hard edges, and shrinks by averaging. */
static void resample(Square from, Square to) {
    const size_t span = from.side > to.side ? from.side / to.side : 1;
    for (size_t y = 0; y < to.side; y++) {
        for (size_t x = 0; x < to.side; x++) {
            uint8_t *first = pixel_of(from, x * from.side / to.side, y * from.side / to.side);
            average((Square){first, span, from.stride}, pixel_of(to, x, y));
        }
    }
}

static void place_tile(LookAtlas *atlas, AtlasTile tile, Square picture) {
    const Square first = {atlas->pixels, atlas->tile_side, atlas->columns * atlas->tile_side};
    const Square square = tile_in_grid(first, atlas->columns, tile);
    resample(picture, square);

    uint8_t mean[4];
    average(square, mean);
    bool grey = true;
    for (size_t i = 0; i < square.side * square.side; i++) {
        uint8_t *pixel = pixel_of(square, i % square.side, i / square.side);
        for (int channel = 0; channel < 3 && pixel[3] == 0; channel++) {
            pixel[channel] = mean[channel];
        }
        grey &= abs(pixel[0] - pixel[1]) <= GREY_SPREAD && abs(pixel[1] - pixel[2]) <= GREY_SPREAD;
    }
    atlas->traits[tile] = (TileTraits){
        {(float)mean[0] / 255.0f, (float)mean[1] / 255.0f, (float)mean[2] / 255.0f}, grey};
}

static bool out_of_memory(char error[LOOK_ERROR_BYTES]) {
    (void)snprintf(error, LOOK_ERROR_BYTES, "not enough memory for the textures");
    return false;
}

static bool lay_out(LookAtlas *atlas, char error[LOOK_ERROR_BYTES]) {
    const uint32_t count = TILE_COUNT + atlas->folder.count;
    atlas->columns = TILE_COLUMNS;
    while (atlas->columns * atlas->columns < count) {
        atlas->columns *= 2;
    }
    atlas->rows = 1;
    while (atlas->rows * atlas->columns < count) {
        atlas->rows *= 2;
    }
    atlas->tile_side = TILE_SIDE;
    while (atlas->tile_side < atlas->folder.largest_side && atlas->tile_side < MAX_TILE_SIDE &&
           atlas->tile_side * atlas->columns < MAX_ATLAS_SIDE) {
        atlas->tile_side *= 2;
    }
    const LookAtlasImage image = LookAtlas_image(atlas);
    atlas->pixels = calloc((size_t)image.width * image.height, 4);
    atlas->traits = calloc(count, sizeof *atlas->traits);
    return (atlas->pixels && atlas->traits) || out_of_memory(error);
}

static bool place_own_tiles(LookAtlas *atlas, char error[LOOK_ERROR_BYTES]) {
    int width = 0;
    int height = 0;
    uint8_t *pixels =
        stbi_load_from_memory(look_atlas_png, look_atlas_png_bytes, &width, &height, NULL, 4);
    if (!pixels) {
        return out_of_memory(error);
    }
    const Square first = {pixels, TILE_SIDE, (size_t)width};
    for (AtlasTile tile = 0; tile < TILE_COUNT; tile++) {
        place_tile(atlas, tile, tile_in_grid(first, TILE_COLUMNS, tile));
    }
    stbi_image_free(pixels);
    return true;
}

static bool place_user_tiles(LookAtlas *atlas, char error[LOOK_ERROR_BYTES]) {
    for (uint32_t i = 0; i < atlas->folder.count; i++) {
        uint32_t side = 0;
        uint8_t *pixels = TextureFolder_read(&atlas->folder, i, &side, error);
        if (!pixels) {
            return false;
        }
        place_tile(atlas, TILE_COUNT + i, (Square){pixels, side, side});
        stbi_image_free(pixels);
    }
    return true;
}

LookAtlas *LookAtlas_create(const char *directory, char error[LOOK_ERROR_BYTES]) {
    LookAtlas *atlas = calloc(1, sizeof *atlas);
    if (!atlas) {
        out_of_memory(error);
        return NULL;
    }
    const bool listed = !directory || TextureFolder_list(&atlas->folder, directory, error);
    if (listed && lay_out(atlas, error) && place_own_tiles(atlas, error) &&
        place_user_tiles(atlas, error)) {
        return atlas;
    }
    LookAtlas_destroy(atlas);
    return NULL;
}

void LookAtlas_destroy(LookAtlas *atlas) {
    if (atlas) {
        TextureFolder_free(&atlas->folder);
        free(atlas->pixels);
        free(atlas->traits);
        free(atlas);
    }
}

LookAtlasImage LookAtlas_image(const LookAtlas *atlas) {
    return (LookAtlasImage){.pixels = atlas->pixels,
                            .width = atlas->columns * atlas->tile_side,
                            .height = atlas->rows * atlas->tile_side,
                            .tile_side = atlas->tile_side,
                            .last_mip_level = (uint32_t)lround(log2(atlas->tile_side))};
}

AfUvRect LookAtlas_rect(const LookAtlas *atlas, AtlasTile tile) {
    const uint32_t column = tile % atlas->columns;
    const uint32_t row = tile / atlas->columns;
    return (AfUvRect){((float)column + EDGE_INSET_TILES) / (float)atlas->columns,
                      ((float)row + EDGE_INSET_TILES) / (float)atlas->rows,
                      ((float)column + 1 - EDGE_INSET_TILES) / (float)atlas->columns,
                      ((float)row + 1 - EDGE_INSET_TILES) / (float)atlas->rows};
}

AfColor LookAtlas_meanColor(const LookAtlas *atlas, const LookQuad *quad) {
    const uint32_t column = (uint32_t)(quad->uvs[0].u * (float)atlas->columns);
    const uint32_t row = (uint32_t)(quad->uvs[0].v * (float)atlas->rows);
    const AfColor mean = atlas->traits[row * atlas->columns + column].mean;
    return (AfColor){mean.r * quad->color.r, mean.g * quad->color.g, mean.b * quad->color.b};
}

bool LookAtlas_isGrey(const LookAtlas *atlas, AtlasTile tile) {
    return atlas->traits[tile].grey;
}

bool LookAtlas_showsHoles(const LookAtlas *atlas, const LookQuad *quad) {
    const LookAtlasImage image = LookAtlas_image(atlas);
    const LookUv a = quad->uvs[0];
    const LookUv b = quad->uvs[2];
    const long left = lroundf(fminf(a.u, b.u) * (float)image.width);
    const long right = lroundf(fmaxf(a.u, b.u) * (float)image.width);
    const long top = lroundf(fminf(a.v, b.v) * (float)image.height);
    const long bottom = lroundf(fmaxf(a.v, b.v) * (float)image.height);
    for (long y = top; y < bottom; y++) {
        for (long x = left; x < right; x++) {
            if (image.pixels[(y * (long)image.width + x) * 4 + 3] < LOOK_HOLE_ALPHA) {
                return true;
            }
        }
    }
    return false;
}

AtlasTile LookAtlas_findUserTile(const LookAtlas *atlas, const char *name) {
    uint32_t index = 0;
    return TextureFolder_find(&atlas->folder, name, &index) ? TILE_COUNT + index : TILE_NONE;
}
