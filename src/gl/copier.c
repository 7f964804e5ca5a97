#include "gl/copier.h"

#include "gl/state.h"

enum {
    MOST_WAYS = 8,
    MOST_PENDING_ERRORS = 8 /* a lost context may have no end of them */
};

void af_copier_init(Copier *copier, const Context *context) {
    *copier = (Copier){0};
    context->gl.GenFramebuffers(1, &copier->framebuffer);
}

void af_copier_free(Copier *copier, const Context *context) {
    context->gl.DeleteFramebuffers(1, &copier->framebuffer);
}

/* A blit that leaves a texel's stencil behind has to pick it apart, which is slower. */
static void blit(const Copier *copier, const Context *context, const Texture *color,
                 const Texture *depth, AfRect pixels) {
    const GladGLContext *gl = &context->gl;
    const GLenum draw_buffer = color ? GL_COLOR_ATTACHMENT0 : GL_NONE;
    const bool has_stencil = depth && af_format_has_stencil(depth->shape.format);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, copier->framebuffer);
    af_texture_attach(color, context, GL_COLOR_ATTACHMENT0);
    af_texture_attach(depth, context, GL_DEPTH_ATTACHMENT);
    af_texture_attach(has_stencil ? depth : NULL, context, GL_STENCIL_ATTACHMENT);
    gl->DrawBuffers(1, &draw_buffer);
    af_texture_blit(context, pixels,
                    (color ? GL_COLOR_BUFFER_BIT : 0U) | (depth ? GL_DEPTH_BUFFER_BIT : 0U) |
                        (has_stencil ? GL_STENCIL_BUFFER_BIT : 0U));
}

static void convert(const Context *context, const Copy *copy, AfRect pixels) {
    if (copy && !copy->way.is_blit) {
        af_state_borrow(context, STATE_PIXEL_TRANSFER);
        af_texture_bind(&copy->texture, context);
        context->gl.CopyTexSubImage2D(GL_TEXTURE_2D, 0, pixels.x, pixels.y, pixels.x, pixels.y,
                                      pixels.width, pixels.height);
    }
}

static const Texture *blitted(const Copy *copy) {
    return copy && copy->way.is_blit ? &copy->texture : NULL;
}

void af_copier_copy(const Copier *copier, const Context *context, const Copy *color,
                    const Copy *depth, AfRect pixels) {
    const GladGLContext *gl = &context->gl;
    if (!color && !depth) {
        return;
    }
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, (color ? color : depth)->source.framebuffer);
    /* The read buffer belongs to the game's framebuffer, so it is put back here. */
    const GLenum read_buffer =
        color ? (GLenum)af_context_integer(context, GL_READ_BUFFER) : GL_NONE;
    const bool reads_another = color && read_buffer != color->source.format.buffer;
    if (reads_another) {
        gl->ReadBuffer(color->source.format.buffer);
    }
    if (blitted(color) || blitted(depth)) {
        blit(copier, context, blitted(color), blitted(depth), pixels);
    }
    convert(context, color, pixels);
    convert(context, depth, pixels);
    if (reads_another) {
        gl->ReadBuffer(read_buffer);
    }
}

/* Returns the first that was pending. */
static GLenum clear_errors(const GladGLContext *gl) {
    const GLenum first = gl->GetError();
    GLenum next = first;
    for (int i = 0; next != GL_NO_ERROR && i < MOST_PENDING_ERRORS; i++) {
        next = gl->GetError();
    }
    return first;
}

/* The flag can only be set by a mistake, so this makes one that has no other effect. */
static void raise_error(const Copier *copier, const Context *context, GLenum error) {
    const GladGLContext *gl = &context->gl;
    if (error == GL_INVALID_ENUM) {
        gl->DepthFunc(GL_NONE);
    } else if (error == GL_INVALID_VALUE) {
        gl->LineWidth(-1.0f);
    } else if (error == GL_INVALID_OPERATION) {
        gl->BindFramebuffer(GL_READ_FRAMEBUFFER, copier->framebuffer);
        gl->ReadBuffer(GL_BACK);
    } else if (error == GL_INVALID_FRAMEBUFFER_OPERATION) {
        gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, copier->framebuffer);
        gl->Clear(GL_COLOR_BUFFER_BIT);
    } else if (error != GL_NO_ERROR) {
        af_report(context->host, AF_LIMIT_REACHED,
                  "the game's pending GL error 0x%X was read, and cannot be put back", error);
    }
}

