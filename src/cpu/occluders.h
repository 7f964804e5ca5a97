/* Decides what each beam's shadow map shows: which meshes, which of their faces, which entities. */
#ifndef AF_OCCLUDERS_H
#define AF_OCCLUDERS_H

#include "cpu/lights.h"
#include "cpu/meshes.h"

#include <altflux/settings.h>

/* Runs of faces, as glMultiDrawElementsBaseVertex takes them. */
typedef struct Draws {
    int32_t *index_counts, *base_vertices;
    uint32_t count;
} Draws;

typedef struct BeamOccluders {
    uint32_t first_draw[MATERIALS], draw_count[MATERIALS];
    uint64_t stamp; /* of all that they show */
    Span entity_faces;
} BeamOccluders;

typedef struct Occluders {
    Meshes meshes;
    Faces entity_faces;
    Draws draws[MATERIALS];
    BeamOccluders beams[MAX_BEAM_SEATS];
} Occluders;

enum { FACE_INDICES = 6, LONGEST_DRAW = 4096 /* faces */ };

bool af_occluders_init(Occluders *occluders, BlockCache *cache);
void af_occluders_free(Occluders *occluders, Host *host);

/* For the beams in sight. One whose blocks are not ready is taken out of their number. */
void af_occluders_update(Occluders *occluders, Lights *lights, const AfFrame *frame,
                         const AfSettings *settings);

/* Spends spare budget on the margins of all beams. The update's draws are no good afterwards. */
void af_occluders_look_ahead(Occluders *occluders, const Lights *lights,
                             const AfOccluderSettings *settings);

#endif
