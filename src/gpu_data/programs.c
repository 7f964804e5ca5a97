#include "gpu_data/programs.h"

#include "embedded_shaders.h"

#include <stdio.h>

enum {
    GLINTING_LIGHTS = FEATURE_BEAMS | FEATURE_BEAM_EXTRAS | FEATURE_POINTS | FEATURE_POINT_SHAPES |
                      FEATURE_AREA_LIGHTS | FEATURE_SUN | FEATURE_SUN_EXTRAS,
    FOR_SHINE = FEATURE_FULL_LIGHTING | FEATURE_COLOR_SAMPLES | FEATURE_DEPTH_SAMPLES |
                FEATURE_READS_LINEAR | FEATURE_WRITES_LINEAR | FEATURE_BRANCHLESS,
    DAYLIGHT = FEATURE_SUN | FEATURE_WORLD_LIGHT,
    COMMON_SCENE =
        FEATURE_BEAMS | FEATURE_POINTS | FEATURE_BAKED_POINTS | DAYLIGHT | FEATURE_SUN_EXTRAS,
    RARE_SCENE = FEATURE_BEAM_EXTRAS | FEATURE_POINT_SHAPES | FEATURE_AREA_LIGHTS | FEATURE_CROWDS |
                 FEATURE_SPRITES | FEATURE_FLUIDS
};

