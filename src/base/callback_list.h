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

typedef struct CallbackList {
    Callback *callbacks; /* by rising handle */
    uint32_t count;
    AfHandle newest;
} CallbackList;

/* It holds handles rather than indices, so that the list can change while it is in use. */
typedef struct CallbackIterator {
    AfHandle done, last;
} CallbackIterator;

void af_callback_list_free(CallbackList *list, Host *host);
AfResult af_callback_list_add(CallbackList *list, Host *host, AnyFunction function, void *user,
                              AfHandle *handle);
void af_callback_list_remove(CallbackList *list, AfHandle handle);

/* An iteration gives each callback that was in the list at its start and still is. */
CallbackIterator af_callback_list_iterate(const CallbackList *list);
bool af_callback_list_next(const CallbackList *list, CallbackIterator *iterator,
                           Callback *callback);

#endif
