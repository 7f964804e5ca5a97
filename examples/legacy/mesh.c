#include "mesh.h"

#include <glad/gl.h>

#define TORCH_WIDTH 0.14f /* blocks */
#define UV_INSET 0.01f    /* of a tile */

typedef struct Face {
    int normal[3];
    float right[3], down[3]; /* the ways in which u and v grow */
    float shade;
} Face;

static const Face faces[] = {
    {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}, 0.7f},   {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}, 0.7f},
    {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}, 0.55f},  {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}, 1.0f},
    {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}, 0.85f}, {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}, 0.85f}};

static const float cube_size[3] = {1.0f, 1.0f, 1.0f};
static const float torch_size[3] = {TORCH_WIDTH, TORCH_HEIGHT, TORCH_WIDTH};

/* The last two texture coordinates bound u, which multisampling carries past a face's edge. */
static void emit_face(const Face *face, Block block, const int at[3]) {
    static const float corners[4][2] = {{-0.5f, -0.5f}, {-0.5f, 0.5f}, {0.5f, 0.5f}, {0.5f, -0.5f}};
    const float *size = block == TORCH ? torch_size : cube_size;
    const float tile = (float)block;
    for (int corner = 0; corner < 4; corner++) {
        const float u = corners[corner][0];
        const float v = corners[corner][1];
        float place[3];
        for (int axis = 0; axis < 3; axis++) {
            const float offset =
                0.5f * (float)face->normal[axis] + u * face->right[axis] + v * face->down[axis];
            place[axis] = (float)at[axis] + size[axis] * offset;
        }
        place[1] -= (1.0f - size[1]) / 2; /* a torch stands on the block below */
        glTexCoord4f((tile + 0.5f + u) / BLOCK_KINDS, 0.5f + v, (tile + UV_INSET) / BLOCK_KINDS,
                     (tile + 1.0f - UV_INSET) / BLOCK_KINDS);
        glVertex3fv(place);
    }
}

static bool shows_beside(Block block, Block neighbour) {
    const bool is_clear = neighbour == AIR || neighbour == TORCH || neighbour == LEAVES;
    return is_clear || block == TORCH || (neighbour == WATER && block != WATER);
}

static void emit_block(const World *world, Block block, const int at[3], const float daylight[3]) {
    static const float own_light[3] = {1.0f, 1.0f, 1.0f};
    const float *light = block == TORCH ? own_light : daylight;
    for (const Face *face = faces; face < faces + sizeof faces / sizeof *faces; face++) {
        const int *step = face->normal;
        const Block neighbour = World_get(world, at[0] + step[0], at[1] + step[1], at[2] + step[2]);
        if (shows_beside(block, neighbour) && at[1] + step[1] >= WORLD_BOTTOM) {
            glColor3f(light[0] * face->shade, light[1] * face->shade, light[2] * face->shade);
            emit_face(face, block, at);
        }
    }
}

void Mesh_emit(const World *world, Layer layer, const float daylight[3]) {
    glBegin(GL_QUADS);
    for (int y = WORLD_BOTTOM; y < WORLD_BOTTOM + WORLD_HEIGHT; y++) {
        for (int z = -WORLD_RADIUS; z <= WORLD_RADIUS; z++) {
            for (int x = -WORLD_RADIUS; x <= WORLD_RADIUS; x++) {
                const Block block = World_get(world, x, y, z);
                if (block != AIR && (block == WATER) == (layer == LAYER_WATER)) {
                    emit_block(world, block, (int[]){x, y, z}, daylight);
                }
            }
        }
    }
    glEnd();
}
