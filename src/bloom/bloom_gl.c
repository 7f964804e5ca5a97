#include "bloom/bloom_gl.h"

void af_bloom_draw_discs(const Bloom *bloom, Device *device, const DrawTarget *sprites) {
    af_device_add_to(device, sprites, PROGRAM_GLOW, 0, &bloom->discs, 1);
}

void af_bloom_draw_halos(const Bloom *bloom, Device *device, const DrawTarget *air) {
    af_device_add_to(device, air, PROGRAM_BLOOM, 0, &bloom->halos, 1);
}