static const ProgramRecipe recipes[PROGRAM_COUNT] = {
    [PROGRAM_SHADOW] = {.name = "shadow",
                        .vertex = af_shader_shadow_maps_shadow_vsh,
                        .fragment = af_shader_shadow_maps_shadow_fsh,
                        .variant_count = 3,
                        .variants = {0, FEATURE_CUTOUT, FEATURE_TINT}},
    [PROGRAM_FACES_TRACE] = {.name = "faces trace",
                             .vertex = af_shader_base_quad_vsh,
                             .fragment = af_shader_world_light_trace_fsh,
                             .optional = FEATURE_FLUIDS,
                             .variant_count = 2,
                             .variants = {0, FEATURE_GATHER}},
    [PROGRAM_FACES_RESOLVE] = {.name = "faces resolve",
                               .vertex = af_shader_base_quad_vsh,
                               .fragment = af_shader_world_light_resolve_fsh,
                               .variant_count = 2,
                               .variants = {0, FEATURE_GATHER}},
    [PROGRAM_DRAWN_LIGHT_TAP] = {.name = "drawn light tap",
                                 .vertex = af_shader_base_quad_vsh,
                                 .fragment = af_shader_drawn_light_tap_fsh,
                                 .relevant = FEATURE_COLOR_SAMPLES | FEATURE_DEPTH_SAMPLES |
                                             FEATURE_READS_LINEAR,
                                 .needed = FEATURE_DRAWN_LIGHT,
                                 .variant_count = 1,
                                 .variants = {0}},
    [PROGRAM_DRAWN_LIGHT_FIT] = {.name = "drawn light fit",
                                 .vertex = af_shader_base_quad_vsh,
                                 .fragment = af_shader_drawn_light_fit_fsh,
                                 .needed = FEATURE_DRAWN_LIGHT,
                                 .variant_count = 1,
                                 .variants = {0}},
    [PROGRAM_BOUNCE] = {.name = "bounce",
                        .vertex = af_shader_base_quad_vsh,
                        .fragment = af_shader_bounce_gather_fsh,
                        .relevant = FEATURE_DEPTH_SAMPLES | FEATURE_NORMALS | FEATURE_BRANCHLESS,
                        .needed = FEATURE_BOUNCE,
                        .optional = FEATURE_FLUIDS,
                        .variant_count = 1,
                        .variants = {0}},
    [PROGRAM_CROWD] = {.name = "crowd",
                       .vertex = af_shader_base_quad_vsh,
                       .fragment = af_shader_crowds_merge_fsh,
                       .relevant = FEATURE_DEPTH_SAMPLES | FEATURE_NORMALS | FEATURE_BRANCHLESS,
                       .macro = "POINTS",
                       .is_tailored = true,
                       .variant_count = 1,
                       .variants = {FEATURE_BAKED_POINTS | FEATURE_POINT_SHAPES |
                                    FEATURE_AREA_LIGHTS | FEATURE_FLUIDS}},
    [PROGRAM_GLOW] = {.name = "glow",
                      .vertex = af_shader_bloom_sprite_vsh,
                      .fragment = af_shader_bloom_glow_fsh,
                      .relevant = FEATURE_DEPTH_SAMPLES,
                      .optional = FEATURE_TINT,
                      .variant_count = 1,
                      .variants = {0}},
    [PROGRAM_BLOOM] = {.name = "bloom",
                       .vertex = af_shader_bloom_sprite_vsh,
                       .fragment = af_shader_bloom_bloom_fsh,
                       .relevant = FEATURE_DEPTH_SAMPLES,
                       .needed = FEATURE_AIR,
                       .optional = FEATURE_TINT,
                       .variant_count = 1,
                       .variants = {0}},
    [PROGRAM_BRIGHT] = {.name = "bright",
                        .vertex = af_shader_base_quad_vsh,
                        .fragment = af_shader_bloom_bright_fsh,
                        .relevant =
                            FEATURE_COLOR_SAMPLES | FEATURE_DEPTH_SAMPLES | FEATURE_READS_LINEAR,
                        .needed = FEATURE_AIR,
                        .variant_count = 2,
                        .variants = {0, FEATURE_SUN}},
    [PROGRAM_SPLAT] = {.name = "splat",
                       .vertex = af_shader_bloom_sprite_vsh,
                       .fragment = af_shader_bloom_splat_fsh,
                       .relevant = FEATURE_DEPTH_SAMPLES,
                       .needed = FEATURE_AIR,
                       .variant_count = 1,
                       .variants = {0}},
    [PROGRAM_BLOOM_BLUR] = {.name = "bloom blur",
                            .vertex = af_shader_base_quad_vsh,
                            .fragment = af_shader_bloom_blur_fsh,
                            .needed = FEATURE_AIR,
                            .variant_count = 1,
                            .variants = {0}},
    [PROGRAM_ADD_BLURS] = {.name = "add blurs",
                           .vertex = af_shader_base_quad_vsh,
                           .fragment = af_shader_bloom_add_blurs_fsh,
                           .needed = FEATURE_AIR,
                           .variant_count = 1,
                           .variants = {0}},
    [PROGRAM_DUST] = {.name = "dust",
                      .vertex = af_shader_dust_dust_vsh,
                      .fragment = af_shader_dust_dust_fsh,
                      .relevant = FEATURE_DEPTH_SAMPLES,
                      .needed = FEATURE_SPRITES,
                      .optional = FEATURE_FLUIDS | FEATURE_TINT,
                      .variant_count = 2,
                      .variants = {FEATURE_BEAM_EXTRAS, FEATURE_SUN}},
    [PROGRAM_AIR_SETUP] = {.name = "air setup",
                           .vertex = af_shader_base_quad_vsh,
                           .fragment = af_shader_air_setup_fsh,
                           .relevant = FEATURE_DEPTH_SAMPLES | FEATURE_BRANCHLESS,
                           .needed = FEATURE_AIR,
                           .optional = FEATURE_FLUIDS,
                           .is_tailored = true,
                           .variant_count = 1,
                           .variants = {DAYLIGHT | FEATURE_SUN_EXTRAS}},
    [PROGRAM_COARSE_AIR_SETUP] = {.name = "coarse air setup",
                                  .vertex = af_shader_base_quad_vsh,
                                  .fragment = af_shader_air_coarse_setup_fsh,
                                  .relevant = FEATURE_DEPTH_SAMPLES,
                                  .needed = FEATURE_AIR,
                                  .variant_count = 1,
                                  .variants = {DAYLIGHT | FEATURE_SUN_EXTRAS}},
    [PROGRAM_OCTAHEDRAL_SHADOW] = {.name = "octahedral shadow",
                                   .vertex = af_shader_base_quad_vsh,
                                   .fragment = af_shader_air_octahedral_shadow_fsh,
                                   .needed = FEATURE_AIR,
                                   .variant_count = 1,
                                   .variants = {FEATURE_POINT_SHAPES}},
    [PROGRAM_AIR] = {.name = "air",
                     .macro = "AIR_PASS",
                     .vertex = af_shader_base_quad_vsh,
                     .fragment = af_shader_lamps_fsh,
                     .relevant = FEATURE_DEPTH_SAMPLES | FEATURE_BRANCHLESS,
                     .needed = FEATURE_AIR,
                     .optional = FEATURE_FLUIDS | FEATURE_TINT,
                     .variant_count = 3,
                     .variants = {0, FEATURE_BRANCHLESS | FEATURE_BEAMS,
                                  FEATURE_BEAMS | FEATURE_BEAM_EXTRAS}},
    [PROGRAM_COARSE_AIR] = {.name = "coarse air",
                            .macro = "AIR_PASS",
                            .vertex = af_shader_base_quad_vsh,
                            .fragment = af_shader_air_coarse_fsh,
                            .relevant = FEATURE_DEPTH_SAMPLES | FEATURE_BRANCHLESS,
                            .needed = FEATURE_AIR,
                            .optional = FEATURE_FLUIDS | FEATURE_TINT,
                            .variant_count = 1,
                            .variants = {0}},
    [PROGRAM_AIR_BLUR] = {.name = "air blur",
                          .vertex = af_shader_base_quad_vsh,
                          .fragment = af_shader_air_blur_fsh,
                          .relevant = FEATURE_BRANCHLESS,
                          .needed = FEATURE_AIR,
                          .variant_count = 2,
                          .variants = {FEATURE_BRANCHLESS, FEATURE_POINTS}},
    [PROGRAM_BACKDROP] = {.name = "backdrop",
                          .macro = "BACKDROP",
                          .vertex = af_shader_base_quad_vsh,
                          .fragment = af_shader_lamps_fsh,
                          .relevant = FEATURE_AIR | FEATURE_SPRITES | FEATURE_READS_LINEAR |
                                      FEATURE_WRITES_LINEAR,
                          .variant_count = 1,
                          .variants = {FEATURE_BRANCHLESS}},
    /* A GPU skips the work that a pixel has no use for, so a variant is worth its time to compile
     * only if it takes fewer registers. */
    [PROGRAM_SCENE] = {.name = "scene",
                       .vertex = af_shader_base_quad_vsh,
                       .fragment = af_shader_lamps_fsh,
                       .relevant = VIEW_FEATURE_MASK | FEATURE_SPRITES | FEATURE_BRANCHLESS,
                       .is_tailored = true,
                       .variant_count = 2,
                       .variants = {COMMON_SCENE, COMMON_SCENE | RARE_SCENE}},
    [PROGRAM_DEPTH_COPY] = {.name = "depth copy",
                            .vertex = af_shader_base_quad_vsh,
                            .fragment = af_shader_shine_depth_copy_fsh,
                            .variant_count = 1,
                            .variants = {0}},
    [PROGRAM_UNCOVER] = {.name = "uncover",
                         .vertex = af_shader_shine_face_vsh,
                         .fragment = af_shader_shine_uncover_fsh,
                         .variant_count = 1,
                         .variants = {0}},
    [PROGRAM_PANE] = {.name = "pane",
                      .vertex = af_shader_shine_face_vsh,
                      .fragment = af_shader_shine_pane_fsh,
                      .relevant = FEATURE_DEPTH_SAMPLES,
                      .needed = FEATURE_TINT,
                      .variant_count = 1,
                      .variants = {0}},
    [PROGRAM_WET] = {.name = "wet",
                     .vertex = af_shader_base_quad_vsh,
                     .fragment = af_shader_shine_wet_fsh,
                     .relevant = FOR_SHINE | FEATURE_AIR | FEATURE_NORMALS,
                     .is_tailored = true,
                     .variant_count = 1,
                     .variants = {GLINTING_LIGHTS}},
    [PROGRAM_SHINY_FACE] = {.name = "shiny face",
                            .vertex = af_shader_shine_face_vsh,
                            .fragment = af_shader_shine_face_fsh,
                            .relevant = FOR_SHINE,
                            .is_tailored = true,
                            .variant_count = 1,
                            .variants = {GLINTING_LIGHTS}},
};

