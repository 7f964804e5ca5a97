#include "gl/indexed.h"

void af_indexed_set_viewport(const GladGLContext *gl, const GLfloat rect[4]) {
    if (gl->ViewportIndexedfv) {
        gl->ViewportIndexedfv(0, rect);
    } else {
        gl->Viewport((GLint)rect[0], (GLint)rect[1], (GLsizei)rect[2], (GLsizei)rect[3]);
    }
}

void af_indexed_set_scissor_box(const GladGLContext *gl, const GLint rect[4]) {
    if (gl->ScissorIndexedv) {
        gl->ScissorIndexedv(0, rect);
    } else {
        gl->Scissor(rect[0], rect[1], rect[2], rect[3]);
    }
}

void af_indexed_set_scissor_test(const GladGLContext *gl, bool is_on) {
    if (gl->ScissorIndexedv) {
        (is_on ? gl->Enablei : gl->Disablei)(GL_SCISSOR_TEST, 0);
    } else {
        (is_on ? gl->Enable : gl->Disable)(GL_SCISSOR_TEST);
    }
}

void af_indexed_set_depth_range(const GladGLContext *gl, const GLdouble range[2]) {
    if (gl->DepthRangeIndexed) {
        gl->DepthRangeIndexed(0, range[0], range[1]);
    } else if (gl->DepthRangeIndexedfOES) {
        gl->DepthRangeIndexedfOES(0, (GLfloat)range[0], (GLfloat)range[1]);
    } else if (gl->DepthRange) {
        gl->DepthRange(range[0], range[1]);
    } else {
        gl->DepthRangef((GLfloat)range[0], (GLfloat)range[1]);
    }
}

void af_indexed_set_color_mask(const GladGLContext *gl, GLuint buffer, const GLboolean mask[4]) {
    if (gl->ColorMaski) {
        gl->ColorMaski(buffer, mask[0], mask[1], mask[2], mask[3]);
    } else if (buffer == 0) {
        gl->ColorMask(mask[0], mask[1], mask[2], mask[3]);
    }
}

void af_indexed_set_blending(const GladGLContext *gl, GLuint buffer, bool is_on) {
    if (gl->ColorMaski) {
        (is_on ? gl->Enablei : gl->Disablei)(GL_BLEND, buffer);
    } else if (buffer == 0) {
        (is_on ? gl->Enable : gl->Disable)(GL_BLEND);
    }
}

/* An advanced equation, such as GL_MULTIPLY_KHR, is refused by the calls that take two. */
void af_indexed_set_blend_function(const GladGLContext *gl, GLuint buffer,
                                   const BlendFunction *function) {
    const GLenum factors[] = {(GLenum)function->factors[0], (GLenum)function->factors[1],
                              (GLenum)function->factors[2], (GLenum)function->factors[3]};
    const GLenum for_color = (GLenum)function->equations[0];
    const GLenum for_alpha = (GLenum)function->equations[1];
    if (gl->BlendFuncSeparatei) {
        gl->BlendFuncSeparatei(buffer, factors[0], factors[1], factors[2], factors[3]);
        for_color == for_alpha ? gl->BlendEquationi(buffer, for_color)
                               : gl->BlendEquationSeparatei(buffer, for_color, for_alpha);
    } else if (buffer == 0) {
        gl->BlendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
        for_color == for_alpha ? gl->BlendEquation(for_color)
                               : gl->BlendEquationSeparate(for_color, for_alpha);
    }
}
