/* What each key and mouse button does. */
#ifndef VIEWER_WINDOW_COMMANDS_H
#define VIEWER_WINDOW_COMMANDS_H

#include "window/desk.h"

typedef struct Command {
    const char *keys, *meaning; /* as the overlay lists them; NULL ends the table */
    int key;                    /* with `run`, for those that one press sets off */
    void (*run)(Desk *desk);
} Command;

extern const Command COMMANDS[];

/* Acts on the presses since the last frame, and on the keys that have been held for `seconds`. */
void commands_run(Desk *desk, double seconds);

#endif
