/* A view's matrices, brought to one form whatever conventions the game has.
 *
 * Camera-block space is grid space less the block that holds the camera, and all positions on
 * the GPU are in it. Clip space here has reversed depth: z / w is 1 at the near plane and 0 at
 * the far plane. */
#ifndef AF_CAMERA_CAMERA_H
#define AF_CAMERA_CAMERA_H

#include "base/grid.h"
#include "base/host.h"

#include <altflux/view.h>

enum { CAMERA_PLANES = 6, CAMERA_NEAR_PLANE = 4 };

/* Column-major. Doubles, since inverting a projection loses many digits. */
typedef struct Matrix {
    double at[4][4];
} Matrix;

typedef struct Camera {
    AfPosition position;
    AfCoord block;
    Matrix clip_from_block, block_from_clip;
    vec4s rows[4];               /* of clip_from_block */
    vec4s planes[CAMERA_PLANES]; /* facing in, with normals of length 1 or 0 */
    /* Where all view rays meet, with w = 1. With w = 0, the way back along parallel rays. */
    vec4s eye;
    vec3s forward;
    vec3s velocity;     /* blocks a second; 0 until it has been added to the active cameras */
    float rounding;     /* blocks by which the game's float matrices may have moved a surface */
    float depth_wobble; /* the fraction of a depth by which they may change it, or 0 */
} Camera;

/* Checks the whole view. */
AfResult af_camera_from_view(Camera *camera, Host *host, const AfView *view, AfVec3 grid_offset);

/* Where it will be after this long, but no further than `most` blocks on. */
static inline AfPosition af_camera_lead(const Camera *camera, float seconds, float most) {
    const float distance = fminf(glms_vec3_norm(camera->velocity) * seconds, most);
    return af_moved(camera->position, glms_vec3_scale_as(camera->velocity, distance));
}

static inline bool af_camera_is_orthographic(const Camera *camera) {
    return camera->eye.w == 0.0f;
}

static inline float af_plane_height(vec4s plane, vec3s point) {
    return plane.x * point.x + plane.y * point.y + plane.z * point.z + plane.w;
}

/* These take positions in camera-block space. */
vec4s af_camera_project(const Camera *camera, vec3s point);
bool af_camera_sees_sphere(const Camera *camera, vec3s center, float radius);
bool af_camera_sees_hull(const Camera *camera, const vec3s *points, size_t count);

/* Roughly the fraction of the view that a sphere would fill if it were on screen. */
float af_camera_screen_coverage(const Camera *camera, vec3s center, float radius);

Matrix af_matrix_product(const Matrix *left, const Matrix *right);
mat4s af_matrix_to_floats(const Matrix *matrix);

#endif
