#include "light_pass/air_gl.h"

void af_air_pass_init(AirPass *air) {
    *air = (AirPass){.ray_depths = {.unit = UNIT_AIR},
                     .gathered = {.unit = UNIT_AIR},
                     .blurred = {.unit = UNIT_AIR},
                     .maps = {.unit = UNIT_AIR}};
}

void af_air_pass_free(AirPass *air, Context *context) {
    const GLuint framebuffers[] = {air->gathering_framebuffer, air->blur_framebuffer,
                                   air->map_framebuffer};
    context->gl.DeleteFramebuffers(AF_COUNT_OF(framebuffers), framebuffers);
    af_texture_free(&air->ray_depths, context);
    af_texture_free(&air->gathered, context);
    af_texture_free(&air->blurred, context);
    af_texture_free(&air->maps, context);
}

static AfRect texels_of(const TileGrid *grid, int32_t downscale) {
    const AfRect canvas = af_tile_grid_canvas(grid);
    return (AfRect){0, 0, canvas.width / downscale, canvas.height / downscale};
}

static bool fit(Texture *texture, Context *context, GLenum format, AfRect texels, uint32_t frame) {
    return af_texture_fit_screen(texture, context,
                                 (TextureShape){format, texels.width, texels.height, 0, 0},
                                 frame) != FIT_FAILED;
}

static bool draw_maps(AirPass *air, Device *device, const AirPlan *plan) {
    const AfRect texels = {0, 0, OCTAHEDRAL_ACROSS * OCTAHEDRAL_SIDE,
                           plan->map_rows * OCTAHEDRAL_SIDE};
    if (!af_texture_fit(&air->maps, &device->context,
                        (TextureShape){GL_R32UI, texels.width, texels.height, 0, 0}) ||
        !af_texture_draw_to(&air->map_framebuffer, &device->context, &air->maps, NULL, NULL)) {
        return false;
    }
    af_device_set_viewport(device, texels);
    af_device_draw(device, PROGRAM_OCTAHEDRAL_SHADOW, FEATURE_POINT_SHAPES, &plan->maps);
    return true;
}

static void draw_wet_and_dry(Device *device, ProgramId id, Features dry, Features wet,
                             const AirQuads *quads) {
    ProgramCache *programs = &device->programs;
    const Features present = programs->present;
    af_device_draw(device, id, af_program_variant_for(id, wet, programs->shared), &quads->wet);
    programs->present &= ~(Features)FEATURE_FLUIDS;
    af_device_draw(device, id, af_program_variant_for(id, dry, programs->shared), &quads->dry);
    programs->present = present;
}

static void draw_lamps(Device *device, ProgramId id, Features needs, const AirQuads *quads) {
    draw_wet_and_dry(device, id, needs, needs, quads);
}

static bool has_coarse_haze(const AirPlan *plan) {
    return plan->region.words[AIR_HAS_SUN] || plan->region.words[AIR_HAS_LAMP_BLOCKS] ||
           plan->coarse.point_count > 0;
}

static void set_up_coarse_air(Device *device, const AirPlan *plan) {
    for (uint32_t i = 0; i < plan->coarse.level_count; i++) {
        Quad region = af_coarse_air_locate(
            &plan->coarse, i, i == 0 ? plan->region : (Quad){.rect = plan->region.rect});
        af_device_set_viewport(device, plan->coarse.levels[i].texels);
        af_device_draw(device, PROGRAM_COARSE_AIR_SETUP,
                       af_program_recipe(PROGRAM_COARSE_AIR_SETUP)->variants[0],
                       &(Quads){&region, 1});
    }
}

bool af_air_begin(AirPass *air, Device *device, const TileGrid *grid, const AirPlan *plan,
                  uint32_t frame) {
    Context *context = &device->context;
    const AfRect texels = texels_of(grid, AIR_DOWNSCALE);
    const AfRect coarsest = plan->coarse.levels[COARSE_LEVELS - 1].texels;
    const AfRect with_coarse = {0, 0, texels.width, coarsest.y + coarsest.height};
    if ((af_air_quads_any(&plan->points) || plan->coarse.point_count > 0) &&
        !draw_maps(air, device, plan)) {
        return false;
    }
    /* These share a unit, and the one that is read first is bound last. */
    if (!fit(&air->ray_depths, context, GL_DEPTH_COMPONENT16, with_coarse, frame) ||
        !fit(&air->blurred, context, GL_RGBA16F, texels, frame) ||
        !fit(&air->gathered, context, GL_RGBA16F, with_coarse, frame) ||
        !af_texture_draw_to(&air->gathering_framebuffer, context, &air->gathered, NULL,
                            &air->ray_depths)) {
        return false;
    }
    air->viewport = texels_of(grid, plan->downscale);
    af_device_begin_depth_test(device, GL_ALWAYS);
    if (has_coarse_haze(plan)) {
        set_up_coarse_air(device, plan);
    }
    af_device_set_viewport(device, air->viewport);
    draw_wet_and_dry(device, PROGRAM_AIR_SETUP, plan->marched, plan->marched_in_fluid,
                     &plan->setup);
    af_device_end_depth_test(device);
    return true;
}

bool af_air_draw_haze(AirPass *air, Device *device, const AirPlan *plan) {
    af_device_begin_adding(device);
    af_device_begin_depth_test(device, GL_LEQUAL);
    draw_lamps(device, PROGRAM_AIR, FEATURE_BEAMS, &plan->beams);
    draw_lamps(device, PROGRAM_AIR, FEATURE_BEAMS | FEATURE_BEAM_EXTRAS, &plan->beams_with_extras);
    af_texture_bind(&air->maps, &device->context);
    draw_lamps(device, PROGRAM_AIR, 0, &plan->points);
    for (uint32_t i = 0; i < plan->coarse.level_count; i++) {
        af_device_set_viewport(device, plan->coarse.levels[i].texels);
        draw_lamps(device, PROGRAM_COARSE_AIR, 0, &plan->coarse.levels[i].points);
    }
    af_device_set_viewport(device, air->viewport);
    af_texture_bind(&air->gathered, &device->context);
    af_device_end_depth_test(device);
    af_device_end_blending(device);

    if (!af_texture_draw_to(&air->blur_framebuffer, &device->context, &air->blurred, NULL, NULL)) {
        return false;
    }
    const bool has_coarse = has_coarse_haze(plan);
    Quad region = has_coarse ? af_coarse_air_locate(&plan->coarse, 0, plan->region) : plan->region;
    af_device_draw(device, PROGRAM_AIR_BLUR,
                   af_program_variant_for(PROGRAM_AIR_BLUR, has_coarse ? FEATURE_POINTS : 0U,
                                          device->programs.shared),
                   &(Quads){&region, 1});
    af_texture_bind(&air->blurred, &device->context);
    return true;
}
