/* Quads of the air, kept apart by whether their light may go through a fluid. */
#ifndef AF_LIGHT_PASS_AIR_QUADS_H
#define AF_LIGHT_PASS_AIR_QUADS_H

#include "gpu_data/quad_instances.h"

typedef struct AirQuads {
    Quads dry, wet;
} AirQuads;

static inline Quads *af_air_quads_of(AirQuads *quads, bool is_wet) {
    return is_wet ? &quads->wet : &quads->dry;
}

static inline bool af_air_quads_any(const AirQuads *quads) {
    return quads->dry.count + quads->wet.count > 0;
}

static inline void af_air_quads_clear(AirQuads *quads) {
    quads->dry.count = 0;
    quads->wet.count = 0;
}

static inline void af_air_quads_free(AirQuads *quads, Host *host) {
    af_release(host, quads->dry.quads);
    af_release(host, quads->wet.quads);
}

#endif
