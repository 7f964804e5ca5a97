#include "program.h"

#include <ftw.h>
#include <stb_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { COMMAND_BYTES = 4096, CHANNELS = 3, OPEN_FOLDERS = 4 };

static char folder[] = "scratch-XXXXXX";

int enter_scratch_folder(void **state) {
    (void)state;
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int leave_scratch_folder(void **state) {
    (void)state;
    return chdir("..") == 0 ? nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) : -1;
}

void read_text(const char *path, char *text, size_t capacity) {
    *text = '\0';
    FILE *file = fopen(path, "rb");
    if (file) {
        text[fread(text, 1, capacity - 1, file)] = '\0';
        fclose(file);
    }
}

Outcome run(const char *format, ...) {
    char command[COMMAND_BYTES] = "exec >output.txt 2>errors.txt; ";
    const size_t length = strlen(command);
    va_list arguments;
    va_start(arguments, format);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): it was just started. */
    vsnprintf(command + length, sizeof command - length, format, arguments);
    va_end(arguments);
    const int status = system(command);
    Outcome outcome = {.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1};
    read_text("output.txt", outcome.output, sizeof outcome.output);
    read_text("errors.txt", outcome.errors, sizeof outcome.errors);
    return outcome;
}

Outcome must_succeed(Outcome outcome) {
    if (outcome.status != 0) {
        fail_msg("exit status %d: %s", outcome.status, outcome.errors);
    }
    return outcome;
}

void write_json(const char *path, const char *text) {
    char *json = with_double_quotes(text);
    Problem problem;
    const bool is_written = file_write(path, json, strlen(json), &problem);
    free(json);
    assert_true(is_written);
}

Image must_load_image(const char *path) {
    Image image = {0};
    int channels = 0;
    image.pixels = stbi_load(path, &image.width, &image.height, &channels, CHANNELS);
    assert_non_null(image.pixels);
    return image;
}

double image_brightness(const Image *image, double across, double down) {
    const int x = (int)(across * image->width);
    const int y = (int)(down * image->height);
    const uint8_t *pixel = &image->pixels[CHANNELS * (y * image->width + x)];
    return (pixel[0] + pixel[1] + pixel[2]) / (double)CHANNELS;
}

double share_differing(const Image *first, const Image *second, int steps) {
    assert_int_equal(first->width, second->width);
    assert_int_equal(first->height, second->height);
    const int count = CHANNELS * first->width * first->height;
    int differing = 0;
    for (int i = 0; i < count; i++) {
        differing += abs(first->pixels[i] - second->pixels[i]) > steps;
    }
    return (double)differing / count;
}
