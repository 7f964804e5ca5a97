/* What each shadow map shows: runs of faces from the sections' meshes, and entity boxes. */
#ifndef AF_OCCLUDERS_DRAW_LISTS_H
#define AF_OCCLUDERS_DRAW_LISTS_H

#include "frame/lights.h"
#include "occluders/mesh_cache.h"

enum {
    SHADOW_SLOTS = MAX_BEAM_SEATS + SUN_CASCADES, /* a beam's is its seat */
    FACE_INDICES = 6,
    LONGEST_DRAW = 4096 /* faces */
};

/* Runs of faces, as glMultiDrawElementsBaseVertex takes them. */
typedef struct Draws {
    int32_t *index_counts, *base_vertices;
    uint32_t count;
} Draws;

typedef struct MapCasters {
    uint32_t first_draw[MATERIALS], draw_count[MATERIALS];
    uint64_t stamp;       /* of all that they show */
    bool takes_lit_faces; /* too, of opaque things; false unless it is set after the map is begun */
    Span entity_faces;
} MapCasters;

typedef struct Casters {
    Meshes meshes;
    Faces entity_faces;
    Draws draws[MATERIALS];
    MapCasters maps[SHADOW_SLOTS];
} Casters;

bool af_casters_init(Casters *casters, BlockCache *cache);
void af_casters_free(Casters *casters, Host *host);
void af_casters_begin_view(Casters *casters);

/* One map is filled at a time. Those that return false have run out of memory. */
MapCasters *af_casters_begin_map(Casters *casters, uint32_t slot);
/* Only faces that can be turned the right way for `lamp` are taken. */
bool af_casters_add_mesh(Casters *casters, MapCasters *map, const Mesh *mesh, AfPosition lamp);
/* `origin` is any block near it, the same for all of a map's boxes and for the end. */
void af_casters_add_box(Casters *casters, const AfEntityBox *box, AfCoord origin);
bool af_casters_end_map(Casters *casters, MapCasters *map, AfCoord origin);

static inline bool af_casters_have_tint(const Casters *casters, uint32_t slot) {
    return casters->maps[slot].draw_count[AF_MATERIAL_TINT] > 0;
}

#endif
