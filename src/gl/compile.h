/* Compiling and linking. Neither changes any GL state. */
#ifndef AF_GL_COMPILE_H
#define AF_GL_COMPILE_H

#include "gl/context.h"

typedef struct ProgramDesc {
    const char *name; /* for the log */
    const char *vertex, *fragment;
    const char *defines;           /* optional lines that go after #version in both stages */
    const char *fragment_appendix; /* optional text that goes after the fragment source */
    const char *const *attributes; /* optional names, ended by NULL, bound to locations 0, 1, ... */
    bool is_embedded;              /* the log then explains the file numbers in the errors */
} ProgramDesc;

/* Sets *program to 0 on failure. */
AfResult af_program_link(const Context *context, const ProgramDesc *desc, GLuint *program);

#endif
