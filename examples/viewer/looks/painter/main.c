/* Paints the viewer's textures: altflux-paint-atlas OUT.png */
#include "looks/painter/recipes.h"

#include <stb_image_write.h>
#include <stdio.h>

int main(int argc, char **argv) {
    if (argc != 2) {
        (void)fputs("usage: altflux-paint-atlas OUT.png\n", stderr);
        return 2;
    }
    PaintedAtlas atlas;
    paint_atlas(&atlas);
    if (!stbi_write_png(argv[1], PAINTED_WIDTH, PAINTED_HEIGHT, 4, atlas.pixels, 0)) {
        perror(argv[1]);
        return 1;
    }
    return 0;
}
