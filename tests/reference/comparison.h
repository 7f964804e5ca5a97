/* How far the library's pictures are from the reference's. */
#ifndef REFERENCE_COMPARISON_H
#define REFERENCE_COMPARISON_H

#include "reference/lighting.h"

/* Sums over one or more pictures; starts zeroed. Each channel counts as a pixel of its own, so that
 * a red, a green and a blue lamp are judged apart. Only pixels more than 2 from an edge between
 * light and dark count. */
typedef struct Tally {
    long shadowed, shadowed_with_light;   /* a lamp would light them, but something is in its way */
    long unreached, unreached_with_light; /* sky, or out of every range and cone, or turned away */
    long lit, lit_without_light;
    long lit_measured;     /* lit pixels whose brightness was compared */
    double relative_error; /* summed over those */
} Tally;

/* For a picture of AF_SHOW_LIGHT. Returns the pixels at fault. */
const Picture *Tally_addLight(Tally *tally, Game *game, Traced traced, const Picture *light);
/* For the 8-bit picture, before and after. A pixel is lit if it should change by some steps. */
void Tally_addFinal(Tally *tally, Traced traced, const Picture *unlit, const Picture *final);

/* Prints the figures. Fails if over 0.2% of any kind of pixel is wrong, if brightness is off by
 * more than 2% in the mean, or if hardly a pixel was lit. */
void Tally_check(const Tally *tally, const char *label);

/* All of that for the game's scene as it stands, with AF_SHOW_LIGHT. */
Tally assert_matches_reference(Game *game, const char *label);

/* The mean, over the pixels that the reference lights, of each one's relative error. */
double mean_air_error(const Picture *reference, const Picture *air);

#endif
