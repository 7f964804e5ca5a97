#include "dust/dust_gl.h"

void af_dust_draw(const Dust *dust, Device *device, const DrawTarget *sprites) {
    af_device_add_to(device, sprites, PROGRAM_DUST, FEATURE_BEAM_EXTRAS, &dust->in_beams,
                     DUST_BATCH);
    af_device_add_to(device, sprites, PROGRAM_DUST, FEATURE_SUN, &dust->in_sun, DUST_BATCH);
}