const ProgramRecipe *af_program_recipe(ProgramId id) {
    return &recipes[id];
}

bool af_program_is_tailored(ProgramId id, Features shared) {
    return recipes[id].is_tailored && (shared & FEATURE_BRANCHLESS) &&
           !(shared & FEATURE_DEBUG_VIEW);
}

bool af_program_variant_is_used(ProgramId id, size_t variant, Features shared) {
    const ProgramRecipe *recipe = &recipes[id];
    /* A debug view is drawn by the variant that does everything. */
    const bool is_debug_view = (recipe->relevant & shared & FEATURE_DEBUG_VIEW) != 0;
    const Features needed = recipe->needed | (recipe->variants[variant] & FEATURE_BRANCHLESS);
    if (af_program_is_tailored(id, shared)) {
        return false;
    }
    return is_debug_view ? variant + 1 == recipe->variant_count : (needed & ~shared) == 0;
}

/* llvmpipe would pay for fluids in a debug view, even in a game that has none. */
Features af_program_variant(ProgramId id, size_t variant, Features shared) {
    const Features idle = shared & FEATURE_BRANCHLESS ? FEATURE_FLUIDS & ~shared : 0U;
    return recipes[id].variants[variant] & ~idle;
}

Features af_program_options(ProgramId id, Features present, Features shared) {
    const Features wanted = recipes[id].optional & present;
    return wanted == 0 || (shared & FEATURE_BRANCHLESS) ? wanted : recipes[id].optional & shared;
}

Features af_program_variant_for(ProgramId id, Features needs, Features shared) {
    const ProgramRecipe *recipe = &recipes[id];
    if (af_program_is_tailored(id, shared)) {
        return needs;
    }
    size_t i = 0;
    while (i + 1 < recipe->variant_count &&
           ((needs & ~recipe->variants[i]) != 0 || !af_program_variant_is_used(id, i, shared))) {
        i++;
    }
    return af_program_variant(id, i, shared);
}

#define MACRO_NAME(name) #name,

void af_program_defines(const ProgramRecipe *recipe, Features features,
                        char defines[DEFINES_BYTES]) {
    static const char *const macros[FEATURE_COUNT] = {AF_FEATURES(MACRO_NAME)};
    size_t length = 0;
    defines[0] = '\0';
    if (recipe->macro) {
        length += (size_t)snprintf(defines, DEFINES_BYTES, "#define %s\n", recipe->macro);
    }
    for (uint32_t i = 0; i < FEATURE_COUNT; i++) {
        if (features >> i & 1U) {
            length += (size_t)snprintf(defines + length, DEFINES_BYTES - length, "#define %s\n",
                                       macros[i]);
        }
    }
}
