/* Writes the visible points and their entity bins to the record pool, for
 * shaders/lights/point_data.glsl. */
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
    PointInfo *infos; /* by slot, for the visible points */
    uint32_t *words;  /* POINT_RECORDS for each slot */
    Record *entities;
    uint32_t entity_count; /* records */
} PointRecords;

void af_point_records_free(PointRecords *points, Host *host);

/* False if memory runs out. */
bool af_point_records_write(PointRecords *points, BufferPool *records, const ViewContext *context,
                            const Clusters *clusters);

#endif
