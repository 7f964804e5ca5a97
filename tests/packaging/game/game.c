/* Valid as C and as C++. It links the whole renderer, and needs no GL context to succeed. */
#include <altflux/altflux.h>

#include <stdlib.h>

int main(void) {
    const AfLightmapInfo noon = AfLightmapInfo_defaults();
    uint8_t texels[AF_LIGHTMAP_BYTES] = {0};
    if (AfLightmap_compute(&noon, texels, NULL) != AF_OK || texels[0] == 0) {
        return EXIT_FAILURE;
    }

    const LightRendererDesc without_loader = LightRenderer_defaults();
    LightRenderer *renderer = NULL;
    const AfResult result = LightRenderer_create(&without_loader, &renderer);
    return result == AF_INVALID_ARGUMENT ? EXIT_SUCCESS : EXIT_FAILURE;
}
