/* Wood, and what is built or forged. */
#include "looks/painter/patterns.h"

#include <stddef.h>

static const Rgb IRON = 0x585C66;

static void cut(Canvas *canvas, Area area) {
    Canvas_setAlpha(canvas, area, 0);
}

void paint_planks(Canvas *canvas, Rgb color) {
    static const int butt_joints[] = {11, 3, 14, 6};
    for (int y = 0; y < TILE_SIDE; y++) {
        const int board = y / 4;
        for (int x = 0; x < TILE_SIDE; x++) {
            int shade = 87 + white_noise(board, 0, 20, 5) + 3 * patch_noise(x, y, 8, 1, 21, 4);
            if (y % 4 == 3) {
                shade -= 17;
            } else if (x == butt_joints[board]) {
                shade -= 10;
            }
            Canvas_put(canvas, x, y, color, shade);
        }
    }
}

void paint_bark(Canvas *canvas, Rgb color) {
    Canvas_mottle(canvas, color, (Mottle){1, 8, .darkest = 68, .step = 7, .steps = 5, .grain = 4});
}

void paint_stripped(Canvas *canvas, Rgb color) {
    Canvas_mottle(canvas, color, (Mottle){1, 8, .darkest = 86, .step = 3, .steps = 5, .grain = 2});
}

void paint_birch_marks(Canvas *canvas, Rgb color) {
    static const Area marks[] = {{1, 2, 4, 1},  {9, 4, 3, 1},   {14, 7, 4, 1}, {5, 9, 2, 1},
                                 {9, 12, 5, 1}, {10, 13, 2, 1}, {2, 14, 2, 1}};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        Canvas_fill(canvas, marks[i], color, i % 2 ? 150 : 100);
    }
}

void paint_rings(Canvas *canvas, Rgb color) {
    Canvas_outline(canvas, WHOLE_TILE, color, 62);
    for (int inset = 3; inset < 8; inset += 2) {
        const int side = TILE_SIDE - 2 * inset;
        Canvas_outline(canvas, (Area){inset, inset, side, side}, color, 82);
    }
}

void paint_frame(Canvas *canvas, Rgb color) {
    Canvas_outline(canvas, WHOLE_TILE, color, 62);
    Canvas_bevel(canvas, (Area){1, 1, 14, 14}, color, 96, 80);
}

void paint_bands(Canvas *canvas, Rgb color) {
    for (int y = 3; y < TILE_SIDE; y += 8) {
        Canvas_fill(canvas, (Area){0, y, TILE_SIDE, 1}, color, 100);
        Canvas_fill(canvas, (Area){0, y + 1, TILE_SIDE, 1}, color, 80);
    }
}

static void paint_panel(Canvas *canvas, Rgb color, Area area) {
    Canvas_fill(canvas, area, color, 87);
    Canvas_bevel(canvas, area, color, 70, 100);
}

static void paint_door_stiles(Canvas *canvas, Rgb color) {
    paint_stripped(canvas, color);
    Canvas_fill(canvas, (Area){0, 0, 1, TILE_SIDE}, color, 76);
    Canvas_fill(canvas, (Area){15, 0, 1, TILE_SIDE}, color, 72);
}

/* The hinges are on the left. Holes keep three pixels from the edges, which a door's rim shows. */
void paint_panel_door(Canvas *canvas, Rgb color) {
    paint_door_stiles(canvas, color);
    Canvas_fill(canvas, (Area){0, 0, TILE_SIDE, 1}, color, 76);
    paint_panel(canvas, color, (Area){3, 3, 10, 10});
    Canvas_fill(canvas, (Area){0, 4, 1, 2}, color, 42);
    Canvas_fill(canvas, (Area){12, 14, 3, 1}, color, 38);
    Canvas_put(canvas, 14, 15, color, 38);
}

static void cut_four_panes(Canvas *canvas, Rgb color) {
    Canvas_fill(canvas, (Area){3, 3, 10, 10}, color, 90);
    Canvas_bevel(canvas, (Area){2, 2, 12, 12}, color, 78, 100);
    for (int i = 0; i < 4; i++) {
        cut(canvas, (Area){3 + i % 2 * 6, 3 + i / 2 * 6, 4, 4});
    }
}

void paint_window_door(Canvas *canvas, Rgb color) {
    paint_panel_door(canvas, color);
    cut_four_panes(canvas, color);
}

