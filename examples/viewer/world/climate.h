/* Time of day, weather and effects: the stage's keys, driving the library's lightmap. */
#ifndef VIEWER_WORLD_CLIMATE_H
#define VIEWER_WORLD_CLIMATE_H

#include "level/level.h"
#include "stage/stage.h"

enum { TICKS_PER_SECOND = 20, TICKS_PER_DAY = 24000 };

typedef struct Climate {
    AfLightmapState *state;
    double partial_tick;
    bool is_under_water; /* set by the owner, from where the camera is */

    /* Of the present moment. */
    AfLightmapInfo info;
    AfSun sun; /* or the moon, with what the stage says of it */
    uint8_t texels[AF_LIGHTMAP_BYTES];
} Climate;

void climate_init(Climate *climate);
void climate_release(Climate *climate);

/* Jumps to what the stage's keys lead to, with the flicker at 0. */
void climate_settle(Climate *climate, const Stage *stage);

/* Moves the stage's clocks on too. */
void climate_advance(Climate *climate, Stage *stage, double seconds);

void climate_flash_lightning(Climate *climate);

/* The lightmap's colour, blended as sample_lightmap.glsl does. */
AfColor climate_light(const Climate *climate, LightLevels levels);

/* The tick of the day, from 0 to TICKS_PER_DAY. */
double climate_day_tick(const Climate *climate, const Stage *stage);

#endif
