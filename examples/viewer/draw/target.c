#include "draw/target.h"

#include "draw/gl_objects.h"
#include "heap.h"

enum { SAMPLES = 4 };

static GLuint bind_new_framebuffer(void) {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    return framebuffer;
}

static GLuint attach_texture(const Target *target, GLenum attachment, GLenum storage,
                             GLenum format) {
    const GLuint texture = texture_create(storage, target->width, target->height, format, NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    return texture;
}

static GLuint attach_renderbuffer(const Target *target, GLenum attachment, GLenum storage,
                                  GLsizei samples) {
    GLuint renderbuffer = 0;
    glGenRenderbuffers(1, &renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, storage, target->width,
                                     target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    return renderbuffer;
}

bool target_init(Target *target, TargetKind kind, int32_t width, int32_t height, Problem *problem) {
    *target = (Target){.kind = kind, .width = width, .height = height};
    const GLsizei samples = kind == TARGET_MULTISAMPLED ? SAMPLES : 0;
    if (kind == TARGET_MULTISAMPLED) {
        target->resolved_framebuffer = bind_new_framebuffer();
        target->renderbuffers[2] = attach_renderbuffer(target, GL_COLOR_ATTACHMENT0, GL_RGBA8, 0);
    }
    target->framebuffer = bind_new_framebuffer();
    if (kind == TARGET_TEXTURES) {
        target->textures.color = attach_texture(target, GL_COLOR_ATTACHMENT0, GL_RGBA8, GL_RGBA);
        target->textures.depth =
            attach_texture(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT);
    } else {
        target->renderbuffers[0] =
            attach_renderbuffer(target, GL_COLOR_ATTACHMENT0, GL_RGBA8, samples);
        target->renderbuffers[1] =
            attach_renderbuffer(target, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, samples);
    }
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ||
           FAIL(problem, "the driver cannot draw a picture of %dx%d", width, height);
}

void target_release(Target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteFramebuffers(1, &target->resolved_framebuffer);
    glDeleteTextures(1, &target->textures.color);
    glDeleteTextures(1, &target->textures.depth);
    glDeleteRenderbuffers(COUNT_OF(target->renderbuffers), target->renderbuffers);
    *target = (Target){0};
}

void target_bind(const Target *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
}

void target_resolve(const Target *target) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    if (target->kind == TARGET_MULTISAMPLED) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target->resolved_framebuffer);
        glBlitFramebuffer(0, 0, target->width, target->height, 0, 0, target->width, target->height,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, target->resolved_framebuffer);
    }
}