/* The best first. OpenGL ES cannot sample a multisampled texture, so there the blit resolves. */
static size_t list_ways(const Context *context, const CopySource *source, CopyWay ways[MOST_WAYS]) {
    static const GLenum depths[] = {GL_DEPTH24_STENCIL8, GL_DEPTH_COMPONENT24, GL_DEPTH32F_STENCIL8,
                                    GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT16};
    const bool is_desktop = af_context_has(context, HAS_DESKTOP_GL);
    const TextureShape shape = {source->format.sized, .samples = is_desktop ? source->samples : 0};
    size_t count = 0;
    ways[count++] = (CopyWay){shape, true};
    if (source->samples == 0 && (is_desktop || !source->is_depth)) {
        ways[count++] = (CopyWay){shape, false};
    }
    const GLenum *others = source->is_depth ? depths : &source->format.sibling;
    for (size_t i = 0; i < (source->is_depth ? AF_COUNT_OF(depths) : 1); i++) {
        if (others[i] != GL_NONE && others[i] != shape.format) {
            ways[count++] = (CopyWay){{others[i], .samples = shape.samples}, true};
        }
    }
    return count;
}

/* Nothing stays attached to the copier's framebuffer. */
static bool works(const Copier *copier, Context *context, Unit unit, CopySource source,
                  CopyWay way) {
    Copy trial = {{.unit = unit}, source, way};
    way.shape.width = way.shape.height = 1;
    const bool is_made = af_texture_try_fit(&trial.texture, context, way.shape) != FIT_FAILED;
    if (is_made) {
        af_copier_copy(copier, context, source.is_depth ? NULL : &trial,
                       source.is_depth ? &trial : NULL, (AfRect){0, 0, 1, 1});
    }
    const bool is_copied = clear_errors(&context->gl) == GL_NO_ERROR && is_made;
    context->gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, copier->framebuffer);
    af_texture_free(&trial.texture, context);
    return is_copied;
}

static CopyWay try_ways(const Copier *copier, Context *context, Unit unit, CopySource source) {
    const GladGLContext *gl = &context->gl;
    const GLenum games_error = clear_errors(gl);
    gl->BindFramebuffer(GL_FRAMEBUFFER, copier->framebuffer);
    gl->ReadBuffer(GL_NONE); /* or it is incomplete without colour, before OpenGL 4.1 */
    af_texture_attach(NULL, context, GL_COLOR_ATTACHMENT0);
    af_texture_attach(NULL, context, GL_DEPTH_STENCIL_ATTACHMENT);
    CopyWay ways[MOST_WAYS];
    const size_t count = list_ways(context, &source, ways);
    size_t chosen = 0;
    while (chosen < count && !works(copier, context, unit, source, ways[chosen])) {
        chosen++;
    }
    raise_error(copier, context, games_error);
    return chosen < count ? ways[chosen] : (CopyWay){0};
}

/* Two framebuffers that report one format may still differ, so each has a trial of its own. */
static bool are_the_same(const CopySource *a, const CopySource *b) {
    return a->framebuffer == b->framebuffer && a->format.sized == b->format.sized &&
           a->samples == b->samples;
}

AfResult af_copier_choose_way(Copier *copier, Context *context, Copy *copy, CopySource source) {
    size_t at = 0;
    while (at < KEPT_TRIALS && !are_the_same(&copier->trials[at].source, &source)) {
        at++;
    }
    if (at == KEPT_TRIALS) {
        at = copier->trial_count++ % KEPT_TRIALS;
        copier->trials[at].source = source;
        copier->trials[at].way = try_ways(copier, context, copy->texture.unit, source);
    }
    copy->source = source;
    copy->way = copier->trials[at].way;
    return copy->way.shape.format != GL_NONE ? AF_OK : AF_UNUSABLE_FRAMEBUFFER;
}
