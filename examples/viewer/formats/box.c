#include "formats/box.h"

static int32_t lesser(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static int32_t greater(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static AfCoord lowest(AfCoord a, AfCoord b) {
    return (AfCoord){lesser(a.x, b.x), lesser(a.y, b.y), lesser(a.z, b.z)};
}

static AfCoord highest(AfCoord a, AfCoord b) {
    return (AfCoord){greater(a.x, b.x), greater(a.y, b.y), greater(a.z, b.z)};
}

SceneBox box_empty(void) {
    return (SceneBox){{INT32_MAX, INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN, INT32_MIN}};
}

bool box_is_empty(SceneBox box) {
    return box.min.x > box.max.x || box.min.y > box.max.y || box.min.z > box.max.z;
}

SceneBox box_between(AfCoord corner, AfCoord opposite) {
    return (SceneBox){lowest(corner, opposite), highest(corner, opposite)};
}

SceneBox box_union(SceneBox first, SceneBox second) {
    return (SceneBox){lowest(first.min, second.min), highest(first.max, second.max)};
}

SceneBox box_intersection(SceneBox first, SceneBox second) {
    return (SceneBox){highest(first.min, second.min), lowest(first.max, second.max)};
}

bool box_contains(SceneBox box, AfCoord block) {
    return !box_is_empty(box_intersection(box, (SceneBox){block, block}));
}

SceneBox box_relative_to(SceneBox box, AfCoord origin) {
    return (SceneBox){{box.min.x - origin.x, box.min.y - origin.y, box.min.z - origin.z},
                      {box.max.x - origin.x, box.max.y - origin.y, box.max.z - origin.z}};
}

AfCoord box_size(SceneBox box) {
    if (box_is_empty(box)) {
        return (AfCoord){0, 0, 0};
    }
    return (AfCoord){box.max.x - box.min.x + 1, box.max.y - box.min.y + 1,
                     box.max.z - box.min.z + 1};
}

SceneBox box_of_size(AfCoord size) {
    return (SceneBox){{0, 0, 0}, {size.x - 1, size.y - 1, size.z - 1}};
}

double box_volume(SceneBox box) {
    if (box_is_empty(box)) {
        return 0.0;
    }
    return ((double)box.max.x - box.min.x + 1.0) * ((double)box.max.y - box.min.y + 1.0) *
           ((double)box.max.z - box.min.z + 1.0);
}

SceneBox box_sections(SceneBox box) {
    if (box_is_empty(box)) {
        return box;
    }
    return (SceneBox){scene_section_of(box.min), scene_section_of(box.max)};
}
