/* --bench: what the library adds to a frame. */
#ifndef VIEWER_HEADLESS_BENCH_H
#define VIEWER_HEADLESS_BENCH_H

#include "options.h"
#include "studio.h"

#include <jansson.h>

/* Creates the studio's lighting, since that is timed too. Returns the report, or NULL. */
json_t *bench_run(Studio *studio, const Options *options, Problem *problem);

#endif
