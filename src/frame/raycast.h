/* Ray casts through the blocks on the CPU, by the same rules as the shaders. */
#ifndef AF_FRAME_RAYCAST_H
#define AF_FRAME_RAYCAST_H

#include "blocks/read_scheduler.h"
#include "frame/frame.h"

typedef struct RayHit {
    float reached; /* the fraction of the segment that light travels: 1 when nothing stops it */
    vec3s tint;    /* display colour */
    /* What stopped it. The type is NULL if nothing did, or a section that is not loaded. */
    const AfBlockType *type;
    AfBlockId id;
    AfCoord block;
    AfFace face; /* by which it came into that block */
} RayHit;

/* Casts a ray from a lamp. `is_point` lets the lamp shine out of an opaque cube, as points do. */
RayHit af_raycast(BlockCache *cache, ReadPriority priority, AfPosition lamp, vec3s along,
                  bool is_point);

/* The tint of the block that the position lies in, or white. */
vec3s af_tint_at(BlockCache *cache, AfPosition position);

/* Returns the fraction of the segment at which an entity box first stops light, or 1. The
 * entities `holder` and `spared` cast no shadow. */
float af_raycast_entities(const AfFrame *frame, AfPosition lamp, vec3s along, uint32_t holder,
                          uint32_t spared);

/* Returns a lamp's radius, shrunk so that no part of it is inside a block that stops light. */
float af_lamp_clearance(BlockCache *cache, ReadPriority priority, AfPosition lamp, float radius,
                        bool is_point);

/* How many blocks from its middle a lamp's light comes from. */
float af_lamp_extent(BlockCache *cache, ReadPriority priority, const Lamp *lamp);

#endif
