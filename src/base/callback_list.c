#include "base/callback_list.h"

void af_registry_free(Registry *registry, Host *host) {
    af_release(host, registry->callbacks);
}

AfResult af_registry_add(Registry *registry, Host *host, AnyFunction function, void *user,
                         AfHandle *handle) {
    if (!function) {
        return af_report(host, AF_INVALID_ARGUMENT, "the callback to add is NULL");
    }
    if (!AF_RESERVE(host, registry->callbacks, registry->count + 1)) {
        return AF_OUT_OF_MEMORY;
    }
    registry->callbacks[registry->count++] = (Callback){function, user, ++registry->newest};
    if (handle) {
        *handle = registry->newest;
    }
    return AF_OK;
}

void af_registry_remove(Registry *registry, AfHandle handle) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < registry->count; i++) {
        if (registry->callbacks[i].handle != handle) {
            registry->callbacks[kept++] = registry->callbacks[i];
        }
    }
    registry->count = kept;
}

RegistryRound af_registry_round(const Registry *registry) {
    return (RegistryRound){0, registry->newest};
}

bool af_registry_next(const Registry *registry, RegistryRound *round, Callback *callback) {
    for (uint32_t i = 0; i < registry->count; i++) {
        *callback = registry->callbacks[i];
        if (callback->handle > round->done) {
            round->done = callback->handle;
            return callback->handle <= round->last;
        }
    }
    return false;
}
