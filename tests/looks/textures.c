/* The viewer's own atlas, and the user's textures over it. */
#include "looks/painter/recipes.h"
#include "probe.h"

#include <dirent.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATH_BYTES = 400 };

typedef uint32_t Rgba; /* 0xRRGGBBAA */

static const Rgba RED = 0xFF0000FF;
static const Rgba BLUE = 0x0000FFFF;
static const Rgba GREY = 0x808080FF;
static const Rgba CLEAR = 0;

typedef struct Folder {
    char path[32];
    char error[LOOK_ERROR_BYTES];
    Probe probe;
} Folder;

static int make_folder(void **state) {
    Folder *folder = test_malloc(sizeof *folder);
    *folder = (Folder){.path = "textures-XXXXXX"};
    *state = folder;
    return mkdtemp(folder->path) ? 0 : -1;
}

static const char *path_of(const Folder *folder, const char *name, char path[PATH_BYTES]) {
    (void)snprintf(path, PATH_BYTES, "%s/%s", folder->path, name);
    return path;
}

static int remove_folder(void **state) {
    Folder *folder = *state;
    DIR *listing = opendir(folder->path);
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        char path[PATH_BYTES];
        unlink(path_of(folder, entry->d_name, path));
    }
    closedir(listing);
    const int result = rmdir(folder->path);
    Look_destroy(folder->probe.look);
    LookAtlas_destroy(folder->probe.atlas);
    test_free(folder);
    return result;
}

/* `corner` fills the top left quarter of the first frame, and later frames are clear. */
static void write_png(const Folder *folder, const char *name, int width, int height, Rgba corner,
                      Rgba rest) {
    uint8_t *pixels = test_calloc((size_t)width * (size_t)height, 4);
    for (int i = 0; i < width * (height < width ? height : width); i++) {
        const Rgba color = i % width < width / 2 && i / width < width / 2 ? corner : rest;
        for (unsigned channel = 0; channel < 4; channel++) {
            pixels[4 * (size_t)i + channel] = (uint8_t)(color >> (24 - 8 * channel));
        }
    }
    char path[PATH_BYTES];
    assert_true(stbi_write_png(path_of(folder, name, path), width, height, 4, pixels, 0));
    test_free(pixels);
}

static void write_text(const Folder *folder, const char *name) {
    char path[PATH_BYTES];
    FILE *file = fopen(path_of(folder, name, path), "w");
    assert_non_null(file);
    assert_true(fputs("not a picture", file) >= 0);
    assert_int_equal(fclose(file), 0);
}

static void load(Folder *folder) {
    folder->probe.atlas = LookAtlas_create(folder->path, folder->error);
    assert_non_null(folder->probe.atlas);
}

static void assert_refused(Folder *folder, const char *file, const char *cause) {
    assert_null(LookAtlas_create(folder->path, folder->error));
    assert_non_null(strstr(folder->error, file));
    assert_non_null(strstr(folder->error, cause));
}

/* What a block shows on a face, so far along the diagonal from its top left. */
static Rgba shown(Folder *folder, const char *block, AfFace face, float along) {
    const LookQuad *quad = probe_look(&folder->probe, block)->quads;
    while (quad->shade != face) {
        quad++;
    }
    const LookUv uv = {quad->uvs[0].u + along * (quad->uvs[2].u - quad->uvs[0].u),
                       quad->uvs[0].v + along * (quad->uvs[2].v - quad->uvs[0].v)};
    const uint8_t *texel = probe_texel(&folder->probe, uv);
    return (Rgba)((float)texel[0] * quad->color.r) << 24U |
           (Rgba)((float)texel[1] * quad->color.g) << 16U |
           (Rgba)((float)texel[2] * quad->color.b) << 8U | texel[3];
}

static void the_embedded_atlas_is_what_the_painter_paints(void **state) {
    Folder *folder = *state;
    load(folder);
    const LookAtlasImage image = LookAtlas_image(folder->probe.atlas);
    assert_int_equal(image.width, PAINTED_WIDTH);
    assert_int_equal(image.tile_side, 1U << image.last_mip_level);
    PaintedAtlas painted;
    paint_atlas(&painted);
    for (size_t i = 0; i < (size_t)PAINTED_WIDTH * PAINTED_HEIGHT; i++) {
        const uint8_t *pixel = painted.pixels[i / PAINTED_WIDTH][i % PAINTED_WIDTH];
        assert_int_equal(image.pixels[4 * i + 3], pixel[3]);
        if (pixel[3] != 0) {
            assert_memory_equal(&image.pixels[4 * i], pixel, 3);
        }
    }
}

static void a_file_of_any_size_and_case_replaces_its_block(void **state) {
    write_png(*state, "Stone.PNG", 24, 24, RED, BLUE);
    write_png(*state, "oak_planks.png", 1, 1, BLUE, BLUE);
    write_png(*state, "sand.png", 512, 512, RED, BLUE);
    load(*state);
    assert_int_equal(shown(*state, "stone", AF_FACE_POSITIVE_Z, 0.25f), RED);
    assert_int_equal(shown(*state, "stone", AF_FACE_POSITIVE_Y, 0.75f), BLUE);
    assert_int_equal(shown(*state, "sand", AF_FACE_NEGATIVE_X, 0.25f), RED);
    assert_int_equal(shown(*state, "oak_stairs", AF_FACE_POSITIVE_X, 0.5f), BLUE);
    assert_int_not_equal(shown(*state, "birch_planks", AF_FACE_POSITIVE_X, 0.5f), BLUE);
}

