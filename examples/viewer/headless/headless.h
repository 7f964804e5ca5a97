/* --screenshot, --lightmap, --probe and --bench, alone or together. */
#ifndef VIEWER_HEADLESS_HEADLESS_H
#define VIEWER_HEADLESS_HEADLESS_H

#include "options.h"

/* On failure it leaves no output file. */
bool headless_run(const Options *options, const LookAtlas *atlas, Problem *problem);

#endif
