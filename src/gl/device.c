#include "gl/device.h"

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
    gl->GenBuffers(BINDING_COUNT, device->uniform_buffers);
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

bool af_device_use(Device *device, ProgramId id, Features own) {
    return af_program_cache_use(&device->programs, &device->context, id, own);
}

/* Each upload gets fresh storage, so that none waits for a draw that reads the last. */
static void stream(Context *context, GLenum target, const void *data, size_t bytes) {
    context->gl.BufferData(target, (GLsizeiptr)bytes, data, GL_STREAM_DRAW);
    context->bytes_uploaded += bytes;
}

void af_device_set_block(Device *device, Binding binding, const void *block, size_t bytes) {
    device->context.gl.BindBufferBase(GL_UNIFORM_BUFFER, binding, device->uniform_buffers[binding]);
    stream(&device->context, GL_UNIFORM_BUFFER, block, bytes);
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
    device->context.gl.ViewportIndexedf(0, (GLfloat)rect.x, (GLfloat)rect.y, (GLfloat)rect.width,
                                        (GLfloat)rect.height);
}

void af_device_begin_scissor(const Device *device, AfRect rect) {
    device->context.gl.ScissorIndexed(0, rect.x, rect.y, rect.width, rect.height);
    device->context.gl.Enablei(GL_SCISSOR_TEST, 0);
}

void af_device_end_scissor(const Device *device) {
    device->context.gl.Disablei(GL_SCISSOR_TEST, 0);
}

void af_device_begin_blending(const Device *device, GLenum source, GLenum target,
                              GLenum alpha_equation) {
    device->context.gl.BlendFunci(0, source, target);
    device->context.gl.BlendEquationSeparatei(0, GL_FUNC_ADD, alpha_equation);
    device->context.gl.Enablei(GL_BLEND, 0);
}

void af_device_end_blending(const Device *device) {
    device->context.gl.Disablei(GL_BLEND, 0);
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
    const GladGLContext *gl = &device->context.gl;
    gl->ColorMaski(1, GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    if (adds) {
        gl->BlendFunci(1, GL_ONE, GL_ONE);
        gl->Enablei(GL_BLEND, 1);
    }
}

void af_device_end_second_buffer(const Device *device) {
    device->context.gl.ColorMaski(1, GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    device->context.gl.Disablei(GL_BLEND, 1);
}
