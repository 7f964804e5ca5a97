/* Following light through the blocks on the CPU, by the same rules as the GPU. */
#ifndef AF_FRAME_RAYCAST_H
#define AF_FRAME_RAYCAST_H

#include "blocks/block_cache.h"
#include "frame/frame.h"

typedef struct Sight {
    float reached; /* how much of the segment light travels: 1 when nothing stops it */
    vec3s tint;    /* display colour */
    /* What stopped it. The type is NULL if nothing did, or a section that is not loaded. */
    const AfBlockType *type;
    AfCoord block;
    AfFace face; /* by which it came into that block */
} Sight;

/* From a lamp along a segment. `is_point` lets the lamp shine out of an opaque cube, as
 * points do. */
Sight af_sight_trace(BlockCache *cache, Urgency urgency, AfPosition lamp, vec3s along,
                     bool is_point);

/* The tint of the body that the place lies in, or white. */
vec3s af_sight_tint_at(BlockCache *cache, AfPosition place);

/* How far along the segment the first of the frame's entity boxes stops light, or 1. The two that
 * are named cast nothing. */
float af_sight_past_entities(const AfFrame *frame, AfPosition lamp, vec3s along, uint32_t holder,
                             uint32_t spared);

/* A lamp's radius, less what would put it inside a block that stops light. */
float af_sight_clearance(BlockCache *cache, Urgency urgency, AfPosition lamp, float radius,
                         bool is_point);

/* Blocks from its middle that a lamp's light comes from. */
float af_sight_lamp_extent(BlockCache *cache, Urgency urgency, const Lamp *lamp);

#endif
