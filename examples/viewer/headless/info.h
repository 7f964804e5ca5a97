/* --info: what a file holds. It needs no GL. */
#ifndef VIEWER_HEADLESS_INFO_H
#define VIEWER_HEADLESS_INFO_H

#include "options.h"

bool info_print(const Options *options, const LookAtlas *atlas, Problem *problem);

#endif
