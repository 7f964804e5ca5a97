#include "occluders/draw_lists.h"

#include "frame/entity_box.h"

bool af_casters_init(Casters *casters, BlockCache *cache) {
    *casters = (Casters){.entity_faces = {.host = cache->host}};
    return af_meshes_init(&casters->meshes, cache);
}

void af_casters_free(Casters *casters, Host *host) {
    af_meshes_free(&casters->meshes);
    af_release(host, casters->entity_faces.faces);
    for (size_t i = 0; i < MATERIALS; i++) {
        af_release(host, casters->draws[i].index_counts);
        af_release(host, casters->draws[i].base_vertices);
    }
}

static bool add_draw(Casters *casters, MapCasters *map, size_t material, Span span,
                     uint32_t first_face, uint32_t end_face) {
    Host *host = casters->entity_faces.host;
    Draws *draws = &casters->draws[material];
    for (uint32_t face = first_face; face < end_face; face += LONGEST_DRAW) {
        if (!AF_RESERVE(host, draws->index_counts, draws->count + 1) ||
            !AF_RESERVE(host, draws->base_vertices, draws->count + 1)) {
            return false;
        }
        draws->index_counts[draws->count] =
            FACE_INDICES * af_min((int32_t)(end_face - face), LONGEST_DRAW);
        draws->base_vertices[draws->count++] =
            (int32_t)(span.address / VERTEX_WORDS + face * FACE_VERTICES);
        map->draw_count[material]++;
    }
    return true;
}

/* Whether a section can have faces of this facing that the map needs: those turned away from the
 * lamp, but for panes, which tint light as it enters them. */
static bool is_wanted(size_t material, size_t facing, vec3s lamp) {
    if (facing == FACING_ANY) {
        return true;
    }
    const bool looks_up_the_axis = (facing % 2 == 1) != (material == AF_MATERIAL_TINT);
    return looks_up_the_axis ? lamp.raw[facing / 2] < AF_SECTION_SIDE : lamp.raw[facing / 2] > 0.0f;
}

void af_casters_begin_view(Casters *casters) {
    for (size_t material = 0; material < MATERIALS; material++) {
        casters->draws[material].count = 0;
    }
}

MapCasters *af_casters_begin_map(Casters *casters, uint32_t slot) {
    MapCasters *map = &casters->maps[slot];
    *map = (MapCasters){.entity_faces = map->entity_faces};
    for (size_t material = 0; material < MATERIALS; material++) {
        map->first_draw[material] = casters->draws[material].count;
    }
    casters->entity_faces.count = 0;
    casters->entity_faces.is_incomplete = false;
    return map;
}

bool af_casters_add_mesh(Casters *casters, MapCasters *map, const Mesh *mesh, AfPosition lamp) {
    const vec3s within = af_relative(lamp, af_first_block(mesh->placed.at));
    bool fits = true;
    for (size_t material = 0; material < MATERIALS; material++) {
        const uint32_t *starts = mesh->starts + material * FACINGS;
        const bool takes_all = map->takes_lit_faces && material == AF_MATERIAL_OPAQUE;
        uint32_t first = starts[0];
        for (size_t facing = 0; facing <= FACINGS; facing++) {
            if (facing == FACINGS || !(takes_all || is_wanted(material, facing, within))) {
                fits = fits && add_draw(casters, map, material, mesh->span, first, starts[facing]);
                first = facing < FACINGS ? starts[facing + 1] : 0;
            }
        }
    }
    map->stamp = af_hash_mix(map->stamp, mesh->span.address != 0 ? mesh->serial : 0);
    return fits;
}

void af_casters_add_box(Casters *casters, const AfEntityBox *box, AfCoord origin) {
    vec3s axes[3];
    af_entity_box_axes(box, axes);
    af_mesh_entity_box(&casters->entity_faces, af_relative(box->center, origin), axes);
}

bool af_casters_end_map(Casters *casters, MapCasters *map, AfCoord origin) {
    const Faces *faces = &casters->entity_faces;
    if (faces->count == 0) {
        return !faces->is_incomplete;
    }
    Pool *pool = &casters->meshes.vertices;
    const uint32_t face_words = FACE_VERTICES * VERTEX_WORDS;
    if (!af_pool_fit(pool, &map->entity_faces, (size_t)faces->count * face_words)) {
        return false;
    }
    for (uint32_t i = 0; i < faces->count; i++) {
        Vertex vertices[FACE_VERTICES];
        af_meshes_write_face(&faces->faces[i], origin, vertices);
        af_pool_write(pool, map->entity_faces.address + i * face_words, vertices, face_words);
        map->stamp = af_hash_mix(map->stamp, af_hash_bytes(vertices, sizeof vertices));
    }
    return add_draw(casters, map, AF_MATERIAL_OPAQUE, map->entity_faces, 0, faces->count);
}
