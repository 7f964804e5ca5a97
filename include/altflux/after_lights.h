/* Callbacks that draw over the lit level and in front of the haze: smoke, sparks. */
#ifndef ALTFLUX_AFTER_LIGHTS_H
#define ALTFLUX_AFTER_LIGHTS_H

#include <altflux/view.h>

/* `view` is the one given to LightRenderer_afterLevel. The game's own GL state is back in place by
 * now, and what a callback changes stays changed, as if the game had made those calls itself. */
typedef void (*AfAfterLightsCallback)(void *user, const AfView *view);

/* Callbacks run for every view, in the order they were added. Both calls are safe inside a
 * callback: one that is removed does not run again, and one that is added first runs in the next
 * view. `handle` may be NULL, and is set to 0 if nothing was added. */
AF_API AfResult AfAfterLights_add(LightRenderer *renderer, AfAfterLightsCallback callback,
                                  void *user, AfHandle *handle);
AF_API void AfAfterLights_remove(LightRenderer *renderer, AfHandle handle);

/* Links a program, which the game then owns. `attributes` ends with NULL, and each name gets its
 * index as its location. On failure the logger gets the compiler's log. */
AF_API AfResult AfAfterLights_linkProgram(LightRenderer *renderer, const char *vertex_source,
                                          const char *fragment_source,
                                          const char *const *attributes, uint32_t *program);

/* Binds a GL_TEXTURE_2D to a unit, and leaves unit 0 active. */
AF_API void AfAfterLights_bindTexture(LightRenderer *renderer, uint32_t unit, uint32_t texture);

#endif
