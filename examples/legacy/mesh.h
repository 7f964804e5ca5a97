/* The world's faces, in immediate mode. */
#ifndef LEGACY_MESH_H
#define LEGACY_MESH_H

#include "world.h"

#define TORCH_HEIGHT 0.95f /* blocks */

typedef enum Layer { LAYER_SOLID, LAYER_WATER, LAYER_COUNT } Layer;

/* Sends the layer's quads to GL, with their light in the vertex colour. */
void Mesh_emit(const World *world, Layer layer, const float daylight[3]);

#endif
