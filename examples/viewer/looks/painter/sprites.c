/* Plants, flames and faces. */
#include "looks/painter/patterns.h"

#include <stddef.h>

/* Each leaf lies over the last. Gaps come in clumps, which dapple a beam better than dust would. */
void paint_leaves(Canvas *canvas, Rgb color) {
    static const Area gaps[] = {
        {1, 1, 3, 2},  {7, 0, 2, 2},  {11, 2, 3, 2},  {5, 4, 2, 3},  {14, 6, 2, 3},  {9, 7, 3, 2},
        {1, 8, 3, 2},  {6, 11, 3, 2}, {12, 11, 2, 2}, {0, 13, 2, 2}, {10, 14, 3, 2}, {4, 14, 2, 2},
        {12, 4, 1, 1}, {3, 10, 2, 1}, {9, 9, 1, 1},   {15, 0, 1, 2}, {1, 5, 2, 1},   {8, 4, 2, 1}};
    Canvas_mottle(canvas, color, (Mottle){2, 2, .darkest = 68, .step = 5, .steps = 4, .grain = 4});
    for (int i = 0; i < 25; i++) {
        const int x = i % 5 * 3 + white_noise(i, i / 16, 30, 3);
        const int y = i / 5 * 3 + white_noise(i, i / 16, 31, 3);
        Canvas_stamp(canvas, (Area){x, y, 2, 2}, color, i % 2 ? "544." : "45.4");
    }
    for (size_t i = 0; i < sizeof gaps / sizeof *gaps; i++) {
        Canvas_setAlpha(canvas, gaps[i], 0);
    }
}

void paint_blossoms(Canvas *canvas, Rgb color) {
    static const int places[][2] = {{3, 3}, {10, 4}, {6, 8}, {2, 12}, {11, 11}};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        Canvas_stamp(canvas, (Area){places[i][0], places[i][1], 3, 3}, color, ".5.5+4.3.");
    }
}

void paint_vine(Canvas *canvas, Rgb color) {
    for (int strand = 0; strand < 3; strand++) {
        for (int y = 0; y < TILE_SIDE; y++) {
            const int x = 1 + strand * 5 + patch_noise(strand, y, 1, 4, 32, 3);
            Canvas_put(canvas, x, y, color, 70);
            if ((y + strand) % 4 == 0) {
                Canvas_stamp(canvas, (Area){x + ((y + strand) % 8 ? 1 : -2), y, 2, 2}, color,
                             "5443");
            }
        }
    }
}

/* Blades that fan out from the middle and grow lighter toward their tips. */
static void grow_blades(Canvas *canvas, Rgb color, int shortest, int tallest) {
    for (int root = 2; root < 15; root += 2) {
        const int height = shortest + white_noise(root, 0, 33, tallest - shortest + 1);
        for (int step = 0; step < height; step++) {
            const int lean = (root - 8) * step * step / (4 * height * height);
            Canvas_put(canvas, root + lean, 15 - step, color, 74 + 26 * step / height);
        }
        Canvas_fill(canvas, (Area){root - 1, 16 - height / 3, 1, height / 3}, color, 80);
    }
}

void paint_grass(Canvas *canvas, Rgb color) {
    grow_blades(canvas, color, 5, 12);
}

void paint_tall_grass(Canvas *canvas, Rgb color) {
    grow_blades(canvas, color, 9, 16);
    for (int x = 3; x < 14; x += 3) {
        for (int y = 0; y < TILE_SIDE; y++) {
            Canvas_put(canvas, x + patch_noise(x, y, 1, 8, 38, 3) - 1, y, color, 92 - y);
        }
    }
}

void paint_wheat(Canvas *canvas, Rgb color) {
    for (int x = 0; x < 15; x += 3) {
        const int top = 1 + white_noise(x, 0, 34, 4);
        Canvas_fill(canvas, (Area){x + 1, top, 1, TILE_SIDE - top}, color, 76);
        Canvas_stamp(canvas, (Area){x + 1, top, 2, 9}, color, "5.455445.4.......3");
    }
}

