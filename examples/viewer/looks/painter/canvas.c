#include "looks/painter/canvas.h"

#include <assert.h>
#include <string.h>

enum { FULL = 255, NOISE_STEPS = 256 };

static unsigned wrap(int coordinate) {
    return (unsigned)coordinate % TILE_SIDE;
}

void Canvas_put(Canvas *canvas, int x, int y, Rgb color, int shade) {
    int channels[3];
    int spill = 0;
    for (unsigned i = 0; i < 3; i++) {
        channels[i] = (int)((color >> (16 - 8 * i)) & FULL) * shade / 100;
        spill += channels[i] > FULL ? (channels[i] - FULL) / 2 : 0;
    }
    uint8_t *pixel = canvas->pixels[wrap(y)][wrap(x)];
    for (unsigned i = 0; i < 3; i++) {
        pixel[i] = (uint8_t)(channels[i] + spill > FULL ? FULL : channels[i] + spill);
    }
    pixel[3] = FULL;
}

void Canvas_fill(Canvas *canvas, Area area, Rgb color, int shade) {
    for (int y = area.top; y < area.top + area.height; y++) {
        for (int x = area.left; x < area.left + area.width; x++) {
            Canvas_put(canvas, x, y, color, shade);
        }
    }
}

void Canvas_outline(Canvas *canvas, Area area, Rgb color, int shade) {
    Canvas_bevel(canvas, area, color, shade, shade);
}

void Canvas_bevel(Canvas *canvas, Area area, Rgb color, int lit_shade, int dark_shade) {
    const int right = area.left + area.width - 1;
    const int bottom = area.top + area.height - 1;
    Canvas_fill(canvas, (Area){area.left, area.top, area.width, 1}, color, lit_shade);
    Canvas_fill(canvas, (Area){area.left, area.top, 1, area.height}, color, lit_shade);
    Canvas_fill(canvas, (Area){area.left, bottom, area.width, 1}, color, dark_shade);
    Canvas_fill(canvas, (Area){right, area.top, 1, area.height}, color, dark_shade);
}

void Canvas_mottle(Canvas *canvas, Rgb color, Mottle mottle) {
    for (int y = 0; y < TILE_SIDE; y++) {
        /* Streaks one pixel thick each slide along, or their patches would line up in a grid. */
        const int row_slide = mottle.patch_height == 1 ? white_noise(0, y, 1, TILE_SIDE) : 0;
        for (int x = 0; x < TILE_SIDE; x++) {
            const int column_slide = mottle.patch_width == 1 ? white_noise(x, 0, 2, TILE_SIDE) : 0;
            const int patch = patch_noise(x + row_slide, y + column_slide, mottle.patch_width,
                                          mottle.patch_height, 3, mottle.steps);
            const int grain = white_noise(x, y, 4, mottle.grain);
            Canvas_put(canvas, x, y, color, mottle.darkest + patch * mottle.step + grain);
        }
    }
}

void Canvas_setAlpha(Canvas *canvas, Area area, uint8_t alpha) {
    for (int y = area.top; y < area.top + area.height; y++) {
        for (int x = area.left; x < area.left + area.width; x++) {
            canvas->pixels[wrap(y)][wrap(x)][3] = alpha;
        }
    }
}

static void put_letter(Canvas *canvas, int x, int y, Rgb color, char letter) {
    static const int shades[] = {52, 66, 79, 90, 100};
    static const Rgb inks[] = {
        ['g'] = 0x4A8534, ['G'] = 0x6BAA45, /* greens */
        ['b'] = 0x6E4F2E, ['B'] = 0x9C7544, /* browns */
        ['i'] = 0x2A2A30, ['I'] = 0x46464E, /* irons */
        ['y'] = 0xF7CE4A, ['w'] = 0xFFFBEA  /* yellow and white */
    };
    if (letter >= '1' && letter <= '5') {
        Canvas_put(canvas, x, y, color, shades[letter - '1']);
    } else if (letter == '+') {
        Canvas_put(canvas, x, y, color, 135);
    } else if (letter != '.') {
        Canvas_put(canvas, x, y, inks[(unsigned char)letter], 100);
    }
}

void Canvas_stamp(Canvas *canvas, Area area, Rgb color, const char *art) {
    assert(strlen(art) == (size_t)(area.width * area.height));
    for (int i = 0; art[i] != '\0'; i++) {
        put_letter(canvas, area.left + i % area.width, area.top + i / area.width, color, art[i]);
    }
}

int white_noise(int x, int y, int seed, int range) {
    uint32_t bits = (wrap(x) + TILE_SIDE * (wrap(y) + TILE_SIDE * (uint32_t)seed)) * 0x9E3779B1U;
    bits = (bits ^ (bits >> 15U)) * 0x85EBCA6BU;
    bits = (bits ^ (bits >> 13U)) * 0xC2B2AE35U;
    return (int)((bits >> 16U) % (uint32_t)range);
}

int patch_noise(int x, int y, int patch_width, int patch_height, int seed, int range) {
    const int across = (int)wrap(x) % patch_width;
    const int down = (int)wrap(y) % patch_height;
    int sum = 0;
    for (int row = 0; row < 2; row++) {
        for (int column = 0; column < 2; column++) {
            const int weight =
                (column ? across : patch_width - across) * (row ? down : patch_height - down);
            sum += weight * white_noise(x - across + column * patch_width,
                                        y - down + row * patch_height, seed, NOISE_STEPS);
        }
    }
    return sum * range / (patch_width * patch_height * NOISE_STEPS);
}
