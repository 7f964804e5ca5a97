#include "support/camera.h"

typedef struct Axes {
    Vector right, up, back;
} Axes;

static const Matrix IDENTITY = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}};

Camera Camera_looking(Vector eye, Vector target) {
    return (Camera){
        .eye = eye, .target = target, .field_of_view = 60, .near_plane = 0.1, .far_plane = 256};
}

static Axes axes_of(const Camera *camera) {
    const Vector back = normalized(minus(camera->eye, camera->target));
    const Vector right = normalized(cross(xyz(0, 1, 0), back));
    return (Axes){right, cross(back, right), back};
}

static bool is_orthographic(const Camera *camera) {
    return camera->orthographic_height > 0;
}

/* Of the view, in blocks, one block from the eye. */
static double half_height(const Camera *camera) {
    return is_orthographic(camera) ? camera->orthographic_height / 2
                                   : tan(camera->field_of_view * RADIANS_PER_DEGREE / 2);
}

static Matrix lens(const Camera *camera, double aspect, AfDepthConvention depth) {
    const double lowest = depth.zero_to_one ? 0 : -1;
    const double at_near = depth.reversed ? 1 : lowest;
    const double at_far = depth.reversed ? lowest : 1;
    Matrix matrix = IDENTITY;
    matrix.at[0] = 1 / (half_height(camera) * aspect);
    matrix.at[5] = 1 / half_height(camera);
    if (is_orthographic(camera)) {
        const double slope = (at_far - at_near) / (camera->far_plane - camera->near_plane);
        matrix.at[10] = -slope;
        matrix.at[12] = camera->off_center;
        matrix.at[14] = at_near - slope * camera->near_plane;
        return matrix;
    }
    const double slope = (at_near - at_far) / (1 / camera->near_plane - 1 / camera->far_plane);
    matrix.at[8] = -camera->off_center;
    matrix.at[10] = slope / camera->far_plane - at_far;
    matrix.at[11] = -1;
    matrix.at[14] = slope;
    matrix.at[15] = 0;
    return matrix;
}

Matrix Camera_projection(const Camera *camera, double aspect, AfDepthConvention depth) {
    Matrix warp = IDENTITY;
    warp.at[4] = camera->shear;
    warp.at[12] = camera->bob.x;
    warp.at[13] = camera->bob.y;
    warp.at[14] = camera->bob.z;
    return Matrix_product(lens(camera, aspect, depth), warp);
}

Matrix Camera_modelView(const Camera *camera, Vector origin) {
    const Axes axes = axes_of(camera);
    const Vector rows[3] = {axes.right, axes.up, axes.back};
    Matrix matrix = IDENTITY;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            matrix.at[column * 4 + row] = component(rows[row], column);
        }
        matrix.at[12 + row] = dot(rows[row], minus(origin, camera->eye));
    }
    return matrix;
}

Matrix Matrix_product(Matrix left, Matrix right) {
    Matrix result = {{0}};
    for (int column = 0; column < 4; column++) {
        for (int row = 0; row < 4; row++) {
            for (int k = 0; k < 4; k++) {
                result.at[column * 4 + row] += left.at[k * 4 + row] * right.at[column * 4 + k];
            }
        }
    }
    return result;
}

void Matrix_toFloats(Matrix matrix, float floats[16]) {
    for (int i = 0; i < 16; i++) {
        floats[i] = (float)matrix.at[i];
    }
}

static Vector unproject(const Camera *camera, double aspect, ScreenPoint point, double depth) {
    const double scale = half_height(camera) * (is_orthographic(camera) ? 1 : depth);
    const Vector warped =
        xyz((point.x - camera->off_center) * aspect * scale, point.y * scale, -depth);
    const Vector sheared = minus(warped, camera->bob);
    const Axes axes = axes_of(camera);
    Vector place = advanced(camera->eye, axes.right, sheared.x - camera->shear * sheared.y);
    place = advanced(place, axes.up, sheared.y);
    return advanced(place, axes.back, sheared.z);
}

Ray Camera_ray(const Camera *camera, double aspect, ScreenPoint point) {
    const Vector from = unproject(camera, aspect, point, camera->near_plane);
    const Vector further = unproject(camera, aspect, point, camera->near_plane + 1);
    return (Ray){from, normalized(minus(further, from))};
}

ScreenPoint Camera_project(const Camera *camera, double aspect, Vector place) {
    const Matrix projection = Camera_projection(camera, aspect, (AfDepthConvention){0});
    const Matrix clip_from_place = Matrix_product(projection, Camera_modelView(camera, place));
    const double *clip = &clip_from_place.at[12];
    return (ScreenPoint){clip[0] / clip[3], clip[1] / clip[3]};
}
