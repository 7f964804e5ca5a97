/* A framebuffer of the test game's. */
#ifndef SUPPORT_TARGET_H
#define SUPPORT_TARGET_H

#include "support/gl_context.h"
#include "support/picture.h"

typedef struct TargetFormat {
    int width, height;
    GLenum color; /* GL_RGBA8, GL_SRGB8_ALPHA8, GL_RGBA16F, GL_RGBA32F and the like */
    GLenum depth; /* any sized depth or depth-stencil format */
    int samples;  /* 0 for textures; 1 for plain renderbuffers; more for multisampled ones */
} TargetFormat;

/* Starts zeroed. */
typedef struct Target {
    TargetFormat format;
    GLuint framebuffer;
    GLuint color, depth; /* textures or renderbuffers, as `samples` says */
} Target;

/* Binds it, and first makes it anew if its format is another. Returns whether it did that. */
bool Target_bind(Target *target, TargetFormat format);
void Target_release(Target *target);

/* Both leave the target bound. Samples are resolved, and nothing is decoded. */
Picture *Target_read(const Target *target);
/* Depth, in every channel. Not for multisampled targets. */
Picture *Target_readDepth(const Target *target);

#endif
