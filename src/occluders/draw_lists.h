/* The draw list of each shadow map: runs of faces from the sections' meshes, and entity boxes. */
#ifndef AF_OCCLUDERS_DRAW_LISTS_H
#define AF_OCCLUDERS_DRAW_LISTS_H

#include "frame/lights.h"
#include "occluders/mesh_cache.h"

enum {
    MAX_SUN_VIEWS = 4, /* that keep cascades of their own */
    SHADOW_SLOTS = MAX_BEAM_SLOTS + MAX_SUN_VIEWS * SUN_CASCADES /* A beam has its own slot. */
};

/* Runs of faces, as glMultiDrawElementsBaseVertex takes them. */
typedef struct Draws {
    int32_t *index_counts, *base_vertices;
    uint32_t count;
} Draws;

typedef struct ShadowDrawList {
    uint32_t first_draw[MATERIALS], draw_count[MATERIALS];
    uint64_t content_hash; /* of all that they show */
    bool takes_lit_faces;  /* the front faces of opaque things too; set it after the map is begun */
    Span entity_faces;
} ShadowDrawList;

typedef struct ShadowDrawLists {
    MeshCache meshes;
    Faces entity_faces;
    Draws draws[MATERIALS];
    ShadowDrawList maps[SHADOW_SLOTS];
} ShadowDrawLists;

bool af_draw_lists_init(ShadowDrawLists *draw_lists, BlockCache *cache);
void af_draw_lists_free(ShadowDrawLists *draw_lists, Host *host);
void af_draw_lists_begin_view(ShadowDrawLists *draw_lists);

/* One map is filled at a time. Those that return false have run out of memory. */
ShadowDrawList *af_draw_lists_begin_map(ShadowDrawLists *draw_lists, uint32_t slot);
/* Takes only the groups of faces that can face the right way for `lamp`. */
bool af_draw_lists_add_mesh(ShadowDrawLists *draw_lists, ShadowDrawList *map, const Mesh *mesh,
                            AfPosition lamp);
/* `origin` is any block near it, the same for all of a map's boxes and for the end. */
void af_draw_lists_add_box(ShadowDrawLists *draw_lists, const AfEntityBox *box, AfCoord origin);
bool af_draw_lists_end_map(ShadowDrawLists *draw_lists, ShadowDrawList *map, AfCoord origin);

static inline bool af_draw_lists_have_tint(const ShadowDrawLists *draw_lists, uint32_t slot) {
    return draw_lists->maps[slot].draw_count[AF_MATERIAL_TINT] > 0;
}

#endif
