/* Running programs in a folder of the test's own, and reading what they leave there. */
#ifndef TESTS_VIEWER_PROGRAM_H
#define TESTS_VIEWER_PROGRAM_H

#include "files.h"
#include "worlds.h"

/* For cmocka_run_group_tests. The folder is the working folder in between. */
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);

typedef struct Outcome {
    int status;
    char output[4096], errors[4096];
} Outcome;

/* A shell command. */
PRINTF_LIKE(1, 2) Outcome run(const char *format, ...);

/* Fails the test, showing what was printed, unless the status is 0. */
Outcome must_succeed(Outcome outcome);

/* In `text`, ' stands for ". */
void write_json(const char *path, const char *text);

/* Empty if there is no such file. */
void read_text(const char *path, char *text, size_t capacity);

/* RGB, top row first. */
typedef struct Image {
    int width, height;
    uint8_t *pixels; /* for free */
} Image;

Image must_load_image(const char *path);

/* The mean of the channels, 0..255, at shares of the width and height from the top left. */
double image_brightness(const Image *image, double across, double down);

/* The share of the channels that differ by more than `steps`. */
double share_differing(const Image *first, const Image *second, int steps);

#endif
