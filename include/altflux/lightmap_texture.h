/* The lightmap as a 16x16 texture, drawn on the GPU. Shaders read it with sample_lightmap.glsl. */
#ifndef ALTFLUX_LIGHTMAP_TEXTURE_H
#define ALTFLUX_LIGHTMAP_TEXTURE_H

#include <altflux/lightmap.h>

typedef enum AfLightmapFormat {
    AF_LIGHTMAP_RGBA8,  /* alpha holds 0..1, in steps of 1/255 */
    AF_LIGHTMAP_RGBA32F /* alpha holds any float */
} AfLightmapFormat;

typedef struct AfLightmapTextureDesc {
    AfGlLoader gl_loader; /* required */
    AfAllocator allocator;
    AfLogger log;
    AfLightmapFormat format;
    /* Optional GLSL with no #version line, valid for the context (410, 330, 310 es or 300 es),
     * that defines
     *
     *     float lightmap_alpha(int index, float given)
     *
     * It returns the alpha of texel `index`, where `given` is AfLightmapDraw.alpha[index]. It can
     * read the members of the blocks LightmapInfo and Globals (vec2 ScreenSize, float Time). */
    const char *alpha_function;
} AfLightmapTextureDesc;

AF_API AfLightmapTextureDesc AfLightmapTexture_defaults(void);

/* What one drawing is made from. */
typedef struct AfLightmapDraw {
    AfLightmapInfo info;
    /* Optional: AF_LIGHTMAP_TEXELS values of the game's own, for its shaders. NULL makes each 1. */
    const float *alpha;
    /* The Globals block, which only an alpha function reads. */
    double time; /* seconds; shaders see it wrapped to 0..3600, so that it stays precise */
    int32_t screen_width, screen_height; /* pixels */
    AfDefaultsMark mark;
} AfLightmapDraw;

AF_API AfLightmapDraw AfLightmapDraw_defaults(void);

/* Tied to one GL context. Every call accepts NULL in its place, and then does nothing. */
typedef struct AfLightmapTexture AfLightmapTexture;

/* The context must be current for these three, with no conditional render, transform feedback or
 * occlusion query under way. GL state is put back. */

/* The texture starts as AfLightmapDraw_defaults would draw it. On failure *texture is NULL. */
AF_API AfResult AfLightmapTexture_create(const AfLightmapTextureDesc *desc,
                                         AfLightmapTexture **texture);
AF_API void AfLightmapTexture_destroy(AfLightmapTexture *texture);
/* On failure the texels stay as they were. */
AF_API AfResult AfLightmapTexture_draw(AfLightmapTexture *texture, const AfLightmapDraw *draw);

/* The name of the GL_TEXTURE_2D, which never changes. It has linear filtering and clamped edges,
 * and sky level 0 is its row 0. */
AF_API uint32_t AfLightmapTexture_name(const AfLightmapTexture *texture);

#endif
