/* Following light through the blocks on the CPU, by the same rules as the GPU. */
#ifndef AF_FRAME_RAYCAST_H
#define AF_FRAME_RAYCAST_H

#include "blocks/block_cache.h"
#include "frame/frame.h"

typedef struct RayHit {
    float reached; /* how much of the segment light travels: 1 when nothing stops it */
    vec3s tint;    /* display colour */
    /* What stopped it. The type is NULL if nothing did, or a section that is not loaded. */
    const AfBlockType *type;
    AfCoord block;
    AfFace face; /* by which it came into that block */
} RayHit;

/* From a lamp along a segment. `is_point` lets the lamp shine out of an opaque cube, as
 * points do. */
RayHit af_raycast(BlockCache *cache, ReadPriority priority, AfPosition lamp, vec3s along,
                  bool is_point);

/* The tint of the body that the place lies in, or white. */
vec3s af_tint_at(BlockCache *cache, AfPosition position);

/* How far along the segment the first of the frame's entity boxes stops light, or 1. The two that
 * are named cast nothing. */
float af_raycast_entities(const AfFrame *frame, AfPosition lamp, vec3s along, uint32_t holder,
                          uint32_t spared);

/* A lamp's radius, less what would put it inside a block that stops light. */
float af_lamp_clearance(BlockCache *cache, ReadPriority priority, AfPosition lamp, float radius,
                        bool is_point);

/* Blocks from its middle that a lamp's light comes from. */
float af_lamp_extent(BlockCache *cache, ReadPriority priority, const Lamp *lamp);

#endif
