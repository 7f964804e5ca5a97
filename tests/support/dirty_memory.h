/* OpenGL leaves new storage undefined. Mesa's software drivers clear it, but a GPU's driver hands
 * out memory as its last user left it. Through this loader, new textures and buffers hold NaNs,
 * huge integers and a depth close to the eye. */
#ifndef SUPPORT_DIRTY_MEMORY_H
#define SUPPORT_DIRTY_MEMORY_H

#include <altflux/base.h>

AfGlFunction DirtyMemory_load(const char *name);

#endif
