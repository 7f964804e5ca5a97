/* One view of the frame: what most of its steps read. */
#ifndef AF_FRAME_VIEW_CONTEXT_H
#define AF_FRAME_VIEW_CONTEXT_H

#include "frame/lights.h"

#include <altflux/settings.h>

typedef struct ViewContext {
    const AfView *view;
    const Camera *camera;
    const AfFrame *frame;
    const Lights *lights;
    const AfSettings *settings;
    BlockCache *cache;
} ViewContext;

#endif
