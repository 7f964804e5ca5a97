/* Copying the colour and the depth of a framebuffer into textures.
 *
 * A blit is fastest, but it needs formats that match, and a driver may report a window's loosely.
 * So a copy of each buffer is first tried on one pixel. */
#ifndef AF_GL_COPIER_H
#define AF_GL_COPIER_H

#include "gl/formats.h"
#include "gl/texture.h"

/* One buffer of a complete framebuffer. */
typedef struct CopySource {
    GLuint framebuffer;
    Format format;
    GLint samples;
    bool is_depth;
} CopySource;

typedef struct CopyWay {
    TextureShape shape; /* of the copy, but for its size; with no format if there is no way */
    bool is_blit;       /* or else glCopyTexSubImage2D, which converts */
} CopyWay;

enum { KEPT_TRIALS = 32 /* for the colour and the depth of 16 framebuffers */ };

typedef struct Copier {
    GLuint framebuffer; /* around the copies */
    struct {
        CopySource source;
        CopyWay way;
    } trials[KEPT_TRIALS];
    size_t trial_count;
} Copier;

/* A texture to fill, and how. */
typedef struct Copy {
    Texture texture;
    CopySource source;
    CopyWay way;
} Copy;

void af_copier_init(Copier *copier, const Context *context);
void af_copier_free(Copier *copier, const Context *context);

/* Sets the copy's source and its way. The trial reads the error flag, and leaves it as the game
 * had it. Returns AF_UNUSABLE_FRAMEBUFFER, with nothing logged, if the driver refuses every way. */
AfResult af_copier_choose_way(Copier *copier, Context *context, Copy *copy, CopySource source);

/* Both are of one framebuffer, and either may be NULL. Pixels keep their coordinates. */
void af_copier_copy(const Copier *copier, const Context *context, const Copy *color,
                    const Copy *depth, AfRect pixels);

#endif
