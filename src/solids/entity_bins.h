/* The entity boxes that shadow one point, as shaders/lights/entity_shadow.glsl reads them. */
#ifndef AF_SOLIDS_ENTITY_BINS_H
#define AF_SOLIDS_ENTITY_BINS_H

#include "solids/visibility_volume.h"

#include "shared/layouts.h"

enum {
    MOST_POINT_BOXES = 16, /* those that look largest from it */
    MOST_POINT_ENTITY_RECORDS = ENTITY_BOXES + MOST_POINT_BOXES * ENTITY_RECORDS
};

typedef struct PointEntities {
    uint32_t record_count; /* 0 if there are none */
    uint32_t bearings;     /* a bit for each that any of them may shadow */
} PointEntities;

/* `lit` is round the blocks that the point reaches. */
PointEntities af_point_entities_write(Record records[MOST_POINT_ENTITY_RECORDS], const Point *point,
                                      Bounds lit, const AfFrame *frame);

#endif