static void faces_and_states_take_their_own_files(void **state) {
    static const char *const red_files[] = {"oak_log_top.png", "furnace_front_on.png",
                                            "oak_door_top.png", "wheat_stage7.png"};
    static const char *const blue_files[] = {"oak_log.png", "furnace_front.png",
                                             "oak_door_bottom.png", "wheat_stage0.png"};
    for (size_t i = 0; i < COUNT_OF(red_files); i++) {
        write_png(*state, red_files[i], 16, 16, RED, RED);
        write_png(*state, blue_files[i], 16, 16, BLUE, BLUE);
    }
    load(*state);
    assert_int_equal(shown(*state, "oak_log", AF_FACE_NEGATIVE_Y, 0.5f), RED);
    assert_int_equal(shown(*state, "oak_log[axis=x]", AF_FACE_NEGATIVE_X, 0.5f), RED);
    assert_int_equal(shown(*state, "oak_log[axis=x]", AF_FACE_POSITIVE_Y, 0.5f), BLUE);
    assert_int_equal(shown(*state, "oak_wood", AF_FACE_POSITIVE_Y, 0.5f), BLUE);
    assert_int_equal(shown(*state, "furnace[facing=east,lit=true]", AF_FACE_POSITIVE_X, 0.5f), RED);
    assert_int_equal(shown(*state, "furnace", AF_FACE_NEGATIVE_Z, 0.5f), BLUE);
    assert_int_equal(shown(*state, "oak_door[half=upper]", AF_FACE_NEGATIVE_Z, 0.5f), RED);
    assert_int_equal(shown(*state, "oak_door", AF_FACE_NEGATIVE_Z, 0.5f), BLUE);
    assert_int_equal(shown(*state, "wheat[age=7]", AF_FACE_POSITIVE_Y, 0.5f), RED);
}

static void an_animation_shows_its_first_frame(void **state) {
    write_png(*state, "lava_still.png", 16, 64, RED, BLUE);
    load(*state);
    assert_int_equal(shown(*state, "lava", AF_FACE_POSITIVE_Y, 0.9f), BLUE);
}

static void grey_foliage_is_tinted_and_grey_stone_is_not(void **state) {
    write_png(*state, "oak_leaves.png", 16, 16, GREY, GREY);
    write_png(*state, "granite.png", 16, 16, GREY, GREY);
    write_png(*state, "birch_leaves.png", 16, 16, RED, RED);
    load(*state);
    const Rgba leaf = shown(*state, "oak_leaves", AF_FACE_POSITIVE_Y, 0.5f);
    assert_true((leaf >> 16U & 255U) > (leaf >> 24U) + 20);
    assert_int_equal(shown(*state, "granite", AF_FACE_POSITIVE_Y, 0.5f), GREY);
    assert_int_equal(shown(*state, "birch_leaves", AF_FACE_POSITIVE_Y, 0.5f), RED);
}

static void holes_in_a_file_let_light_through(void **state) {
    Folder *folder = *state;
    write_png(folder, "stone.png", 32, 32, CLEAR, RED);
    write_png(folder, "oak_leaves.png", 16, 16, RED, RED);
    load(folder);
    assert_int_equal(shown(folder, "stone", AF_FACE_POSITIVE_Z, 0.25f), RED & ~255U);
    assert_int_equal(folder->probe.look->layer, LOOK_LAYER_CUTOUT);
    assert_false(folder->probe.look->opaque_cube);
    assert_false(probe_is_cast(&folder->probe, (AfVec3){0.25f, 0.75f, 0}, AF_FACE_POSITIVE_Z));
    assert_true(probe_is_cast(&folder->probe, (AfVec3){0.75f, 0.75f, 0}, AF_FACE_POSITIVE_Z));
    assert_int_equal(probe_look(&folder->probe, "oak_leaves")->type.material, AF_MATERIAL_OPAQUE);
}

static void other_files_are_left_alone(void **state) {
    write_text(*state, "water_still.png.mcmeta");
    write_text(*state, "._stone.png");
    load(*state);
}

static void a_file_that_is_no_picture_is_named(void **state) {
    write_text(*state, "stone.png");
    assert_refused(*state, "stone.png", "not a readable PNG");
}

static void a_cut_file_is_named(void **state) {
    char path[PATH_BYTES];
    write_png(*state, "stone.png", 64, 64, RED, BLUE);
    assert_int_equal(truncate(path_of(*state, "stone.png", path), 60), 0);
    assert_refused(*state, "stone.png", "not a readable PNG");
}

static void an_oblong_or_huge_picture_is_refused(void **state) {
    write_png(*state, "stone.png", 32, 16, RED, BLUE);
    assert_refused(*state, "stone.png", "32x16");
    write_png(*state, "stone.png", LOOK_MAX_TEXTURE_WIDTH + 1, 1, RED, BLUE);
    assert_refused(*state, "stone.png", "limit");
}

static void a_missing_folder_is_named(void **state) {
    Folder *folder = *state;
    char path[PATH_BYTES];
    assert_null(LookAtlas_create(path_of(folder, "absent", path), folder->error));
    assert_non_null(strstr(folder->error, path));
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)

int main(void) {
    const struct CMUnitTest tests[] = {IN_FOLDER(the_embedded_atlas_is_what_the_painter_paints),
                                       IN_FOLDER(a_file_of_any_size_and_case_replaces_its_block),
                                       IN_FOLDER(faces_and_states_take_their_own_files),
                                       IN_FOLDER(an_animation_shows_its_first_frame),
                                       IN_FOLDER(grey_foliage_is_tinted_and_grey_stone_is_not),
                                       IN_FOLDER(holes_in_a_file_let_light_through),
                                       IN_FOLDER(other_files_are_left_alone),
                                       IN_FOLDER(a_file_that_is_no_picture_is_named),
                                       IN_FOLDER(a_cut_file_is_named),
                                       IN_FOLDER(an_oblong_or_huge_picture_is_refused),
                                       IN_FOLDER(a_missing_folder_is_named)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
