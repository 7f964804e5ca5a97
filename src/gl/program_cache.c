#include "gl/program_cache.h"

#include "gl/compile.h"
#include "gl/units.h"
#include "tiles/classify.h"

#include "embedded_shaders.h"

#include <stdio.h>

enum {
    DEFINES_BYTES = 1024,
    MAX_VARIANTS = 6,
    HANDED_COMPONENTS = 112 /* that quad.vsh puts out with FEATURE_HANDED_ON; 4.1 promises 64 */
};

typedef struct Recipe {
    const char *name;
    const char *vertex, *fragment;
    Features relevant; /* of the shared ones */
    Features needed;   /* of those, or it is never used */
    size_t variant_count;
    Features variants[MAX_VARIANTS];
} Recipe;

static const Recipe recipes[PROGRAM_COUNT] = {
    [PROGRAM_SHADOW] = {"shadow",
                        af_shader_shadow_maps_shadow_vsh,
                        af_shader_shadow_maps_shadow_fsh,
                        0,
                        0,
                        6,
                        {0, FEATURE_CUTOUT, FEATURE_TINT, FEATURE_SUN, FEATURE_SUN | FEATURE_CUTOUT,
                         FEATURE_SUN | FEATURE_TINT}},
    [PROGRAM_BOUNCE_GBUFFER] = {"bounce places",
                                af_shader_base_quad_vsh,
                                af_shader_bounce_gbuffer_fsh,
                                FEATURE_DEPTH_SAMPLES | FEATURE_NORMALS,
                                FEATURE_BOUNCE,
                                1,
                                {0}},
    [PROGRAM_BOUNCE_ACCUMULATE] = {"bounce patch",
                                   af_shader_base_quad_vsh,
                                   af_shader_bounce_accumulate_fsh,
                                   0,
                                   FEATURE_BOUNCE,
                                   2,
                                   {0, FEATURE_BEAMS}},
    [PROGRAM_BOUNCE_PACK] = {"bounce pack",
                             af_shader_base_quad_vsh,
                             af_shader_bounce_pack_fsh,
                             0,
                             FEATURE_BOUNCE,
                             1,
                             {0}},
    [PROGRAM_GLOW] = {"glow",
                      af_shader_bloom_sprite_vsh,
                      af_shader_bloom_glow_fsh,
                      FEATURE_DEPTH_SAMPLES,
                      0,
                      1,
                      {0}},
    [PROGRAM_BLOOM] = {"bloom",
                       af_shader_bloom_sprite_vsh,
                       af_shader_bloom_bloom_fsh,
                       FEATURE_DEPTH_SAMPLES,
                       FEATURE_AIR,
                       1,
                       {0}},
    [PROGRAM_DUST] = {"dust",
                      af_shader_dust_dust_vsh,
                      af_shader_dust_dust_fsh,
                      FEATURE_DEPTH_SAMPLES,
                      FEATURE_SPRITES,
                      2,
                      {FEATURE_BEAM_EXTRAS, FEATURE_SUN | FEATURE_SUN_TINT}},
    [PROGRAM_AIR_SETUP] = {"air rays",
                           af_shader_base_quad_vsh,
                           af_shader_air_setup_fsh,
                           FEATURE_DEPTH_SAMPLES,
                           FEATURE_AIR,
                           3,
                           {FEATURE_AIR_PASS, FEATURE_AIR_PASS | FEATURE_SUN,
                            FEATURE_AIR_PASS | FEATURE_SUN | FEATURE_SUN_TINT}},
    [PROGRAM_OCTAHEDRAL_SHADOW] = {"air map",
                                   af_shader_base_quad_vsh,
                                   af_shader_air_octahedral_shadow_fsh,
                                   0,
                                   FEATURE_AIR,
                                   2,
                                   {0, FEATURE_POINT_SHAPES}},
    [PROGRAM_AIR] = {"air",
                     af_shader_base_quad_vsh,
                     af_shader_lamps_fsh,
                     0,
                     FEATURE_AIR,
                     3,
                     {FEATURE_AIR_PASS, FEATURE_AIR_PASS | FEATURE_BEAMS,
                      FEATURE_AIR_PASS | FEATURE_BEAMS | FEATURE_BEAM_EXTRAS}},
    [PROGRAM_AIR_BLUR] =
        {"air blur", af_shader_base_quad_vsh, af_shader_air_blur_fsh, 0, FEATURE_AIR, 1, {0}},
    /* Its variants are af_scene_variants. */
    [PROGRAM_SCENE] =
        {"scene", af_shader_base_quad_vsh, af_shader_lamps_fsh, UINT32_MAX, 0, 0, {0}},
    [PROGRAM_BACKDROP] = {"depth_bounds",
                          af_shader_base_quad_vsh,
                          af_shader_lamps_fsh,
                          FEATURE_AIR | FEATURE_READS_LINEAR | FEATURE_WRITES_LINEAR,
                          0,
                          1,
                          {FEATURE_BACKDROP | FEATURE_SPRITES}},
};

