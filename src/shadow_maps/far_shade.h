/* The soft shadow of casters that are fading in or out, which a depth map cannot show.
 *
 * Each such column of blocks has a coarse silhouette as the sun sees it. The silhouettes are merged
 * into a small map of opacity, for shaders/lights/far_shade.glsl. */
#ifndef AF_SHADOW_MAPS_FAR_SHADE_H
#define AF_SHADOW_MAPS_FAR_SHADE_H

#include "skyline/sun_bounds.h"

/* The map's axes. Its texels are counted from the pivot, so they hold still as the eye moves. */
typedef struct SunAxes {
    vec3s toward, right, up;
    AfCoord pivot;
} SunAxes;

enum { SILHOUETTE_WIDTH = 14, SILHOUETTE_WORDS = 3 };

typedef struct Silhouette {
    uint64_t source_hash; /* of the blocks and the axes that it was made from; 0 if it is unmade */
    AfCoord top;          /* the block above the column's lowest corner, that it is measured from */
    vec2s first;          /* texels from there to the outer corner of its first bit */
    uint64_t bits[SILHOUETTE_WIDTH][SILHOUETTE_WORDS]; /* rightward, and then downward */
} Silhouette;

typedef struct FarCaster {
    const Silhouette *silhouette;
    float opacity;
    bool is_cast; /* the cascades have it: it only keeps a neighbour's shade from blurring there */
} FarCaster;

typedef struct FarTexel {
    uint8_t opacity, depth;
    bool is_cast;
} FarTexel;

typedef struct FarShade {
    SunAxes axes;
    AfCoord center; /* the block that depths are measured from */
    AfRect texels;  /* from the pivot; of width 0 if nothing is in it */
    uint64_t content_hash;
    FarTexel *merged;
    uint32_t *words; /* as shaders/shared/layouts.h says */
} FarShade;

uint64_t af_silhouette_source_hash(const SunColumn *column, const SunAxes *axes);
void af_silhouette_make(Silhouette *silhouette, const SunBounds *bounds, const SunColumn *column,
                        const SunAxes *axes);

void af_far_shade_free(FarShade *shade, Host *host);

/* Covers `radius` blocks around the block `center`. False if memory runs out. */
bool af_far_shade_merge(FarShade *shade, Host *host, const SunAxes *axes, AfCoord center,
                        float radius, const FarCaster *casters, uint32_t count);

/* The rows that take a position, in blocks from `origin`, to the map's texels and its depth. */
void af_far_shade_rows(const FarShade *shade, AfCoord origin, vec4s rows[3]);

/* The fraction of the sun that gets to a position. */
float af_far_shade_at(const FarShade *shade, AfPosition position);

#endif
