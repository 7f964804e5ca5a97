/* How bright lamps are. Both C and GLSL read this file, and docs/light.md has the formulas. */
#ifndef AF_STRENGTHS_H
#define AF_STRENGTHS_H

#define BEAM_GAIN 5.0f
#define POINT_GAIN 3.5f
#define SURFACE_SHARPNESS 12.0f

#define BEAM_AIR_GAIN 6.0f
#define POINT_AIR_GAIN 1.2f
#define BEAM_AIR_SHARPNESS 400.0f
#define POINT_AIR_SHARPNESS 600.0f
#define BACK_SCATTER 0.15f /* of a beam's air, for an eye that looks along it */
#define OPEN_DENSITY 0.4f
#define ENCLOSED_DENSITY 1.0f

/* `x2` is the normalized distance squared: distance^2 / range^2, at most 1. */
#define FALLOFF_WINDOW(x2) ((1.0f - (x2)) * (1.0f - (x2)))
#define SURFACE_FALLOFF(x2) (FALLOFF_WINDOW(x2) / (1.0f + SURFACE_SHARPNESS * (x2)))

#define DARKEST_FRACTION 0.1f /* of the open sky's ambient, where no sky light gets */

/* Shadow rays for an area light. */
#define SOFT_SAMPLES 32
#define LINE_SAMPLES 16
#define GOLDEN_ANGLE 2.39996323f

#endif
