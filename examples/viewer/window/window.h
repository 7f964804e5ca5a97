/* The viewer as a program to fly about in. */
#ifndef VIEWER_WINDOW_WINDOW_H
#define VIEWER_WINDOW_WINDOW_H

#include "options.h"

/* Returns once the window is closed. */
bool window_run(const Options *options, const LookAtlas *atlas, Problem *problem);

#endif
