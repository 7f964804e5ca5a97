#include "draw/terrain.h"

#include "embedded.h"

#include <stdlib.h>

typedef struct Chunk {
    AfCoord first;
    GLuint vertex_array, buffer;              /* 0 while it has no quads */
    size_t first_quads[MESH_LAYER_COUNT + 1]; /* of each layer, and then the count of all */
} Chunk;

typedef struct Sighting {
    const Chunk *chunk;
    vec3s corner;
    float distance;
} Sighting;

static const float OVERHANG_BLOCKS = 1.0f; /* of a model, beyond its section */

static GLuint link_with(const char *fragment_source, Problem *problem) {
    const GLuint program = program_link(embedded_terrain_vsh, fragment_source, problem);
    if (program != 0) {
        glProgramUniform3f(program, glGetUniformLocation(program, "steps_per_unit"),
                           MESH_STEPS_PER_BLOCK, MESH_STEPS_PER_LEVEL, MESH_FULL_COLOR);
    }
    return program;
}

bool terrain_init(Terrain *terrain, const LookAtlas *atlas, Problem *problem) {
    const LookAtlasImage image = LookAtlas_image(atlas);
    *terrain = (Terrain){.atlas = texture_create(GL_RGBA8, (int32_t)image.width,
                                                 (int32_t)image.height, GL_RGBA, image.pixels)};
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, (GLint)image.last_mip_level);
    glGenerateMipmap(GL_TEXTURE_2D);
    terrain->program = link_with(embedded_terrain_fsh, problem);
    terrain->cutout_program = link_with(embedded_cutout_fsh, problem);
    return terrain->program != 0 && terrain->cutout_program != 0;
}

static void empty_chunk(Chunk *chunk) {
    glDeleteVertexArrays(1, &chunk->vertex_array);
    glDeleteBuffers(1, &chunk->buffer);
    *chunk = (Chunk){0};
}

void terrain_release(Terrain *terrain) {
    for (size_t i = 0; i < terrain->chunks.count; i++) {
        empty_chunk(LIST_AT(&terrain->chunks, Chunk, i));
    }
    list_release(&terrain->chunks);
    list_release(&terrain->visible);
    mesh_release(&terrain->scratch);
    quad_indices_release(&terrain->indices);
    glDeleteTextures(1, &terrain->atlas);
    glDeleteProgram(terrain->program);
    glDeleteProgram(terrain->cutout_program);
}

static void upload_chunk(Chunk *chunk, const Mesh *mesh, QuadIndices *indices) {
    const size_t stride = sizeof(MeshVertex);
    for (int layer = 0; layer < MESH_LAYER_COUNT; layer++) {
        chunk->first_quads[layer + 1] = chunk->first_quads[layer] + mesh->layers[layer].count / 4;
    }
    const size_t quad_count = chunk->first_quads[MESH_LAYER_COUNT];
    if (quad_count == 0) {
        return;
    }
    glGenVertexArrays(1, &chunk->vertex_array);
    glBindVertexArray(chunk->vertex_array);
    quad_indices_bind(indices, quad_count);
    glGenBuffers(1, &chunk->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, chunk->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(4 * quad_count * stride), NULL, GL_STATIC_DRAW);
    for (int layer = 0; layer < MESH_LAYER_COUNT; layer++) {
        const List *vertices = &mesh->layers[layer];
        glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)(4 * chunk->first_quads[layer] * stride),
                        (GLsizeiptr)(vertices->count * stride), vertices->items);
    }
    attribute_enable(0, 3, GL_SHORT, stride, offsetof(MeshVertex, x));
    attribute_enable(1, 2, GL_UNSIGNED_BYTE, stride, offsetof(MeshVertex, block_light));
    attribute_enable(2, 2, GL_UNSIGNED_SHORT, stride, offsetof(MeshVertex, u));
    attribute_enable(3, 4, GL_UNSIGNED_BYTE, stride, offsetof(MeshVertex, red));
}

void terrain_update(Terrain *terrain, Level *level, const Progress *progress) {
    const uint32_t count = sections_count(&level->sections);
    while (terrain->chunks.count < count) {
        *LIST_APPEND(&terrain->chunks, Chunk) = (Chunk){0};
    }
    for (uint32_t i = 0; i < count; i++) {
        Section *section = sections_at(&level->sections, i);
        if (section->needs_mesh) {
            progress_report(progress, "Meshing", (double)i / count);
            Chunk *chunk = LIST_AT(&terrain->chunks, Chunk, i);
            empty_chunk(chunk);
            chunk->first = section->first;
            mesh_build(&terrain->scratch, level, section);
            upload_chunk(chunk, &terrain->scratch, &terrain->indices);
            section->needs_mesh = false;
        }
    }
}

/* Ties go by place, so that the picture does not depend on the order of loading. */
static int compare_sightings(const void *first, const void *second) {
    const Sighting *a = first;
    const Sighting *b = second;
    int order = (a->distance > b->distance) - (a->distance < b->distance);
    for (int axis = 0; order == 0 && axis < 3; axis++) {
        order = (a->corner.raw[axis] > b->corner.raw[axis]) -
                (a->corner.raw[axis] < b->corner.raw[axis]);
    }
    return order;
}

void terrain_cull(Terrain *terrain, const Picture *picture) {
    vec4s planes[6];
    glms_frustum_planes(picture->clip_from_place, planes);
    terrain->visible.count = 0;
    for (size_t i = 0; i < terrain->chunks.count; i++) {
        const Chunk *chunk = LIST_AT(&terrain->chunks, Chunk, i);
        const vec3s corner = picture_place(picture, vector_from_coord(chunk->first));
        vec3s box[2] = {glms_vec3_subs(corner, OVERHANG_BLOCKS),
                        glms_vec3_adds(corner, AF_SECTION_SIDE + OVERHANG_BLOCKS)};
        if (chunk->buffer != 0 && glms_aabb_frustum(box, planes)) {
            *LIST_APPEND(&terrain->visible, Sighting) =
                (Sighting){chunk, corner, glms_vec3_norm(glms_aabb_center(box))};
        }
    }
    if (terrain->visible.count > 0) {
        qsort(terrain->visible.items, terrain->visible.count, sizeof(Sighting), compare_sightings);
    }
}

void terrain_draw(const Terrain *terrain, LookLayer layer) {
    const GLuint program = layer == LOOK_LAYER_CUTOUT ? terrain->cutout_program : terrain->program;
    const GLint corner_location = glGetUniformLocation(program, "section_corner");
    const size_t count = terrain->visible.count;
    glUseProgram(program);
    glBindTexture(GL_TEXTURE_2D, terrain->atlas);
    for (size_t i = 0; i < count; i++) {
        const size_t turn = layer == LOOK_LAYER_BLENDED ? count - 1 - i : i;
        const Sighting *sighting = LIST_AT(&terrain->visible, Sighting, turn);
        const size_t *first_quads = sighting->chunk->first_quads;
        if (first_quads[layer + 1] > first_quads[layer]) {
            glUniform3fv(corner_location, 1, sighting->corner.raw);
            glBindVertexArray(sighting->chunk->vertex_array);
            quads_draw(first_quads[layer], first_quads[layer + 1] - first_quads[layer]);
        }
    }
}
