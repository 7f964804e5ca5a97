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
    float eye_sky; /* the sky level at the camera, 0..1, where baked lamps need it */
} ViewContext;

static inline float af_sun_haze(const ViewContext *context) {
    return context->settings->light_pass.haze * context->settings->light_pass.sun_haze;
}

static inline float af_lamp_haze(const ViewContext *context) {
    return context->settings->light_pass.haze * context->settings->light_pass.lamp_haze;
}

#endif
