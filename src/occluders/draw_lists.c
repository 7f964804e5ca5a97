#include "occluders/draw_lists.h"

#include "frame/entity_box.h"

bool af_draw_lists_init(ShadowDrawLists *draw_lists, BlockCache *cache) {
    *draw_lists = (ShadowDrawLists){.entity_faces = {.host = cache->host}};
    return af_mesh_cache_init(&draw_lists->meshes, cache);
}

void af_draw_lists_free(ShadowDrawLists *draw_lists, Host *host) {
    af_mesh_cache_free(&draw_lists->meshes);
    af_release(host, draw_lists->entity_faces.faces);
    for (size_t i = 0; i < MATERIALS; i++) {
        af_release(host, draw_lists->draws[i].index_counts);
        af_release(host, draw_lists->draws[i].base_vertices);
    }
}

static bool add_draw(ShadowDrawLists *draw_lists, ShadowDrawList *map, size_t material, Span span,
                     uint32_t first_face, uint32_t end_face) {
    Host *host = draw_lists->entity_faces.host;
    Draws *draws = &draw_lists->draws[material];
    for (uint32_t face = first_face; face < end_face; face += MAX_DRAW_FACES) {
        if (!AF_RESERVE(host, draws->index_counts, draws->count + 1) ||
            !AF_RESERVE(host, draws->base_vertices, draws->count + 1)) {
            return false;
        }
        draws->index_counts[draws->count] =
            FACE_INDICES * af_min((int32_t)(end_face - face), MAX_DRAW_FACES);
        draws->base_vertices[draws->count++] =
            (int32_t)(span.address / VERTEX_WORDS + face * FACE_VERTICES);
        map->draw_count[material]++;
    }
    return true;
}

/* Whether a section can have faces of this facing that the map needs. It needs back faces,
 * except of panes, which tint light as it enters them. */
static bool is_wanted(size_t material, size_t facing, vec3s lamp) {
    if (facing == FACING_ANY) {
        return true;
    }
    const bool looks_up_the_axis = (facing % 2 == 1) != (material == AF_MATERIAL_TINT);
    return looks_up_the_axis ? lamp.raw[facing / 2] < AF_SECTION_SIDE : lamp.raw[facing / 2] > 0.0f;
}

void af_draw_lists_begin_view(ShadowDrawLists *draw_lists) {
    for (size_t material = 0; material < MATERIALS; material++) {
        draw_lists->draws[material].count = 0;
    }
}

ShadowDrawList *af_draw_lists_begin_map(ShadowDrawLists *draw_lists, uint32_t slot) {
    ShadowDrawList *map = &draw_lists->maps[slot];
    *map = (ShadowDrawList){.entity_faces = map->entity_faces};
    for (size_t material = 0; material < MATERIALS; material++) {
        map->first_draw[material] = draw_lists->draws[material].count;
    }
    draw_lists->entity_faces.count = 0;
    draw_lists->entity_faces.is_incomplete = false;
    return map;
}

bool af_draw_lists_add_mesh(ShadowDrawLists *draw_lists, ShadowDrawList *map, const Mesh *mesh,
                            AfPosition lamp) {
    const vec3s within = af_relative(lamp, af_first_block(mesh->key.at));
    bool fits = true;
    for (size_t material = 0; material < MATERIALS; material++) {
        const uint32_t *starts = mesh->starts + material * FACINGS;
        const bool takes_all = map->takes_lit_faces && material == AF_MATERIAL_OPAQUE;
        uint32_t first = starts[0];
        for (size_t facing = 0; facing <= FACINGS; facing++) {
            if (facing == FACINGS || !(takes_all || is_wanted(material, facing, within))) {
                fits =
                    fits && add_draw(draw_lists, map, material, mesh->span, first, starts[facing]);
                first = facing < FACINGS ? starts[facing + 1] : 0;
            }
        }
    }
    map->content_hash =
        af_hash_mix(map->content_hash, mesh->span.address != 0 ? mesh->generation : 0);
    return fits;
}

void af_draw_lists_add_box(ShadowDrawLists *draw_lists, const AfEntityBox *box, AfCoord origin) {
    vec3s axes[3];
    af_entity_box_axes(box, axes);
    af_mesh_entity_box(&draw_lists->entity_faces, af_relative(box->center, origin), axes);
}

bool af_draw_lists_end_map(ShadowDrawLists *draw_lists, ShadowDrawList *map, AfCoord origin) {
    const Faces *faces = &draw_lists->entity_faces;
    if (faces->count == 0) {
        return !faces->is_incomplete;
    }
    BufferPool *pool = &draw_lists->meshes.vertices;
    const uint32_t face_words = FACE_VERTICES * VERTEX_WORDS;
    if (!af_pool_fit(pool, &map->entity_faces, (size_t)faces->count * face_words)) {
        return false;
    }
    for (uint32_t i = 0; i < faces->count; i++) {
        Vertex vertices[FACE_VERTICES];
        af_mesh_cache_write_face(&faces->faces[i], origin, vertices);
        af_pool_write(pool, map->entity_faces.address + i * face_words, vertices, face_words);
        map->content_hash =
            af_hash_mix(map->content_hash, af_hash_bytes(vertices, sizeof vertices));
    }
    return add_draw(draw_lists, map, AF_MATERIAL_OPAQUE, map->entity_faces, 0, faces->count);
}
