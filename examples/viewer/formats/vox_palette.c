#include "formats/vox_palette.h"

#include <math.h>
#include <stdio.h>

enum { BRIGHTEST_LEVEL = 15, RGBA_BYTES = 4, OLD_GLASS = 2, OLD_EMISSIVE = 3 };

/* A cube of six shades a channel, without its black; then ramps of red, green, blue and grey
 * through the ten multiples of 0x11 that the cube leaves out. Each runs from light to dark. */
VoxPalette vox_palette_default(void) {
    enum { SHADES = 6, CUBE_STEP = 0x33, RAMP_STEP = 0x11, RAMPS = 4, GREY_RAMP = 3 };
    VoxPalette palette = {0};
    VoxColor *color = &palette.colors[1];
    for (int shade = SHADES * SHADES * SHADES - 1; shade > 0; shade--) {
        *color++ = (VoxColor){.red = (uint8_t)(shade / (SHADES * SHADES) * CUBE_STEP),
                              .green = (uint8_t)(shade / SHADES % SHADES * CUBE_STEP),
                              .blue = (uint8_t)(shade % SHADES * CUBE_STEP)};
    }
    for (int ramp = 0; ramp < RAMPS; ramp++) {
        for (uint8_t shade = UINT8_MAX; shade > 0; shade -= RAMP_STEP) {
            if (shade % CUBE_STEP != 0) {
                const uint8_t others = ramp == GREY_RAMP ? shade : 0;
                *color++ = (VoxColor){.red = ramp == 0 ? shade : others,
                                      .green = ramp == 1 ? shade : others,
                                      .blue = ramp == 2 ? shade : others};
            }
        }
    }
    return palette;
}

/* The chunk's first colour is index 1, so its last has no index. */
void vox_palette_read_colors(VoxPalette *palette, VoxCursor *rgba) {
    for (size_t index = 1; index < VOX_COLORS; index++) {
        const Bytes channels = vox_take_bytes(rgba, RGBA_BYTES);
        if (rgba->is_damaged) {
            return;
        }
        palette->colors[index].red = channels.data[0];
        palette->colors[index].green = channels.data[1];
        palette->colors[index].blue = channels.data[2];
    }
}

/* `emission` is the editor's slider, 0..1, and `power` the one that multiplies it, 0..4. */
static uint8_t light_level(double emission, double power) {
    const double strength = fmin(fmax(emission, 0.0) * (1.0 + fmax(power, 0.0)), 1.0);
    return (uint8_t)ceil(BRIGHTEST_LEVEL * strength);
}

static void set_material(VoxPalette *palette, uint32_t index, uint8_t emit, bool is_glass) {
    if (index < VOX_COLORS) {
        palette->colors[index].emit = emit;
        palette->colors[index].is_glass = is_glass;
    }
}

/* A material keeps the sliders of every type that it has had, so only its own type's count. */
void vox_palette_read_material(VoxPalette *palette, VoxCursor *matl) {
    const uint32_t index = vox_take_unsigned(matl);
    const VoxDictionary material = vox_take_dictionary(matl);
    const Bytes type = vox_text(material, "_type");
    double emission = 1.0;
    double power = 0.0;
    double transparency = 0.0;
    vox_numbers(material, "_weight", &emission, 1); /* the older name of the next */
    vox_numbers(material, "_emit", &emission, 1);
    vox_numbers(material, "_flux", &power, 1);
    vox_numbers(material, "_alpha", &transparency, 1); /* likewise */
    vox_numbers(material, "_trans", &transparency, 1);
    const bool is_glass = bytes_equal(type, "_glass") || bytes_equal(type, "_media") ||
                          (bytes_equal(type, "_blend") && transparency > 0.0);
    const uint8_t emit = bytes_equal(type, "_emit") ? light_level(emission, power) : 0;
    set_material(palette, index, emit, is_glass);
}

void vox_palette_read_old_material(VoxPalette *palette, VoxCursor *matt) {
    const uint32_t index = vox_take_unsigned(matt);
    const uint32_t type = vox_take_unsigned(matt);
    const float weight = vox_take_float(matt);
    const uint8_t emit = type == OLD_EMISSIVE ? light_level(weight, 0.0) : 0;
    set_material(palette, index, emit, type == OLD_GLASS);
}

void vox_color_text(VoxColor color, char text[BLOCK_STATE_TEXT_BYTES]) {
    char emit[BLOCK_STATE_WORD_BYTES] = "";
    if (color.emit > 0) {
        snprintf(emit, sizeof emit, ",emit=%d", color.emit);
    }
    snprintf(text, BLOCK_STATE_TEXT_BYTES, "voxel[color=%02x%02x%02x%s%s]", color.red, color.green,
             color.blue, emit, color.is_glass ? ",glass=true" : "");
}