void paint_door_foot(Canvas *canvas, Rgb color) {
    paint_door_stiles(canvas, color);
    Canvas_fill(canvas, (Area){0, 15, TILE_SIDE, 1}, color, 72);
    paint_panel(canvas, color, (Area){3, 2, 4, 11});
    paint_panel(canvas, color, (Area){9, 2, 4, 11});
    Canvas_fill(canvas, (Area){0, 10, 1, 2}, color, 42);
}

void paint_trapdoor(Canvas *canvas, Rgb color) {
    paint_stripped(canvas, color);
    Canvas_outline(canvas, WHOLE_TILE, color, 74);
    cut_four_panes(canvas, color);
}

void paint_hatch(Canvas *canvas, Rgb color) {
    paint_stripped(canvas, color);
    paint_flutes(canvas, color);
    for (int y = 3; y < TILE_SIDE; y += 8) {
        Canvas_fill(canvas, (Area){1, y, 14, 2}, color, 68);
    }
    Canvas_outline(canvas, WHOLE_TILE, color, 76);
}

void paint_ladder(Canvas *canvas, Rgb color) {
    for (int x = 2; x < TILE_SIDE; x += 10) {
        Canvas_fill(canvas, (Area){x, 0, 1, TILE_SIDE}, color, 86);
        Canvas_fill(canvas, (Area){x + 1, 0, 1, TILE_SIDE}, color, 72);
    }
    for (int y = 1; y < TILE_SIDE; y += 4) {
        Canvas_fill(canvas, (Area){1, y, 14, 1}, color, 100);
        Canvas_fill(canvas, (Area){1, y + 1, 14, 1}, color, 80);
    }
}

void paint_grate(Canvas *canvas, Rgb color) {
    paint_smooth(canvas, color);
    paint_rim(canvas, color);
    for (int i = 0; i < 9; i++) {
        cut(canvas, (Area){1 + i % 3 * 5, 1 + i / 3 * 5, 4, 4});
    }
}

void paint_bars(Canvas *canvas, Rgb color) {
    for (int y = 2; y < TILE_SIDE; y += 11) {
        Canvas_fill(canvas, (Area){0, y, TILE_SIDE, 1}, color, 72);
    }
    for (int x = 2; x < TILE_SIDE; x += 5) {
        Canvas_fill(canvas, (Area){x, 0, 1, TILE_SIDE}, color, 100);
        Canvas_fill(canvas, (Area){x + 1, 0, 1, TILE_SIDE}, color, 78);
    }
}

/* Two strips of links, three pixels wide, that interlock when they are crossed. */
void paint_chain(Canvas *canvas, Rgb color) {
    for (int i = 0; i < 4; i++) {
        Canvas_bevel(canvas, (Area){i % 2 * 3, i * 4, 3, 6}, color, 100, 72);
    }
}

void paint_glints(Canvas *canvas, Rgb color) {
    for (int i = 0; i < 3; i++) {
        Canvas_put(canvas, 2 + i, 4 - i, color, 100);
    }
    Canvas_put(canvas, 12, 13, color, 100);
    Canvas_put(canvas, 13, 12, color, 100);
}

void paint_stained_glass(Canvas *canvas, Rgb color) {
    Canvas_fill(canvas, WHOLE_TILE, color, 100);
    paint_glints(canvas, color);
    Canvas_bevel(canvas, WHOLE_TILE, color, 72, 60);
    Canvas_setAlpha(canvas, WHOLE_TILE, 215);
    Canvas_setAlpha(canvas, (Area){1, 1, 14, 14}, 130);
}

void paint_books(Canvas *canvas, Rgb color) {
    static const Rgb bindings[] = {0xB0483C, 0x4A6FA8, 0x5C8F4C, 0xD2B060, 0x8A5A8F, 0xD8CDB4};
    for (int shelf = 0; shelf < 2; shelf++) {
        const int top = 1 + shelf * 8;
        Canvas_fill(canvas, (Area){1, top, 14, 6}, color, 100);
        for (int book = 0; book < 7; book++) {
            const int gap = white_noise(book, shelf, 22, 3);
            const Rgb binding = bindings[(book * 5 + shelf * 3) % 6];
            Canvas_fill(canvas, (Area){1 + 2 * book, top + gap, 1, 6 - gap}, binding, 100);
            Canvas_fill(canvas, (Area){2 + 2 * book, top + gap, 1, 6 - gap}, binding, 82);
            Canvas_fill(canvas, (Area){1 + 2 * book, top + gap + 1, 2, 1}, binding, 122);
        }
    }
}

