/* What the lightmap's tests have in common. Each function fails the test if the library refuses. */
#ifndef LIGHTMAP_FIXTURE_H
#define LIGHTMAP_FIXTURE_H

#include "support/expect.h"
#include "support/gl_context.h"

#include <altflux/altflux.h>

#define TOLERANCE 1e-5 /* of a factor or a colour channel */

enum { NOON = 6000, MIDNIGHT = 18000, DAY_TICKS = 24000 };

AfLightmapInputs inputs_at(AfDimensionPreset preset, int64_t day_tick);

AfLightmapState *settled_state(const AfLightmapInputs *inputs, uint32_t seed);
AfLightmapInfo sample(AfLightmapState *state, float partial_tick);
AfLightmapInfo settled_info(const AfLightmapInputs *inputs, float partial_tick);
/* Samples at the very end of the last tick. */
AfLightmapInfo info_after(AfLightmapState *state, const AfLightmapInputs *inputs, int ticks);

void assert_color_is(AfColor color, double red_byte, double green_byte, double blue_byte);

/* For cmocka: the test's state is then a GlContext. Closing fails after any GL error. */
int open_core_context(void **context);
int open_compatibility_context(void **context);
int close_context(void **context);
#define GL_TEST(test) cmocka_unit_test_setup_teardown(test, open_core_context, close_context)
#define LEGACY_GL_TEST(test)                                                                       \
    cmocka_unit_test_setup_teardown(test, open_compatibility_context, close_context)

AfLightmapTextureDesc texture_desc(AfLightmapFormat format, const char *alpha_function);
AfLightmapTexture *make_texture(AfLightmapFormat format, const char *alpha_function);
/* `type` is GL_UNSIGNED_BYTE or GL_FLOAT. Leaves the texture bound. */
void read_texels(const AfLightmapTexture *texture, GLenum type, void *texels);
/* Within 1 of 255 in every byte. */
void assert_texture_shows(const AfLightmapTexture *texture, const AfLightmapInfo *info);

#endif
