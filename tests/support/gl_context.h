/* An OpenGL context with no window, which remembers the driver's complaints. */
#ifndef SUPPORT_GL_CONTEXT_H
#define SUPPORT_GL_CONTEXT_H

#include <altflux/base.h>
#include <glad/gl.h>

/* If this environment variable is set, GL_VERSION must start with its value. One that starts with
 * GL_ES_PREFIX asks for OpenGL ES in place of either profile. */
#define GL_VERSION_VARIABLE "ALTFLUX_GL_VERSION"
#define GL_ES_PREFIX "OpenGL ES"

typedef enum GlProfile { PROFILE_CORE, PROFILE_COMPATIBILITY } GlProfile;

typedef struct GlContext GlContext;

/* Makes a context of OpenGL 3.3 or later current, and loads the tests' own GL functions. Without
 * one it says why and ends the program with a failure. */
GlContext *GlContext_create(GlProfile profile);
void GlContext_destroy(GlContext *context);

/* These are about the context that is current. The loader is that of dirty_memory.h. */
AfGlLoader GlContext_loader(void);
bool GlContext_isEs(void);
/* The #version line, and what else must come first in a shader. */
const char *GlContext_shaderStart(void);

/* How many GL errors, and debug messages about errors or undefined behaviour, there have been since
 * the last call. Each was printed when it came. */
int GlContext_takeFaults(GlContext *context);

#endif
