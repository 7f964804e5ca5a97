/* Setting state that newer versions keep for each viewport or each draw buffer.
 *
 * A plain call such as glViewport overwrites every index, of which the library saves one or two. So
 * these use the indexed call wherever there is one. Where there is none, index 0 stands for all. */
#ifndef AF_INDEXED_H
#define AF_INDEXED_H

#include "gl/context.h"

typedef struct BlendFunction {
    GLint factors[4];   /* source and target for colour, and the same for alpha */
    GLint equations[2]; /* for colour and for alpha */
} BlendFunction;

void af_indexed_set_viewport(const GladGLContext *gl, const GLfloat rect[4]);
void af_indexed_set_scissor_box(const GladGLContext *gl, const GLint rect[4]);
void af_indexed_set_scissor_test(const GladGLContext *gl, bool is_on);
void af_indexed_set_depth_range(const GladGLContext *gl, const GLdouble range[2]);

void af_indexed_set_color_mask(const GladGLContext *gl, GLuint buffer, const GLboolean mask[4]);
void af_indexed_set_blending(const GladGLContext *gl, GLuint buffer, bool is_on);
void af_indexed_set_blend_function(const GladGLContext *gl, GLuint buffer,
                                   const BlendFunction *function);

#endif
