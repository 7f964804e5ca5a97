/* The game's callbacks that draw over the lit level. */
#ifndef AF_AFTER_LIGHTS_AFTER_LIGHTS_H
#define AF_AFTER_LIGHTS_AFTER_LIGHTS_H

#include "base/callback_list.h"

#include <altflux/after_lights.h>

typedef struct AfterLights {
    CallbackList callbacks;
} AfterLights;

void af_after_lights_free(AfterLights *after_lights, Host *host);
AfResult af_after_lights_add(AfterLights *after_lights, Host *host, AfAfterLightsCallback callback,
                             void *user, AfHandle *handle);
void af_after_lights_remove(AfterLights *after_lights, AfHandle handle);
void af_after_lights_call(const AfterLights *after_lights, const AfView *view);

#endif
