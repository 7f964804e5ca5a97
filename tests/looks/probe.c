#include "probe.h"

#include <math.h>

static const AfBox UNIT_CUBE = {{0, 0, 0}, {1, 1, 1}};

void probe_check(bool holds, const char *condition, const char *block) {
    if (!holds) {
        fail_msg("%s: %s", block, condition);
    }
}

int probe_open(void **state) {
    char error[LOOK_ERROR_BYTES];
    Probe *probe = test_calloc(1, sizeof *probe);
    probe->atlas = LookAtlas_create(NULL, error);
    *state = probe;
    return probe->atlas ? 0 : -1;
}

int probe_close(void **state) {
    Probe *probe = *state;
    Look_destroy(probe->look);
    LookAtlas_destroy(probe->atlas);
    test_free(probe);
    return 0;
}

const Look *probe_look(Probe *probe, const char *block_state) {
    Look_destroy(probe->look);
    probe->look = Look_create(probe->atlas, block_state);
    assert_non_null(probe->look);
    return probe->look;
}

const uint8_t *probe_texel(const Probe *probe, LookUv uv) {
    const LookAtlasImage image = LookAtlas_image(probe->atlas);
    const size_t x = (size_t)(uv.u * (float)image.width);
    const size_t y = (size_t)(uv.v * (float)image.height);
    assert_true(x < image.width && y < image.height);
    return image.pixels + (y * image.width + x) * 4;
}

static float along(AfVec3 vector, unsigned axis) {
    return (float[]){vector.x, vector.y, vector.z}[axis % 3];
}

static AfVec3 difference(AfVec3 a, AfVec3 b) {
    return (AfVec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static bool is_hole(const Probe *probe, AfUvRect rect, float across, float down) {
    const LookUv uv = {rect.u0 + (rect.u1 - rect.u0) * across,
                       rect.v0 + (rect.v1 - rect.v0) * down};
    return probe_texel(probe, uv)[3] < LOOK_HOLE_ALPHA;
}

static bool quad_stops(const Probe *probe, AfQuad quad, bool holes, AfVec3 point, unsigned axis) {
    const AfVec3 offset = difference(point, quad.corner);
    const unsigned a = axis + 1;
    const unsigned b = axis + 2;
    const float area = along(quad.along_u, a) * along(quad.along_v, b) -
                       along(quad.along_u, b) * along(quad.along_v, a);
    if (fabsf(area) < 1e-6f) {
        return false;
    }
    const float across =
        (along(offset, a) * along(quad.along_v, b) - along(offset, b) * along(quad.along_v, a)) /
        area;
    const float down =
        (along(quad.along_u, a) * along(offset, b) - along(quad.along_u, b) * along(offset, a)) /
        area;
    const bool inside = across > 0 && across < 1 && down > 0 && down < 1;
    return inside && !(holes && is_hole(probe, quad.uv, across, down));
}

/* The library lets light through a box by the face that it leaves by, so only those count here. */
bool probe_is_drawn(const Probe *probe, AfVec3 point, AfFace direction) {
    const Look *look = probe->look;
    for (uint32_t i = 0; i < look->quad_count; i++) {
        const LookQuad *drawn = &look->quads[i];
        const AfQuad quad = {drawn->corners[0],
                             difference(drawn->corners[3], drawn->corners[0]),
                             difference(drawn->corners[1], drawn->corners[0]),
                             {drawn->uvs[0].u, drawn->uvs[0].v, drawn->uvs[2].u, drawn->uvs[2].v}};
        const bool counts = drawn->shade == direction || look->type.shape == AF_SHAPE_QUADS;
        if (counts &&
            quad_stops(probe, quad, look->layer == LOOK_LAYER_CUTOUT, point, direction / 2)) {
            return true;
        }
    }
    return false;
}

static bool spans(AfBox box, AfVec3 point, unsigned axis) {
    return along(point, axis) > along(box.min, axis) && along(point, axis) < along(box.max, axis);
}

static bool box_stops(const Probe *probe, AfBox box, AfVec3 point, AfFace direction) {
    const AfBlockType *type = &probe->look->type;
    const float across[] = {point.z, 1 - point.z, point.x, point.x, 1 - point.x, point.x};
    const float down[] = {1 - point.y, 1 - point.y, 1 - point.z, point.z, 1 - point.y, 1 - point.y};
    if (!spans(box, point, direction / 2 + 1) || !spans(box, point, direction / 2 + 2)) {
        return false;
    }
    return type->material != AF_MATERIAL_CUTOUT ||
           !is_hole(probe, type->faces[direction], across[direction], down[direction]);
}

bool probe_is_cast(const Probe *probe, AfVec3 point, AfFace direction) {
    const AfBlockType *type = &probe->look->type;
    const bool holes = type->material == AF_MATERIAL_CUTOUT;
    bool stopped = type->shape == AF_SHAPE_CUBE && box_stops(probe, UNIT_CUBE, point, direction);
    for (uint32_t i = 0; i < type->part_count && !stopped; i++) {
        stopped = type->shape == AF_SHAPE_BOXES
                      ? box_stops(probe, type->boxes[i], point, direction)
                      : quad_stops(probe, type->quads[i], holes, point, direction / 2);
    }
    return stopped;
}

bool probe_is_solid(const Probe *probe, AfVec3 point) {
    const AfBlockType *type = &probe->look->type;
    bool solid = type->shape == AF_SHAPE_CUBE;
    for (uint32_t i = 0; type->shape == AF_SHAPE_BOXES && i < type->part_count; i++) {
        const AfBox box = type->boxes[i];
        solid |= spans(box, point, 0) && spans(box, point, 1) && spans(box, point, 2);
    }
    return solid;
}