void paint_root_crop(Canvas *canvas, Rgb color) {
    for (int x = 0; x < 15; x += 5) {
        Canvas_stamp(canvas, (Area){x, 8, 5, 8}, color,
                     "..G.."
                     "G.G.G"
                     "gGgG."
                     ".gGgG"
                     "G.g.."
                     ".ggg."
                     "..g.."
                     ".543.");
    }
}

void paint_reed(Canvas *canvas, Rgb color) {
    for (int stalk = 0; stalk < 3; stalk++) {
        for (int y = stalk * 3; y < stalk * 3 + TILE_SIDE; y += 8) {
            Canvas_stamp(canvas, (Area){2 + stalk * 5, y, 4, 8}, color,
                         "54..54.454.4544.32..54..54..54..");
        }
    }
}

void paint_spike(Canvas *canvas, Rgb color) {
    for (int y = 0; y < TILE_SIDE; y++) {
        const int half_width = 1 + y / 5;
        Canvas_fill(canvas, (Area){8 - half_width, y, half_width, 1}, color, 100 - y % 5 * 2);
        Canvas_fill(canvas, (Area){8, y, half_width, 1}, color, 84 - y % 5 * 2);
    }
}

void paint_web(Canvas *canvas, Rgb color) {
    Canvas_outline(canvas, (Area){2, 2, 12, 12}, color, 84);
    Canvas_outline(canvas, (Area){5, 5, 6, 6}, color, 84);
    for (int i = 0; i < TILE_SIDE; i++) {
        Canvas_put(canvas, i, i, color, 100);
        Canvas_put(canvas, i, 15 - i, color, 100);
        Canvas_put(canvas, i, 8, color, 92);
        Canvas_put(canvas, 8, i, color, 92);
    }
}

void paint_pad(Canvas *canvas, Rgb color) {
    for (int y = 0; y < TILE_SIDE; y++) {
        for (int x = 0; x < TILE_SIDE; x++) {
            const int square = (2 * x - 15) * (2 * x - 15) + (2 * y - 15) * (2 * y - 15);
            if (square < 200 && !(y > 8 && x >= 8 && x < 5 + y / 2)) {
                Canvas_put(canvas, x, y, color, square > 140 ? 80 : 92 + white_noise(x, y, 35, 6));
            }
        }
    }
}

void paint_fern(Canvas *canvas, Rgb color) {
    Canvas_stamp(canvas, (Area){1, 3, 13, 13}, color,
                 "......5......"
                 ".....545....."
                 "......4......"
                 "....55355...."
                 "5.....3.....5"
                 "45.5443445.54"
                 ".45...3...54."
                 "5435.434.5345"
                 "..434.3.434.."
                 ".54.34243.45."
                 "...4.323.4..."
                 "..4.3.2.3.4.."
                 "......2......");
}

void paint_twigs(Canvas *canvas, Rgb color) {
    Canvas_stamp(canvas, (Area){2, 5, 12, 11}, color,
                 ".....5...5.."
                 ".5...4..4..."
                 "..4..44.4..5"
                 "..4...44..4."
                 "5..4..3..44."
                 ".44.3.3.3..."
                 "...33.33...."
                 ".....33..45."
                 ".....3333..."
                 ".....32....."
                 ".....22.....");
}

void paint_coral(Canvas *canvas, Rgb color) {
    Canvas_stamp(canvas, (Area){2, 5, 12, 11}, color,
                 ".....55....."
                 ".55..54..55."
                 ".54..54..54."
                 ".54..44.544."
                 ".444.44.44.."
                 "..4444444..5"
                 "5..44443..54"
                 "44..433.444."
                 ".44443333..."
                 "...3333....."
                 ".....33.....");
}

