/* Writes the skyline around one camera to the pools, for shaders/lights/skyline.glsl. With it the
 * sun tells the land from the sky and clouds that a game has drawn, and rooms from the open air. */
#ifndef AF_SKYLINE_HEIGHT_MAP_H
#define AF_SKYLINE_HEIGHT_MAP_H

#include "frame/frame.h"
#include "gpu_data/buffer_pool.h"
#include "skyline/sun_bounds.h"

typedef struct HeightMap {
    Span heights; /* laid out as shaders/shared/layouts.h says */
    uint64_t column_hashes[HEIGHT_MAP_COLUMNS * HEIGHT_MAP_COLUMNS];

    /* The skyline near the eye, with its skylights closed. */
    Span ceilings;
    uint64_t ceilings_hash;
    AfCoord ceilings_corner; /* the lowest block that they cover */

    /* Two corners for each entity that is so high that it would be taken for the sky. */
    Span high_boxes;
    uint32_t high_box_count;
} HeightMap;

/* Each of these returns false for want of memory. */
bool af_height_map_write_heights(HeightMap *map, BufferPool *words, const SunBounds *bounds);
bool af_height_map_write_ceilings(HeightMap *map, BufferPool *words, const SunBounds *bounds);
bool af_height_map_write_boxes(HeightMap *map, BufferPool *records, Skyline *skyline,
                               const AfFrame *frame, AfCoord camera_block);

#endif
