#include "light_pass/target_gl.h"

#include <math.h>

typedef struct Size {
    GLint width, height;
} Size;

void af_target_init(Target *target, const Context *context, GLuint framebuffer) {
    const GladGLContext *gl = &context->gl;
    *target = (Target){.color_copy = {.unit = UNIT_COLOR}, .depth_copy = {.unit = UNIT_DEPTH}};
    gl->GetIntegerv(GL_MAX_TEXTURE_SIZE, &target->largest_side);
    gl->GenFramebuffers(1, &target->wrapper);
    gl->GenFramebuffers(1, &target->copier);
    gl->GenSamplers(1, &target->sampler);
    gl->SamplerParameteri(target->sampler, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl->SamplerParameteri(target->sampler, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl->SamplerParameteri(target->sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->SamplerParameteri(target->sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    if (gl->CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) {
        gl->GetIntegerv(GL_SAMPLES, &target->samples);
        target->color = af_color_format(gl, framebuffer == 0);
    }
}

void af_target_free(Target *target, Context *context) {
    context->gl.DeleteFramebuffers(1, &target->wrapper);
    context->gl.DeleteFramebuffers(1, &target->copier);
    context->gl.DeleteSamplers(1, &target->sampler);
    af_texture_free(&target->color_copy, context);
    af_texture_free(&target->depth_copy, context);
}

static void bind_given(const GladGLContext *gl, Unit unit, GLuint texture) {
    gl->ActiveTexture(GL_TEXTURE0 + unit);
    gl->BindTexture(GL_TEXTURE_2D, texture);
}

static GLint ask_texture(const GladGLContext *gl, GLenum question) {
    GLint answer = 0;
    gl->GetTexLevelParameteriv(GL_TEXTURE_2D, 0, question, &answer);
    return answer;
}

/* The first texture that is given sets `size`. The texture is left bound. */
static AfResult check_texture(const Context *context, Unit unit, GLuint texture, const char *field,
                              Size *size) {
    const GladGLContext *gl = &context->gl;
    if (texture == 0) {
        return AF_OK;
    }
    GLint bound = 0;
    if (gl->IsTexture(texture)) {
        bind_given(gl, unit, texture);
        gl->GetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    }
    const Size own = {ask_texture(gl, GL_TEXTURE_WIDTH), ask_texture(gl, GL_TEXTURE_HEIGHT)};
    const char *fault = NULL;
    if ((GLuint)bound != texture) {
        fault = "is not the name of a GL_TEXTURE_2D";
    } else if (own.width > 0 &&
               (ask_texture(gl, GL_TEXTURE_DEPTH_SIZE) > 0) != (unit == UNIT_DEPTH)) {
        fault = unit == UNIT_DEPTH ? "must have a depth format" : "must have a colour format";
    } else if (size->width >= 0 && (size->width != own.width || size->height != own.height)) {
        fault = "must have the size of the other textures";
    }
    *size = own;
    return fault ? af_report(context->host, AF_INVALID_ARGUMENT, "AfView.textures.%s %s", field,
                             fault)
                 : AF_OK;
}

static AfResult check_textures(Target *target, const Context *context, Size *size) {
    static const char *const fields[] = {"color", "depth", "albedo", "normals"};
    const GLuint names[] = {target->textures.color, target->textures.depth, target->textures.albedo,
                            target->textures.normals};
    AfResult result = AF_OK;
    for (Unit unit = UNIT_COLOR; result == AF_OK && unit <= UNIT_NORMALS; unit++) {
        result = check_texture(context, unit, names[unit], fields[unit], size);
        if (result == AF_OK && unit == UNIT_DEPTH && names[unit] != 0) {
            target->depth =
                (Format){.bits = ask_texture(&context->gl, GL_TEXTURE_DEPTH_SIZE),
                         .is_float = ask_texture(&context->gl, GL_TEXTURE_DEPTH_TYPE) == GL_FLOAT,
                         .has_stencil = ask_texture(&context->gl, GL_TEXTURE_STENCIL_SIZE) > 0};
        }
    }
    return result;
}

/* A copy that leaves a texel's stencil behind has to pick it apart, which is slower. */
static void attach_depth(const Target *target, const GladGLContext *gl, GLuint texture) {
    gl->FramebufferTexture(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, texture, 0);
    gl->FramebufferTexture(GL_DRAW_FRAMEBUFFER, GL_STENCIL_ATTACHMENT,
                           target->depth.has_stencil ? texture : 0, 0);
}

static void wrap(const Target *target, const GladGLContext *gl, GLuint color, GLuint depth) {
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, target->wrapper);
    gl->FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color, 0);
    attach_depth(target, gl, depth);
}

static AfResult check_framebuffer(Target *target, const Context *context) {
    const GladGLContext *gl = &context->gl;
    const char *subject = target->textures.color != 0 ? "AfView.textures.color"
                                                      : "the framebuffer that is bound for drawing";
    if (target->textures.color != 0) {
        wrap(target, gl, target->textures.color, target->textures.depth);
    } else {
        gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, target->framebuffer);
    }
    const GLenum status = gl->CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER);
    if (status != GL_FRAMEBUFFER_COMPLETE) {
        return af_report(context->host, AF_UNUSABLE_FRAMEBUFFER,
                         "%s is incomplete: its framebuffer status is 0x%X", subject, status);
    }
    gl->GetIntegerv(GL_SAMPLES, &target->samples);
    target->color = af_color_format(gl, target->framebuffer == 0);
    if (target->color.sized == GL_NONE) {
        return af_report(context->host, AF_UNUSABLE_FRAMEBUFFER,
                         "%s has no colour in a fixed-point or float format", subject);
    }
    if (af_target_holds_depth(target)) {
        target->depth = af_depth_format(gl, target->framebuffer == 0);
        if (target->depth.sized == GL_NONE) {
            return af_report(context->host, AF_UNUSABLE_FRAMEBUFFER,
                             "%s has no depth, and AfView.textures.depth is 0", subject);
        }
    }
    return AF_OK;
}

