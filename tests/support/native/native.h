/* The window system's side of a context. The build picks one of the files beside this. */
#ifndef SUPPORT_NATIVE_H
#define SUPPORT_NATIVE_H

#include "support/gl_context.h"

typedef struct NativeContext NativeContext;

/* Makes it current. Without one it says why and ends the program with a failure. */
NativeContext *NativeContext_create(GlProfile profile);
void NativeContext_destroy(NativeContext *context);

AfGlFunction NativeContext_load(const char *name);

#endif
