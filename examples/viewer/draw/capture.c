#include "draw/capture.h"

#include <glad/gl.h>
#include <stb_image_write.h>
#include <stdlib.h>

enum { CHANNELS = 3 };

static void append_bytes(void *file, void *bytes, int count) {
    for (int i = 0; i < count; i++) {
        *LIST_APPEND(file, uint8_t) = ((const uint8_t *)bytes)[i];
    }
}

static List encode(const uint8_t *pixels, int32_t width, int32_t height, bool is_bottom_first) {
    List file = {0};
    stbi_flip_vertically_on_write(is_bottom_first);
    stbi_write_png_to_func(append_bytes, &file, width, height, CHANNELS, pixels, CHANNELS * width);
    heap_require(file.items);
    return file;
}

List capture_target(const Target *target) {
    uint8_t *pixels = heap_zeros((size_t)target->width * (size_t)target->height, CHANNELS);
    target_resolve(target);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, target->width, target->height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    const List file = encode(pixels, target->width, target->height, true);
    free(pixels);
    return file;
}

List capture_lightmap(const AfLightmapTexture *lightmap) {
    uint8_t texels[AF_LIGHTMAP_TEXELS * CHANNELS];
    glBindTexture(GL_TEXTURE_2D, AfLightmapTexture_name(lightmap));
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGB, GL_UNSIGNED_BYTE, texels);
    return encode(texels, AF_LIGHTMAP_SIDE, AF_LIGHTMAP_SIDE, false);
}
