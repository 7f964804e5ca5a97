/* Earth, rock, masonry and fluids. */
#include "looks/painter/patterns.h"

#include <stdbool.h>
#include <stddef.h>

/* The shade of one pixel of a pattern that covers the tile. */
typedef int ShadeAt(int x, int y);

static void cover(Canvas *canvas, Rgb color, ShadeAt *shade_at) {
    for (int y = 0; y < TILE_SIDE; y++) {
        for (int x = 0; x < TILE_SIDE; x++) {
            Canvas_put(canvas, x, y, color, shade_at(x, y));
        }
    }
}

void paint_plain(Canvas *canvas, Rgb color) {
    Canvas_fill(canvas, WHOLE_TILE, color, 100);
}

void paint_smooth(Canvas *canvas, Rgb color) {
    Canvas_mottle(canvas, color, (Mottle){4, 4, .darkest = 92, .step = 1, .steps = 4, .grain = 2});
}

void paint_grain(Canvas *canvas, Rgb color) {
    Canvas_mottle(canvas, color, (Mottle){2, 2, .darkest = 86, .step = 3, .steps = 3, .grain = 7});
}

void paint_stone(Canvas *canvas, Rgb color) {
    Canvas_mottle(canvas, color, (Mottle){4, 1, .darkest = 83, .step = 4, .steps = 4, .grain = 3});
}

void paint_turf(Canvas *canvas, Rgb color) {
    Canvas_mottle(canvas, color, (Mottle){2, 2, .darkest = 80, .step = 4, .steps = 4, .grain = 8});
}

void paint_strata(Canvas *canvas, Rgb color) {
    Canvas_mottle(canvas, color, (Mottle){8, 1, .darkest = 83, .step = 4, .steps = 5, .grain = 2});
}

void paint_soil(Canvas *canvas, Rgb color) {
    Canvas_mottle(canvas, color, (Mottle){2, 2, .darkest = 76, .step = 6, .steps = 4, .grain = 7});
}

/* Turf that hangs over the top of a side. */
void paint_fringe(Canvas *canvas, Rgb color) {
    for (int x = 0; x < TILE_SIDE; x++) {
        const int depth = 3 + patch_noise(x, 0, 2, 1, 5, 3);
        for (int y = 0; y < depth; y++) {
            Canvas_put(canvas, x, y, color, y == depth - 1 ? 76 : 86 + white_noise(x, y, 6, 12));
        }
    }
}

void paint_moss(Canvas *canvas, Rgb color) {
    for (int y = 0; y < TILE_SIDE; y++) {
        for (int x = 0; x < TILE_SIDE; x++) {
            if (patch_noise(x, y, 4, 4, 7, 100) + white_noise(x, y, 8, 24) > 72) {
                Canvas_put(canvas, x, y, color, 80 + white_noise(x, y, 9, 20));
            }
        }
    }
}

void paint_nuggets(Canvas *canvas, Rgb color) {
    static const int places[][2] = {{2, 2}, {10, 1}, {6, 6}, {12, 8}, {1, 10}, {8, 12}};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        Canvas_stamp(canvas, (Area){places[i][0], places[i][1], 3, 2}, color,
                     i % 2 ? "+5.433" : ".+5543");
    }
}

