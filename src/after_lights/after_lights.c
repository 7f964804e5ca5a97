#include "after_lights/after_lights.h"

void af_after_lights_free(AfterLights *after_lights, Host *host) {
    af_callback_list_free(&after_lights->callbacks, host);
}

AfResult af_after_lights_add(AfterLights *after_lights, Host *host, AfAfterLightsCallback callback,
                             void *user, AfHandle *handle) {
    return af_callback_list_add(&after_lights->callbacks, host, (AnyFunction)callback, user,
                                handle);
}

void af_after_lights_remove(AfterLights *after_lights, AfHandle handle) {
    af_callback_list_remove(&after_lights->callbacks, handle);
}

void af_after_lights_call(const AfterLights *after_lights, const AfView *view) {
    CallbackIterator iterator = af_callback_list_iterate(&after_lights->callbacks);
    for (Callback callback;
         af_callback_list_next(&after_lights->callbacks, &iterator, &callback);) {
        ((AfAfterLightsCallback)callback.function)(callback.user, view);
    }
}
