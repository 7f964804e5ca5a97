#include "shine/face_merge.h"

#include "base/sort.h"

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

/* A row runs along the axis that comes this many after the one that its faces look along. */
typedef enum Turn { FIRST_TURN = 1, SECOND_TURN = 2 } Turn;

static uint32_t row_axis(const BoxFace *face, Turn turn) {
    return (face->side / 2 + turn) % 3;
}

/* 0 for faces that are alike and lie in one row. */
static int compare_rows(const BoxFace *a, const BoxFace *b, Turn turn) {
    const uint32_t axis = a->side / 2;
    const uint32_t across = (axis + 3 - turn) % 3;
    int order = ORDER(axis, b->side / 2);
    order = order ? order : ORDER(a->low.raw[axis], b->low.raw[axis]);
    order = order ? order : ORDER(a->low.raw[across], b->low.raw[across]);
    order = order ? order : ORDER(a->high.raw[across], b->high.raw[across]);
    order = order ? order : ORDER(a->finish.kind, b->finish.kind);
    order = order ? order : ORDER(a->finish.gloss, b->finish.gloss);
    return order ? order : ORDER(a->finish.color, b->finish.color);
}

static int compare_faces(const BoxFace *a, const BoxFace *b, Turn turn) {
    const uint32_t along = row_axis(a, turn);
    int order = compare_rows(a, b, turn);
    order = order ? order : ORDER(a->low.raw[along], b->low.raw[along]);
    order = order ? order : ORDER(a->high.raw[along], b->high.raw[along]);
    return order ? order : ORDER(a->side, b->side);
}

static bool comes_before_at_first(const void *a, const void *b) {
    return compare_faces(a, b, FIRST_TURN) < 0;
}

static bool comes_before_at_second(const void *a, const void *b) {
    return compare_faces(a, b, SECOND_TURN) < 0;
}

static bool are_back_to_back(const BoxFace *a, const BoxFace *b, Turn turn) {
    return a->side != b->side && compare_rows(a, b, turn) == 0 && glms_vec3_eqv(a->low, b->low) &&
           glms_vec3_eqv(a->high, b->high);
}

static uint32_t merge_rows(BoxFace *faces, uint32_t count, Turn turn) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const BoxFace face = faces[i];
        const uint32_t along = row_axis(&face, turn);
        BoxFace *last = kept > 0 ? &faces[kept - 1] : NULL;
        if (i + 1 < count && are_back_to_back(&face, &faces[i + 1], turn)) {
            i++;
        } else if (last && last->side == face.side && compare_rows(last, &face, turn) == 0 &&
                   last->high.raw[along] >= face.low.raw[along]) {
            last->high.raw[along] = fmaxf(last->high.raw[along], face.high.raw[along]);
        } else {
            faces[kept++] = face;
        }
    }
    return kept;
}

uint32_t af_merge_box_faces(BoxFace *faces, uint32_t count) {
    AF_SORT(BoxFace, faces, count, comes_before_at_first);
    count = merge_rows(faces, count, FIRST_TURN);
    AF_SORT(BoxFace, faces, count, comes_before_at_second);
    return merge_rows(faces, count, SECOND_TURN);
}
