#include "looks/texture_folder.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stb_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_BYTES = 256, EXTENSION_LENGTH = 4 };

struct TextureFile {
    char name[NAME_BYTES];
    char *path;
};

static bool fail(char error[LOOK_ERROR_BYTES], const char *path, const char *cause) {
    (void)snprintf(error, LOOK_ERROR_BYTES, "%s: %s", path, cause);
    return false;
}

static bool fail_to_decode(char error[LOOK_ERROR_BYTES], const char *path) {
    (void)snprintf(error, LOOK_ERROR_BYTES, "%s: not a readable PNG file (%s)", path,
                   stbi_failure_reason());
    return false;
}

static bool check_size(const char *path, int width, int height, char error[LOOK_ERROR_BYTES]) {
    if (width > LOOK_MAX_TEXTURE_WIDTH || (int64_t)width * height > LOOK_MAX_TEXTURE_PIXELS) {
        (void)snprintf(error, LOOK_ERROR_BYTES,
                       "%s: %dx%d is past the limit of %d pixels wide and %d pixels in all", path,
                       width, height, LOOK_MAX_TEXTURE_WIDTH, LOOK_MAX_TEXTURE_PIXELS);
        return false;
    }
    if (width <= 0 || height % width != 0) {
        (void)snprintf(error, LOOK_ERROR_BYTES,
                       "%s: %dx%d is neither square nor a column of square frames", path, width,
                       height);
        return false;
    }
    return true;
}

/* False for what is not a PNG file, and for hidden files such as the `._stone.png` of macOS. */
static bool texture_name(const char *file_name, char name[NAME_BYTES]) {
    const size_t length = strlen(file_name);
    if (file_name[0] == '.' || length <= EXTENSION_LENGTH || length >= NAME_BYTES) {
        return false;
    }
    for (size_t i = 0; i <= length; i++) {
        name[i] = (char)tolower((unsigned char)file_name[i]);
    }
    char *extension = name + length - EXTENSION_LENGTH;
    const bool is_png = strcmp(extension, ".png") == 0;
    *extension = '\0';
    return is_png;
}

static bool add_file(TextureFolder *folder, const char *directory, const char *file_name,
                     char error[LOOK_ERROR_BYTES]) {
    TextureFile file;
    if (!texture_name(file_name, file.name)) {
        return true;
    }
    if (folder->count == LOOK_MAX_TEXTURE_FILES) {
        (void)snprintf(error, LOOK_ERROR_BYTES, "%s: past the limit of %d PNG files", directory,
                       LOOK_MAX_TEXTURE_FILES);
        return false;
    }
    const size_t path_bytes = strlen(directory) + strlen(file_name) + 2;
    file.path = malloc(path_bytes);
    if (!file.path) {
        return fail(error, directory, "not enough memory");
    }
    (void)snprintf(file.path, path_bytes, "%s/%s", directory, file_name);
    folder->files[folder->count++] = file;

    int width = 0;
    int height = 0;
    if (!stbi_info(file.path, &width, &height, NULL)) {
        return fail_to_decode(error, file.path);
    }
    if ((uint32_t)width > folder->largest_side) {
        folder->largest_side = (uint32_t)width;
    }
    return check_size(file.path, width, height, error);
}

static int compare_name_with_file(const void *name, const void *file) {
    return strcmp(name, ((const TextureFile *)file)->name);
}

static int compare_files(const void *first, const void *second) {
    const TextureFile *a = first;
    const TextureFile *b = second;
    const int order = strcmp(a->name, b->name);
    return order != 0 ? order : strcmp(a->path, b->path);
}

bool TextureFolder_list(TextureFolder *folder, const char *directory,
                        char error[LOOK_ERROR_BYTES]) {
    *folder = (TextureFolder){.files = calloc(LOOK_MAX_TEXTURE_FILES, sizeof(TextureFile))};
    if (!folder->files) {
        return fail(error, directory, "not enough memory");
    }
    DIR *listing = opendir(directory);
    if (!listing) {
        return fail(error, directory, strerror(errno));
    }
    bool listed = true;
    for (struct dirent *entry = readdir(listing); entry && listed; entry = readdir(listing)) {
        listed = add_file(folder, directory, entry->d_name, error);
    }
    closedir(listing);
    qsort(folder->files, folder->count, sizeof *folder->files, compare_files);
    return listed;
}

void TextureFolder_free(TextureFolder *folder) {
    for (uint32_t i = 0; i < folder->count; i++) {
        free(folder->files[i].path);
    }
    free(folder->files);
}

bool TextureFolder_find(const TextureFolder *folder, const char *name, uint32_t *index) {
    if (folder->count == 0) {
        return false;
    }
    const TextureFile *file =
        bsearch(name, folder->files, folder->count, sizeof *file, compare_name_with_file);
    if (file) {
        *index = (uint32_t)(file - folder->files);
    }
    return file != NULL;
}

uint8_t *TextureFolder_read(const TextureFolder *folder, uint32_t index, uint32_t *side,
                            char error[LOOK_ERROR_BYTES]) {
    const char *path = folder->files[index].path;
    int width = 0;
    int height = 0;
    uint8_t *pixels = stbi_load(path, &width, &height, NULL, 4);
    if (!pixels) {
        fail_to_decode(error, path);
        return NULL;
    }
    if (!check_size(path, width, height, error)) { /* the file may have changed since the listing */
        stbi_image_free(pixels);
        return NULL;
    }
    *side = (uint32_t)width;
    return pixels;
}