void paint_grid(Canvas *canvas, Rgb color) {
    for (int i = 0; i < 9; i++) {
        Canvas_outline(canvas, (Area){3 + i % 3 * 3, 3 + i / 3 * 3, 4, 4}, color, 100);
    }
}

void paint_tools(Canvas *canvas, Rgb color) {
    Canvas_stamp(canvas, (Area){3, 4, 10, 8}, color,
                 "5544...bb."
                 "4433...bb."
                 ".b.....54."
                 ".b....554."
                 ".b.....54."
                 ".b....554."
                 ".b.....54."
                 ".......4..");
}

/* For a box that stands 14 pixels high and one pixel in from each side. */
void paint_chest_trim(Canvas *canvas, Rgb color) {
    Canvas_outline(canvas, (Area){1, 2, 14, 14}, color, 100);
    Canvas_fill(canvas, (Area){1, 6, 14, 1}, color, 85);
}

void paint_label(Canvas *canvas, Rgb color) {
    Canvas_fill(canvas, (Area){0, 5, TILE_SIDE, 6}, color, 100);
    Canvas_stamp(canvas, (Area){5, 6, 6, 4}, color,
                 "i.ii.i"
                 ".iiii."
                 ".iiii."
                 "i.ii.i");
}

void paint_hearth(Canvas *canvas, Rgb color) {
    Canvas_fill(canvas, (Area){4, 3, 8, 2}, IRON, 55);
    Canvas_stamp(canvas, (Area){2, 8, 12, 6}, color,
                 "..IIIIIIII.."
                 ".Iiiii3iiiI."
                 "Iii3ii43i3iI"
                 "Ii34335434iI"
                 "I345+5++543I"
                 "I45++++++54I");
}

void paint_lamp_lattice(Canvas *canvas, Rgb color) {
    Canvas_outline(canvas, WHOLE_TILE, color, 100);
    for (int i = 0; i < 8; i++) {
        Canvas_put(canvas, i, 7 - i, color, 120);
        Canvas_put(canvas, 8 + i, i, color, 120);
        Canvas_put(canvas, i, 8 + i, color, 120);
        Canvas_put(canvas, 8 + i, 15 - i, color, 120);
    }
}

/* Brighter toward the middle. */
void paint_glow(Canvas *canvas, Rgb color) {
    for (int inset = 0; inset < 8; inset += 2) {
        const int side = TILE_SIDE - 2 * inset;
        Canvas_fill(canvas, (Area){inset, inset, side, side}, color, 92 + 5 * inset);
    }
}

void paint_rail(Canvas *canvas, Rgb color) {
    for (int y = 1; y < TILE_SIDE; y += 4) {
        Canvas_stamp(canvas, (Area){1, y, 14, 2}, color,
                     "BBBBBBBBBBBBBB"
                     "bbbbbbbbbbbbbb");
    }
    for (int x = 2; x < TILE_SIDE; x += 10) {
        Canvas_fill(canvas, (Area){x, 0, 1, TILE_SIDE}, color, 100);
        Canvas_fill(canvas, (Area){x + 1, 0, 1, TILE_SIDE}, color, 76);
    }
}

/* Bends from the bottom edge to the right one. */
void paint_rail_corner(Canvas *canvas, Rgb color) {
    for (int y = 0; y < TILE_SIDE; y++) {
        for (int x = 0; x < TILE_SIDE; x++) {
            const int across = TILE_SIDE - x;
            const int down = TILE_SIDE - y;
            const int square = across * across + down * down;
            const int off_sleeper = (across - down + 25) % 8;
            if ((square > 6 && square <= 22) || (square > 156 && square <= 214)) {
                Canvas_put(canvas, x, y, color, 90);
            } else if (square < 250 && off_sleeper < 3) {
                Canvas_stamp(canvas, (Area){x, y, 1, 1}, color, off_sleeper ? "B" : "b");
            }
        }
    }
}

void paint_emblem(Canvas *canvas, Rgb color) {
    for (int row = 0; row < 4; row++) {
        Canvas_fill(canvas, (Area){7 - row, 3 + row, 2 + 2 * row, 1}, color, 72);
        Canvas_fill(canvas, (Area){7 - row, 10 - row, 2 + 2 * row, 1}, color, 72);
    }
    Canvas_fill(canvas, (Area){0, 13, TILE_SIDE, 1}, color, 72);
}
