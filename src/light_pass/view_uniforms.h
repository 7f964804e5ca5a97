/* Fills the view's uniform block. */
#ifndef AF_LIGHT_PASS_VIEW_UNIFORMS_H
#define AF_LIGHT_PASS_VIEW_UNIFORMS_H

#include "ambient/ambient.h"
#include "camera/tile_grid.h"
#include "exposure/exposure.h"
#include "fluids/fluid_map.h"
#include "frame/view_context.h"
#include "gpu_data/uniforms.h"
#include "light_pass/air.h"
#include "shadow_maps/shadow_plan.h"
#include "skyline/height_map.h"
#include "solids/solids.h"

/* The precision of the game's target. */
typedef struct Precision {
    int32_t depth_bits;
    bool depth_is_float;
    float color_step; /* 0 for floats */
    int32_t samples;  /* at least 1 */
    vec2s sample_offsets[MAX_TARGET_SAMPLES];
} Precision;

/* Everything that the block describes. */
typedef struct ViewSources {
    const ViewContext *context;
    const TileGrid *grid;
    const Precision *precision;
    const Solids *solids;
    const HeightMap *land; /* NULL if nothing needs it */
    const WorldLight *world_light;
    const ShadowPlan *shadows;
    const AirPlan *air;
    DepthBounds depth_bounds;
    AmbientNeeds ambient;
    const CameraExposure *exposure; /* NULL in added lighting */
    bool has_bounce, has_crowds;
    const FluidMap *fluids;
    const Cookies *cookies;
} ViewSources;

ViewBlock af_view_block(const ViewSources *sources);

#endif
