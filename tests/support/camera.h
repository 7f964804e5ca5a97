/* The test game's camera, as matrices for the rasteriser and as rays for the reference. */
#ifndef SUPPORT_CAMERA_H
#define SUPPORT_CAMERA_H

#include "support/vector.h"

#include <altflux/view.h>

typedef struct Camera {
    Vector eye, target;           /* local; not straight above each other */
    double field_of_view;         /* vertical, in degrees */
    double orthographic_height;   /* blocks; 0 for a perspective view */
    double near_plane, far_plane; /* the far one may be INFINITY in a perspective view */
    /* These three warp the projection. */
    Vector bob;        /* moves the world, in view space */
    double shear;      /* adds this share of view-space y to x */
    double off_center; /* moves the picture right, by this share of half its width */
} Camera;

/* Column-major. */
typedef struct Matrix {
    double at[16];
} Matrix;

typedef struct Ray {
    Vector from;
    Vector direction; /* of length 1 */
} Ray;

/* A point of the picture, -1..1 from its lower left corner. */
typedef struct ScreenPoint {
    double x, y;
} ScreenPoint;

Camera Camera_looking(Vector eye, Vector target);

Matrix Camera_projection(const Camera *camera, double aspect, AfDepthConvention depth);
/* For positions that are relative to the local place `origin`. */
Matrix Camera_modelView(const Camera *camera, Vector origin);
Matrix Matrix_product(Matrix left, Matrix right);
void Matrix_toFloats(Matrix matrix, float floats[16]);

/* Starts on the near plane. */
Ray Camera_ray(const Camera *camera, double aspect, ScreenPoint point);
ScreenPoint Camera_project(const Camera *camera, double aspect, Vector place);

#endif
