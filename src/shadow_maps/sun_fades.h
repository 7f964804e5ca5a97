/* Brings the sun in gently, column by column, as the land becomes known.
 *
 * As a receiver, a column fades in once it and those toward the sun are in the cascades, and it
 * then stays lit whatever else is unknown. As a caster, a column goes straight into the cascades
 * unless its shadow falls on a receiver that is lit already. Then it first fades in through the far
 * shade, as does one that lies beyond the sun's distance. It leaves in the same way. */
#ifndef AF_SHADOW_MAPS_SUN_FADES_H
#define AF_SHADOW_MAPS_SUN_FADES_H

#include "occluders/mesh_cache.h"
#include "shadow_maps/far_shade.h"

#define NO_FLOOR INT32_MAX /* in place of a section's y, and higher than any */

typedef struct ColumnFade {
    AfCoord at;
    uint32_t pass; /* the last in which it had a role */

    bool is_meshed;
    bool is_cast;  /* its meshes are in the cascades */
    float opacity; /* of its shadow, 0..1 */
    Silhouette *silhouette;

    bool has_waited;
    int32_t lit_floor;    /* the sun is whole from this section up */
    int32_t fading_floor; /* and from this one up to there, it has `fade` */
    float fade;
} ColumnFade;

typedef struct SunFades {
    ColumnFade columns[SUN_GRID_COLUMNS]; /* by their place, wrapped */
    uint32_t pass, faded_frame;
    AfCoord center;
    bool is_steady; /* nothing will change until the land is surveyed again */
    bool has_receivers;
    bool casts_changed; /* in the last update */
    float reach;        /* blocks from the eye to the nearest column that is not wholly lit */
    FarCaster far_casters[SUN_GRID_COLUMNS];
    uint32_t far_caster_count;
} SunFades;

typedef struct SunFadesInput {
    const SunBounds *bounds;
    bool is_surveyed; /* anew, since the last update */
    MeshCache *meshes;
    const SunAxes *axes;
    AfPosition eye;
} SunFadesInput;

void af_sun_fades_free(SunFades *fades, Host *host);
/* The next update takes the land as it finds it. */
void af_sun_fades_forget(SunFades *fades);
void af_sun_fades_update(SunFades *fades, const SunFadesInput *input);

/* NULL if the column has no role. */
const ColumnFade *af_sun_fades_column(const SunFades *fades, AfCoord at);

/* How much the sun has faded in at a section, 0..1. */
float af_sun_fades_at(const SunFades *fades, AfCoord section);

#endif
