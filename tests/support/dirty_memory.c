#include "support/dirty_memory.h"

#include "support/native/native.h"

#include <glad/gl.h>
#include <string.h>

enum { DIRT_BYTES = 1 << 20, LARGEST_TEXEL_BYTES = 16 };

static const void *dirt_for(GLenum layout) {
    static uint32_t dirt[2][DIRT_BYTES / sizeof(uint32_t)];
    if (dirt[0][0] == 0) {
        memset(dirt[0], 0xFF, DIRT_BYTES);
        memset(dirt[1], 0x11, DIRT_BYTES);
    }
    return dirt[layout == GL_DEPTH_COMPONENT || layout == GL_DEPTH_STENCIL];
}

static GLsizeiptr at_most(GLsizeiptr value, GLsizeiptr limit) {
    return value < limit ? value : limit;
}

static void GLAD_API_PTR buffer_data(GLenum target, GLsizeiptr bytes, const void *data,
                                     GLenum usage) {
    glBufferData(target, bytes, data, usage);
    for (GLsizeiptr first = 0; !data && first < bytes; first += DIRT_BYTES) {
        glBufferSubData(target, first, at_most(bytes - first, DIRT_BYTES), dirt_for(GL_NONE));
    }
}

static void GLAD_API_PTR image_2d(GLenum target, GLint level, GLint format, GLsizei width,
                                  GLsizei height, GLint border, GLenum layout, GLenum type,
                                  const void *pixels) {
    glTexImage2D(target, level, format, width, height, border, layout, type, pixels);
    const GLsizei rows = DIRT_BYTES / (LARGEST_TEXEL_BYTES * (width + 1));
    for (GLsizei y = 0; !pixels && rows > 0 && y < height; y += rows) {
        glTexSubImage2D(target, level, 0, y, width, (GLsizei)at_most(height - y, rows), layout,
                        type, dirt_for(layout));
    }
}

/* The library's layers are small. */
static void GLAD_API_PTR image_3d(GLenum target, GLint level, GLint format, GLsizei width,
                                  GLsizei height, GLsizei depth, GLint border, GLenum layout,
                                  GLenum type, const void *pixels) {
    glTexImage3D(target, level, format, width, height, depth, border, layout, type, pixels);
    const bool fits = width * height <= DIRT_BYTES / LARGEST_TEXEL_BYTES;
    for (GLsizei z = 0; !pixels && fits && z < depth; z++) {
        glTexSubImage3D(target, level, 0, 0, z, width, height, 1, layout, type, dirt_for(layout));
    }
}

AfGlFunction DirtyMemory_load(const char *name) {
    if (strcmp(name, "glBufferData") == 0) {
        return (AfGlFunction)buffer_data;
    }
    if (strcmp(name, "glTexImage2D") == 0) {
        return (AfGlFunction)image_2d;
    }
    return strcmp(name, "glTexImage3D") == 0 ? (AfGlFunction)image_3d : NativeContext_load(name);
}
