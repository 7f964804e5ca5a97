/* How a block's faces show their textures. */
#ifndef AF_BLOCKS_FACE_UV_H
#define AF_BLOCKS_FACE_UV_H

#include "base/grid.h"

/* Where a point of the block lies across a face's texture, 0..1 from its top left.
 * shaders/solids/shapes.glsl holds the same rule for the GPU. */
static inline vec2s af_face_uv(AfFace face, vec3s point) {
    const vec2s across[AF_FACE_COUNT] = {
        [AF_FACE_NEGATIVE_X] = {{point.z, 1.0f - point.y}},
        [AF_FACE_POSITIVE_X] = {{1.0f - point.z, 1.0f - point.y}},
        [AF_FACE_NEGATIVE_Y] = {{point.x, 1.0f - point.z}},
        [AF_FACE_POSITIVE_Y] = {{point.x, point.z}},
        [AF_FACE_NEGATIVE_Z] = {{1.0f - point.x, 1.0f - point.y}},
        [AF_FACE_POSITIVE_Z] = {{point.x, 1.0f - point.y}},
    };
    return across[face];
}

#endif
