/* What is kept of the game's block textures: their holes, and a reduced copy of their colours. */
#ifndef AF_BLOCKS_BLOCK_ATLAS_H
#define AF_BLOCKS_BLOCK_ATLAS_H

#include "base/grid.h"
#include "base/host.h"

/* One bit a pixel, set for a hole. Rows go from the top, and are padded to whole words. */
typedef struct AlphaMask {
    uint32_t *bits;
    int32_t width, height; /* 0 with no atlas */
    uint32_t version;
} AlphaMask;

/* A rectangle of pixels: the mean of those that are not holes, and their share of it, in 255ths. */
typedef struct AtlasCell {
    uint8_t color[3];
    uint8_t coverage;
} AtlasCell;

typedef struct AtlasColors {
    AtlasCell *cells;                /* by rows from the top; NULL with no atlas */
    int32_t width, height;           /* pixels */
    int32_t cell_width, cell_height; /* pixels */
} AtlasColors;

/* Checks the atlas and replaces both from it. On failure they stay as they were. NULL, or NULL
 * pixels, is no atlas. */
AfResult af_block_atlas_read(AlphaMask *mask, AtlasColors *colors, Host *host,
                             const AfAtlas *atlas);
void af_block_atlas_free(AlphaMask *mask, AtlasColors *colors, Host *host);

static inline int32_t af_alpha_mask_row_words(const AlphaMask *mask) {
    return (mask->width + 31) / 32;
}

/* `across` is 0..1 over the rectangle. */
bool af_alpha_mask_is_transparent(const AlphaMask *mask, AfUvRect rect, vec2s across);
bool af_alpha_mask_has_holes(const AlphaMask *mask, AfUvRect rect);

/* The rectangle's mean colour times the share of it that is not holes, with that share in w. Such
 * values can be summed. All zeros with no atlas. */
vec4s af_atlas_premultiplied_mean(const AtlasColors *colors, AfUvRect rect);

#endif
