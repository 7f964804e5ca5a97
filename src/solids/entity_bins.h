/* Bins the entity boxes that shadow one point by their direction from it, for
 * shaders/lights/entity_shadow.glsl. */
#ifndef AF_SOLIDS_ENTITY_BINS_H
#define AF_SOLIDS_ENTITY_BINS_H

#include "solids/visibility_volume.h"

#include "shared/layouts.h"

enum {
    MAX_POINT_BOXES = 512, /* those that look largest from it */
    MAX_POINT_ENTITY_RECORDS = MAX_POINT_BOXES / ENTITY_GROUP_BOXES * ENTITY_GROUP_RECORDS
};

typedef struct EntityBins {
    uint32_t record_count; /* 0 if there are none */
    uint32_t group_count;
    uint32_t azimuths; /* a bit for each azimuth that any of them may shadow */
} EntityBins;

/* `lit` bounds the blocks that the point may light. */
EntityBins af_entity_bins_write(Record records[MAX_POINT_ENTITY_RECORDS], const Point *point,
                                Bounds lit, const AfFrame *frame);

#endif
