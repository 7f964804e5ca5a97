/* The game's time, as easing and budgets see it. It advances once a frame. */
#ifndef AF_BASE_CLOCK_H
#define AF_BASE_CLOCK_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#define FADE_SECONDS 0.3f
/* A lamp that had to wait for its blocks fades in over so many frames, in which no step is large
 * enough to be seen as a pop, unless that would take less or more time than this. */
#define ARRIVAL_FRAMES 42.0f
#define SHORTEST_ARRIVAL_SECONDS 0.7f
#define LONGEST_ARRIVAL_SECONDS 1.4f
/* A frame's length when the game's time stands still or goes back, so that fades still end. */
#define NOMINAL_FRAME_SECONDS (1.0 / 60.0)
#define LONGEST_FRAME_SECONDS 1000.0

typedef struct Clock {
    uint32_t frame; /* counts from 1 */
    double time;    /* seconds */
    float elapsed;  /* seconds since the last frame, above 0 */
    bool settling;  /* this frame has no budgets, and ends every fade */
} Clock;

static inline void af_clock_advance(Clock *clock, double time, bool settling) {
    const bool moved_on = clock->frame > 0 && time > clock->time;
    const double elapsed = moved_on ? time - clock->time : NOMINAL_FRAME_SECONDS;
    *clock = (Clock){clock->frame + 1, time, (float)fmin(elapsed, LONGEST_FRAME_SECONDS), settling};
}

/* How far a fade from 0 to 1 moves in this frame. */
static inline float af_clock_fade_step(const Clock *clock) {
    return clock->settling ? 1.0f : clock->elapsed / FADE_SECONDS;
}

/* The same for a lamp that has waited. It may change much of the picture, so it is slower. */
static inline float af_clock_arrival_step(const Clock *clock) {
    const float seconds = fminf(fmaxf(ARRIVAL_FRAMES * clock->elapsed, SHORTEST_ARRIVAL_SECONDS),
                                LONGEST_ARRIVAL_SECONDS);
    return clock->settling ? 1.0f : clock->elapsed / seconds;
}

/* The linear strength at which such a fade looks even on a display, where bright light rolls off.
 */
static inline float af_arrival_strength(float fade) {
    return fade * fade * fade;
}

/* True once in every `period` frames, at a different frame for each `phase`. */
static inline bool af_clock_is_scheduled(const Clock *clock, uint32_t phase, uint32_t period) {
    return (clock->frame + phase) % period == 0;
}

#endif