/* Which of a scatter of stones a pixel belongs to: the one with the nearest centre. */
static int stone_at(int x, int y) {
    static const int centers[][2] = {{2, 1},  {8, 2},  {13, 4}, {4, 6},  {9, 8},
                                     {15, 9}, {3, 12}, {8, 13}, {13, 14}};
    int nearest = 0;
    int least = TILE_SIDE * TILE_SIDE * 4;
    for (int i = 0; i < (int)(sizeof centers / sizeof *centers); i++) {
        const int across = (x - centers[i][0] + 40) % TILE_SIDE - 8;
        const int down = (y - centers[i][1] + 40) % TILE_SIDE - 8;
        const int distance = 2 * across * across + 3 * down * down;
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static bool is_joint(int x, int y) {
    return stone_at(x, y) != stone_at(x + 1, y) || stone_at(x, y) != stone_at(x, y + 1);
}

static int cobble_shade(int x, int y) {
    if (is_joint(x, y)) {
        return 66 + white_noise(x, y, 10, 7);
    }
    const int lit_edge = is_joint(x, y - 1) ? 6 : 0;
    return 83 + white_noise(stone_at(x, y), 0, 11, 9) + lit_edge + white_noise(x, y, 12, 3);
}

void paint_cobble(Canvas *canvas, Rgb color) {
    cover(canvas, color, cobble_shade);
}

static int gravel_shade(int x, int y) {
    return 76 + 5 * white_noise((x + y / 2 % 2) % TILE_SIDE / 2, y / 2, 13, 5) +
           white_noise(x, y, 14, 5);
}

void paint_gravel(Canvas *canvas, Rgb color) {
    cover(canvas, color, gravel_shade);
}

static int crystal_shade(int x, int y) {
    return is_joint(x, y) ? 74 : 84 + 4 * white_noise(stone_at(x, y), 0, 15, 5);
}

void paint_crystal(Canvas *canvas, Rgb color) {
    cover(canvas, color, crystal_shade);
}

/* Lumps over whatever is to show in the cracks between them. */
void paint_lumps(Canvas *canvas, Rgb color) {
    for (int y = 0; y < TILE_SIDE; y++) {
        for (int x = 0; x < TILE_SIDE; x++) {
            if (!is_joint(x, y)) {
                Canvas_put(canvas, x, y, color, cobble_shade(x, y) + 12);
            }
        }
    }
}

/* Leaves the joints, one pixel wide, as they are. Every other course moves along by `stagger`. */
static void lay_courses(Canvas *canvas, Rgb color, int width, int height, int stagger) {
    for (int y = 0; y < TILE_SIDE; y++) {
        const int course = y / height;
        for (int x = 0; x < TILE_SIDE; x++) {
            const int along = (x + course % 2 * stagger) % TILE_SIDE;
            if (y % height == height - 1 || along % width == width - 1) {
                continue;
            }
            const int lit_edge = y % height == 0 || along % width == 0 ? 5 : 0;
            const int own = white_noise(along / width, course, 16, 7);
            Canvas_put(canvas, x, y, color, 85 + own + lit_edge + patch_noise(x, y, 2, 1, 17, 5));
        }
    }
}

void paint_large_bricks(Canvas *canvas, Rgb color) {
    lay_courses(canvas, color, 16, 8, 8);
}

void paint_small_bricks(Canvas *canvas, Rgb color) {
    lay_courses(canvas, color, 8, 4, 4);
}

void paint_tiles(Canvas *canvas, Rgb color) {
    lay_courses(canvas, color, 8, 8, 0);
}

void paint_cracks(Canvas *canvas, Rgb color) {
    Canvas_stamp(canvas, (Area){3, 0, 4, 7}, color, "..5...5..5...55.5..55...5...");
    Canvas_stamp(canvas, (Area){10, 9, 4, 6}, color, "5....5...55....5..5...5.");
}

void paint_rim(Canvas *canvas, Rgb color) {
    Canvas_bevel(canvas, WHOLE_TILE, color, 100, 78);
}

void paint_carving(Canvas *canvas, Rgb color) {
    Canvas_bevel(canvas, (Area){3, 3, 10, 10}, color, 74, 100);
    Canvas_bevel(canvas, (Area){6, 6, 4, 4}, color, 100, 74);
}

void paint_flutes(Canvas *canvas, Rgb color) {
    for (int x = 0; x < TILE_SIDE; x += 4) {
        Canvas_fill(canvas, (Area){x, 0, 1, TILE_SIDE}, color, 100);
        Canvas_fill(canvas, (Area){x + 3, 0, 1, TILE_SIDE}, color, 80);
    }
}

void paint_rivets(Canvas *canvas, Rgb color) {
    for (int i = 0; i < 4; i++) {
        Canvas_stamp(canvas, (Area){2 + i % 2 * 10, 2 + i / 2 * 10, 2, 2}, color, "5.33");
    }
}

static int glaze_shade(int x, int y) {
    const int across = x < 8 ? 7 - x : x - 8;
    const int down = y < 8 ? 7 - y : y - 8;
    static const int rings[] = {100, 72, 90, 100, 82};
    return rings[(across + down) / 2 % 5];
}

void paint_glaze(Canvas *canvas, Rgb color) {
    cover(canvas, color, glaze_shade);
}

static int weave_shade(int x, int y) {
    return 90 + 3 * ((x + y / 2 * 2) / 2 % 2) + 2 * (y % 2) + white_noise(x, y, 18, 4);
}

void paint_weave(Canvas *canvas, Rgb color) {
    cover(canvas, color, weave_shade);
}

void paint_water(Canvas *canvas, Rgb color) {
    Canvas_mottle(canvas, color, (Mottle){8, 2, .darkest = 86, .step = 4, .steps = 4, .grain = 1});
    Canvas_setAlpha(canvas, WHOLE_TILE, 150);
}

void paint_ice(Canvas *canvas, Rgb color) {
    paint_smooth(canvas, color);
    paint_glints(canvas, color);
    Canvas_setAlpha(canvas, WHOLE_TILE, 175);
}

void paint_gel(Canvas *canvas, Rgb color) {
    paint_plain(canvas, color);
    Canvas_setAlpha(canvas, WHOLE_TILE, 140);
}

void paint_swirl(Canvas *canvas, Rgb color) {
    Canvas_mottle(canvas, color, (Mottle){4, 4, .darkest = 64, .step = 9, .steps = 5, .grain = 1});
    Canvas_setAlpha(canvas, WHOLE_TILE, 195);
}

void paint_lava(Canvas *canvas, Rgb color) {
    for (int y = 0; y < TILE_SIDE; y++) {
        for (int x = 0; x < TILE_SIDE; x++) {
            const int heat = patch_noise(x, y, 4, 2, 19, 6);
            Canvas_put(canvas, x, y, color + 0x1200U * (Rgb)heat, 88 + 4 * heat);
        }
    }
}
