/* Decides what shines in a view: a quad for each shiny face, and the tiles that rain may wet. */
#ifndef AF_SHINE_SHINE_H
#define AF_SHINE_SHINE_H

#include "base/section_map.h"
#include "gpu_data/programs.h"
#include "shine/face_mesher.h"
#include "skyline/skyline.h"
#include "tiles/classify.h"

/* Quads are kept apart by whether beams and points may reach them. */
enum { SHINE_HAS_BEAMS = 1, SHINE_HAS_POINTS = 2, SHINE_BATCHES = 4 };

typedef struct ShinySection {
    SectionKey key;
    uint32_t border_version, types_version; /* that it was meshed from */
    ShinyFaces faces;
    Bounds blocks;        /* round its faces */
    ScreenTileRect tiles; /* that those cover in the present view */
} ShinySection;

typedef struct ShinePlan {
    SectionMap sections;
    uint32_t meshed_frame, meshed_count;
    AfCoord *seen; /* the sections in view that have faces */
    uint32_t seen_count;

    Features features[SHINE_BATCHES]; /* that each needs */
    Quads wet[SHINE_BATCHES], faces[SHINE_BATCHES];
    Quads covers; /* the faces that have written depth */
    Quads panes;  /* those of tints, where there is haze or a glow to filter */
    bool is_empty;
} ShinePlan;

void af_shine_init(ShinePlan *plan);
void af_shine_free(ShinePlan *plan, Host *host);

/* Those of its programs that views like this one have no use for. */
ProgramSet af_shine_idle_programs(const BlockTypes *types, const AfView *view, bool has_shine);

/* Whether the game may have drawn tinting blocks before the call. */
bool af_shine_has_panes(const BlockTypes *types, const AfView *view);

/* Has the blocks round the eye read, and finds the faces in view. Returns whether anything may
 * shine. */
bool af_shine_find(ShinePlan *plan, Skyline *skyline, const ViewContext *context);

/* Call it once the lights have been classified. */
void af_shine_plan(ShinePlan *plan, TileClassifier *classifier, const ViewContext *context);

#endif
