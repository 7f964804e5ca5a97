/* A MagicaVoxel file's colours and materials, as block states. */
#ifndef FORMATS_VOX_PALETTE_H
#define FORMATS_VOX_PALETTE_H

#include "formats/block_state.h"
#include "formats/vox_values.h"

enum { VOX_COLORS = 256 };

typedef struct VoxColor {
    uint8_t red, green, blue;
    uint8_t emit; /* a light level, 0..15 */
    bool is_glass;
} VoxColor;

/* By a voxel's colour index. Index 0 is empty space. */
typedef struct VoxPalette {
    VoxColor colors[VOX_COLORS];
} VoxPalette;

/* The colours of a file that stores none. */
VoxPalette vox_palette_default(void);

void vox_palette_read_colors(VoxPalette *palette, VoxCursor *rgba);
void vox_palette_read_material(VoxPalette *palette, VoxCursor *matl);
void vox_palette_read_old_material(VoxPalette *palette, VoxCursor *matt);

void vox_color_text(VoxColor color, char text[BLOCK_STATE_TEXT_BYTES]);

#endif
