/* Callbacks in a stable order, which may add and remove each other while they run. */
#ifndef AF_BASE_CALLBACK_LIST_H
#define AF_BASE_CALLBACK_LIST_H

#include "base/host.h"

typedef void (*AnyFunction)(void);

typedef struct Callback {
    AnyFunction function; /* to be cast back to its own type */
    void *user;
    AfHandle handle;
} Callback;

typedef struct Registry {
    Callback *callbacks; /* by rising handle */
    uint32_t count;
    AfHandle newest;
} Registry;

/* Holds handles, not indices, so the registry can change under it. */
typedef struct RegistryRound {
    AfHandle done, last;
} RegistryRound;

void af_registry_free(Registry *registry, Host *host);
AfResult af_registry_add(Registry *registry, Host *host, AnyFunction function, void *user,
                         AfHandle *handle);
void af_registry_remove(Registry *registry, AfHandle handle);

/* A round gives each callback that was there at its start and still is. */
RegistryRound af_registry_round(const Registry *registry);
bool af_registry_next(const Registry *registry, RegistryRound *round, Callback *callback);

#endif
