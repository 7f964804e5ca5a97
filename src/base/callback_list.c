#include "base/callback_list.h"

void af_callback_list_free(CallbackList *list, Host *host) {
    af_release(host, list->callbacks);
}

AfResult af_callback_list_add(CallbackList *list, Host *host, AnyFunction function, void *user,
                              AfHandle *handle) {
    if (!function) {
        return af_report(host, AF_INVALID_ARGUMENT, "the callback to add is NULL");
    }
    if (!AF_RESERVE(host, list->callbacks, list->count + 1)) {
        return AF_OUT_OF_MEMORY;
    }
    list->callbacks[list->count++] = (Callback){function, user, ++list->newest};
    if (handle) {
        *handle = list->newest;
    }
    return AF_OK;
}

void af_callback_list_remove(CallbackList *list, AfHandle handle) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        if (list->callbacks[i].handle != handle) {
            list->callbacks[kept++] = list->callbacks[i];
        }
    }
    list->count = kept;
}

CallbackIterator af_callback_list_iterate(const CallbackList *list) {
    return (CallbackIterator){0, list->newest};
}

bool af_callback_list_next(const CallbackList *list, CallbackIterator *iterator,
                           Callback *callback) {
    for (uint32_t i = 0; i < list->count; i++) {
        *callback = list->callbacks[i];
        if (callback->handle > iterator->done) {
            iterator->done = callback->handle;
            return callback->handle <= iterator->last;
        }
    }
    return false;
}
