/* The renderer owns every module. Only the files beside this one may look inside it. */
#ifndef AF_RENDERER_RENDERER_H
#define AF_RENDERER_RENDERER_H

#include "bloom/bloom.h"
#include "bounce/bounce.h"
#include "bounce/bounce_gl.h"
#include "enclosure/enclosure.h"
#include "frame/emitters.h"
#include "light_pass/air_gl.h"
#include "light_pass/resources_gl.h"
#include "light_pass/scene_gl.h"
#include "light_pass/sprite_layer_gl.h"
#include "light_pass/target_gl.h"
#include "shadow_maps/shadow_maps_gl.h"
#include "shadow_maps/sun_records.h"
#include "solids/page_table.h"

#include <altflux/renderer.h>

struct LightRenderer {
    Host host;
    AfSettings settings;
    Clock clock;
    bool will_settle;
    bool frame_has_begun;
    bool is_in_view; /* and so any call that comes is from a callback */
    AfStats stats, last_stats;
    CallbackList after_lights;

    /* What the game gives. */
    BlockTypes types;
    BlockCache cache;
    Cookies cookies;
    AfFrame frame, last_frame;

    /* What is decided on the CPU. */
    ActiveCameras active;
    Emitters emitters;
    Lights lights;
    Skyline skyline;
    Enclosure enclosure;
    ShadowDrawLists draw_lists;
    SunCascades sun;
    Atlas atlas;
    BufferPool records, words;
    ShapeRecords shapes;
    BeamRecords beams;
    PointRecords points;
    SunRecords sun_records;
    Clusters lists;
    BouncePlan bounce;
    IdBricks solids;
    BakedBricks bricks;
    PageTable pages;
    TileClassifier classifier;
    Bloom sparks;
    Dust dust;
    AirPlan haze;

    /* What draws it. */
    Device device;
    Target target;
    GpuResources resources;
    ShadowMaps shadow_maps;
    Bounce bounce_pass;
    SpriteLayer sprites;
    AirPass air;
    ScenePass light_pass;
};

/* For calls that no callback may make. */
AfResult af_renderer_refuse_callbacks(LightRenderer *renderer, const char *call);
/* For calls that read blocks, which any callback but the block source's may make. */
AfResult af_renderer_refuse_block_source(LightRenderer *renderer, const char *call);

/* Links what views like this one need, unless that has been done. */
AfResult af_renderer_prepare(LightRenderer *renderer, const AfView *view);

/* Advances the clock and renews the budgets. */
void af_renderer_begin_frame(LightRenderer *renderer, double time);

#endif
