/* Compiling and linking. Neither changes any GL state. */
#ifndef AF_GL_COMPILE_H
#define AF_GL_COMPILE_H

#include "gl/context.h"

typedef struct ProgramDesc {
    const char *name; /* for the log */
    const char *vertex, *fragment;
    const char *defines;           /* optional lines that go before both sources */
    const char *fragment_appendix; /* optional text that goes after the fragment source */
    const char *const *attributes; /* optional names, ended by NULL, bound to locations 0, 1, ... */
    bool is_embedded; /* The sources are the library's own, which have no #version line. */
    bool names_files; /* The log explains the file numbers in the errors. */
    bool is_quiet;    /* A failure is not logged. */
} ProgramDesc;

/* Starting asks the driver nothing, so one that compiles on other threads can work on many programs
 * at once. Finishing waits for it. On failure it deletes the program, and sets *program to 0. */
GLuint af_program_start(const Context *context, const ProgramDesc *desc);
AfResult af_program_finish(const Context *context, const ProgramDesc *desc, GLuint *program);

static inline AfResult af_program_link(const Context *context, const ProgramDesc *desc,
                                       GLuint *program) {
    *program = af_program_start(context, desc);
    return af_program_finish(context, desc, program);
}

#endif