static const char *const macros[FEATURE_COUNT] = {
    "BEAMS",         "BEAM_EXTRAS", "POINTS",  "POINT_SHAPES",  "AREA_LIGHTS",   "SPRITES",
    "SUN",           "SUN_TINT",    "AIR",     "BOUNCE",        "DEBUG_VIEW",    "BAKED_LEVELS",
    "BAKED_COLORS",  "ALBEDO",      "NORMALS", "COLOR_SAMPLES", "DEPTH_SAMPLES", "READS_LINEAR",
    "WRITES_LINEAR", "AIR_PASS",    "CUTOUT",  "TINT",          "BACKDROP",      "HANDED_ON"};

typedef struct Sampler {
    const char *name;
    Unit unit;
} Sampler;

static const Sampler samplers[] = {
    {"u_scene_color", UNIT_COLOR},
    {"u_scene_depth", UNIT_DEPTH},
    {"u_albedo", UNIT_ALBEDO},
    {"u_normals", UNIT_NORMALS},
    {"u_air", UNIT_AIR},
    {"u_sprites", UNIT_SPRITES},
    {"u_shadow_depth", UNIT_SHADOW_DEPTH},
    {"u_shadow_tint", UNIT_SHADOW_TINT},
    {"u_records", UNIT_RECORDS},
    {"u_words", UNIT_WORDS},
    {"u_lightmap", UNIT_LIGHTMAP},
    {"u_cookies", UNIT_COOKIES},
    {"u_rays", UNIT_RAYS},
    {"u_octahedral_shadows", UNIT_OCTAHEDRAL_SHADOWS},
    {"u_bounce", UNIT_BOUNCE},
    {"u_baked_light", UNIT_BAKED_LIGHT},
    {"u_bounce_gbuffer", UNIT_BOUNCE_GBUFFER},
    {"u_bounce_hues", UNIT_BOUNCE_HUES},
    {"u_bounce_axes", UNIT_BOUNCE_AXES},
};

static const char *const blocks[BINDING_COUNT] = {
    [BINDING_VIEW] = "ViewBlock", [BINDING_SHADOW] = "ShadowBlock"};

void af_program_cache_free(ProgramCache *programs, const Context *context) {
    for (size_t i = 0; i < KEPT_PROGRAMS; i++) {
        context->gl.DeleteProgram(programs->linked[i].name);
    }
}

static void assign_bindings(const GladGLContext *gl, GLuint program) {
    for (size_t i = 0; i < AF_COUNT_OF(samplers); i++) {
        gl->ProgramUniform1i(program, gl->GetUniformLocation(program, samplers[i].name),
                             (GLint)samplers[i].unit);
    }
    for (Binding binding = 0; binding < BINDING_COUNT; binding++) {
        const GLuint index = gl->GetUniformBlockIndex(program, blocks[binding]);
        if (index != GL_INVALID_INDEX) {
            gl->UniformBlockBinding(program, index, binding);
        }
    }
}

static GLuint link_variant(const Context *context, const Recipe *recipe, Features features) {
    features |= context->vertex_output_components >= HANDED_COMPONENTS ? FEATURE_HANDED_ON : 0U;
    char defines[DEFINES_BYTES] = "";
    size_t length = 0;
    for (; features != 0; features &= features - 1) {
        length += (size_t)snprintf(defines + length, sizeof defines - length, "#define %s\n",
                                   macros[af_lowest_bit(features)]);
    }
    const ProgramDesc desc = {recipe->name, recipe->vertex, recipe->fragment, defines,
                              .is_embedded = true};
    GLuint program = 0;
    if (af_program_link(context, &desc, &program) == AF_OK) {
        assign_bindings(&context->gl, program);
    }
    return program;
}

static GLuint find_or_link(ProgramCache *programs, const Context *context, ProgramId id,
                           Features own) {
    const Features features = own | (programs->shared & recipes[id].relevant);
    LinkedProgram *found = NULL;
    LinkedProgram *oldest = programs->linked;
    for (LinkedProgram *at = oldest; !found && at < programs->linked + KEPT_PROGRAMS; at++) {
        found = at->used != 0 && at->id == id && at->features == features ? at : NULL;
        oldest = at->used < oldest->used ? at : oldest;
    }
    if (!found) {
        found = oldest;
        context->gl.DeleteProgram(found->name);
        *found = (LinkedProgram){id, features, link_variant(context, &recipes[id], features), 0};
    }
    found->used = ++programs->uses;
    return found->name;
}

bool af_program_cache_prepare(ProgramCache *programs, const Context *context, Features shared) {
    if (programs->is_prepared && programs->shared == shared) {
        return true;
    }
    programs->shared = shared;
    bool all_linked = true;
    for (ProgramId id = 0; id < PROGRAM_COUNT; id++) {
        const Recipe *recipe = &recipes[id];
        for (size_t i = 0; i < recipe->variant_count && (recipe->needed & ~shared) == 0; i++) {
            all_linked =
                all_linked && find_or_link(programs, context, id, recipe->variants[i]) != 0;
        }
    }
    for (size_t i = af_first_scene_variant(shared); i < SCENE_VARIANTS; i++) {
        all_linked =
            all_linked && find_or_link(programs, context, PROGRAM_SCENE, af_scene_variants[i]) != 0;
    }
    programs->is_prepared = all_linked;
    return all_linked;
}

bool af_program_cache_use(ProgramCache *programs, const Context *context, ProgramId id,
                          Features own) {
    const GLuint program = find_or_link(programs, context, id, own);
    context->gl.UseProgram(program);
    return program != 0;
}
