/* write_variants FOLDER DIALECT
 *
 * DIALECT is 410, 330 or 300es. Only the first has buffer textures.
 *
 * Writes out both stages of the library's programs as the driver gets them, for a validator. Every
 * variant is written for a view with no features and for one with nearly all. Each program's
 * heaviest variant is also written with each of the view's features alone, and a tailored program
 * with each of a tile's. */
#include "gpu_data/dialect.h"
#include "gpu_data/programs.h"

#include "embedded_shaders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATH_BYTES = 4096 };

static Dialect dialect;

static void write_stage(const char *stem, const char *extension, const char *source,
                        const char *defines) {
    char path[2 * PATH_BYTES];
    (void)snprintf(path, sizeof path, "%s.%s", stem, extension);
    char preamble[PREAMBLE_BYTES];
    af_dialect_preamble(dialect, dialect == GLSL_410, preamble);
    FILE *file = fopen(path, "w");
    if (!file || fprintf(file, "%s%s%s", preamble, defines, source) < 0 || fclose(file) != 0) {
        perror(path);
        exit(EXIT_FAILURE);
    }
}

static void write_program(const char *folder, const ProgramRecipe *recipe, Features features) {
    if (dialect == GLSL_300_ES) { /* it has no multisampled textures */
        features &= ~(Features)(FEATURE_COLOR_SAMPLES | FEATURE_DEPTH_SAMPLES);
    }
    char stem[PATH_BYTES];
    char defines[DEFINES_BYTES];
    (void)snprintf(stem, sizeof stem, "%s/%s %x", folder, recipe->name, (unsigned)features);
    af_program_defines(recipe, features, defines);
    write_stage(stem, "vert", recipe->vertex, defines);
    write_stage(stem, "frag", recipe->fragment, defines);
}

static void write_recipe(const char *folder, const ProgramRecipe *recipe) {
    const Features nearly_all = (recipe->relevant | recipe->optional) &
                                ~(Features)(FEATURE_DEBUG_VIEW | FEATURE_BAKED_COLORS);
    for (size_t i = 0; i < recipe->variant_count; i++) {
        write_program(folder, recipe, recipe->variants[i]);
        write_program(folder, recipe, recipe->variants[i] | nearly_all);
    }
    const Features heaviest = recipe->variants[recipe->variant_count - 1];
    for (uint32_t i = 0; i < FEATURE_COUNT; i++) {
        write_program(folder, recipe, heaviest | (recipe->relevant & 1U << i));
    }
    write_program(folder, recipe, heaviest | recipe->relevant);
    for (uint32_t i = 0; recipe->is_tailored && i < TILE_FEATURES; i++) {
        write_program(folder, recipe, FEATURE_BRANCHLESS | 1U << i);
    }
}

/* A game's shaders with the include in both stages. They have names that its sources have too. */
static void write_game_program(const char *folder, const char *name, const char *include,
                               const char *defines) {
    static const char *const stages[][2] = {{"vert", "gl_Position"}, {"frag", "Light"}};
    static const char format[] =
        "#define color 1\n#define TINY 2\nvoid saturate() {}\nvoid u_eye() {}\n%s\n"
        "uniform vec3 Surface;\nout vec4 Light;\n"
        "void main() {\n"
        "    vec3 v = Surface;\n"
        "    vec3 sum = af_lit(v, v, v, v) + af_light_at(v, v, v) + af_lamp_light_at(v, v);\n"
        "    %s = vec4(af_with_haze(sum + af_sunlight_at(v, v), af_haze_to(v)), 1.0);\n"
        "}\n";
    const size_t bytes = strlen(include) + sizeof format + PATH_BYTES;
    char *source = malloc(bytes);
    if (!source) {
        exit(EXIT_FAILURE);
    }
    char stem[PATH_BYTES];
    (void)snprintf(stem, sizeof stem, "%s/game %s", folder, name);
    for (size_t i = 0; i < 2; i++) {
        (void)snprintf(source, bytes, format, include, stages[i][1]);
        write_stage(stem, stages[i][0], source, defines);
    }
    free(source);
}

static void write_game_programs(const char *folder) {
    const char *include = af_shader_game_include_glsl;
    write_game_program(folder, "unlit", af_shader_game_unlit_include_glsl, "");
    write_game_program(folder, "plain", include, "");
    write_game_program(folder, "levels", include,
                       "#define AF_BAKED_LEVELS\n#define AF_WITHOUT_AREA_LIGHTS\n"
                       "#define AF_WITHOUT_SUN\n#define AF_WITHOUT_FULL_LIGHTING\n");
    write_game_program(folder, "colors", include,
                       "#define AF_BAKED_COLORS\n#define AF_WITHOUT_BEAMS\n"
                       "#define AF_WITHOUT_POINTS\n#define AF_WITHOUT_FLUIDS\n"
                       "#define AF_WITHOUT_WORLD_LIGHT\n#define AF_WITHOUT_ADDED_LIGHTING\n");
}

int main(int count, char **arguments) {
    static const char *const names[DIALECT_COUNT] = {
        [GLSL_410] = "410", [GLSL_330] = "330", [GLSL_300_ES] = "300es"};
    while (count == 3 && dialect < DIALECT_COUNT &&
           !(names[dialect] && strcmp(names[dialect], arguments[2]) == 0)) {
        dialect++;
    }
    if (count != 3 || dialect == DIALECT_COUNT) {
        (void)fputs("usage: write_variants FOLDER 410|330|300es\n", stderr);
        return EXIT_FAILURE;
    }
    for (ProgramId id = 0; id < PROGRAM_COUNT; id++) {
        write_recipe(arguments[1], af_program_recipe(id));
    }
    const ProgramRecipe lightmap = {.name = "lightmap",
                                    .vertex = af_shader_lightmap_screenquad_vsh,
                                    .fragment = af_shader_lightmap_lightmap_fsh};
    write_program(arguments[1], &lightmap, 0);
    write_game_programs(arguments[1]);
    return EXIT_SUCCESS;
}
