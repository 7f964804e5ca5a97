/* An OpenGL context with no window and no display, through EGL. */
#ifndef VIEWER_HEADLESS_CONTEXT_H
#define VIEWER_HEADLESS_CONTEXT_H

#include "problem.h"

/* Makes a context current, and loads the viewer's GL functions. */
bool context_open(Problem *problem);
void context_close(void);

AfGlFunction context_load(const char *name);

#endif
