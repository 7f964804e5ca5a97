/* What drives the lightmap. Tick it 20 times a second and sample it each frame. It needs no GL. */
#ifndef ALTFLUX_LIGHTMAP_STATE_H
#define ALTFLUX_LIGHTMAP_STATE_H

#include <altflux/lightmap.h>
#include <altflux/lightmap_world.h>
#include <altflux/sun.h>

/* How the world and the player stand in one tick. */
typedef struct AfLightmapInputs {
    AfDimension dimension;
    AfBiome biome;

    /* Both may be negative or huge, and may jump either way. */
    int64_t day_tick;  /* the time of day */
    int64_t game_tick; /* goes up by 1 each tick; times the darkness pulse and the End's flashes */
    /* Day ticks that pass in a tick, for the partial tick: 1 by default, 0 for a stopped sun. */
    float day_speed;

    /* Levels, 0..1, that the weather moves toward by 0.01 a tick. Thunder shows only with rain. */
    float rain, thunder;

    uint32_t night_vision_ticks; /* left of the effect, which blinks for its last 200 */
    bool under_water;
    bool conduit_power; /* under water, it gives night vision that grows over 600 ticks */
    bool darkness;      /* the effect; it fades in and out over 22 ticks */
    bool boss_darkens_sky;
    bool boss_fog; /* dims the End's flashes to a third */

    /* The player's sliders, each 0..1. */
    float brightness;     /* 0.5 by default */
    float darkness_pulse; /* 1 by default */
    float flicker;        /* of block light; 1 by default */
    AfDefaultsMark mark;
} AfLightmapInputs;

/* The Overworld at a clear noon. */
AF_API AfLightmapInputs AfLightmapInputs_defaults(void);

typedef struct AfLightmapStateDesc {
    AfAllocator allocator;
    AfLogger log;
    uint32_t seed; /* for flicker and flashes; players who share it see the same flashes */
} AfLightmapStateDesc;

AF_API AfLightmapStateDesc AfLightmapState_defaults(void);

/* Used from one thread at a time. Every call accepts NULL in its place, and then does nothing. */
typedef struct AfLightmapState AfLightmapState;

/* It starts settled on the default inputs. On failure *state is NULL. */
AF_API AfResult AfLightmapState_create(const AfLightmapStateDesc *desc, AfLightmapState **state);
AF_API void AfLightmapState_destroy(AfLightmapState *state);

/* Advances by one tick. Bad inputs are refused whole, here and in the next call. */
AF_API AfResult AfLightmapState_tick(AfLightmapState *state, const AfLightmapInputs *inputs);

/* Jumps to where these inputs would lead in the end, with no lightning and the flicker at 0. For
 * joining a world, changing dimension, and screenshots. */
AF_API AfResult AfLightmapState_settle(AfLightmapState *state, const AfLightmapInputs *inputs);

/* Holds the sky factor at 1 from now until `ticks` more ticks have passed. */
AF_API void AfLightmapState_flashLightning(AfLightmapState *state, uint32_t ticks);

/* `partial_tick`, 0..1, is how much of the next tick has passed. A bad one is reported, and
 * taken as 0. A NULL state gives a clear noon. */
AF_API AfResult AfLightmapState_sample(AfLightmapState *state, float partial_tick,
                                       AfLightmapInfo *info);

/* The sun by day and the moon by night, for AfFrame_setSun. Its directness is 0 on the horizon,
 * where they swap, in full rain, and where there is no day. It is written even on failure, as the
 * info is. */
AF_API AfResult AfLightmapState_sun(AfLightmapState *state, float partial_tick, AfSun *sun);

#endif