static void find_precision(Target *target, const GladGLContext *gl) {
    target->precision = (Precision){
        .color_size = target->precision.color_size,
        .depth_size = target->precision.depth_size,
        .depth_bits = target->depth.bits,
        .depth_is_float = target->depth.is_float,
        .color_step =
            target->color.is_float ? 0.0f : 1.0f / (ldexpf(1.0f, target->color.bits) - 1.0f),
        .samples = af_clamp(target->samples, 1, MAX_TARGET_SAMPLES)};
    for (GLint i = 0; i < af_min(target->samples, MAX_TARGET_SAMPLES); i++) {
        gl->GetMultisamplefv(GL_SAMPLE_POSITION, (GLuint)i,
                             target->precision.sample_offsets[i].raw);
    }
}

static void find_rects(Target *target, const AfView *view, const TargetState *game, Size size) {
    const AfRect set = {(int32_t)game->viewport[0], (int32_t)game->viewport[1],
                        (int32_t)game->viewport[2], (int32_t)game->viewport[3]};
    const AfRect rect = view->viewport.width >= 0 ? view->viewport : set;
    const int32_t right =
        af_min(rect.x + rect.width, size.width >= 0 ? size.width : target->largest_side);
    const int32_t top =
        af_min(rect.y + rect.height, size.width >= 0 ? size.height : target->largest_side);
    target->view = rect;
    target->visible = (AfRect){af_max(rect.x, 0), af_max(rect.y, 0), right - af_max(rect.x, 0),
                               top - af_max(rect.y, 0)};
    if (target->visible.width <= 0 || target->visible.height <= 0) {
        target->visible = (AfRect){0};
    }
}

AfResult af_target_open(Target *target, const Context *context, const AfView *view,
                        const TargetState *game) {
    target->textures = view->textures;
    target->framebuffer =
        view->textures.color != 0 ? target->wrapper : (GLuint)game->draw_framebuffer;
    Size size = {-1, -1};
    AfResult result = check_textures(target, context, &size);
    find_rects(target, view, game, size);
    target->precision.depth_size = (vec2s){{(float)size.width, (float)size.height}};
    target->precision.color_size = target->precision.depth_size;
    if (result == AF_OK && target->visible.width > 0) {
        result = check_framebuffer(target, context);
    }
    if (result == AF_OK && target->visible.width > 0) {
        find_precision(target, &context->gl);
    }
    return result;
}

