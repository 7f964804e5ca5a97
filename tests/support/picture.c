#include "support/picture.h"

#include "support/expect.h"

#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

Picture *Picture_create(int width, int height) {
    const size_t pixels = (size_t)width * (size_t)height;
    Picture *picture = must_allocate(1, sizeof *picture + pixels * sizeof picture->pixels[0]);
    picture->width = width;
    picture->height = height;
    return picture;
}

int Picture_size(const Picture *picture) {
    return picture->width * picture->height;
}

Pixel Picture_pixel(const Picture *picture, int index) {
    return (Pixel){index % picture->width, index / picture->width};
}

AfRect Picture_bounds(const Picture *picture) {
    return (AfRect){0, 0, picture->width, picture->height};
}

AfRect around(Pixel center, int radius) {
    return (AfRect){center.x - radius, center.y - radius, 2 * radius + 1, 2 * radius + 1};
}

static int index_of(const Picture *picture, Pixel pixel) {
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= picture->width || pixel.y >= picture->height) {
        fail_msg("pixel (%d, %d) is outside the picture", pixel.x, pixel.y);
    }
    return pixel.y * picture->width + pixel.x;
}

Vector Picture_color(const Picture *picture, Pixel pixel) {
    const float *color = picture->pixels[index_of(picture, pixel)];
    return xyz(color[0], color[1], color[2]);
}

void Picture_setColor(Picture *picture, Pixel pixel, Vector color) {
    for (int channel = 0; channel < 3; channel++) {
        picture->pixels[index_of(picture, pixel)][channel] = (float)component(color, channel);
    }
}

double Picture_brightness(const Picture *picture, Pixel pixel) {
    return dot(Picture_color(picture, pixel), xyz(1, 1, 1)) / 3;
}

double Picture_mean(const Picture *picture, AfRect rect) {
    double sum = 0;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            sum += Picture_brightness(picture, (Pixel){x, y});
        }
    }
    return sum / (rect.width * rect.height);
}

/* Unlike fmax, it keeps a NaN. */
static double higher(double a, double b) {
    return isnan(a) || a > b ? a : b;
}

double Picture_peak(const Picture *picture, AfRect rect) {
    double peak = -HUGE_VAL;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            const Vector color = Picture_color(picture, (Pixel){x, y});
            peak = higher(higher(peak, color.x), higher(color.y, color.z));
        }
    }
    return peak;
}

double Picture_average(const Picture *picture) {
    return Picture_mean(picture, Picture_bounds(picture));
}

double Picture_highest(const Picture *picture) {
    return Picture_peak(picture, Picture_bounds(picture));
}

static void assert_same_size(const Picture *a, const Picture *b) {
    assert_int_equal(a->width, b->width);
    assert_int_equal(a->height, b->height);
}

static double gap_at(const Picture *a, const Picture *b, int index) {
    double gap = 0;
    for (int channel = 0; channel < 4; channel++) {
        gap = higher(gap, fabsf(a->pixels[index][channel] - b->pixels[index][channel]));
    }
    return gap;
}

int Picture_countDiffering(const Picture *a, const Picture *b, double tolerance) {
    assert_same_size(a, b);
    int count = 0;
    for (int i = 0; i < Picture_size(a); i++) {
        count += !(gap_at(a, b, i) <= tolerance);
    }
    return count;
}

int Picture_countChanged(const Picture *a, const Picture *b) {
    return Picture_countDiffering(a, b, 0);
}

long Picture_largestStep(const Picture *a, const Picture *b) {
    assert_same_size(a, b);
    double largest = 0;
    for (int i = 0; i < Picture_size(a); i++) {
        largest = higher(largest, gap_at(a, b, i));
    }
    assert_true(isfinite(largest));
    return lround(largest / BYTE_STEP);
}

Picture *Picture_difference(const Picture *a, const Picture *b) {
    assert_same_size(a, b);
    Picture *difference = Picture_create(a->width, a->height);
    for (int i = 0; i < Picture_size(a); i++) {
        for (int channel = 0; channel < 4; channel++) {
            difference->pixels[i][channel] = a->pixels[i][channel] - b->pixels[i][channel];
        }
    }
    return difference;
}

Picture *Picture_crop(const Picture *picture, AfRect rect) {
    Picture *part = Picture_create(rect.width, rect.height);
    for (int i = 0; i < Picture_size(part); i++) {
        const Pixel source = {rect.x + i % rect.width, rect.y + i / rect.width};
        memcpy(part->pixels[i], picture->pixels[index_of(picture, source)], sizeof part->pixels[i]);
    }
    return part;
}

bool Picture_save(const Picture *picture, bool linear, const char *path) {
    uint8_t *bytes = must_allocate((size_t)Picture_size(picture), 3);
    for (int i = 0; i < Picture_size(picture); i++) {
        for (int channel = 0; channel < 3; channel++) {
            const float value = fminf(fabsf(picture->pixels[i][channel]), 1);
            bytes[i * 3 + channel] = (uint8_t)lroundf((linear ? sqrtf(value) : value) * UINT8_MAX);
        }
    }
    stbi_flip_vertically_on_write(1);
    const bool saved = stbi_write_png(path, picture->width, picture->height, 3, bytes, 0) != 0;
    free(bytes);
    return saved;
}
