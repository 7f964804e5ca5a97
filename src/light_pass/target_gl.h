/* The game's picture: where light is drawn to, and how its colour and depth come to be read. */
#ifndef AF_LIGHT_PASS_TARGET_GL_H
#define AF_LIGHT_PASS_TARGET_GL_H

#include "gl/formats.h"
#include "gl/state.h"
#include "gl/texture.h"
#include "gpu_data/features.h"
#include "light_pass/view_uniforms.h"

typedef struct Target {
    GLuint wrapper; /* a framebuffer around the game's colour and depth textures */
    GLuint copier;  /* one around the copies */
    GLuint sampler; /* reads the game's textures whatever their own parameters */
    Texture color_copy, depth_copy;
    GLint largest_side;

    /* Of the present view, or else of the last. */
    AfTextures textures;
    GLuint framebuffer;
    Format color, depth;
    GLint samples;  /* 0 unless multisampled */
    AfRect view;    /* what the projection spans */
    AfRect visible; /* the part of that which there are pixels for */
    Precision precision;

} Target;

/* Takes the framebuffer that is bound as a guess at the first view's. */
void af_target_init(Target *target, const Context *context, GLuint framebuffer);
void af_target_free(Target *target, Context *context);

/* Checks the view's textures, or the framebuffer that the game had bound. Close it even
 * on failure. */
AfResult af_target_open(Target *target, const Context *context, const AfView *view,
                        const TargetState *game);
void af_target_close(Target *target, const Context *context);

/* What shaders need for the view, if its formats are those that the target last had. */
Features af_target_features(const Target *target, const AfView *view);

/* False if the game gave a depth to be read in place of its framebuffer's. */
static inline bool af_target_holds_depth(const Target *target) {
    return target->textures.depth == 0 || target->textures.color != 0;
}

/* Puts the picture on its units. Only `needed`, of the target's pixels, may be read afterwards. */
bool af_target_read(Target *target, Context *context, AfRect needed, bool may_draw_in_place,
                    uint32_t frame);

#endif
