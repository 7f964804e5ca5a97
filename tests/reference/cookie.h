/* What a beam's cookie lets out in each direction. */
#ifndef REFERENCE_COOKIE_H
#define REFERENCE_COOKIE_H

#include "support/scene.h"

/* The share of each channel of linear light. `away` points from the lamp into its cone. */
Vector Cookie_share(const Scene *scene, const AfBeam *beam, Vector away);

#endif
