#include "gl/device.h"

#include "gl/state.h"

enum { LARGEST_BLOCK_BYTES = 16384 /* that every driver allows */ };

static bool fill_face_indices(Device *device) {
    static const uint16_t corners[FACE_INDICES] = {0, 1, 2, 0, 2, 3};
    const size_t count = (size_t)MAX_DRAW_FACES * FACE_INDICES;
    uint16_t *indices = af_allocate(device->context.host, count * sizeof *indices);
    if (!indices) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        indices[i] = (uint16_t)(i / FACE_INDICES * FACE_VERTICES + corners[i % FACE_INDICES]);
    }
    device->context.gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *indices),
                                  indices, GL_STATIC_DRAW);
    device->context.gpu_bytes += count * sizeof *indices;
    af_release(device->context.host, indices);
    return true;
}

bool af_device_init(Device *device) {
    const GladGLContext *gl = &device->context.gl;
    af_state_borrow(&device->context, STATE_UNIFORM_BUFFERS);
    gl->GenBuffers(BINDING_COUNT, device->uniform_buffers);
    for (Binding binding = 0; binding < BINDING_COUNT; binding++) {
        gl->BindBuffer(GL_UNIFORM_BUFFER, device->uniform_buffers[binding]);
        gl->BufferData(GL_UNIFORM_BUFFER, LARGEST_BLOCK_BYTES, NULL, GL_STREAM_DRAW);
    }
    gl->GenBuffers(1, &device->face_indices);
    gl->GenBuffers(1, &device->quad_buffer);
    gl->GenVertexArrays(1, &device->quad_array);
    gl->BindVertexArray(device->quad_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, device->quad_buffer);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, device->face_indices);
    for (GLuint i = 0; i < sizeof(Quad) / sizeof(Record); i++) {
        gl->EnableVertexAttribArray(i);
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers. */
        const void *offset = (const void *)(i * sizeof(Record));
        gl->VertexAttribIPointer(i, RECORD_WORDS, GL_UNSIGNED_INT, sizeof(Quad), offset);
        gl->VertexAttribDivisor(i, 1);
    }
    return fill_face_indices(device);
}

void af_device_free(Device *device) {
    const GladGLContext *gl = &device->context.gl;
    af_program_cache_free(&device->programs, &device->context);
    gl->DeleteVertexArrays(1, &device->quad_array);
    gl->DeleteBuffers(BINDING_COUNT, device->uniform_buffers);
    gl->DeleteBuffers(1, &device->face_indices);
    gl->DeleteBuffers(1, &device->quad_buffer);
}

/* A program may have a block that it never reads, and even that one must have a buffer. */
void af_device_take_over(const Device *device) {
    af_state_borrow(&device->context, STATE_FOR_PASSES | STATE_UNIFORM_BUFFERS);
    for (Binding binding = 0; binding < BINDING_COUNT; binding++) {
        device->context.gl.BindBufferBase(GL_UNIFORM_BUFFER, binding,
                                          device->uniform_buffers[binding]);
    }
}

bool af_device_use(Device *device, ProgramId id, Features own) {
    return af_program_cache_use(&device->programs, &device->context, id, own);
}

/* Each upload gets fresh storage, so that none waits for a draw that reads the last. */
static void stream(Context *context, GLenum target, const void *data, size_t bytes) {
    context->gl.BufferData(target, (GLsizeiptr)bytes, data, GL_STREAM_DRAW);
    context->bytes_uploaded += bytes;
}

/* Until OpenGL 4.2, glBindBufferBase binds only as many bytes as the buffer has at the time. */
void af_device_set_block(Device *device, Binding binding, const void *block, size_t bytes) {
    const GLuint buffer = device->uniform_buffers[binding];
    device->context.gl.BindBuffer(GL_UNIFORM_BUFFER, buffer);
    stream(&device->context, GL_UNIFORM_BUFFER, block, bytes);
    device->context.gl.BindBufferBase(GL_UNIFORM_BUFFER, binding, buffer);
}

void af_device_draw_faces(Device *device, ProgramId id, Features own, const Quads *quads,
                          uint32_t faces) {
    const GladGLContext *gl = &device->context.gl;
    if (quads->count > 0 && af_device_use(device, id, own)) {
        gl->BindVertexArray(device->quad_array);
        gl->BindBuffer(GL_ARRAY_BUFFER, device->quad_buffer);
        stream(&device->context, GL_ARRAY_BUFFER, quads->quads, quads->count * sizeof(Quad));
        gl->DrawElementsInstanced(GL_TRIANGLES, (GLsizei)(faces * FACE_INDICES), GL_UNSIGNED_SHORT,
                                  NULL, (GLsizei)quads->count);
    }
}

void af_device_add_to(Device *device, const DrawTarget *target, ProgramId id, Features own,
                      const Quads *quads, uint32_t faces) {
    if (quads->count == 0) {
        return;
    }
    device->context.gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, target->framebuffer);
    af_device_set_viewport(device, target->viewport);
    af_device_begin_scissor(device, target->scissor);
    af_device_begin_adding(device);
    af_device_draw_faces(device, id, own, quads, faces);
    af_device_end_blending(device);
    af_device_end_scissor(device);
}

void af_device_set_viewport(const Device *device, AfRect rect) {
    af_indexed_set_viewport(
        &device->context.gl,
        (GLfloat[]){(GLfloat)rect.x, (GLfloat)rect.y, (GLfloat)rect.width, (GLfloat)rect.height});
}

void af_device_begin_scissor(const Device *device, AfRect rect) {
    af_state_borrow(&device->context, STATE_SCISSOR_BOX);
    af_indexed_set_scissor_box(&device->context.gl,
                               (GLint[]){rect.x, rect.y, rect.width, rect.height});
    af_indexed_set_scissor_test(&device->context.gl, true);
}

void af_device_end_scissor(const Device *device) {
    af_indexed_set_scissor_test(&device->context.gl, false);
}

static void blend(const Device *device, GLuint buffer, GLenum source, GLenum target,
                  GLenum alpha_equation) {
    const BlendFunction function = {{(GLint)source, (GLint)target, (GLint)source, (GLint)target},
                                    {GL_FUNC_ADD, (GLint)alpha_equation}};
    af_state_borrow(&device->context, buffer == 0 ? STATE_BLEND_FUNCTION : STATE_SECOND_FUNCTION);
    af_indexed_set_blend_function(&device->context.gl, buffer, &function);
    af_indexed_set_blending(&device->context.gl, buffer, true);
}

void af_device_begin_blending(const Device *device, GLenum source, GLenum target,
                              GLenum alpha_equation) {
    blend(device, 0, source, target, alpha_equation);
}

void af_device_end_blending(const Device *device) {
    af_indexed_set_blending(&device->context.gl, 0, false);
}

void af_device_begin_depth_test(const Device *device, GLenum test) {
    device->context.gl.Enable(GL_DEPTH_TEST);
    device->context.gl.DepthFunc(test);
    device->context.gl.DepthMask(test == GL_ALWAYS);
}

void af_device_end_depth_test(const Device *device) {
    device->context.gl.DepthMask(GL_TRUE);
    device->context.gl.Disable(GL_DEPTH_TEST);
}

void af_device_begin_second_buffer(const Device *device, bool adds) {
    af_state_borrow(&device->context, STATE_SECOND_BUFFER);
    if (adds) {
        blend(device, 1, GL_ONE, GL_ONE, GL_FUNC_ADD);
    }
}

void af_device_end_second_buffer(const Device *device) {
    af_indexed_set_blending(&device->context.gl, 1, false);
}
