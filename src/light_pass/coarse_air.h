/* Lays out the levels of the coarse air, which shaders/air/coarse.glsl describes, and splits the
 * haze of points among them and the air. */
#ifndef AF_LIGHT_PASS_COARSE_AIR_H
#define AF_LIGHT_PASS_COARSE_AIR_H

#include "camera/tile_grid.h"
#include "frame/lights.h"
#include "light_pass/air_quads.h"

enum { COARSE_LEVELS = 2 };

typedef struct CoarseLevel {
    AfRect texels; /* of the air's texture */
    float side;    /* pixels across one of them */
    AirQuads points;
} CoarseLevel;

typedef struct CoarseAir {
    CoarseLevel levels[COARSE_LEVELS];
    uint32_t level_count; /* 0 in a view that is too small to gain by them */
    uint32_t point_count; /* that have haze in them, once for each */
} CoarseAir;

void af_coarse_air_free(CoarseAir *coarse, Host *host);

/* `coverage` is how many times the points' haze covers the view. */
void af_coarse_air_begin(CoarseAir *coarse, const TileGrid *grid, int32_t air_downscale,
                         uint32_t air_samples, float coverage);

/* Tells a quad's shader where a level is, and where the next one is if there is one. */
Quad af_coarse_air_locate(const CoarseAir *coarse, uint32_t level, Quad quad);

/* `whole` covers all of the point's haze. What is left of it for the air is added to `cores`. */
void af_coarse_air_add_point(CoarseAir *coarse, Host *host, const TileGrid *grid,
                             const Point *point, Quad whole, bool is_wet, AirQuads *cores);

#endif
