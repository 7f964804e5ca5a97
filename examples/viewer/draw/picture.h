/* One frame's matrices and sky. They place things relative to the block that holds the eye, so that
 * floats stay exact however far out the camera is. */
#ifndef VIEWER_DRAW_PICTURE_H
#define VIEWER_DRAW_PICTURE_H

#include "world/atmosphere.h"

#include <cglm/struct.h>
#include <glad/gl.h>

typedef struct Picture {
    Vector eye;
    AfCoord anchor; /* the block that holds the eye */
    mat4s projection, model_view, clip_from_place;
    float pixel_radians; /* at the middle */
    Atmosphere atmosphere;
} Picture;

Picture picture_of(const World *world, int32_t width, int32_t height);

/* A place in the stage, as the matrices take it. */
vec3s picture_place(const Picture *picture, Vector place);

/* Fills and binds the uniform block of picture.glsl. */
void picture_upload(const Picture *picture, GLuint buffer);

#endif
