#include "blocks/block_atlas.h"

#include "base/check.h"

/* Cells grow with the atlas, but never past the side of the usual tile, in pixels. */
enum { CELLS_ACROSS = 256, LARGEST_CELL_SIDE = 16 };

#define EDGE_SLACK 0.01f /* pixels by which rounding may carry a rectangle into the next tile */

/* Pixels along one axis. `end` is past the last. */
typedef struct PixelSpan {
    int32_t start, end;
} PixelSpan;

AfAtlas AfAtlas_defaults(void) {
    return (AfAtlas){.alpha_threshold = 128, .color_key = 0xFF00FF, .mark = DEFAULTS_MARK};
}

AfAtlas AfAtlas_fromPixels(const uint8_t *pixels, uint32_t width, uint32_t height) {
    AfAtlas atlas = AfAtlas_defaults();
    atlas.pixels = pixels;
    atlas.width = width;
    atlas.height = height;
    return atlas;
}

static AfResult check_atlas(Host *host, const AfAtlas *atlas) {
    Check check = {host, "AfAtlas", AF_OK};
    if (atlas->alpha_threshold == 0 && atlas->color_key == 0) {
        af_check_mark(&check, atlas->mark, "AfAtlas_defaults");
    }
    af_check_range(&check, "width", atlas->width, 1, AF_MAX_ATLAS_SIDE);
    af_check_range(&check, "height", atlas->height, 1, AF_MAX_ATLAS_SIDE);
    af_check_range(&check, "order", atlas->order, AF_PIXELS_RGBA, AF_PIXELS_BGRA);
    return check.result;
}

/* False for a hole. `y` counts from the top of the picture. */
static bool read_pixel(const AfAtlas *atlas, int32_t x, int32_t y, uint8_t color[3]) {
    const size_t row = atlas->bottom_row_first ? atlas->height - 1 - (size_t)y : (size_t)y;
    const uint8_t *pixel = atlas->pixels + 4 * (row * atlas->width + (size_t)x);
    color[0] = pixel[atlas->order == AF_PIXELS_RGBA ? 0 : 2];
    color[1] = pixel[1];
    color[2] = pixel[atlas->order == AF_PIXELS_RGBA ? 2 : 0];
    const uint32_t packed = (uint32_t)color[0] << 16U | (uint32_t)color[1] << 8U | color[2];
    return pixel[3] >= atlas->alpha_threshold &&
           !(atlas->has_color_key && packed == atlas->color_key);
}

static int32_t cell_side(int32_t pixels) {
    return af_clamp(pixels / CELLS_ACROSS, 1, LARGEST_CELL_SIDE);
}

static int32_t cell_count(int32_t pixels, int32_t side) {
    return (pixels + side - 1) / side;
}

/* The part of a span that lies in one cell. */
static PixelSpan within_cell(PixelSpan span, int32_t cell, int32_t side) {
    return (PixelSpan){af_max(span.start, cell * side), af_min(span.end, (cell + 1) * side)};
}

static int32_t area_of(PixelSpan across, PixelSpan down) {
    return (across.end - across.start) * (down.end - down.start);
}

/* Also marks the cell's holes. */
static AtlasCell read_cell(AlphaMask *mask, const AfAtlas *atlas, PixelSpan across,
                           PixelSpan down) {
    int32_t sums[3] = {0};
    int32_t count = 0;
    for (int32_t y = down.start; y < down.end; y++) {
        for (int32_t x = across.start; x < across.end; x++) {
            uint8_t color[3];
            if (!read_pixel(atlas, x, y, color)) {
                mask->bits[y * af_alpha_mask_row_words(mask) + x / 32] |= 1U << x % 32;
                continue;
            }
            count++;
            for (int channel = 0; channel < 3; channel++) {
                sums[channel] += color[channel];
            }
        }
    }
    AtlasCell cell = {0};
    for (int channel = 0; count > 0 && channel < 3; channel++) {
        cell.color[channel] = (uint8_t)((sums[channel] + count / 2) / count);
    }
    cell.coverage = (uint8_t)lrintf((float)(UINT8_MAX * count) / (float)area_of(across, down));
    return cell;
}

