#include "bounce/bounce_gl.h"

#include "shared/layouts.h"

bool af_bounce_init(Bounce *bounce, BlockCache *cache, BufferPool *records) {
    *bounce = (Bounce){.gbuffer = {.unit = UNIT_BOUNCE_GBUFFER},
                       .depths = {.unit = UNIT_BOUNCE_GBUFFER},
                       .hues = {.unit = UNIT_BOUNCE_HUES},
                       .axes = {.unit = UNIT_BOUNCE_AXES},
                       .packed = {.unit = UNIT_BOUNCE}};
    return af_bounce_plan_init(&bounce->plan, cache, records);
}

void af_bounce_free(Bounce *bounce, Context *context) {
    const GLuint framebuffers[] = {bounce->gbuffer_framebuffer, bounce->sum_framebuffer,
                                   bounce->pack_framebuffer};
    context->gl.DeleteFramebuffers(AF_COUNT_OF(framebuffers), framebuffers);
    af_texture_free(&bounce->gbuffer, context);
    af_texture_free(&bounce->depths, context);
    af_texture_free(&bounce->hues, context);
    af_texture_free(&bounce->axes, context);
    af_texture_free(&bounce->packed, context);
    af_bounce_plan_free(&bounce->plan, context->host);
}

enum {
    AXES = 3,
    /* llvmpipe hands its threads squares of 64 texels, so the sums lie where four of those meet. */
    SUMS_SIDE = 128
};

_Static_assert(BOUNCE_SIDE <= SUMS_SIDE, "one size serves every view");

/* Rounding up moves a quad by half a texel at most, which the tile of margin makes up for. */
static int32_t texels_across(int32_t tiles) {
    return (tiles * BOUNCE_SIDE + MAX_TILES - 1) / MAX_TILES;
}

static bool fit(Texture *texture, Context *context, GLenum format, int32_t layers) {
    return af_texture_fit(texture, context,
                          (TextureShape){format, layers * SUMS_SIDE, SUMS_SIDE, 0, 0}) !=
           FIT_FAILED;
}

static bool accumulate(Bounce *bounce, Device *device) {
    static const GLfloat black[4];
    if (!af_texture_draw_to(&bounce->sum_framebuffer, &device->context, &bounce->hues,
                            &bounce->axes, &bounce->depths)) {
        return false;
    }
    af_device_begin_second_buffer(device, true);
    af_device_begin_adding(device);
    device->context.gl.ClearBufferfv(GL_COLOR, 0, black);
    device->context.gl.ClearBufferfv(GL_COLOR, 1, black);
    af_device_begin_depth_test(device, GL_GEQUAL);
    af_device_draw(device, PROGRAM_BOUNCE_ACCUMULATE, FEATURE_BEAMS, &bounce->plan.of_beams);
    af_device_draw(device, PROGRAM_BOUNCE_ACCUMULATE, 0, &bounce->plan.of_points);
    af_device_end_depth_test(device);
    af_device_end_blending(device);
    af_device_end_second_buffer(device);
    return true;
}

bool af_bounce_draw(Bounce *bounce, Device *device, const TileGrid *grid, ScreenTileRect tiles) {
    Context *context = &device->context;
    AfRect texels = {0, 0, texels_across(grid->columns), texels_across(grid->rows)};
    const AfRect centered = {(SUMS_SIDE - texels.width) / 2, (SUMS_SIDE - texels.height) / 2,
                             texels.width, texels.height};
    Quad region = {
        af_tile_grid_clip_of(grid, tiles),
        {[BOUNCE_FIRST_X] = (uint32_t)centered.x, [BOUNCE_FIRST_Y] = (uint32_t)centered.y}};
    /* The G-buffer shares a unit with its depth, and is bound last. */
    if (!fit(&bounce->depths, context, GL_DEPTH_COMPONENT32F, 1) ||
        !fit(&bounce->gbuffer, context, GL_RGBA32UI, 1) ||
        !fit(&bounce->hues, context, GL_RGBA32F, 1) ||
        !fit(&bounce->axes, context, GL_RGBA32F, 1) ||
        !fit(&bounce->packed, context, GL_RGBA32F, AXES) ||
        !af_texture_draw_to(&bounce->gbuffer_framebuffer, context, &bounce->gbuffer, NULL,
                            &bounce->depths)) {
        return false;
    }
    af_device_set_viewport(device, centered);
    af_device_begin_depth_test(device, GL_ALWAYS);
    af_device_draw(device, PROGRAM_BOUNCE_GBUFFER, 0, &(Quads){&region, 1});
    af_device_end_depth_test(device);
    if (!accumulate(bounce, device) ||
        !af_texture_draw_to(&bounce->pack_framebuffer, context, &bounce->packed, NULL, NULL)) {
        return false;
    }
    for (; texels.x < AXES * BOUNCE_SIDE; texels.x += BOUNCE_SIDE) {
        af_device_set_viewport(device, texels);
        af_device_draw(device, PROGRAM_BOUNCE_PACK, 0, &(Quads){&region, 1});
    }
    return true;
}