void paint_flower(Canvas *canvas, Rgb color) {
    Canvas_stamp(canvas, (Area){4, 5, 7, 11}, color,
                 "..555.."
                 ".55+54."
                 ".5+y54."
                 ".45543."
                 "..433.."
                 "...g..."
                 "...g.GG"
                 "GG.gGg."
                 ".gGg..."
                 "...g..."
                 "...g...");
}

void paint_shrub(Canvas *canvas, Rgb color) {
    paint_leaves(canvas, color);
    for (int y = 0; y < TILE_SIDE; y++) {
        const int margin = 1 + white_noise(0, y, 36, 2) + (y < 3 ? 3 - y : 0) + (y > 13 ? 2 : 0);
        Canvas_setAlpha(canvas, (Area){-margin, y, 2 * margin, 1}, 0);
    }
}

void paint_sapling(Canvas *canvas, Rgb color) {
    Canvas_stamp(canvas, (Area){3, 3, 10, 13}, color,
                 "....55...."
                 "..554455.."
                 ".54453445."
                 "..3443.34."
                 "55.3b3455."
                 "4454B.5445"
                 ".343Bb343."
                 "..3bB.33.."
                 "....B....."
                 "....Bb...."
                 "....Bb...."
                 "....Bb...."
                 "....Bb....");
}

void paint_mushroom(Canvas *canvas, Rgb color) {
    Canvas_stamp(canvas, (Area){5, 9, 6, 7}, color,
                 ".5554."
                 "5+55+4"
                 "555443"
                 "333333"
                 "..ww.."
                 "..ww.."
                 "..ww..");
}

/* Two pixels wide and ten high, where resource packs have theirs. */
void paint_torch(Canvas *canvas, Rgb color) {
    Canvas_stamp(canvas, (Area){7, 6, 2, 10}, color, "+w5+43BbBbBbBbBbBbbb");
}

void paint_spent_torch(Canvas *canvas, Rgb color) {
    Canvas_stamp(canvas, (Area){7, 6, 2, 3}, color, "544332");
}

/* Unwrapped as in resource packs: the cap's side, the body's side and the top, and then
 * a handle. */
void paint_lantern(Canvas *canvas, Rgb color) {
    Canvas_stamp(canvas, (Area){0, 0, 6, 15}, color,
                 ".IIII."
                 ".i44i."
                 "iIIIIi"
                 "I4554i"
                 "I5++5i"
                 "I+ww+i"
                 "I+ww+i"
                 "I5++5i"
                 "iIIIii"
                 "iiiiii"
                 "iIIIIi"
                 "iIiiIi"
                 "iIiiIi"
                 "iIIIIi"
                 "iiiiii");
    Canvas_stamp(canvas, (Area){11, 1, 3, 6}, color, "IIiI.iIii.I.IIiI.i");
}

void paint_flames(Canvas *canvas, Rgb color) {
    static const int heights[TILE_SIDE] = {4, 7, 11, 9, 7, 10, 13, 15, 12, 9, 8, 11, 13, 9, 6, 4};
    for (int x = 0; x < TILE_SIDE; x++) {
        for (int step = 0; step < heights[x]; step++) {
            const int heat = (heights[x] - step + white_noise(x, step, 37, 2)) / 3;
            Canvas_put(canvas, x, 15 - step, color, 92 + 15 * heat);
        }
    }
}

void paint_carved_face(Canvas *canvas, Rgb color) {
    Canvas_stamp(canvas, (Area){2, 4, 12, 9}, color,
                 "..4......4.."
                 ".455....554."
                 ".5++....++5."
                 "............"
                 ".....55....."
                 "4..........4"
                 "455.5555.554"
                 ".5++++++++5."
                 "..55.55.55..");
}

/* For a head, which fills the lower middle of its block. */
void paint_face(Canvas *canvas, Rgb color) {
    Canvas_stamp(canvas, (Area){5, 11, 6, 4}, color,
                 "55..55"
                 "55..55"
                 "......"
                 ".5555.");
}
