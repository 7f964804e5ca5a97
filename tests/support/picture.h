/* Pixels read back or traced, and the figures that tests take from them. */
#ifndef SUPPORT_PICTURE_H
#define SUPPORT_PICTURE_H

#include "support/vector.h"

#define BYTE_STEP (1.0 / 255)

/* RGBA as the target stores it, bottom row first. */
typedef struct Picture {
    int width, height;
    float pixels[][4];
} Picture;

typedef struct Pixel {
    int x, y;
} Pixel;

/* Black. Release it with free(). */
Picture *Picture_create(int width, int height);
int Picture_size(const Picture *picture);
/* The pixel whose values are pixels[index]. */
Pixel Picture_pixel(const Picture *picture, int index);
AfRect Picture_bounds(const Picture *picture);
/* The square that reaches `radius` pixels from `center`. */
AfRect around(Pixel center, int radius);

/* Red, green and blue, as x, y and z. A pixel outside the picture fails the test. */
Vector Picture_color(const Picture *picture, Pixel pixel);
void Picture_setColor(Picture *picture, Pixel pixel, Vector color);
/* The mean of the three. */
double Picture_brightness(const Picture *picture, Pixel pixel);
double Picture_mean(const Picture *picture, AfRect rect);
/* The highest channel, or NaN if there is one. */
double Picture_peak(const Picture *picture, AfRect rect);
/* Of the whole picture. */
double Picture_average(const Picture *picture);
double Picture_highest(const Picture *picture);

/* Alpha counts in these three. */
int Picture_countDiffering(const Picture *a, const Picture *b, double tolerance);
int Picture_countChanged(const Picture *a, const Picture *b);
/* In steps of an 8-bit channel, rounded. */
long Picture_largestStep(const Picture *a, const Picture *b);

/* a - b, as a new picture. */
Picture *Picture_difference(const Picture *a, const Picture *b);
Picture *Picture_crop(const Picture *picture, AfRect rect);

/* With `linear`, the square root of each value is written. */
bool Picture_save(const Picture *picture, bool linear, const char *path);

#endif
