/* Merges the points of each cell of a crowd. */
#ifndef AF_CROWDS_CROWDS_GL_H
#define AF_CROWDS_CROWDS_GL_H

#include "gl/device.h"
#include "tiles/classify.h"

/* Where the cells lie in the bounce's textures. It is empty in a view with no crowd. */
AfRect af_crowd_cells(const TileClassifier *classifier);

/* Those textures must be bound for drawing. */
void af_crowds_draw(Device *device, const TileClassifier *classifier);

#endif
