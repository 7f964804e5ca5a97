/* What the overlay says. */
#ifndef VIEWER_WINDOW_HUD_H
#define VIEWER_WINDOW_HUD_H

#include "window/desk.h"
#include "window/overlay.h"

/* Frame time, light counts, the keys, what is in hand, and the latest notice. */
void hud_add_play(Overlay *overlay, const Desk *desk);

void hud_add_progress(Overlay *overlay, const char *name, const char *step, double share);

#endif
