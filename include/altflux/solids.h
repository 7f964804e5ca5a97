/* Which blocks stop light. */
#ifndef ALTFLUX_SOLIDS_H
#define ALTFLUX_SOLIDS_H

#include <altflux/base.h>

#define AF_MAX_SIGHT_DISTANCE 512.0 /* blocks */

/* Whether light gets from one place to the other, past shapes and through holes and panes. False
 * across a section that is not loaded, or past AF_MAX_SIGHT_DISTANCE. */
AF_API bool AfSolids_canSee(LightRenderer *renderer, AfPosition from, AfPosition to);

#endif
