/* Sky light and block light, each losing a level for every block that it spreads. */
#ifndef VIEWER_LEVEL_FLOOD_H
#define VIEWER_LEVEL_FLOOD_H

#include "level/sections.h"
#include "looks/looks.h"
#include "progress.h"

/* `looks` has one for each of the scene's states. */

/* Lights the sections from number `first` on, which are new, and lets light pass between them and
 * the others. Returns a box round every level that changed outside them, perhaps empty. */
SceneBox flood_new_sections(const Sections *sections, Look *const *looks, uint32_t first,
                            const Progress *progress);

/* Mends the light after one block has changed. Returns a box round every level that may have. */
SceneBox flood_changed_block(const Sections *sections, Look *const *looks, AfCoord block);

#endif
