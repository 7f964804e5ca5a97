/* The library's own textures. Each has its unit, and is bound there by whatever fills or
 * sizes it. */
#ifndef AF_GL_TEXTURE_H
#define AF_GL_TEXTURE_H

#include "gl/context.h"
#include "gl/units.h"

typedef struct TextureShape {
    GLenum format; /* sized */
    int32_t width, height;
    int32_t depth;   /* for a unit that holds 3D textures */
    int32_t samples; /* 0 unless multisampled */
} TextureShape;

typedef struct Texture {
    Unit unit;
    bool is_smooth;    /* filtered linearly */
    bool is_undefined; /* it has not been drawn to since it was renewed */
    GLuint name;
    TextureShape shape;
    uint32_t well_used_frame; /* the last in which at least half of it was needed */
} Texture;

typedef enum Fit { FIT_FAILED, FIT_KEPT, FIT_RENEWED /* its contents are lost */ } Fit;

GLenum af_texture_target(const Texture *texture, const Context *context);

void af_texture_free(Texture *texture, Context *context);
void af_texture_bind(const Texture *texture, const Context *context);

Fit af_texture_fit(Texture *texture, Context *context, TextureShape shape);
/* The same, but a failure is not logged. */
Fit af_texture_try_fit(Texture *texture, Context *context, TextureShape shape);
/* May leave it larger for a while, so that views of several sizes can share it. */
Fit af_texture_fit_screen(Texture *texture, Context *context, TextureShape shape, uint32_t frame);

/* Pixels are in the texture's own format. `first.z` and `size.z` matter only in 3D. */
void af_texture_write(const Texture *texture, Context *context, AfCoord first, AfCoord size,
                      const void *pixels);

/* To the framebuffer that is bound for drawing. NULL takes away what was there. */
void af_texture_attach(const Texture *texture, const Context *context, GLenum attachment);

/* Binds the framebuffer for drawing, making it on first use with these attachments, of which any
 * may be NULL. Renewed colours start as zeros, unless they are integers, so the scissor test must
 * be off. False if the driver cannot draw to them. */
bool af_texture_draw_to(GLuint *framebuffer, Context *context, Texture *color,
                        Texture *second_color, const Texture *depth);

/* From the framebuffer that is bound for reading, to the same pixels of the one bound
 * for drawing. */
void af_texture_blit(const Context *context, AfRect rect, GLbitfield buffers);

#endif
