/* The colour and depth that the level is drawn into. */
#ifndef VIEWER_DRAW_TARGET_H
#define VIEWER_DRAW_TARGET_H

#include "problem.h"

#include <altflux/view.h>

/* The ways in which a game can give the library its picture. */
typedef enum TargetKind {
    TARGET_TEXTURES,    /* by name */
    TARGET_FRAMEBUFFER, /* as whatever is bound */
    TARGET_MULTISAMPLED /* the same, with four samples a pixel */
} TargetKind;

typedef struct Target {
    TargetKind kind;
    int32_t width, height;
    uint32_t framebuffer;
    AfTextures textures;
    uint32_t resolved_framebuffer; /* when multisampled */
    uint32_t renderbuffers[3];     /* colour, depth, and resolved colour */
} Target;

/* Release it even on failure. */
bool target_init(Target *target, TargetKind kind, int32_t width, int32_t height, Problem *problem);
void target_release(Target *target);

/* Sets the viewport too. */
void target_bind(const Target *target);

/* Binds the finished picture for reading. */
void target_resolve(const Target *target);

#endif
