/* What every pass draws with: the programs, the uniform blocks, and a stream of quads. */
#ifndef AF_GL_DEVICE_H
#define AF_GL_DEVICE_H

#include "gl/program_cache.h"
#include "gl/texture.h"
#include "gpu_data/quad_instances.h"

typedef struct Device {
    Context context;
    ProgramCache programs;
    GLuint uniform_buffers[BINDING_COUNT];
    GLuint face_indices; /* two triangles for every four vertices */
    GLuint quad_array, quad_buffer;
} Device;

/* STATE_FOR_PASSES is borrowed already. False if memory runs out. */
bool af_device_init(Device *device);
void af_device_free(Device *device);

/* Borrows the state that every pass needs. What follows borrows the rest as it goes. */
void af_device_take_over(const Device *device);

bool af_device_use(Device *device, ProgramId id, Features own);
void af_device_set_block(Device *device, Binding binding, const void *block, size_t bytes);

/* Draws `faces` faces for each quad. */
void af_device_draw_faces(Device *device, ProgramId id, Features own, const Quads *quads,
                          uint32_t faces);

static inline void af_device_draw(Device *device, ProgramId id, Features own, const Quads *quads) {
    af_device_draw_faces(device, id, own, quads, 1);
}

/* Where a pass of another module may add its light. */
typedef struct DrawTarget {
    GLuint framebuffer;
    AfRect viewport, scissor;
} DrawTarget;

/* As af_device_draw_faces, but adds to what the target holds. */
void af_device_add_to(Device *device, const DrawTarget *target, ProgramId id, Features own,
                      const Quads *quads, uint32_t faces);

/* These set index 0 alone. */
void af_device_set_viewport(const Device *device, AfRect rect);
void af_device_begin_scissor(const Device *device, AfRect rect);
void af_device_end_scissor(const Device *device);
void af_device_begin_blending(const Device *device, GLenum source, GLenum target,
                              GLenum alpha_equation);
void af_device_end_blending(const Device *device);

/* Only GL_ALWAYS writes depth. Any other test leaves it as it is. */
void af_device_begin_depth_test(const Device *device, GLenum test);
void af_device_end_depth_test(const Device *device);

/* Lets the second draw buffer be written, and added to if `adds`. That must agree with the first,
 * since OpenGL ES blends all buffers alike. */
void af_device_begin_second_buffer(const Device *device, bool adds);
void af_device_end_second_buffer(const Device *device);

static inline void af_device_begin_adding(const Device *device) {
    af_device_begin_blending(device, GL_ONE, GL_ONE, GL_FUNC_ADD);
}

#endif
