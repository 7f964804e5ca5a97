/* Saves to the working folder, as altflux-001.png, altflux-002.png and so on. No file is ever
 * overwritten. */
#ifndef VIEWER_WINDOW_SAVING_H
#define VIEWER_WINDOW_SAVING_H

#include "studio.h"

/* Whether it worked or not, `outcome` says so. */
void save_screenshot(const Studio *studio, Problem *outcome);
void save_stage(const World *world, Problem *outcome);

#endif
