/* The points on the light lists, and the entity boxes near each, where
 * shaders/lights/point_data.glsl reads them. */
#ifndef AF_SOLIDS_POINT_RECORDS_H
#define AF_SOLIDS_POINT_RECORDS_H

#include "frame/view_context.h"
#include "gpu_data/features.h"
#include "solids/clusters.h"

typedef struct PointInfo {
    Features features;     /* that it needs of a shader */
    uint64_t content_hash; /* of all that decides its shadows */
} PointInfo;

typedef struct PointRecords {
    Span span, entity_span;
    PointInfo *infos; /* by seat, for those in sight */
    Record *records, *entities;
    uint32_t entity_count; /* records */
} PointRecords;

void af_point_records_free(PointRecords *points, Host *host);

/* False for want of memory. */
bool af_point_records_write(PointRecords *points, BufferPool *records, const ViewContext *context,
                            const Clusters *clusters);

#endif
