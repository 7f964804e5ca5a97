/* How a model stops light, worked out from what is drawn so that the two cannot differ. */
#ifndef VIEWER_LOOKS_OCCLUDER_H
#define VIEWER_LOOKS_OCCLUDER_H

#include "looks/model.h"

/* Room for the parts that an AfBlockType points to. */
typedef union OccluderParts {
    AfBox boxes[MODEL_MAX_BOXES];
    AfQuad quads[AF_MAX_BLOCK_PARTS];
} OccluderParts;

/* With no emission. `layer` is the one that the model is drawn in. */
AfBlockType occluder_of(const Model *model, LookLayer layer, OccluderParts *parts);

#endif
