/* The constants of docs/light.md, stated again so that the reference shares nothing with the
 * library. */
#ifndef REFERENCE_CONSTANTS_H
#define REFERENCE_CONSTANTS_H

#define BEAM_GAIN 5.0
#define BEAM_SHARPNESS 12.0
#define BEAM_AIR_SHARPNESS 400.0
#define BEAM_AIR_GAIN 6.0
#define BACK_SCATTER 0.15

#define POINT_GAIN 3.5
#define POINT_SHARPNESS 12.0
#define POINT_AIR_SHARPNESS 600.0
#define POINT_AIR_GAIN 1.2

#define LINE_UNIT_LENGTH 4.0 /* blocks that have the whole intensity */

#define OPEN_DENSITY 0.4
#define ENCLOSED_DENSITY 1.0
/* A beam takes its enclosure from so many places along it, so many blocks apart. */
#define BEAM_ENCLOSURE_PLACES 3
#define BEAM_ENCLOSURE_STEP 3.0

#define HEADROOM 1.3 /* h = HEADROOM - max(A)^2 */

#endif
