#include "shine/shine_gl.h"

#include "gl/indexed.h"
#include "light_pass/backdrop_gl.h"
#include "light_pass/scene_gl.h"

void af_shine_gl_free(Shine *shine, Context *context) {
    context->gl.DeleteFramebuffers(1, &shine->framebuffer);
    context->gl.DeleteFramebuffers(1, &shine->panes_framebuffer);
    af_texture_free(&shine->panes, context);
    af_texture_free(&shine->uncovered, context);
    af_shine_free(&shine->plan, context->host);
}

/* The texture is made on a unit that is filled later, since the game's depth is read meanwhile. */
bool af_shine_uncover(Shine *shine, Device *device, const TileGrid *grid, const Target *target,
                      uint32_t frame) {
    Context *context = &device->context;
    const Features samples = af_target_depth_samples(target);
    if (shine->plan.covers.count == 0 && samples == 0) {
        return true;
    }
    const TextureShape shape = {GL_R32F, grid->visible.x + grid->visible.width,
                                grid->visible.y + grid->visible.height, 0, 0};
    shine->uncovered.unit = UNIT_SPRITES;
    if (!af_texture_fit_screen(&shine->uncovered, context, shape, frame) ||
        !af_texture_draw_to(&shine->framebuffer, context, &shine->uncovered, NULL, NULL)) {
        return false;
    }
    af_texture_bind(&(Texture){.unit = UNIT_SPRITES}, context);
    Quad whole = {.rect = af_tile_grid_clip_of(grid, af_tile_grid_all(grid))};
    af_scene_begin_pixels(device, grid);
    af_device_draw(device, PROGRAM_DEPTH_COPY, samples, &(Quads){&whole, 1});
    af_device_draw(device, PROGRAM_UNCOVER, samples, &shine->plan.covers);
    af_device_end_scissor(device);
    shine->uncovered.unit = UNIT_DEPTH;
    af_texture_bind(&shine->uncovered, context);
    return true;
}

/* With no texture on their unit, shaders read that there are none. */
bool af_shine_draw_panes(Shine *shine, Device *device, const TileGrid *grid, uint32_t frame) {
    static const GLfloat none[4];
    Context *context = &device->context;
    const AfRect canvas = af_tile_grid_canvas(grid);
    const AfRect texels = {0, 0, canvas.width / AIR_DOWNSCALE, canvas.height / AIR_DOWNSCALE};
    shine->panes.unit = UNIT_ALBEDO;
    if (shine->plan.panes.count == 0) {
        if (device->programs.shared & FEATURE_TINT) {
            af_texture_bind(&(Texture){.unit = UNIT_ALBEDO}, context);
        }
        return true;
    }
    const TextureShape shape = {GL_RGBA16F, texels.width, texels.height, 0, 0};
    if (!af_texture_fit_screen(&shine->panes, context, shape, frame) ||
        !af_texture_draw_to(&shine->panes_framebuffer, context, &shine->panes, NULL, NULL)) {
        return false;
    }
    context->gl.ClearBufferfv(GL_COLOR, 0, none);
    af_device_set_viewport(device, texels);
    af_device_begin_blending(device, GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_MAX);
    af_device_draw(device, PROGRAM_PANE, 0, &shine->plan.panes);
    af_device_end_blending(device);
    device->programs.present |= FEATURE_TINT;
    return true;
}

void af_shine_end_panes(const Device *device, const Target *target) {
    if ((device->programs.shared & FEATURE_TINT) && target->textures.albedo != 0) {
        af_state_bind_texture(&device->context, UNIT_ALBEDO, GL_TEXTURE_2D,
                              target->textures.albedo);
        device->context.gl.BindSampler(UNIT_ALBEDO, target->sampler);
    }
}

static void draw_batches(Device *device, ProgramId id, const ShinePlan *plan,
                         const Quads quads[SHINE_BATCHES]) {
    const bool is_tailored = af_program_is_tailored(id, device->programs.shared);
    for (size_t i = 0; i < SHINE_BATCHES; i++) {
        const Features own = is_tailored ? plan->features[i] : af_program_recipe(id)->variants[0];
        af_device_draw(device, id, own, &quads[i]);
    }
}

/* A GPU leaves a hidden fragment at its first fetch. llvmpipe cannot, so there the game's depth
 * buffer rejects it, unless that holds water or glass which the face may show through. */
static void draw_faces(Device *device, const ShinePlan *plan, const Target *target,
                       AfDepthConvention depth) {
    if (!(device->programs.shared & FEATURE_BRANCHLESS)) {
        draw_batches(device, PROGRAM_SHINY_FACE, plan, plan->faces);
        return;
    }
    const bool is_tested =
        plan->covers.count == 0 && af_game_depth_begin_test(device, target, depth, true);
    device->context.gl.Enable(GL_DEPTH_CLAMP);
    draw_batches(device, PROGRAM_SHINY_FACE, plan, plan->faces);
    device->context.gl.Disable(GL_DEPTH_CLAMP);
    if (is_tested) {
        af_game_depth_end_test(device, target);
    }
}

bool af_shine_draw(const Shine *shine, Device *device, const TileGrid *grid, Target *target,
                   AfDepthConvention depth, uint32_t frame) {
    static const BlendFunction keeping_alpha = {{GL_ONE, GL_SRC_ALPHA, GL_ZERO, GL_ONE},
                                                {GL_FUNC_ADD, GL_FUNC_ADD}};
    Context *context = &device->context;
    if (shine->plan.is_empty) {
        return true;
    }
    if (!af_target_read_color_again(target, context, frame)) {
        return false;
    }
    context->gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, target->framebuffer);
    af_scene_begin_pixels(device, grid);
    af_state_borrow(context, STATE_BLEND_FUNCTION);
    af_indexed_set_blend_function(&context->gl, 0, &keeping_alpha);
    af_indexed_set_blending(&context->gl, 0, true);
    /* A face must cover only its own samples, even if the game has turned that off since. */
    const bool was_aliased = target->samples > 0 && af_context_has(context, HAS_DESKTOP_GL) &&
                             !context->gl.IsEnabled(GL_MULTISAMPLE);
    if (was_aliased) {
        context->gl.Enable(GL_MULTISAMPLE);
    }
    draw_batches(device, PROGRAM_WET, &shine->plan, shine->plan.wet);
    draw_faces(device, &shine->plan, target, depth);
    if (was_aliased) {
        context->gl.Disable(GL_MULTISAMPLE);
    }
    af_device_end_blending(device);
    af_device_end_scissor(device);
    return true;
}
