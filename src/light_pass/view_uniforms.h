/* Fills the parts of the view's uniform block that follow from the game's view. */
#ifndef AF_LIGHT_PASS_VIEW_UNIFORMS_H
#define AF_LIGHT_PASS_VIEW_UNIFORMS_H

#include "camera/tile_grid.h"
#include "frame/view_context.h"
#include "gpu_data/uniforms.h"

/* How exactly the game's target holds things. */
typedef struct Precision {
    int32_t depth_bits;
    bool depth_is_float;
    float color_step; /* 0 for floats */
    int32_t samples;  /* at least 1 */
    vec2s sample_offsets[MAX_TARGET_SAMPLES];
} Precision;

float af_depth_error(AfDepthConvention convention, const Precision *precision);

ViewBlock af_view_block(const ViewContext *context, const TileGrid *grid,
                        const Precision *precision);

#endif