/* A texture that stayed attached would outlive its deletion. */
void af_target_close(Target *target, const Context *context) {
    if (target->textures.color != 0) {
        wrap(target, &context->gl, 0, 0);
    }
}

Features af_target_features(const Target *target, const AfView *view) {
    const AfTextures *textures = &view->textures;
    const bool is_multisampled = target->samples > 0 && textures->color == 0;
    const bool is_linear = view->encoding == AF_ENCODING_LINEAR && !target->color.is_srgb;
    return (textures->albedo != 0 ? FEATURE_ALBEDO : 0U) |
           (textures->normals != 0 ? FEATURE_NORMALS : 0U) |
           (is_multisampled ? FEATURE_COLOR_SAMPLES : 0U) |
           (is_multisampled && textures->depth == 0 ? FEATURE_DEPTH_SAMPLES : 0U) |
           (is_linear || target->color.is_srgb ? FEATURE_READS_LINEAR : 0U) |
           (is_linear ? FEATURE_WRITES_LINEAR : 0U);
}

/* Copies keep the target's own coordinates, since multisampled pixels cannot be moved. */
static bool fit_copy(const Target *target, Context *context, Texture *copy, GLenum format,
                     uint32_t frame) {
    const AfRect visible = target->visible;
    const TextureShape shape = {format, visible.x + visible.width, visible.y + visible.height, 0,
                                target->samples};
    return af_texture_fit_screen(copy, context, shape, frame) != FIT_FAILED;
}

static vec2s size_of(const Texture *texture) {
    return (vec2s){{(float)texture->shape.width, (float)texture->shape.height}};
}

/* Attached depth is always copied, since no texture may be both tested and sampled. */
static bool copy(Target *target, Context *context, AfRect rect, bool copies_color, uint32_t frame) {
    const GladGLContext *gl = &context->gl;
    const bool copies_depth = af_target_holds_depth(target);
    if ((copies_color &&
         !fit_copy(target, context, &target->color_copy, target->color.sized, frame)) ||
        (copies_depth &&
         !fit_copy(target, context, &target->depth_copy, target->depth.sized, frame))) {
        return false;
    }
    gl->BindFramebuffer(GL_FRAMEBUFFER, target->copier);
    gl->FramebufferTexture(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                           copies_color ? target->color_copy.name : 0, 0);
    attach_depth(target, gl, copies_depth ? target->depth_copy.name : 0);
    gl->DrawBuffer(copies_color ? GL_COLOR_ATTACHMENT0 : GL_NONE);
    gl->ReadBuffer(GL_NONE);
    target->precision.color_size =
        copies_color ? size_of(&target->color_copy) : target->precision.color_size;
    target->precision.depth_size =
        copies_depth ? size_of(&target->depth_copy) : target->precision.depth_size;
    /* The read buffer belongs to the game's framebuffer, so it is put back here. */
    GLint read_buffer = GL_NONE;
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    gl->GetIntegerv(GL_READ_BUFFER, &read_buffer);
    gl->ReadBuffer(target->color.buffer);
    af_texture_blit(context, rect,
                    (copies_color ? GL_COLOR_BUFFER_BIT : 0U) |
                        (copies_depth ? GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT : 0U));
    gl->ReadBuffer((GLenum)read_buffer);
    return true;
}

bool af_target_read(Target *target, Context *context, AfRect needed, bool may_draw_in_place,
                    uint32_t frame) {
    const GladGLContext *gl = &context->gl;
    const AfTextures *textures = &target->textures;
    const GLuint names[] = {textures->color, textures->depth, textures->albedo, textures->normals};
    for (Unit unit = UNIT_COLOR; unit <= UNIT_NORMALS; unit++) {
        if (names[unit] != 0) {
            bind_given(gl, unit, names[unit]);
            gl->BindSampler(unit, target->sampler);
        }
    }
    const bool is_in_place = textures->color != 0 && may_draw_in_place && context->texture_barrier;
    if (is_in_place) {
        context->texture_barrier();
    }
    return copy(target, context, needed, !is_in_place, frame);
}
