/* The part of the world around the eye that the sun can get to.
 *
 * Each column of sections has a floor: the lowest open air in it and in the eight around it. Air is
 * open if it lies under the sky, or is joined to such air by wide gaps, as it is under an overhang
 * or a floating island. What lies below the floor is in shade, and is never read, meshed or drawn.
 */
#ifndef AF_SKYLINE_SUN_BOUNDS_H
#define AF_SKYLINE_SUN_BOUNDS_H

#include "skyline/skyline.h"

enum {
    SUN_GRID_RADIUS = 18, /* columns */
    SUN_GRID_SIDE = 2 * SUN_GRID_RADIUS + 1,
    SUN_GRID_COLUMNS = SUN_GRID_SIDE * SUN_GRID_SIDE
};

typedef enum SunRole {
    SUN_ROLE_NONE,
    SUN_ROLE_AHEAD, /* the eye is on its way there */
    SUN_ROLE_FAR,   /* beyond the sun's distance, but its shadow may fall within it */
    SUN_ROLE_NEAR   /* within the sun's distance */
} SunRole;

typedef struct SunColumn {
    AfCoord at; /* in sections, with y = 0 */
    SunRole role;
    bool is_known;    /* the rest is good only if its skyline is known */
    bool is_loaded;   /* and only if the game has loaded it */
    bool is_complete; /* nothing that its floor and its list depend on is still unread */
    bool has_gaps;    /* some of its sections are not loaded */
    int32_t top, lowest_open, floor; /* sections; the first may be NO_SECTION */
    int32_t lowest_ground;           /* a y in blocks: of its lowest surface that sun may light */
    int32_t cast_top;                /* a y in blocks: one more than that of its highest caster */
    uint32_t first_section, section_count; /* in the list */
    uint64_t content_hash;                 /* of those */
} SunColumn;

typedef struct SunBoundsDesc {
    AfPosition eye, lead; /* the second is where the eye will soon be */
    float distance;       /* blocks around the eye that the sun lights */
    vec3s toward;         /* the sun */
} SunBoundsDesc;

typedef struct SunBounds {
    Skyline *skyline;
    SunBoundsDesc desc;
    AfCoord center; /* the eye's column */
    uint32_t version, surveyed_frame;
    SunColumn columns[SUN_GRID_COLUMNS]; /* by their offset from the centre */
    uint16_t order[SUN_GRID_COLUMNS];    /* of those that have a role, the nearest first */
    uint32_t column_count;
    int32_t lowest_ground; /* of all the near ones */
    AfCoord *sections;     /* those above the floors that cast */
    uint32_t section_count;
} SunBounds;

void af_sun_bounds_free(SunBounds *bounds, Host *host);
/* Returns whether it has surveyed the land anew. */
bool af_sun_bounds_update(SunBounds *bounds, SunBoundsDesc desc);

/* NULL if the column has no role. */
const SunColumn *af_sun_bounds_column(const SunBounds *bounds, AfCoord at);

/* Whether the column will be near when the eye has got to where it is going. */
bool af_sun_bounds_is_ahead(const SunBounds *bounds, AfCoord at);

/* Blocks from a position to the nearest part of a column, with height left out. */
float af_distance_to_column(AfPosition position, AfCoord at);

/* How much of its shadow a column casts, which falls from 1 to 0 over the far ones. */
float af_sun_bounds_weight(const SunBounds *bounds, AfPosition eye, AfCoord at);

/* The sun's direction along the ground, of length 1. */
vec3s af_sun_azimuth(vec3s toward);

#endif
