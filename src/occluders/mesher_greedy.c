/* Opaque cubes' faces are merged into large rectangles, a row of bits at a time.
 *
 * Only back faces are drawn, so a ray could enter a wall's front, pass under its back face into
 * the floor, and meet nothing. To stop that leak each face gets a skirt, which extends it into
 * the solid blocks that it meets. */
#include "occluders/mesher_greedy.h"

#include "occluders/open_edges.h"

#include <string.h>

#define SKIRT 0.375f         /* blocks; short of a thin wall's far side, where it would show */
#define CUBE_THICKNESS 0.75f /* blocks */
#define OVERLAP 0.002f       /* blocks; closes the cracks where a corner meets another's edge */

/* Indices and bits count from the block before the section, so the section itself is 1..16. */
enum { SIDE = AF_SECTION_SIDE + 2, INNER_BITS = 0x1FFFE };

typedef uint32_t Layer[SIDE];

/* One layer's faces. */
typedef struct Slice {
    const Neighbourhood *around;
    AfFace facing;
    int32_t layer;
    Layer exposed;
    Layer buried; /* where the slice runs between two opaque blocks */
} Slice;

/* Ends are exclusive. */
typedef struct GreedyRect {
    int32_t first_bit, end_bit, first_row, end_row;
} GreedyRect;

/* For the layers across each axis: which axis their bits run along, and which their rows. */
static const int bit_axes[3] = {2, 0, 0};
static const int row_axes[3] = {1, 2, 1};

static uint32_t bits_between(int32_t first, int32_t end) {
    return (1U << end) - (1U << first);
}

static int32_t end_of_run(uint32_t bits, int32_t first) {
    return first + af_lowest_bit(~(bits >> first));
}

/* The corners are (bit, row), in blocks from the one before the section. */
static Face face_between(const Slice *slice, vec2s first, vec2s end) {
    const uint32_t axis = slice->facing / 2;
    vec3s low;
    vec3s high;
    low.raw[axis] = (float)slice->layer - 1.0f;
    high.raw[axis] = (float)slice->layer;
    low.raw[bit_axes[axis]] = first.x - 1.0f - OVERLAP;
    high.raw[bit_axes[axis]] = end.x - 1.0f + OVERLAP;
    low.raw[row_axes[axis]] = first.y - 1.0f - OVERLAP;
    high.raw[row_axes[axis]] = end.y - 1.0f + OVERLAP;
    Face face = af_face_of_box(slice->facing, low, high);
    face.thickness = CUBE_THICKNESS;
    return face;
}

/* Adds a skirt for each run of set bits along an edge. `along` is 0 if the edge runs with the
 * slice's bits, and 1 if it runs with its rows. `across` is where the skirt starts on the other
 * axis. */
static void add_skirts(Faces *faces, const Slice *slice, uint32_t runs, int along, float across) {
    while (runs != 0) {
        const int32_t start = af_lowest_bit(runs);
        const int32_t stop = end_of_run(runs, start);
        vec2s first = {{across, across}};
        vec2s end = {{across + SKIRT, across + SKIRT}};
        first.raw[along] = (float)start;
        end.raw[along] = (float)stop;
        const Face skirt = face_between(slice, first, end);
        af_faces_add(faces, &skirt);
        runs &= ~bits_between(start, stop);
    }
}

static uint32_t buried_column(const Slice *slice, GreedyRect rect, int32_t bit) {
    uint32_t column = 0;
    for (int32_t row = rect.first_row; row < rect.end_row; row++) {
        column |= (slice->buried[row] >> bit & 1U) << row;
    }
    return column;
}

/* Where a whole edge is buried the face itself grows, and needs no skirt. */
static void add_rect(Faces *faces, const Slice *slice, GreedyRect rect) {
    vec2s corners[2] = {{{(float)rect.first_bit, (float)rect.first_row}},
                        {{(float)rect.end_bit, (float)rect.end_row}}};
    const Face exposed = face_between(slice, corners[0], corners[1]);
    const uint32_t width = bits_between(rect.first_bit, rect.end_bit);
    uint32_t grown_width = width;
    for (int side = 0; side < 2; side++) {
        const int32_t bit = side == 0 ? rect.first_bit - 1 : rect.end_bit;
        const uint32_t buried = buried_column(slice, rect, bit);
        if (buried == bits_between(rect.first_row, rect.end_row)) {
            corners[side].x += side == 0 ? -SKIRT : SKIRT;
            grown_width |= 1U << bit;
        } else {
            add_skirts(faces, slice, buried, 1, corners[side].x - (side == 0 ? SKIRT : 0.0f));
        }
    }
    for (int side = 0; side < 2; side++) {
        const uint32_t buried = slice->buried[side == 0 ? rect.first_row - 1 : rect.end_row];
        if ((buried & grown_width) == grown_width) {
            corners[side].y += side == 0 ? -SKIRT : SKIRT;
        } else {
            add_skirts(faces, slice, buried & width, 0,
                       corners[side].y - (side == 0 ? SKIRT : 0.0f));
        }
    }
    Face face = face_between(slice, corners[0], corners[1]);
    af_open_edges_pack(&face, af_open_edges(&exposed, slice->around));
    af_faces_add(faces, &face);
}

static void merge_slice(Faces *faces, Slice *slice) {
    for (int32_t row = 1; row <= AF_SECTION_SIDE; row++) {
        while ((slice->exposed[row] & INNER_BITS) != 0) {
            const uint32_t bits = slice->exposed[row] & INNER_BITS;
            GreedyRect rect = {.first_bit = af_lowest_bit(bits), .first_row = row, .end_row = row};
            rect.end_bit = end_of_run(bits, rect.first_bit);
            const uint32_t run = bits_between(rect.first_bit, rect.end_bit);
            while (rect.end_row <= AF_SECTION_SIDE && (slice->exposed[rect.end_row] & run) == run) {
                slice->exposed[rect.end_row++] &= ~run;
            }
            add_rect(faces, slice, rect);
        }
    }
}

static void transpose_rows(const Neighbourhood *around, Layer layers[3][SIDE]) {
    memset(layers[0], 0, sizeof layers[0]);
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t z = 0; z < SIDE; z++) {
            const uint32_t row = af_neighbourhood_opaque_row(around, y - 1, z - 1);
            layers[1][y][z] = row;
            layers[2][z][y] = row;
            for (uint32_t x = 0; row != 0 && x < SIDE; x++) {
                layers[0][x][y] |= (row >> x & 1U) << z;
            }
        }
    }
}

void af_mesh_cubes(Faces *faces, const Neighbourhood *around) {
    Layer layers[3][SIDE];
    transpose_rows(around, layers);
    for (AfFace facing = 0; facing < AF_FACE_COUNT; facing++) {
        for (int32_t layer = 1; layer <= AF_SECTION_SIDE; layer++) {
            const uint32_t *solid = layers[facing / 2][layer];
            const uint32_t *beyond = layers[facing / 2][layer + (facing % 2 == 0 ? -1 : 1)];
            Slice slice = {.around = around, .facing = facing, .layer = layer};
            for (size_t row = 0; row < SIDE; row++) {
                slice.exposed[row] = solid[row] & ~beyond[row];
                slice.buried[row] = solid[row] & beyond[row];
            }
            merge_slice(faces, &slice);
        }
    }
}