static bool read_cells(AlphaMask *mask, AtlasColors *colors, Host *host, const AfAtlas *atlas) {
    const int32_t width = (int32_t)atlas->width;
    const int32_t height = (int32_t)atlas->height;
    mask->width = width;
    mask->height = height;
    *colors = (AtlasColors){NULL, width, height, cell_side(width), cell_side(height)};
    const int32_t columns = cell_count(width, colors->cell_width);
    const int32_t rows = cell_count(height, colors->cell_height);
    if (!AF_RESERVE(host, mask->bits, af_alpha_mask_row_words(mask) * height) ||
        !AF_RESERVE(host, colors->cells, columns * rows)) {
        return false;
    }
    for (int32_t row = 0; row < rows; row++) {
        const PixelSpan down = within_cell((PixelSpan){0, height}, row, colors->cell_height);
        for (int32_t column = 0; column < columns; column++) {
            const PixelSpan across = within_cell((PixelSpan){0, width}, column, colors->cell_width);
            colors->cells[row * columns + column] = read_cell(mask, atlas, across, down);
        }
    }
    return true;
}

AfResult af_block_atlas_read(AlphaMask *mask, AtlasColors *colors, Host *host,
                             const AfAtlas *atlas) {
    AlphaMask new_mask = {.version = mask->version + 1};
    AtlasColors new_colors = {0};
    if (atlas && atlas->pixels) {
        const AfResult result = check_atlas(host, atlas);
        if (result != AF_OK) {
            return result;
        }
        if (!read_cells(&new_mask, &new_colors, host, atlas)) {
            af_block_atlas_free(&new_mask, &new_colors, host);
            return AF_OUT_OF_MEMORY;
        }
    }
    af_block_atlas_free(mask, colors, host);
    *mask = new_mask;
    *colors = new_colors;
    return AF_OK;
}

void af_block_atlas_free(AlphaMask *mask, AtlasColors *colors, Host *host) {
    af_release(host, mask->bits);
    af_release(host, colors->cells);
}

bool af_alpha_mask_is_transparent(const AlphaMask *mask, AfUvRect rect, vec2s across) {
    if (!mask->bits) {
        return false;
    }
    const float u = glm_lerp(rect.u0, rect.u1, across.x) * (float)mask->width;
    const float v = glm_lerp(rect.v0, rect.v1, across.y) * (float)mask->height;
    const int32_t x = af_clamp((int32_t)u, 0, mask->width - 1);
    const int32_t y = af_clamp((int32_t)v, 0, mask->height - 1);
    return (mask->bits[y * af_alpha_mask_row_words(mask) + x / 32] >> (x % 32) & 1U) != 0;
}

/* Between two texture coordinates in either order. It holds at least one pixel. */
static PixelSpan span_between(float from, float to, int32_t pixels) {
    const float low = fminf(from, to) * (float)pixels + EDGE_SLACK;
    const float high = fmaxf(from, to) * (float)pixels - EDGE_SLACK;
    const int32_t start = af_min((int32_t)low, pixels - 1);
    return (PixelSpan){start, af_clamp((int32_t)ceilf(high), start + 1, pixels)};
}

bool af_alpha_mask_has_holes(const AlphaMask *mask, AfUvRect rect) {
    if (!mask->bits) {
        return false;
    }
    const PixelSpan across = span_between(rect.u0, rect.u1, mask->width);
    const PixelSpan down = span_between(rect.v0, rect.v1, mask->height);
    for (int32_t word = across.start / 32; word < cell_count(across.end, 32); word++) {
        const PixelSpan bits = within_cell(across, word, 32);
        const uint32_t wanted = UINT32_MAX >> (32 - (bits.end - bits.start)) << bits.start % 32;
        for (int32_t y = down.start; y < down.end; y++) {
            if (mask->bits[y * af_alpha_mask_row_words(mask) + word] & wanted) {
                return true;
            }
        }
    }
    return false;
}

static vec4s premultiplied(AtlasCell cell) {
    const vec4s color = {{cell.color[0], cell.color[1], cell.color[2], UINT8_MAX}};
    return glms_vec4_scale(color, (float)cell.coverage / (UINT8_MAX * UINT8_MAX));
}

vec4s af_atlas_premultiplied_mean(const AtlasColors *colors, AfUvRect rect) {
    vec4s sum = glms_vec4_zero();
    if (!colors->cells) {
        return sum;
    }
    const PixelSpan across = span_between(rect.u0, rect.u1, colors->width);
    const PixelSpan down = span_between(rect.v0, rect.v1, colors->height);
    const int32_t width = colors->cell_width;
    const int32_t height = colors->cell_height;
    for (int32_t row = down.start / height; row < cell_count(down.end, height); row++) {
        const AtlasCell *cells = colors->cells + row * cell_count(colors->width, width);
        for (int32_t i = across.start / width; i < cell_count(across.end, width); i++) {
            const int32_t area =
                area_of(within_cell(across, i, width), within_cell(down, row, height));
            sum = glms_vec4_muladds(premultiplied(cells[i]), (float)area, sum);
        }
    }
    return glms_vec4_divs(sum, (float)area_of(across, down));
}
