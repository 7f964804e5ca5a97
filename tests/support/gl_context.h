/* An OpenGL context with no window, which remembers the driver's complaints. */
#ifndef SUPPORT_GL_CONTEXT_H
#define SUPPORT_GL_CONTEXT_H

#include <altflux/base.h>
#include <glad/gl.h>

typedef enum GlProfile { PROFILE_CORE, PROFILE_COMPATIBILITY } GlProfile;

typedef struct GlContext GlContext;

/* Makes a context of OpenGL 4.1 or later current, and loads the tests' own GL functions. Without
 * one it says why and ends the program with a failure. */
GlContext *GlContext_create(GlProfile profile);
void GlContext_destroy(GlContext *context);

AfGlLoader GlContext_loader(void);

/* How many GL errors, and debug messages about errors or undefined behaviour, there have been since
 * the last call. Each was printed when it came. */
int GlContext_takeFaults(GlContext *context);

#endif
