#include "fluids/fluid_kinds.h"

#include "blocks/fluid_path.h"
#include "gpu_data/packing.h"

#include <float.h>

enum { MAX_KINDS = FLUID_KIND_MASK + 1 /* with the empty one */ };

_Static_assert(FLUID_ABSORPTION == 0 && FLUID_LOOK == 3, "a kind is a vector and a word");

void af_fluid_kinds_free(FluidKinds *kinds, Host *host) {
    af_release(host, kinds->cells);
}

static float difference(const AfFluid *a, const AfFluid *b) {
    return glms_vec3_distance(af_color(a->absorption), af_color(b->absorption)) +
           fabsf(a->scattering - b->scattering) + fabsf(a->ripples - b->ripples);
}

/* Once there is no room for another kind, the most alike serves. */
static uint32_t kind_for(const AfFluid *fluid, AfFluid known[MAX_KINDS], uint32_t *count) {
    uint32_t best = 0;
    float least = FLT_MAX;
    for (uint32_t kind = 1; kind < *count; kind++) {
        if (difference(fluid, &known[kind]) < least) {
            least = difference(fluid, &known[kind]);
            best = kind;
        }
    }
    if (least > 0.0f && *count < MAX_KINDS) {
        best = (*count)++;
        known[best] = *fluid;
    }
    return best;
}

bool af_fluid_kinds_update(FluidKinds *kinds, const BlockTypes *types, BufferPool *records) {
    if (kinds->types_version == types->version) {
        return true;
    }
    if (!AF_RESERVE(types->host, kinds->cells, types->count) ||
        !af_pool_fit_records(records, &kinds->records, MAX_KINDS)) {
        return false;
    }
    AfFluid known[MAX_KINDS] = {0};
    Record written[MAX_KINDS] = {0};
    uint32_t count = 1;
    for (uint32_t id = 0; id < types->count; id++) {
        kinds->cells[id] = 0;
        if (types->traits[id] & TRAIT_FLUID) {
            const AfFluid *fluid = &types->types[id].fluid;
            const uint32_t kind = kind_for(fluid, known, &count);
            const int32_t height = (int32_t)lrintf(fluid->height * FLUID_HEIGHT_STEPS);
            kinds->cells[id] = (FluidCell)af_fluid_cell_filled((FluidCell)kind, af_max(height, 1));
            written[kind] = af_record(af_color(known[kind].absorption),
                                      af_pack_pair(known[kind].scattering, known[kind].ripples));
        }
    }
    af_pool_write_records(records, af_record_address(kinds->records), written, MAX_KINDS);
    kinds->types_version = types->version;
    return true;
}

FluidCell af_fluid_cell_at(const FluidKinds *kinds, const Neighbourhood *around, AfCoord block) {
    const uint16_t *traits = around->types->traits;
    const AfBlockId id = af_id_around(around, block);
    if (!(traits[id] & TRAIT_FLUID)) {
        return 0;
    }
    const AfBlockId above = af_id_around(around, (AfCoord){block.x, block.y + 1, block.z});
    return af_traits_cover_fluid(traits[above])
               ? (FluidCell)af_fluid_cell_filled(kinds->cells[id], FLUID_HEIGHT_STEPS)
               : kinds->cells[id];
}
