/* The shader programs, and the variants of each that a view may need. */
#ifndef AF_GPU_DATA_PROGRAMS_H
#define AF_GPU_DATA_PROGRAMS_H

#include "gpu_data/features.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum ProgramId {
    PROGRAM_SHADOW,
    PROGRAM_FACES_TRACE,
    PROGRAM_FACES_RESOLVE,
    PROGRAM_DRAWN_LIGHT_TAP,
    PROGRAM_DRAWN_LIGHT_FIT,
    PROGRAM_BOUNCE,
    PROGRAM_CROWD,
    PROGRAM_GLOW,
    PROGRAM_BLOOM,
    PROGRAM_BRIGHT,
    PROGRAM_SPLAT,
    PROGRAM_BLOOM_BLUR,
    PROGRAM_ADD_BLURS,
    PROGRAM_DUST,
    PROGRAM_AIR_SETUP,
    PROGRAM_COARSE_AIR_SETUP,
    PROGRAM_OCTAHEDRAL_SHADOW,
    PROGRAM_AIR,
    PROGRAM_COARSE_AIR,
    PROGRAM_AIR_BLUR,
    PROGRAM_BACKDROP,
    PROGRAM_SCENE,
    PROGRAM_DEPTH_COPY,
    PROGRAM_UNCOVER,
    PROGRAM_PANE,
    PROGRAM_WET,
    PROGRAM_SHINY_FACE,
    PROGRAM_COUNT
} ProgramId;

typedef uint32_t ProgramSet; /* a bit for each */
_Static_assert(PROGRAM_COUNT <= 32, "a set has a bit for each program");

enum { MAX_VARIANTS = 5, DEFINES_BYTES = 1024 };

typedef struct ProgramRecipe {
    const char *name;
    const char *vertex, *fragment;
    const char *macro; /* that all of its variants define, or NULL */
    Features relevant; /* the view's features that its shaders look at */
    Features needed;   /* the view's features without which it is never used */
    Features optional; /* those that each variant is built both with and without */
    bool is_tailored;  /* on a driver that runs both sides of a branch */
    size_t variant_count;
    Features variants[MAX_VARIANTS]; /* from the lightest to the one that does most */
} ProgramRecipe;

const ProgramRecipe *af_program_recipe(ProgramId id);

/* Whether it has no variants in this view, but is linked at first use for just the features that
 * are needed. That is for llvmpipe, which pays for all the code in a shader, and which compiles
 * each at its first draw in any case. */
bool af_program_is_tailored(ProgramId id, Features shared);

/* Whether a view with the `shared` features can ever draw with this variant. */
bool af_program_variant_is_used(ProgramId id, size_t variant, Features shared);

Features af_program_variant(ProgramId id, size_t variant, Features shared);

/* The optional features to draw with, if these are present. A GPU gets all of them or none, so that
 * it has only two programs to link ahead. */
Features af_program_options(ProgramId id, Features present, Features shared);

/* The lightest of those variants that has all these features. */
Features af_program_variant_for(ProgramId id, Features needs, Features shared);

/* Writes a #define line for its macro, and for each feature. */
void af_program_defines(const ProgramRecipe *recipe, Features features,
                        char defines[DEFINES_BYTES]);

#endif
