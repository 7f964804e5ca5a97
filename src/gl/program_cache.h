/* The library's programs, each linked for the features that it is asked for. */
#ifndef AF_GL_PROGRAM_CACHE_H
#define AF_GL_PROGRAM_CACHE_H

#include "gl/context.h"
#include "gpu_data/features.h"

typedef enum ProgramId {
    PROGRAM_SHADOW,
    PROGRAM_BOUNCE_GBUFFER,
    PROGRAM_BOUNCE_ACCUMULATE,
    PROGRAM_BOUNCE_PACK,
    PROGRAM_GLOW,
    PROGRAM_BLOOM,
    PROGRAM_DUST,
    PROGRAM_AIR_SETUP,
    PROGRAM_OCTAHEDRAL_SHADOW,
    PROGRAM_AIR,
    PROGRAM_AIR_BLUR,
    PROGRAM_SCENE,
    PROGRAM_BACKDROP,
    PROGRAM_COUNT
} ProgramId;

enum { KEPT_PROGRAMS = 128 /* enough for several kinds of view */ };

typedef struct LinkedProgram {
    ProgramId id;
    Features features;
    GLuint name;   /* 0 if linking failed */
    uint64_t used; /* when; 0 for a free place */
} LinkedProgram;

typedef struct ProgramCache {
    LinkedProgram linked[KEPT_PROGRAMS];
    uint64_t uses;
    Features shared; /* by all passes of the present view */
    bool is_prepared;
} ProgramCache;

void af_program_cache_free(ProgramCache *programs, const Context *context);

/* Links all that views with these features may need, so that none is linked in the middle of play.
 * Changes no GL state. */
bool af_program_cache_prepare(ProgramCache *programs, const Context *context, Features shared);

bool af_program_cache_use(ProgramCache *programs, const Context *context, ProgramId id,
                          Features own);

#endif
