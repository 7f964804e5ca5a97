/* The library's programs, each linked for the features that it is asked for. */
#ifndef AF_GL_PROGRAM_CACHE_H
#define AF_GL_PROGRAM_CACHE_H

#include "gl/context.h"
#include "gpu_data/features.h"

typedef enum ProgramId {
    PROGRAM_SHADOW,
    PROGRAM_BOUNCE_PLACES,
    PROGRAM_BOUNCE_PATCH,
    PROGRAM_BOUNCE_PACK,
    PROGRAM_GLOW,
    PROGRAM_BLOOM,
    PROGRAM_DUST,
    PROGRAM_AIR_RAYS,
    PROGRAM_AIR_MAP,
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

typedef struct Programs {
    LinkedProgram linked[KEPT_PROGRAMS];
    uint64_t uses;
    Features shared; /* by all passes of the present view */
    bool is_prepared;
} Programs;

void af_programs_free(Programs *programs, const Context *context);

/* Links all that views with these features may need, so that none is linked in the middle of play.
 * Changes no GL state. */
bool af_programs_prepare(Programs *programs, const Context *context, Features shared);

bool af_programs_use(Programs *programs, const Context *context, ProgramId id, Features own);

#endif
